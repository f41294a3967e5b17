// What every panel is made of.

import { h } from "../common/elements.js";
import { word } from "../common/texts.js";

/** @import { Message } from "../common/types.js" */

/**
 * @param {Message | null} title
 * @param {(Message | null | false)[]} texts
 */
export function words(title, ...texts) {
  const paragraphs = texts.map((text) => text && h("p", {}, word(text)));
  return h("div", { class: "words" }, title && h("h2", {}, word(title)), ...paragraphs);
}
