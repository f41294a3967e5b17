// The settings in use, kept in step with storage and with other tabs.

import { readSettings, writeSettings } from "./settings-format.js";

/** @import { Values } from "./settings-format.js" */
/** @import { PageStorage } from "./storage.js" */
/** @typedef {ReturnType<typeof openSettings>} Settings */

const KEY = "settings";

/**
 * @param {PageStorage} storage
 * @param {() => void} onFailure a change could not be stored
 */
export function openSettings(storage, onFailure) {
  /** @type {((byOtherTab: boolean) => void)[]} */
  const listeners = [];
  let current = load();

  function load() {
    const found = readSettings(storage.read(KEY));
    if (found.problem === "damaged") storage.setAside(KEY, `aside:${KEY}:${Date.now()}`);
    return found;
  }

  storage.watch((keys) => {
    if (!keys.includes(KEY)) return;
    current = load();
    for (const listener of listeners) listener(true);
  });

  return {
    problemAtStart: current.problem,

    get values() {
      return current.values;
    },

    /** @param {Partial<Values>} changes */
    change(changes) {
      Object.assign(current.values, changes);
      const text = writeSettings(current.stored, current.values);
      if (current.problem !== "newer" && !storage.write(KEY, text)) onFailure();
      for (const listener of listeners) listener(false);
    },

    /** @param {(typeof listeners)[number]} listener */
    onChange: (listener) => listeners.push(listener),
  };
}
