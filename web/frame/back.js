// The browser's Back button closes what is open before it leaves the game.

import { afterPaint } from "../common/dom.js";

/**
 * One extra entry in the history catches Back. It is never taken out again, because going back by
 * script would race with links: if Back finds nothing to close, it is passed on.
 * @param {() => boolean} isAnythingOpen
 * @param {() => void} closeTopmost
 * @returns {() => void} to be called when something may have opened
 */
export function guardBack(isAnythingOpen, closeTopmost) {
  let isArming = false;

  function addEntry() {
    isArming = false;
    if (history.state === "guard" || !isAnythingOpen()) return;
    // A link in the entry beneath would be followed again on the way back.
    const address = location.href;
    history.replaceState(null, "", location.pathname + location.search);
    history.pushState("guard", "", address);
  }

  function arm() {
    if (isArming || history.state === "guard") return;
    isArming = true;
    queueMicrotask(addEntry);
  }

  addEventListener("popstate", () => {
    if (location.hash) return; // a link is being followed
    if (!isAnythingOpen()) return history.state === "guard" || history.back();
    closeTopmost();
    afterPaint(arm); // something else may be open beneath it
  });
  return arm;
}
