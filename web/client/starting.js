// Starts the engine from storage, and again from the save whenever it is lost.

import { isBare } from "../common/dom.js";
import { now } from "./clock.js";
import { FOLLOWED_KEYS, preferencesOf } from "./tabs.js";
import { WorkerLine } from "./worker-line.js";

/**
 * @typedef {object} Progress
 * @property {Promise<unknown>} pageLoaded the engine's replies wait for the rest of the page
 * @property {(share: number) => void} onProgress
 * @property {() => void} onStarted
 * @property {() => Promise<unknown>} onCached the large files are in the cache, if there is one
 * @property {(cause: import("./worker-line.js").Cause, detail: string) => void} onFailed
 * @property {(wasAskedFor: boolean) => void} onRestarting
 */

const MOST_RESTARTS = 3;
const LONGEST_WAIT_FOR_PAGE = 15_000;
/** What each try at starting goes without. One failure may be chance, such as a lack of memory. */
const WITHHELD = [[], [], ...FOLLOWED_KEYS.map((key) => [key]), FOLLOWED_KEYS];

/**
 * @param {import("./client.js").Parts} parts
 * @param {import("./saver.js").Saver} saver
 * @param {Progress} progress
 * @param {object} client
 * @param {(line: WorkerLine, start: import("./protocol.js").Start) => Promise<unknown>} client.start
 * @param {() => boolean} client.stop gives whether it had started
 */
export function keepEngineRunning({ release, storage, settings }, saver, progress, client) {
  let [restarts, startedAt, patience, tries] = [0, 0, 1, 0];
  let line = newLine();

  function newLine() {
    return new WorkerLine(release, patience, { ...progress, onReady, onLost });
  }

  async function onReady() {
    const stalled = setTimeout(progress.onFailed, LONGEST_WAIT_FOR_PAGE, "download", "");
    await progress.pageLoaded;
    clearTimeout(stalled);
    const save = WITHHELD[tries].includes("game") ? null : saver.currentSave();
    const stored = storage.takeAll();
    // The engine takes this for damage, and so has the real text set aside if it then starts.
    for (const key of WITHHELD[tries]) stored[key] &&= `withheld at ${Date.now()}`;
    const [showedChosen, preferences] = [storage.showedChosen(), preferencesOf(settings)];
    if (
      !(await client.start(line, {
        type: "start",
        bare: isBare(),
        stored,
        save,
        showedChosen,
        preferences,
      }))
    )
      return;
    [startedAt, tries] = [now(), 0];
    progress.onStarted();
  }

  /** @type {import("./worker-line.js").OnLost} */
  function onLost(cause, detail) {
    const hadStarted = client.stop();
    saver.stopClock();
    if (cause === "silence") patience *= 2; // a slow device may have been given up on too soon
    if (cause !== "cancelled") {
      if (hadStarted) restarts = now() - startedAt > 60_000 ? 1 : restarts + 1;
      const mayGoOn = hadStarted ? restarts <= MOST_RESTARTS : line.ready && WITHHELD[++tries];
      if (!mayGoOn) return progress.onFailed(cause, detail);
    }
    if (hadStarted) progress.onRestarting(cause === "cancelled");
    line = newLine();
  }
}
