// What the characters of a picture stand for.

/** @type {Record<string, "closed" | "buoy" | "mine" | "hit" | "wrong" | undefined>} */
export const STATES = { ".": "closed", "?": "closed", b: "buoy", m: "mine", h: "hit", w: "wrong" };

/** @type {Record<string, "land" | "fog" | "lighthouse" | undefined>} a puzzle's, which count as open */
export const FEATURES = { l: "land", f: "fog", t: "lighthouse" };

/** The numbers from 1 to 8, once they are finished. */
const FINISHED = "ABCDEFGH";

/** @param {string} character */
export const isWater = (character) => !(character in STATES);

/** @param {string} character */
export const isFinished = (character) => FINISHED.includes(character);

/**
 * A square's `data-state`.
 * @param {string} character
 */
export const stateOf = (character) =>
  STATES[character] ??
  FEATURES[character] ??
  (isFinished(character) ? `${FINISHED.indexOf(character) + 1}` : character);
