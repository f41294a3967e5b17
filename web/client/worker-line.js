// The worker that runs Python, and a watch on whether it still answers.

import { addressOf, embedded } from "../common/files.js";

/** @import { WorkerMessage } from "../engine/types.js" */
/** @import { Reply, Request } from "./protocol.js" */
/** @import { Release } from "./release.js" */

const QUICK_SECONDS = 4;
const SLOW_SECONDS = 60; // the player can cancel long before that
const START_SECONDS = 20;
const BOOT_SECONDS = 40;

/** @typedef {"download" | "browser" | "crash" | "silence"} Cause */
/** @typedef {(cause: Cause | "cancelled", detail: string) => void} OnLost */

/**
 * @param {Release} release
 * @param {boolean} onlySnapshot
 */
function startWorker(release, onlySnapshot) {
  if (IS_SINGLE_FILE) return startEmbeddedWorker(release);
  const worker = new Worker(release.worker, { type: "module" });
  worker.postMessage({ release, base: new URL(".", location.href).href, onlySnapshot });
  return worker;
}

/** @param {Release} release */
function startEmbeddedWorker({ worker: script, runtime }) {
  const worker = new Worker(addressOf(script, "text/javascript"));
  const [wasm, stdlib, engine] = [runtime.wasm, runtime.stdlib, runtime.engine].map(({ url }) =>
    embedded(url),
  );
  worker.postMessage({ wasm, stdlib, engine });
  return worker;
}

export class WorkerLine {
  #worker;
  #patience;
  /** @type {{ answer: (reply: Reply | null) => void, seconds: number }[]} */
  #waiting = [];
  #watch = 0;
  awaitsRest = false;
  #onLost;
  ready = false;

  /**
   * @param {Release} release
   * @param {number} patience how many times the usual wait to allow
   * @param {object} listeners
   * @param {(share: number) => void} listeners.onProgress
   * @param {() => void} listeners.onReady
   * @param {() => Promise<unknown>} listeners.onCached
   * @param {OnLost} listeners.onLost
   */
  constructor(release, patience, { onProgress, onReady, onCached, onLost }) {
    this.#worker = startWorker(release, false);
    this.#patience = patience;
    this.#onLost = onLost;
    this.#worker.onerror = (event) =>
      this.#lose(this.ready ? "crash" : "download", event.message ?? "");
    this.#worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
      if ("failure" in data) return this.#lose(data.failure, data.detail);
      if ("progress" in data) onProgress(data.progress);
      if ("cached" in data) {
        // By then the service worker can give the second worker its scripts, without a download.
        return onCached().then(() => data.wantsSnapshot && startWorker(release, true));
      }
      // A download takes as long as it takes.
      if ("awaitsRest" in data) this.awaitsRest = data.awaitsRest;
      if ("reply" in data) this.#waiting.shift()?.answer(JSON.parse(data.reply));
      if ("ready" in data) this.ready = true;
      this.#resetWatch();
      if ("ready" in data) onReady();
    };
    this.#resetWatch();
  }

  /**
   * @param {Request} request
   * @param {boolean} isQuick whether the answer should come at once
   * @param {(reply: Reply | null) => void} answer given null if the worker is lost first
   */
  ask(request, isQuick, answer) {
    this.#worker.postMessage(JSON.stringify(request));
    const slow = request.command.type === "start" ? START_SECONDS : SLOW_SECONDS;
    this.#waiting.push({ answer, seconds: isQuick ? QUICK_SECONDS : slow });
    if (this.#waiting.length === 1) this.#resetWatch();
  }

  /** Python cannot be interrupted, so the worker goes, unless it only waits for a download. */
  cancel() {
    if (this.awaitsRest) this.#worker.postMessage({ giveUp: true });
    else if (this.#waiting.length) this.#lose("cancelled", "");
  }

  #resetWatch() {
    clearInterval(this.#watch);
    let seconds = this.#patience * (this.ready ? (this.#waiting[0]?.seconds ?? 0) : BOOT_SECONDS);
    if (!seconds || this.awaitsRest) return;
    // Counting ticks, not elapsed time, keeps a frozen tab from looking like a hung worker.
    this.#watch = setInterval(() => {
      if (--seconds === 0) this.#lose("silence", "");
    }, 1000);
  }

  /** @type {OnLost} */
  #lose(cause, detail) {
    clearInterval(this.#watch);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#onLost(cause, detail);
    for (const { answer } of this.#waiting.splice(0)) answer(null);
  }
}
