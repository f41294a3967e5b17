// Writes what the engine hands over, and never over a game that the engine has yet to hear of.

/** @import { Reply } from "./protocol.js" */
/** @typedef {ReturnType<typeof createSaver>} Saver */

/**
 * @param {import("./storage.js").PageStorage} storage
 * @param {import("./clock.js").Clock} clock
 * @param {() => void} onFailure
 */
export function createSaver(storage, clock, onFailure) {
  /** @type {(Pick<Reply, "save" | "saving"> & { gamesTaken: number }) | undefined} */
  let latest;

  /** This tab's game, with the clock as it reads now, unless another tab has stored one since. */
  function currentSave() {
    if (latest?.gamesTaken !== storage.gamesTaken || storage.changedElsewhere("game")) return null;
    const { save } = latest;
    if (clock.isRunning) save.clock = clock.elapsed;
    return save.beforeClock + save.clock + save.afterClock;
  }

  function storeGame() {
    const text = currentSave();
    if (!text || latest?.saving === "leave") return;
    if (!storage.writeMakingRoom("game", latest?.saving === "store" ? text : null)) onFailure();
  }

  /**
   * @param {Reply} reply
   * @param {number} gamesTaken from storage, when its command was sent
   * @returns {string[]} the keys that could not be stored, apart from the game
   */
  function keep({ store, aside, save, saving, spare, view }, gamesTaken) {
    if (spare) storage.setSpareKeys(spare);
    storage.noteChosen(view.chosen ? save.beforeClock + 0 + save.afterClock : null);
    latest = { save, saving, gamesTaken };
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

  function stopClock() {
    if (!clock.isRunning) return;
    storeGame();
    clock.set(clock.elapsed, null);
  }

  return { currentSave, storeGame, stopClock, keep };
}
