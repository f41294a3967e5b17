// A win's shower of signal flags. It takes no tap, and is gone in a moment.

import { prefersStillness } from "../common/dom.js";
import { h } from "../common/elements.js";

const [PIECES, LASTS] = [28, 1500];
const COLOURS = ["#ffc933", "#8fe3ae", "#86e3ff", "#ffa8d2", "#fff"];

/** Even unseen, an animation keeps frames coming, and those hold back the next game's moves. */
export function clearConfetti() {
  const shower = document.getElementById("confetti");
  for (const animation of shower?.getAnimations({ subtree: true }) ?? []) animation.cancel();
  shower?.remove();
}

/** @param {HTMLElement} stage */
export function throwConfetti(stage) {
  if (prefersStillness()) return;
  const shower = h("div", { id: "confetti", "aria-hidden": "true" });
  for (let piece = 0; piece < PIECES; piece++) {
    const [flag, spread] = [h("i"), (piece * 0.618) % 1];
    Object.assign(flag.style, {
      left: `${100 * spread}%`,
      background: COLOURS[piece % COLOURS.length],
    });
    shower.append(flag);
    const end = `translate(${80 * (0.5 - spread)}px, ${40 + (piece % 7) * 5}vh) rotate(${piece * 47}deg)`;
    const timing = {
      duration: 0.7 * LASTS,
      delay: (0.3 * LASTS * piece) / PIECES,
      easing: "ease-in",
    };
    flag.animate({ transform: ["none", end], opacity: [1, 1, 0] }, timing);
  }
  stage.append(shower);
  setTimeout(() => shower.remove(), LASTS);
}
