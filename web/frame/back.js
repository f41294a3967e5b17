// The browser's Back button closes what is open before it leaves the game.

import { isBare } from "../common/dom.js";

/** How many of our entries lie at and beneath this one. */
const depth = () => Number(history.state) || 0;

/**
 * Each layer gets an entry in the history as it opens, since Chrome skips any that is added with
 * no gesture. None is taken out again, because going back by script would race with links: the
 * next layer reuses it, and a Back that finds nothing to close is passed on.
 * @param {() => number} countLayers
 * @param {() => unknown} closeTopmost
 * @returns {() => void} to be called when something may have opened
 */
export function guardBack(countLayers, closeTopmost) {
  if (isBare()) return () => {}; // the history is that of the page around it
  let [lastDepth, closing] = [depth(), 0];
  /** @type {Promise<unknown>} */
  let closed = Promise.resolve();

  function addEntries() {
    while (!closing && depth() < countLayers()) {
      // A link in the entry beneath would be followed again on the way back.
      const address = location.href;
      history.replaceState(history.state, "", location.pathname + location.search);
      history.pushState(depth() + 1, "", address);
      lastDepth = depth();
    }
  }

  addEventListener("popstate", () => {
    const isBack = depth() < lastDepth;
    lastDepth = depth();
    if (location.hash) return; // a link is being followed
    closing++;
    // One at a time, since the engine must answer before it is known what lies beneath.
    closed = closed.then(async () => {
      if (countLayers()) await closeTopmost();
      else if (isBack) history.back();
      closing--;
      addEntries();
    });
  });
  return () => queueMicrotask(addEntries);
}
