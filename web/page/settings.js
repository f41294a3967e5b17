// How the page looks and feels. The rules' own choices (Level, Deal, Logic) are the engine's.

import * as storage from "./storage.js";

const KEY = "settings";
const VERSION = 1;

/** The values that each setting may have. */
export const OPTIONS = {
  theme: ["system", "light", "dark"],
  look: ["harbor", "classic"],
  hold: [200, 350, 500, 750],
  keep: [true, false],
  zoom: [-2, -1, 0, 1, 2, 3, 4, 5],
};
const DEFAULTS = { theme: "system", look: "harbor", hold: 350, keep: true, zoom: 0 };

export const settings = { ...DEFAULTS };

/** @typedef {(byOtherTab: boolean) => void} Listener */

/** @type {Listener[]} */
const listeners = [];
let fromNewerRelease = false;

/** @param {Listener} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @returns {"newer" | "damaged" | undefined} what is wrong with the stored settings */
export function loadSettings() {
  const [text, stored] = [storage.read(KEY), storage.readJson(KEY)];
  const isValid =
    stored?.version === VERSION &&
    Object.entries(OPTIONS).every(([name, values]) => values.some((one) => one === stored[name]));
  fromNewerRelease = stored?.version > VERSION;
  apply(isValid ? stored : DEFAULTS, true);
  if (isValid || text === null) return undefined;
  if (fromNewerRelease) return "newer";
  storage.setAside(KEY, `aside:${KEY}:${Date.now()}`);
  return "damaged";
}

/**
 * @param {Partial<typeof DEFAULTS>} changes
 * @returns {boolean} false if storage failed
 */
export function changeSettings(changes) {
  const text = JSON.stringify({ version: VERSION, ...settings, ...changes });
  const stored = fromNewerRelease || storage.write(KEY, text);
  apply(changes, false);
  return stored;
}

/**
 * @param {Partial<typeof DEFAULTS>} changes
 * @param {boolean} byOtherTab
 */
function apply(changes, byOtherTab) {
  const { theme, look } = Object.assign(settings, changes);
  Object.assign(document.documentElement.dataset, { theme, look });
  for (const listener of listeners) listener(byOtherTab);
}

storage.watch((keys) => keys.includes(KEY) && loadSettings());
