// Files and pasted text on their way to the engine, and exports on their way out.

import { today } from "../client/clock.js";
import { isTyping } from "../common/dom.js";
import { button, h, PRIMARY, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { showImported } from "./records.js";
import { copy } from "./sharing.js";
import { download, filePicker, upload } from "./transfer.js";

/** @import { Format, SavedFile } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

/**
 * @param {Context} context
 * @param {File | string} source
 */
async function load(context, source) {
  showImported(context, await upload(context, source, "load"));
}

/** @param {Context} context */
export function showLoad(context) {
  const field = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off" });
  context.modal
    .open("load")
    .show(
      h("p", {}, t("load.about")),
      row(filePicker("load.choose", (file) => load(context, file))),
      h("label", {}, h("span", {}, t("load.paste")), field),
      row(button("load.apply", () => load(context, field.value), PRIMARY)),
    );
}

/** @param {Context} context */
export async function showExport(context) {
  const dialog = context.modal.open("export").show(t("loading.start"));
  const formats = (await context.client.send({ type: "export-formats" }))?.formats ?? [];

  /**
   * @param {Format} format
   * @param {(file: SavedFile) => void} deliver
   */
  const exporter = (format, deliver) => async () => {
    const file = (await context.client.send({ type: "export", format, date: today() }))?.file;
    if (file) deliver(file);
  };
  const copyText = (/** @type {SavedFile} */ { text }) =>
    copy(context, text?.startsWith("#") ? new URL(text.trim(), location.href).href : (text ?? ""));

  const rows = formats.map((format) => {
    const name = t(`export.as-${format}`);
    const named = (/** @type {TextKey} */ key) => ({ "aria-label": t(key, { format: name }) });
    return h(
      "li",
      {},
      name,
      row(
        format !== "mbf" &&
          button("export.copy", exporter(format, copyText), named("export.copy-format")),
        button("export.save", exporter(format, download), named("export.save-format")),
      ),
    );
  });
  const about = t(formats.length > 1 ? "export.finished" : "export.position");
  dialog.show(h("p", {}, about), h("ul", { class: "list" }, ...rows));
}

/** @param {Context} context */
export function acceptDropsAndPastes(context) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function accept(event, data) {
    const source = data?.files[0] ?? (isTyping(event.target) ? "" : data?.getData("text"));
    if (!source) return;
    event.preventDefault();
    load(context, source);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}
