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

/**
 * @param {Reply} reply
 * @param {boolean} isBehind whether the engine has yet to hear of another tab's changes
 */
export function keep({ store, save, saving }, isBehind) {
  latest = { save, saving: isBehind ? "leave" : saving };
  // Removals go first, to make room. Text that is being set aside is thus moved, not copied.
  const changes = Object.entries(store).sort(
    ([, a], [, b]) => Number(b === null) - Number(a === null),
  );
  for (const [key, text] of changes) {
    const write = key.startsWith("replay:") ? storage.write : storage.writeMakingRoom;
    if (!write(key, text)) tellStorageFailure();
  }
  storeGame();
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
