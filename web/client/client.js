// The line to the engine: commands go out, and each reply is shown and stored.

import { now } from "./clock.js";
import { createKeeper } from "./keeper.js";
import { firstView, viewAfter } from "./preview.js";
import { createTrials } from "./trials.js";
import { WorkerLine } from "./worker-line.js";

/** @import { Clock } from "./clock.js" */
/** @import { Answer, Command, Reply, Request, Stored, View } from "./protocol.js" */
/** @import { Release } from "./release.js" */
/** @import { Settings } from "./settings.js" */
/** @import { PageStorage } from "./storage.js" */
/** @import { Cause, OnLost } from "./worker-line.js" */

/** @typedef {Answer & { view: View }} Update */
/** @typedef {Reply & { unstored: string[] }} Outcome with the keys that could not be stored */
/** @typedef {ReturnType<typeof createClient>} Client */

/**
 * @typedef {object} Progress
 * @property {Promise<unknown>} pageLoaded the engine's replies wait for the rest of the page
 * @property {(share: number) => void} onProgress
 * @property {() => void} onStarted
 * @property {() => Promise<unknown>} onCached the large files are in the cache, if there is one
 * @property {(cause: Cause, detail: string) => void} onFailed
 * @property {(wasAskedFor: boolean) => void} onRestarting
 */

const WATCHED_KEYS = ["game", "chosen-board", "records", "choice"];
const MOST_RESTARTS = 3;
const LONGEST_WAIT_FOR_PAGE = 15_000;

