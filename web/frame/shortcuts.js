// The keys that work anywhere on the page. Any with Control, Alt or Meta are the browser's.

import { isTyping, keyOf } from "../common/dom.js";

/** @import { Bare, View } from "../client/protocol.js" */
/** @import { Page } from "./types.js" */

/**
 * The commands that a key stands for. The first that can be done now is sent.
 * @type {Record<string, (Bare["type"] & View["can"][number])[]>}
 */
const SHORTCUTS = {
  p: ["pause", "play"],
  f2: ["new-game"],
  r: ["new-game"],
  f3: ["try-again"],
  t: ["try-again"],
  h: ["hint"],
  o: ["odds"],
  escape: ["leave"],
};

/** @type {Record<string, "in" | "out">} */
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", "−": "out" };

/** @param {Page} page */
export function listenToShortcuts({ client, board, focusBoard }) {
  document.addEventListener("keydown", (event) => {
    if (event.target === document.body && event.key?.startsWith("Arrow")) focusBoard();
    const key = keyOf(event);
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (isBrowsers || isTyping(event.target) || document.querySelector("dialog[open]")) return;
    if (Object.hasOwn(ZOOM_KEYS, key)) board.zoom(ZOOM_KEYS[key]);
    if (!Object.hasOwn(SHORTCUTS, key)) return;
    if (event.target instanceof HTMLSelectElement && /^[hprt]$/.test(key)) return; // as in Hard
    event.preventDefault();
    const { coach, can } = client.view;
    const type =
      key === "escape" && coach ? coach.close : SHORTCUTS[key].find((one) => can.includes(one));
    if (type && !event.repeat) client.send({ type });
  });
}
