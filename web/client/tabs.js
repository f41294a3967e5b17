// Keeps the engine in step with other tabs, with the settings, and with the page's coming and going.

/** @import { Command } from "./protocol.js" */
/** @import { Parts } from "./client.js" */

/** The keys that the engine reads when it starts, and follows from then on. */
export const FOLLOWED_KEYS = ["game", "chosen-board", "records", "choice", "puzzles", "drawing"];

/**
 * @param {Parts["settings"]} settings
 * @returns {import("./protocol.js").Preferences}
 */
export const preferencesOf = ({ values }) => ({ ...values });

/**
 * @param {Parts} parts
 * @param {import("./saver.js").Saver} saver
 * @param {(command: Command) => unknown} send
 * @param {() => boolean} isReady
 * @returns {() => void} tells the engine of whatever another tab has stored
 */
export function followTabs({ storage, settings, clock }, saver, send, isReady) {
  /** @type {Set<string>} */
  const touchedKeys = new Set();

  /** A hidden tab waits until it is seen. */
  function catchUp(keys = /** @type {string[]} */ ([])) {
    for (const key of keys) touchedKeys.add(key);
    if (!isReady() || document.hidden) return;
    const stored = storage.takeChanges([...FOLLOWED_KEYS, ...touchedKeys]);
    touchedKeys.clear();
    if (Object.keys(stored).length) send({ type: "catch-up", stored });
  }

  function onHidden() {
    saver.stopClock();
    // Even a game that shows as not started may have its first move on the way.
    send({ type: "pause" });
  }

  storage.watch(catchUp);
  settings.onChange((byOtherTab) => {
    send({ type: "configure", preferences: preferencesOf(settings), byOtherTab });
  });
  document.addEventListener("visibilitychange", () =>
    document.hidden ? onHidden() : catchUp(storage.allKeys()),
  );
  addEventListener("pagehide", onHidden);
  addEventListener("pageshow", () => catchUp(storage.allKeys()));
  // If the tab dies with no warning, the saved clock is then at most a second behind.
  clock.onSecond = () => {
    catchUp();
    saver.storeGame();
  };
  return catchUp;
}
