// The line to the engine: commands go out, and each reply is shown and stored.

import { elapsed, everySecond, isRunning, now, setClock } from "./clock.js";
import { Engine } from "./engine.js";
import { currentSave, forgetSave, freezeSave, keep, storeGame } from "./keeper.js";
import { notify } from "./messages.js";
import { settings } from "./settings.js";
import * as storage from "./storage.js";
import { language, t } from "./texts.js";

const WATCHED_KEYS = ["game", "records", "choice"];
const MOST_RESTARTS = 3;
const LONGEST_WAIT_FOR_PAGE = 15_000;

/** @typedef {Partial<Reply> & { view: View }} Update */

/** @type {View} */
export let view;
export let isReady = false;

/** @type {Engine} */
let engine;
/** @type {((update: Update) => void)[]} */
const listeners = [];
/** @type {{ type: string, go: () => void, drop: () => void }[]} */
let held = [];
/** @type {Set<string>} */
const touchedKeys = new Set();
let newsOfGamePending = 0;

/** @param {(update: Update) => void} listener */
export const onUpdate = (listener) => listeners.push(listener);

/** @param {Update} update */
export function show(update) {
  view = update.view;
  for (const listener of listeners) listener(update);
}

/**
 * Send a command. One that is sent before the engine is ready waits for it.
 * @param {string} type
 * @param {Record<string, unknown>} [fields]
 * @returns {Promise<Reply | null>} null if the engine was lost before it answered
 */
export function send(type, fields = {}) {
  return new Promise((resolve) => {
    const go = () => {
      catchUp();
      ask({ type, ...fields }, resolve);
    };
    if (isReady) go();
    else held.push({ type, go, drop: () => resolve(null) });
  });
}

/** A start that still waits for the engine was meant for a board that is now being replaced. */
export function dropHeldStart() {
  const starts = held.filter(({ type }) => type === "move" || type === "play");
  held = held.filter((command) => !starts.includes(command));
  for (const { drop } of starts) drop();
}

export const preferences = () => ({ language, look: settings.look, keep: settings.keep });

/**
 * Start the engine, and start it again from the save whenever it is lost.
 * @param {object} hooks
 * @param {(share: number) => void} hooks.onProgress
 * @param {Promise<unknown>} hooks.pageLoaded the engine's replies wait for the rest of the page
 * @param {() => void} hooks.onStarted
 * @param {() => Promise<unknown>} hooks.onCached the large files are in the cache, if there is one
 * @param {(cause: string, detail: string) => void} hooks.onFailed
 * @param {() => void} hooks.onRestarting
 */
export function connect({ onProgress, pageLoaded, onStarted, onCached, onFailed, onRestarting }) {
  let restarts = 0;
  let startedAt = 0;

  async function onReady() {
    const stalled = setTimeout(() => onFailed("download", ""), LONGEST_WAIT_FOR_PAGE);
    await pageLoaded;
    clearTimeout(stalled);
    const overtaken = storage.changedElsewhere("game");
    const save = overtaken ? null : currentSave();
    ask({ type: "start", stored: storage.takeAll(), save, ...preferences() }, (reply) => {
      if (!reply) return;
      isReady = true;
      startedAt = now();
      for (const { go } of held) go();
      held = [];
      onStarted();
    });
  }

  /** @type {import("./engine.js").OnLost} */
  function onLost(cause, detail) {
    const wasReady = isReady;
    isReady = false;
    stopClock();
    restarts = now() - startedAt > 60_000 ? 1 : restarts + 1;
    if (!wasReady || restarts > MOST_RESTARTS) return onFailed(cause, detail);
    onRestarting();
    notify(t("engine.restarted"), { important: true });
    engine = new Engine({ onProgress, onReady, onCached, onLost });
  }

  engine = new Engine({ onProgress, onReady, onCached, onLost });
}

/**
 * @param {Command} command
 * @param {(reply: Reply | null) => void} then
 */
function ask(command, then) {
  const sentAt = now();
  const random = crypto.getRandomValues(new Uint32Array(4));
  const seed = Array.from(random, (word) => word.toString(16).padStart(8, "0")).join("");
  const isQuick =
    command.type === "move" ? view.laid : /^(play|pause|new-game)$/.test(command.type);
  engine.ask({ ...command, now: sentAt, wall: Date.now(), seed }, isQuick, (reply) => {
    if (command.hasGame) newsOfGamePending--;
    if (reply) {
      setClock(reply.view.clock, reply.view.phase === "playing" ? sentAt : null);
      show(reply);
      // In the same task, so that nothing is painted before it is saved.
      reply.wasStored = keep(reply, newsOfGamePending > 0);
    }
    then(reply);
  });
}

/** Tell the engine of whatever another tab has stored. A hidden tab waits until it is seen. */
function catchUp() {
  if (!isReady || document.hidden) return;
  const stored = storage.takeChanges([...WATCHED_KEYS, ...touchedKeys]);
  touchedKeys.clear();
  if (!Object.keys(stored).length) return;
  const hasGame = "game" in stored && settings.keep;
  if (hasGame) {
    newsOfGamePending++;
    forgetSave();
  }
  ask({ type: "catch-up", stored, hasGame }, () => {});
}

/** @param {string[]} keys */
function lookAt(keys) {
  for (const key of keys) touchedKeys.add(key);
  catchUp();
}

function stopClock() {
  if (!isRunning()) return;
  freezeSave();
  setClock(elapsed(), null);
  storeGame();
}

function onHidden() {
  stopClock();
  // Even a game that shows as not started may have its first move on the way.
  send("pause");
}

storage.watch(lookAt);
document.addEventListener("visibilitychange", () =>
  document.hidden ? onHidden() : lookAt(storage.allKeys()),
);
addEventListener("pagehide", onHidden);
addEventListener("pageshow", () => lookAt(storage.allKeys()));
// If the tab dies with no warning, the saved clock is then at most a second behind.
everySecond(() => {
  catchUp();
  storeGame();
});
