// Small builders for panels and dialogs. Strings always become text nodes, never mark-up.

import { t, word } from "./texts.js";

/** @import { Message, TextKey } from "./types.js" */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} [attributes] false leaves one out
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...present(children));
  return element;
}

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export const present = (children) => children.flatMap((child) => child || []);

/**
 * @param {TextKey | Message} label names the button's text, and the button itself when it is redrawn
 * @param {() => unknown} onClick
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const text = typeof label === "string" ? { key: label, values: {} } : label;
  const element = h("button", { type: "button", "data-key": text.key, ...attributes }, word(text));
  element.addEventListener("click", onClick);
  return element;
}

export const PRIMARY = { class: "primary" };

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "buttons" }, ...children);

/** @param {number} count out of three */
export function stars(count) {
  const each = [1, 2, 3].map((place) => h("i", { class: place <= count ? "earned" : "" }));
  const name = t("puzzle.stars", { stars: count, most: each.length });
  return h("span", { class: "stars", role: "img", "aria-label": name }, ...each);
}

/**
 * A labelled select.
 * @template Value
 * @param {string} name
 * @param {string} label
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} textOf
 * @param {Value} current
 * @param {(value: Value) => void} onChange
 */
export function select(name, label, values, textOf, current, onChange) {
  const choices = values.map((value) =>
    h("option", { value: `${value}`, selected: value === current }, textOf(value)),
  );
  const control = h("select", { name, "data-key": name }, ...choices);
  const chosen = () => values[choices.indexOf(control.selectedOptions[0])];
  control.addEventListener("change", () => onChange(chosen()));
  return h("label", { class: "field choosing" }, h("span", {}, label), control);
}

/**
 * Replace an element's content, keeping the focus on the control with the same key.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && focused !== parent && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const twin = parent.querySelector(`[data-key="${focused.dataset.key}"]:not(:disabled)`);
  const next = twin ?? parent.closest("dialog")?.querySelector("button");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
