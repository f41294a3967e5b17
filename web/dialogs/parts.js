// What several dialogs are made of.

import { button, h } from "../common/elements.js";
import { t } from "../common/texts.js";

/** @import { Child } from "../common/elements.js" */
/** @import { TextKey } from "../common/types.js" */

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** @param {Child[]} items */
export const list = (items) => h("ul", { class: "list" }, ...items);

/** @type {(title: TextKey, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) => h("div", {}, h("h3", {}, t(title)), ...content);

/** @type {(name: string, details: Child[], controls?: Child) => HTMLElement} */
export const item = (name, details, controls) =>
  h("li", {}, h("div", {}, h("b", {}, name), ...details), controls);

/**
 * The fields for a board's width, height and mines, in a row.
 * @param {(number | null)[]} values
 */
export function sizeFields(values) {
  const element = h("div", { class: "numbers" });
  const [width, height, mines] = /** @type {const} */ (["width", "height", "mines"]).map(
    (name, at) => {
      const input = h("input", {
        type: "number",
        name,
        inputmode: "numeric",
        value: values[at] ?? "",
      });
      element.append(h("label", {}, h("span", {}, t(`custom.${name}`)), input));
      return input;
    },
  );
  return { element, width, height, mines };
}

/**
 * An arrow to the page before or after.
 * @param {TextKey} name
 * @param {(() => unknown) | null} turn null where there is no such page
 */
export const turnButton = (name, turn) =>
  button(name, () => turn?.(), { class: "turn", "aria-disabled": `${!turn}` });
