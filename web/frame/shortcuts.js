// The keys that work anywhere on the page. Any with Control, Alt or Meta are the browser's.

import { isTyping } from "../common/dom.js";

/** @import { Bare, View } from "../client/protocol.js" */
/** @import { Page } from "./types.js" */

/**
 * The commands that a key stands for. The first that can be done now is sent.
 * @type {Record<string, (Bare["type"] & View["can"][number])[]>}
 */
const SHORTCUTS = {
  p: ["pause", "play"],
  f2: ["new-game"],
  h: ["hint"],
  o: ["odds"],
  escape: ["leave"],
};

/** @param {Page} page */
export function listenToShortcuts({ client, focusBoard }) {
  document.addEventListener("keydown", (event) => {
    if (event.target === document.body && event.key?.startsWith("Arrow")) focusBoard();
    const key = event.key?.toLowerCase();
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    if (!Object.hasOwn(SHORTCUTS, key) || isBrowsers || isTyping(event.target)) return;
    if (document.querySelector("dialog[open]")) return;
    if (event.target instanceof HTMLSelectElement && key === "h") return; // that picks Hard
    event.preventDefault();
    const { coach, can } = client.view;
    const type =
      key === "escape" && coach ? coach.close : SHORTCUTS[key].find((one) => can.includes(one));
    if (type && !event.repeat) client.send({ type });
  });
}
