// The view before Python has answered: a closed board of the right size, paused if a game is saved.
// It takes stored data on trust, since the engine checks it all a moment later.

import { release } from "./dom.js";
import { settings } from "./settings.js";
import { readJson } from "./storage.js";

/** @param {Choice} choice */
const sizeOf = (choice) => release.levels[choice.level] ?? choice.custom;

/** @param {Choice | undefined} choice */
function isDrawable(choice) {
  const size = choice && sizeOf(choice);
  const inRange = (/** @type {number} */ side) => Number.isInteger(side) && side > 0 && side <= 100;
  return (
    Array.isArray(size) && inRange(size[0]) && inRange(size[1]) && Array.isArray(choice?.custom)
  );
}

/**
 * @param {Choice} choice
 * @param {number | null} savedClock
 * @returns {View}
 */
export function closedView(choice, savedClock = null) {
  const [width, height, mines] = sizeOf(choice);
  return {
    ...{ scene: "game", origin: "dealt", choice, width, height, mines },
    phase: savedClock === null ? "ready" : "paused",
    clock: savedClock ?? 0,
    locked: savedClock !== null,
    laid: false,
    undo: false,
    buoys: 0,
    unmarked: mines,
    squares: ".".repeat(width * height),
  };
}

export function firstView() {
  const save = settings.keep ? readJson("game") : null;
  if (save?.version === 1 && isDrawable(save.data?.choice)) {
    return closedView(save.data.choice, Math.max(0, Number(save.clock) || 0));
  }
  const choice = readJson("choice")?.data;
  return closedView(isDrawable(choice) ? choice : release.choice);
}
