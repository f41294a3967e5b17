// What a screen reader calls the squares.

import { t } from "../common/texts.js";
import { onScreen } from "./geometry.js";
import { FEATURES, STATES, stateOf } from "./states.js";

/** @import { Shape } from "./geometry.js" */
/** @import { Overlay } from "./squares.js" */

/** @param {string} character */
export function stateName(character) {
  const named = STATES[character] ?? FEATURES[character];
  const state = character === "?" ? "note" : character === "0" ? "water" : named;
  return state ? t(`square.${state}`) : stateOf(character);
}

/**
 * @param {Shape} shape
 * @param {number} place
 */
export function placeName(shape, place) {
  const [column, row] = onScreen(shape, place);
  return t("square.place", { row: row + 1, column: column + 1 });
}

/**
 * @param {string} where its place's name
 * @param {string} character
 * @param {Overlay} [overlay]
 */
export function squareName(where, character, { mark, label = "", odds, start, more } = {}) {
  const parts = [
    stateName(character),
    more,
    start && t("square.start"),
    mark && t(`mark.${mark}`, { label }).trim(),
    odds !== undefined && t("mark.odds", { label: odds }),
    where,
  ];
  return parts.filter(Boolean).join(", ");
}
