// The settings in use, kept in step with storage and with other tabs.

import { readSettings, withReleasedZoom, withZoom, zoomOf } from "./settings-format.js";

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

  function store() {
    // Settings that this release does not know are written back as they were.
    const text = JSON.stringify({ ...current.stored, ...current.values });
    if (current.problem !== "newer" && !storage.write(KEY, text)) onFailure();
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
      store();
      for (const listener of listeners) listener(false);
    },

    zooms: {
      /** @type {(width: number, height: number) => number} */
      get(width, height) {
        const size = `${width}x${height}`;
        const migrated = withReleasedZoom(current.stored, size);
        current.stored = migrated ?? current.stored;
        if (migrated) store();
        return zoomOf(current.stored, size);
      },

      /** @type {(width: number, height: number, zoom: number) => void} */
      set(width, height, zoom) {
        current.stored = withZoom(current.stored, `${width}x${height}`, zoom);
        store();
      },
    },

    /** @param {(typeof listeners)[number]} listener */
    onChange: (listener) => listeners.push(listener),
  };
}
