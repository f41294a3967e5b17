// localStorage, under our prefix. It remembers what it last saw, to notice another tab's writes.

import { isBare } from "../common/dom.js";

const PREFIX = "sea-mines:";
const SHOWS_CHOSEN = `${PREFIX}shows-chosen`;

/** @typedef {ReturnType<typeof openStorage>} PageStorage */

/** A bare page keeps everything here, and sees nothing of the visitor's but their settings. */
class Memory {
  /** @type {(key: string) => string | null} */
  getItem = (key) =>
    Object(this)[key] ?? (key === `${PREFIX}settings` ? localStorage.getItem(key) : null);
  /** @type {(key: string, text: string) => unknown} */
  setItem = (key, text) => Reflect.set(this, key, text);
  /** @type {(key: string) => unknown} */
  removeItem = (key) => Reflect.deleteProperty(this, key);
}

export function openStorage() {
  const memory = isBare() ? new Memory() : null;
  const [area, tabArea] = [() => memory ?? localStorage, () => memory ?? sessionStorage];
  /** @type {Map<string, string>} */
  const seen = new Map();
  /** @type {Set<string>} keys whose damaged text there was no room to set aside */
  const untouchable = new Set();
  /** @type {string[]} what the engine can do without, the first to go first */
  let spareKeys = [];
  let gamesTaken = 0;

  /** @param {string} key */
  function read(key) {
    try {
      return area().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  function readJson(key) {
    try {
      return JSON.parse(read(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Every key that is stored now, or was when last seen. */
  function allKeys() {
    try {
      const ours = Object.keys(area()).filter((key) => key.startsWith(PREFIX));
      return [...ours.map((key) => key.slice(PREFIX.length)), ...seen.keys()];
    } catch {
      return [];
    }
  }

  /** @param {string} key */
  const changedElsewhere = (key) => read(key) !== (seen.get(key) ?? null);

  /**
   * The keys among these that differ from when they were last seen, which they now are.
   * @param {Iterable<string>} keys
   */
  function takeChanges(keys) {
    /** @type {import("./protocol.js").Stored} */
    const changes = {};
    for (const key of keys) {
      if (!changedElsewhere(key)) continue;
      const text = read(key);
      note(key, text);
      // What was set aside may be text that stops the engine, which needs only its key.
      changes[key] = text && key.startsWith("aside:") ? "" : text;
      if (key === "game") gamesTaken++;
    }
    return changes;
  }

  /** Everything, as seen afresh. */
  function takeAll() {
    seen.clear();
    return takeChanges(allKeys());
  }

  /**
   * @param {string} key
   * @param {string | null} text null removes the key
   * @returns {boolean} whether it was stored
   */
  function write(key, text) {
    if (untouchable.has(key)) return false;
    if (text === (seen.get(key) ?? null) && !changedElsewhere(key)) return true;
    try {
      if (text === null) area().removeItem(PREFIX + key);
      else area().setItem(PREFIX + key, text);
      note(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Write, giving up spare keys of less worth if that makes room. If it does not, they are put back.
   * @param {string} key
   * @param {string | null} text
   */
  function writeMakingRoom(key, text) {
    if (write(key, text)) return true;
    if (untouchable.has(key)) return false;
    /** @type {[string, string][]} */
    const dropped = [];
    const place = spareKeys.indexOf(key);
    try {
      for (const spare of place < 0 ? spareKeys : spareKeys.slice(0, place)) {
        const kept = read(spare);
        if (kept === null) continue;
        area().setItem(PREFIX + spare, kept); // throws if storage is blocked, not just full
        area().removeItem(PREFIX + spare);
        dropped.push([spare, kept]);
        if (write(key, text)) return true;
      }
    } catch {
      // Nothing can be written, so there is no point in making room.
    }
    for (const [spare, kept] of dropped) write(spare, kept);
    return false;
  }

  /**
   * Move damaged text to another key. If there is no room, it stays, and nothing is written over it.
   * @param {string} key
   * @param {string} newKey
   */
  function setAside(key, newKey) {
    const text = read(key);
    if (text === null || (write(key, null) && writeMakingRoom(newKey, text))) return true;
    write(key, text);
    untouchable.add(key);
    return false;
  }

  /** The chosen board that this tab had. Only sessionStorage tells one tab from another. */
  function showedChosen() {
    try {
      return tabArea().getItem(SHOWS_CHOSEN);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  function noteChosen(text) {
    try {
      if (text) tabArea().setItem(SHOWS_CHOSEN, text);
      else tabArea().removeItem(SHOWS_CHOSEN);
    } catch {
      // A reload then prefers another tab's game in progress, if there is one.
    }
  }

  /** @param {(keys: string[]) => void} listener told of keys that another tab has written */
  function watch(listener) {
    if (memory) return;
    addEventListener("storage", ({ key }) => {
      if (key === null) listener(allKeys());
      else if (key.startsWith(PREFIX)) listener([key.slice(PREFIX.length)]);
    });
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  function note(key, text) {
    if (text === null) seen.delete(key);
    else seen.set(key, text);
  }

  return {
    read,
    readJson,
    allKeys,
    changedElsewhere,
    takeChanges,
    takeAll,
    write,
    writeMakingRoom,
    setAside,
    showedChosen,
    noteChosen,
    watch,
    /** How often a game that this tab did not write has been taken, for the engine to hear of. */
    get gamesTaken() {
      return gamesTaken;
    },
    /** @param {string[]} keys */
    setSpareKeys(keys) {
      spareKeys = keys;
    },
  };
}
