// A small picture of a board or a position, in the board's own colours.

import { h } from "../common/elements.js";
import { t } from "../common/texts.js";

/** @import { Sketch } from "../client/protocol.js" */

/** @type {Record<string, string | undefined>} */
const STATES = { ".": "closed", b: "buoy", m: "mine" };

/**
 * @template {HTMLElement} Square
 * @param {Square} element
 * @param {string} character
 */
export function paint(element, character) {
  element.dataset.square = STATES[character] ?? character;
  const isNumber = /[1-8]/.test(character);
  element.textContent = isNumber ? character : "";
  element.style.color = isNumber ? `var(--n${character})` : "";
  return element;
}

/** @param {string} character */
export function nameOf(character) {
  if (character === ".") return t("square.closed");
  if (character === "b") return t("square.buoy");
  return character === "0" ? t("square.water") : character;
}

/**
 * The words beside it say what it is, so a screen reader passes over it.
 * @param {Sketch} sketch
 */
export function picture({ width, height, squares }) {
  const element = h("div", { class: "sketch", "aria-hidden": "true" });
  element.style.cssText = `--columns: ${width}; --rows: ${height}`;
  for (const character of squares) element.append(paint(h("span"), character));
  return element;
}
