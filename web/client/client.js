// The line to the engine: commands go out, and each reply is shown and stored.

import { now, today } from "./clock.js";
import { firstView, viewAfter } from "./preview.js";
import { createSaver } from "./saver.js";
import { keepEngineRunning } from "./starting.js";
import { followTabs } from "./tabs.js";

/** @import { Answer, Command, Reply, View } from "./protocol.js" */

/** @typedef {Answer & { view: View, command?: Command }} Update */
/** @typedef {Reply & { unstored: string[] }} Outcome with the keys that could not be stored */
/** @typedef {ReturnType<typeof createClient>} Client */

/**
 * @typedef {object} Parts
 * @property {import("./release.js").Release} release
 * @property {import("./storage.js").PageStorage} storage
 * @property {import("./settings.js").Settings} settings
 * @property {import("./clock.js").Clock} clock
 */

function newSeed() {
  const random = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(random, (part) => part.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {Parts} parts
 * @param {() => void} onStorageFailure
 */
export function createClient(parts, onStorageFailure) {
  const { release, storage, settings, clock } = parts;
  const saver = createSaver(storage, clock, onStorageFailure);
  const catchUp = followTabs(parts, saver, send, () => isReady);
  /** @type {((update: Update) => void)[]} */
  const listeners = [];
  /** @type {{ command: Command, settle: (outcome: Outcome | null) => void }[]} */
  let held = [];
  /** @type {import("./worker-line.js").WorkerLine} */
  let line;
  let view = firstView(release, storage, settings.values.keep);
  let [isReady, nextSeed, shown, unanswered] = [false, newSeed(), 0, 0];
  /** @type {(isWaiting: boolean, mayCancel?: boolean) => void} */
  let onWait = () => {};
  /** @type {Command | undefined} a held one whose board is on show, so no earlier reply's may be */
  let previewed;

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

  /** @type {(command: Command, settle: (outcome: Outcome | null) => void) => void} */
  function hold(command, settle) {
    const replacesBoard = command.type === "new-game" || command.type === "choose";
    if (replacesBoard) {
      // A start that still waits for the engine was meant for the board that is being replaced.
      const starts = held.filter(({ command }) => ["move", "play"].includes(command.type));
      held = held.filter((waiting) => !starts.includes(waiting));
      for (const start of starts) start.settle(null);
    }
    held.push({ command, settle });
    const expected = viewAfter(release, view, command);
    if (!expected) return;
    if (replacesBoard) previewed = command;
    clock.set(expected.clock, null);
    show({ view: expected });
  }

  /** @type {typeof hold} */
  function ask(command, settle) {
    const request = {
      command,
      now: now(),
      shown,
      wall: Date.now(),
      today: today(),
      seed: nextSeed,
    };
    const { gamesTaken } = storage;
    const isQuick =
      command.type === "move" ? view.laid : ["play", "pause", "new-game"].includes(command.type);
    if (!unanswered++ && isReady) onWait(true, !isQuick);
    line.ask(request, isQuick, (reply) => {
      if (!--unanswered) onWait(false);
      if (command === previewed) previewed = undefined;
      if (!reply) return settle(null);
      shown = now();
      const readAt = reply.startsNow ? shown : request.now;
      const update = { ...reply, command, view: previewed ? view : reply.view };
      clock.set(update.view.clock, update.view.phase === "playing" ? readAt : null);
      if (command.type !== "make-ahead") show(update); // it changes nothing on show
      // In the same task, so that nothing is painted before it is saved.
      settle({ ...reply, unstored: saver.keep(reply, gamesTaken) });
    });
    nextSeed = newSeed(); // while the engine works, so that no move waits for it
  }

  /** @param {import("./starting.js").Progress} progress */
  const connect = (progress) =>
    keepEngineRunning(parts, saver, progress, {
      async start(newLine, command) {
        line = newLine;
        isReady = await new Promise((settle) =>
          ask(command, (outcome) => settle(outcome !== null)),
        );
        if (isReady) for (const one of held.splice(0)) send(one.command).then(one.settle);
        return isReady;
      },
      stop() {
        const hadStarted = isReady;
        isReady = false;
        return hadStarted;
      },
    });

  clock.set(view.clock, null);
  return {
    get view() {
      return view;
    },
    get isReady() {
      return isReady;
    },
    get awaitsRest() {
      return line.awaitsRest;
    },
    send,
    connect,
    /** Give up the commands that the engine has yet to answer. It starts again from the save. */
    cancel: () => line.cancel(),
    /** @param {typeof onWait} listener */
    onWait(listener) {
      onWait = listener;
    },
    /** Show the same view again, after the words or the settings have changed. */
    redraw: () => show({ view }),
    /** @param {(update: Update) => void} listener */
    onUpdate: (listener) => listeners.push(listener),
  };
}