function newSeed() {
  const random = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(random, (part) => part.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {object} parts
 * @param {Release} parts.release
 * @param {PageStorage} parts.storage
 * @param {Settings} parts.settings
 * @param {Clock} parts.clock
 * @param {() => void} parts.onStorageFailure
 */
export function createClient({ release, storage, settings, clock, onStorageFailure }) {
  const keeper = createKeeper(storage, clock, onStorageFailure);
  /** @type {((update: Update) => void)[]} */
  const listeners = [];
  /** @type {Set<string>} */
  const touchedKeys = new Set();
  /** @type {{ command: Command, settle: (outcome: Outcome | null) => void }[]} */
  let held = [];
  /** @type {WorkerLine} */
  let line;
  let view = firstView(release, storage, settings.values.keep);
  let isReady = false;
  let newsOfGamePending = 0;
  let lastReplayKey = "";
  let nextSeed = newSeed();
  let [shown, unanswered] = [0, 0];
  /** @type {(isWaiting: boolean) => void} */
  let onWait = () => {};

  /** @type {(command: Command, seed: string) => Request} */
  const requestFor = (command, seed) => ({ command, now: now(), shown, wall: Date.now(), seed });

  /** @param {Update} update */
  function show(update) {
    view = update.view;
    for (const listener of listeners) listener(update);
  }

  /**
   * Send a command. One that is sent before the engine is ready waits for it.
   * @param {Command} command
   * @returns {Promise<Outcome | null>} null if it was dropped, or the engine lost before it answered
   */
  function send(command) {
    return new Promise((settle) => {
      if (!isReady) return hold(command, settle);
      catchUp();
      ask(command, settle);
    });
  }

  /**
   * @param {Command} command
   * @param {(outcome: Outcome | null) => void} settle
   */
  function hold(command, settle) {
    if (command.type === "new-game" || command.type === "choose") {
      // A start that still waits for the engine was meant for the board that is being replaced.
      const starts = held.filter(({ command }) => ["move", "play"].includes(command.type));
      held = held.filter((waiting) => !starts.includes(waiting));
      for (const start of starts) start.settle(null);
    }
    held.push({ command, settle });
    const expected = viewAfter(release, view, command);
    if (!expected) return;
    clock.set(expected.clock, null);
    show({ view: expected });
  }

  /**
   * @param {Command} command
   * @param {(outcome: Outcome | null) => void} then
   * @param {{ bringsGame?: boolean }} [options] whether it tells of another tab's game
   */
  function ask(command, then, { bringsGame = false } = {}) {
    const request = requestFor(command, nextSeed);
    if ("id" in command) lastReplayKey = `replay:${command.id}`;
    const isQuick =
      command.type === "move" ? view.laid : ["play", "pause", "new-game"].includes(command.type);
    if (bringsGame) newsOfGamePending++;
    if (!unanswered++ && isReady) onWait(true);
    line.ask(request, isQuick, (reply) => {
      if (!--unanswered) onWait(false);
      if (bringsGame) newsOfGamePending--;
      if (!reply) return then(null);
      shown = now();
      const readAt = reply.startsNow ? shown : request.now;
      clock.set(reply.view.clock, reply.view.phase === "playing" ? readAt : null);
      show(reply);
      // In the same task, so that nothing is painted before it is saved.
      then({ ...reply, unstored: keeper.keep(reply, newsOfGamePending > 0) });
    });
    nextSeed = newSeed(); // while the engine works, so that no move waits for it
  }

  /** Tell the engine of whatever another tab has stored. A hidden tab waits until it is seen. */
  function catchUp() {
    if (!isReady || document.hidden) return;
    const stored = storage.takeChanges([...WATCHED_KEYS, ...touchedKeys]);
    touchedKeys.clear();
    if (!Object.keys(stored).length) return;
    const bringsGame = "game" in stored && settings.values.keep;
    if (bringsGame) keeper.forgetSave();
    ask({ type: "catch-up", stored }, () => {}, { bringsGame });
  }

  /** @param {string[]} keys */
  function lookAt(keys) {
    for (const key of keys) touchedKeys.add(key);
    catchUp();
  }

  function stopClock() {
    if (!clock.isRunning) return;
    keeper.storeGame();
    clock.set(clock.elapsed, null);
  }

  function onHidden() {
    stopClock();
    // Even a game that shows as not started may have its first move on the way.
    send({ type: "pause" });
  }

  function preferences() {
    const { keep, dim, notes, tapBuoys, holdOpens } = settings.values;
    return { keep, dim, notes, tapBuoys, holdOpens };
  }

  function followPage() {
    storage.watch(lookAt);
    settings.onChange((byOtherTab) => {
      send({ type: "configure", preferences: preferences(), byOtherTab });
    });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? onHidden() : lookAt(storage.allKeys()),
    );
    addEventListener("pagehide", onHidden);
    addEventListener("pageshow", () => lookAt(storage.allKeys()));
    // If the tab dies with no warning, the saved clock is then at most a second behind.
    clock.onSecond = () => {
      catchUp();
      keeper.storeGame();
    };
  }

  /**
   * Start the engine, and start it again from the save whenever it is lost.
   * @param {Progress} progress
   */
  function connect({ pageLoaded, onProgress, onStarted, onCached, onFailed, onRestarting }) {
    let [restarts, startedAt, patience] = [0, 0, 1];
    const trials = createTrials();

    /** @type {(stored: Stored) => Promise<boolean>} */
    const survives = (stored) =>
      new Promise((settle) => {
        const request = requestFor({ type: "try-stored", stored }, newSeed());
        line.ask(request, false, (reply) => settle(!!reply));
      });

    async function onReady() {
      const stalled = setTimeout(() => onFailed("download", ""), LONGEST_WAIT_FOR_PAGE);
      await pageLoaded;
      clearTimeout(stalled);
      if (!(await trials.run(survives))) return;
      const isOurs = !storage.changedElsewhere("game");
      const stored = storage.takeAll();
      const fatal = trials.fatalKeys(stored);
      const save = isOurs && !fatal.includes("game") ? keeper.currentSave() : null;
      const found = { stored, fatal, save, showedChosen: storage.showedChosen() };
      ask({ type: "start", ...found, preferences: preferences() }, (outcome) => {
        if (!outcome) return;
        trials.close();
        [isReady, startedAt] = [true, now()];
        for (const { command, settle } of held.splice(0)) send(command).then(settle);
        onStarted();
      });
    }

    /** @type {OnLost} */
    function onLost(cause, detail) {
      if (trials.isTrying) return startLine();
      const wasReady = isReady;
      isReady = false;
      stopClock();
      if (cause === "cancelled") {
        onRestarting(true);
        return startLine();
      }
      if (cause === "silence") patience *= 2; // a slow device may have been given up on too soon
      restarts = now() - startedAt > 60_000 ? 1 : restarts + 1;
      const mayBlameStorage = line.ready && !trials.isOpen;
      if (wasReady ? restarts > MOST_RESTARTS : !mayBlameStorage) return onFailed(cause, detail);
      const keys = [...WATCHED_KEYS, lastReplayKey];
      trials.open(Object.fromEntries(keys.map((key) => [key, storage.read(key)])));
      if (wasReady) onRestarting(false);
      startLine();
    }

    function startLine() {
      line = new WorkerLine(release, patience, { onProgress, onReady, onCached, onLost });
    }

    followPage();
    startLine();
  }

  clock.set(view.clock, null);
  return {
    get view() {
      return view;
    },
    get isReady() {
      return isReady;
    },
    send,
    connect,
    /** Give up the commands that the engine has yet to answer. It starts again from the save. */
    cancel: () => line.cancel(),
    /** @param {typeof onWait} listener */
    onWait(listener) {
      onWait = listener;
    },
    isFirstTime: storage.isFirstTime,
    /** Show the same view again, after the words or the settings have changed. */
    redraw: () => show({ view }),
    /** @param {(update: Update) => void} listener */
    onUpdate: (listener) => listeners.push(listener),
  };
}
