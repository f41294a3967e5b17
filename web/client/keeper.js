// Writes what the engine hands over, and never over something that another tab has just written.

/** @import { Clock } from "./clock.js" */
/** @import { Reply } from "./protocol.js" */
/** @import { PageStorage } from "./storage.js" */

const GAME = "game";

/**
 * @param {PageStorage} storage
 * @param {Clock} clock
 * @param {() => void} onFailure
 */
export function createKeeper(storage, clock, onFailure) {
  /** @type {{ save: Reply["save"] | null, saving: Reply["saving"] }} */
  let latest = { save: null, saving: "leave" };
  let savedClock = 0;

  /** The game in progress, with the clock as it reads now. */
  function currentSave() {
    if (clock.isRunning) savedClock = clock.elapsed;
    return latest.save && latest.save.beforeClock + savedClock + latest.save.afterClock;
  }

  function storeGame() {
    const text = currentSave();
    if (latest.saving === "leave" || storage.changedElsewhere(GAME)) return;
    if (!storage.writeMakingRoom(GAME, latest.saving === "store" ? text : null)) onFailure();
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isBehind whether the engine has yet to hear of another tab's game
   * @returns {string[]} the keys that could not be stored, apart from the game
   */
  function keep({ store, aside, save, saving, spare, view }, isBehind) {
    if (spare) storage.setSpareKeys(spare);
    storage.noteChosen(view.chosen ? save.beforeClock + 0 + save.afterClock : null);
    if (!isBehind) [latest, savedClock] = [{ save, saving }, save.clock];
    // Removals go first, to make room.
    const changes = Object.entries(store).sort(
      ([, a], [, b]) => Number(b === null) - Number(a === null),
    );
    const unstored = [
      ...Object.entries(aside).filter(([key, newKey]) => !storage.setAside(key, newKey)),
      ...changes.filter(([key, text]) => !storage.writeMakingRoom(key, text)),
    ].map(([key]) => key);
    if (unstored.length) onFailure();
    storeGame();
    // One replay may have been written, and then have made room for a better one.
    const displaced = changes.filter(([key, text]) => text !== null && storage.read(key) === null);
    return [...new Set([...unstored, ...displaced.map(([key]) => key)])];
  }

  /** Another tab has the game. Ours must not be stored or restarted from, even if the engine dies. */
  function forgetSave() {
    latest = { save: null, saving: "leave" };
  }

  return { currentSave, storeGame, keep, forgetSave };
}
