// What every panel is made of.

import { h } from "../common/elements.js";
import { t, word } from "../common/texts.js";

/** @import { How } from "../client/protocol.js" */
/** @import { Message } from "../common/types.js" */
/** @import { Device } from "./device.js" */

/**
 * @param {Message | null | undefined} title
 * @param {(Message | null | undefined | false)[]} texts
 */
export function words(title, ...texts) {
  const paragraphs = texts.map((text) => text && h("p", {}, word(text)));
  return h("div", { class: "words" }, title && h("h2", {}, word(title)), ...paragraphs);
}

/**
 * Add the controls to use, as the device in hand has them.
 * @param {HTMLElement} said
 * @param {How | null} how
 * @param {Device} device
 */
export function withControls(said, how, device) {
  if (!how) return said;
  const forPad = how === "chord" ? "how.chord-touch" : "how.buoying";
  said.append(h("p", { class: "how" }, t(device === "buoying" ? forPad : `how.${how}-${device}`)));
  return said;
}
