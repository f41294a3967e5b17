// Writes what the engine hands over, and never over something that another tab has just written.

import { elapsed, isRunning } from "./clock.js";
import { tellStorageFailure } from "./messages.js";
import * as storage from "./storage.js";

const GAME = "game";

/** @type {Pick<Reply, "save" | "saving">} */
let latest = { save: null, saving: "leave" };

/**
 * The game in progress. Nothing asynchronous is sure to finish once a page hides, so the page puts
 * the clock's reading into the save itself.
 */
export function currentSave() {
  const { save } = latest;
  return save && isRunning() ? save.replace(/"clock":\d+/, `"clock":${elapsed()}`) : save;
}

/** Another tab has the game. Ours must not be stored or restarted from, even if the engine dies. */
export function forgetSave() {
  latest = { save: null, saving: "leave" };
}

/**
 * @param {Reply} reply
 * @param {boolean} isBehind whether the engine has yet to hear of another tab's game
 * @returns {boolean} whether all but the game was stored
 */
export function keep({ store, aside, save, saving }, isBehind) {
  if (!isBehind) latest = { save, saving };
  // Removals go first, to make room.
  const changes = Object.entries(store).sort(
    ([, a], [, b]) => Number(b === null) - Number(a === null),
  );
  const outcomes = [
    ...Object.entries(aside).map(([key, newKey]) => storage.setAside(key, newKey)),
    ...changes.map(([key, text]) =>
      key.startsWith("replay:") ? storage.write(key, text) : storage.writeMakingRoom(key, text),
    ),
  ];
  const wasStored = outcomes.every(Boolean);
  if (!wasStored) tellStorageFailure();
  storeGame();
  return wasStored;
}

export function storeGame() {
  if (latest.saving === "leave" || storage.changedElsewhere(GAME)) return;
  const text = latest.saving === "store" ? currentSave() : null;
  if (!storage.writeMakingRoom(GAME, text)) tellStorageFailure();
}

/** Stop the save's clock at its present reading. */
export function freezeSave() {
  latest.save = currentSave();
}
