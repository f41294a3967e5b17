// The buttons and selects around the board: what they send, and how they follow the view.

import { setClock } from "./clock.js";
import { byId, setAttribute, setText } from "./dom.js";
import { dropHeldStart, isReady, send, show, view } from "./game.js";
import { pressBuoy } from "./pad.js";
import { closedView } from "./preview.js";
import { settings } from "./settings.js";
import { t } from "./texts.js";

const [level, deal] = /** @type {HTMLSelectElement[]} */ (["level", "deal"].map(byId));
const [play, hint, newGame, leave, custom] = /** @type {HTMLButtonElement[]} */ (
  ["play", "hint", "new-game", "leave", "custom"].map(byId)
);

/** @param {Partial<Choice>} choice */
export function choose(choice) {
  pressBuoy(false);
  dropHeldStart();
  if (!isReady) show({ view: closedView({ ...view.choice, ...choice }) });
  return send("choose", { choice });
}

export function startNewGame() {
  pressBuoy(false);
  dropHeldStart();
  send("new-game");
  if (isReady) return;
  setClock(0, null);
  show({ view: closedView(view.choice) });
}

level.addEventListener("change", () => choose({ level: level.value }));
deal.addEventListener("change", () => choose({ deal: deal.value }));
play.addEventListener("click", () => send(view.phase === "playing" ? "pause" : "play"));
byId("resume").addEventListener("click", () => send("play"));
hint.addEventListener("click", () => send("hint"));
newGame.addEventListener("click", startNewGame);
leave.addEventListener("click", () => send("leave"));
byId("undo").addEventListener("click", () => send("undo"));

export function drawControls() {
  const { scene, phase, choice, locked } = view;
  const isGame = scene === "game";
  const isPaused = isGame && phase === "paused";
  const isOver = phase === "won" || phase === "lost";
  setAttribute(document.body, "data-phase", phase);
  setAttribute(document.body, "data-scene", scene);
  setText(byId("caption"), view.caption ?? "");

  if (level.value !== choice.level) level.value = choice.level;
  if (deal.value !== choice.deal) deal.value = choice.deal;
  const isGraded = choice.deal === "no-guess" && ["gentle", "tricky"].includes(choice.logic);
  setText(byId("deal-label"), t(isGraded ? `choice.deal-${choice.logic}` : "choice.deal"));
  const [width, height, mines] = choice.custom;
  setText(custom, t("choice.size", { width, height, mines }));
  setAttribute(custom, "aria-label", t("choice.change-size", { size: custom.textContent }));
  custom.toggleAttribute("hidden", choice.level !== "custom");
  for (const control of [level, deal, custom])
    control.toggleAttribute("disabled", locked || !isGame);

  setText(play, t(phase === "playing" ? "button.pause" : "button.play"));
  play.toggleAttribute("disabled", isOver);
  hint.toggleAttribute("disabled", isPaused || (isGame && isOver));
  for (const button of [play, newGame]) button.toggleAttribute("hidden", !isGame);
  leave.toggleAttribute("hidden", isGame);
  byId("paused").toggleAttribute("hidden", !isPaused);
  byId("viewport").toggleAttribute("inert", isPaused);
  setAttribute(byId("board"), "aria-hidden", isPaused ? "true" : undefined);

  const inUse = `${view.buoys}/${view.mines}`;
  setText(byId("buoy-count"), settings.look === "classic" ? inUse : `${view.unmarked}`);
}
