// Small builders for what is behind the menu. Strings always become text nodes, never mark-up.

import { t } from "../page/texts.js";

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

/** @param {Child[]} children */
export const present = (children) => children.flatMap((child) => child || []);

/**
 * @param {string} key names the button's text, and the button itself when it is redrawn
 * @param {() => unknown} onClick
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export function button(key, onClick, attributes = {}) {
  const element = h("button", { type: "button", "data-key": key, ...attributes }, t(key));
  element.addEventListener("click", onClick);
  return element;
}

export const PRIMARY = { class: "primary" };

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "buttons" }, ...children);

/**
 * Options for a select, each with the text `kind.value`.
 * @template Value
 * @param {string} kind
 * @param {Value[]} values
 * @returns {[Value, string][]}
 */
export const optionsOf = (kind, values) => values.map((value) => [value, t(`${kind}.${value}`)]);

/**
 * A labelled select.
 * @template Value
 * @param {string} name
 * @param {string} label
 * @param {[Value, string][]} options each value with its text
 * @param {Value} current
 * @param {(value: Value) => void} onChange
 */
export function select(name, label, options, current, onChange) {
  const choices = options.map(([value, text]) =>
    h("option", { value: `${value}`, selected: value === current }, text),
  );
  const control = h("select", { name, "data-key": name }, ...choices);
  control.addEventListener("change", () => onChange(options[control.selectedIndex][0]));
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * Replace an element's content, keeping the focus on the control with the same key.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const twin = parent.querySelector(`[data-key="${focused.dataset.key}"]:not(:disabled)`);
  const next = twin ?? parent.closest("dialog")?.querySelector("button");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
