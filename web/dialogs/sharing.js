// Links to boards, and other text to pass on.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { shareAddress } from "./address.js";
import { note } from "./parts.js";

/** @import { Share } from "../client/protocol.js" */
/** @import { Context } from "./dialog.js" */

/**
 * @param {Context} context
 * @param {string} text
 */
export async function copy({ modal, messages }, text) {
  try {
    await navigator.clipboard.writeText(text);
    if (modal.current) modal.current.tell(t("share.copied"));
    else messages.notify(t("share.copied"));
  } catch {
    // Plain HTTP and some frames have no clipboard, so the player gets the text to copy by hand.
    const field = h(
      "textarea",
      { readonly: true, rows: 4, dir: "auto", "aria-label": t("copy.title") },
      text,
    );
    modal.open("copy").show(field);
    field.focus();
    field.select();
  }
}

/**
 * Use the system's share sheet, where there is one that works.
 * @param {Context} context
 * @param {ShareData} data
 * @param {string} text
 */
async function sendOrCopy(context, data, text) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(context, text);
  }
}

/**
 * The link is part of the text, since some apps drop one of the two.
 * @param {Context} context
 * @param {import("../client/protocol.js").Shareable} result
 */
export function shareResult(context, result) {
  const text = `${word(result.text)}\n${shareAddress(context.release)}${result.link}`;
  return sendOrCopy(context, { text }, text);
}

/**
 * @param {Context} context
 * @param {Omit<Share, "type">} [subject] without one, the board on show
 */
export async function showShare(context, subject) {
  const dialog = context.modal.open("share").show(t("loading.start"));
  const links = (await context.client.send({ type: "share", ...subject }))?.links;
  if (links) showLinks(context, links, dialog);
  else dialog.close();
}

/**
 * @param {Context} context
 * @param {import("../client/protocol.js").Links} links
 */
export function showLinks(context, { plain, timed, about }, dialog = context.modal.open("share")) {
  const withTime = h("input", { type: "checkbox", checked: Boolean(timed) });
  const address = shareAddress(context.release);
  const canSend = "share" in navigator && address !== "";
  const field = h("input", { readonly: true, dir: "ltr", "aria-label": t("share.link") });
  const update = () => {
    field.value = address + (withTime.checked && timed ? timed : plain);
  };
  const copyLink = () => copy(context, field.value);
  const send = () => sendOrCopy(context, { title: t("app.name"), url: field.value }, field.value);
  withTime.addEventListener("change", update);
  field.addEventListener("focus", () => field.select());
  update();
  dialog.show(
    h("p", {}, word(about)),
    timed && h("label", { class: "field" }, h("span", {}, t("share.with-time")), withTime),
    field,
    !address && note(t("share.from-file")),
    row(canSend ? button("share.send", send, PRIMARY) : button("share.copy", copyLink, PRIMARY)),
  );
}
