// The view before Python has answered: a closed board of the right size, paused if a game is saved.
// It takes stored data on trust, since the engine checks it all a moment later.

/** @import { ChoiceData, Command, View } from "./protocol.js" */
/** @import { Release } from "./release.js" */
/** @import { PageStorage } from "./storage.js" */

/**
 * @param {Release} release
 * @param {ChoiceData} choice
 */
const sizeOf = (release, choice) => release.levels[choice.level] ?? choice.custom;

/**
 * @param {Release} release
 * @param {string} name
 */
export const isLevel = (release, name) => name === "custom" || Object.hasOwn(release.levels, name);

export const levelInAddress = () =>
  new URLSearchParams(location.search).get("level")?.trim().toLowerCase() ?? "";

/**
 * @param {Release} release
 * @param {ChoiceData | undefined} choice
 */
function isDrawable(release, choice) {
  const size = choice && sizeOf(release, choice);
  const inRange = (/** @type {number} */ side) => Number.isInteger(side) && side > 0 && side <= 100;
  return (
    Array.isArray(size) &&
    inRange(size[0]) &&
    inRange(size[1]) &&
    Number.isInteger(size[2]) &&
    Array.isArray(choice?.custom) &&
    isLevel(release, choice.level) &&
    ["no-guess", "random"].includes(choice.deal) &&
    release.logics.includes(choice.logic)
  );
}

/**
 * @param {Release} release
 * @param {ChoiceData} choice
 * @param {number | null} savedClock
 * @returns {View}
 */
function closedView(release, choice, savedClock = null) {
  const [width, height, mines] = sizeOf(release, choice);
  const phase = savedClock === null ? "ready" : "paused";
  return {
    ...{ width, height, mines, squares: ".".repeat(width * height), buoys: 0, unmarked: mines },
    ...{ scene: "game", can: release.abilities[phase], caption: null, buoying: false },
    ...{ phase, clock: savedClock ?? 0, covered: phase === "paused", locked: phase === "paused" },
    ...{ laid: false, undo: false, idle: false, awaitsLink: false, chosen: false, lastGame: null },
    ...{ holdShows: {}, holdOpens: false, best: null, nested: false, learner: false },
    ...{ gameId: "", layersBehind: 0 },
    choice,
    grade: choice.deal === "random" || choice.logic === "any" ? choice.deal : choice.logic,
  };
}

/**
 * @param {Release} release
 * @param {PageStorage} storage
 * @param {boolean} keep
 */
export function firstView(release, storage, keep) {
  const save = keep ? storage.readJson("game") : null;
  const chosen = keep && (!save || storage.showedChosen()) && storage.readJson("chosen-board");
  if (isDrawable(release, chosen?.data?.choice)) {
    return { ...closedView(release, chosen.data.choice), chosen: true };
  }
  if (isDrawable(release, save?.data?.choice)) {
    const clock = Number.isInteger(save.clock) ? Math.max(0, save.clock) : 0;
    return { ...closedView(release, save.data.choice, clock), buoying: save.data.buoying === true };
  }
  const choice = storage.readJson("choice")?.data;
  return closedView(release, isDrawable(release, choice) ? choice : release.choice);
}

/**
 * What a command that waits for the engine will bring, where that can be told without it.
 * @param {Release} release
 * @param {View} view
 * @param {Command} command
 */
export function viewAfter(release, view, command) {
  if (command.type === "pad") return { ...view, buoying: command.buoying };
  if (command.type === "new-game") return closedView(release, view.choice);
  if (command.type === "choose") return closedView(release, { ...view.choice, ...command.choice });
  return null;
}
