// What is on show, as a file to save or text to copy.

import { button, h, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { shareAddress } from "./address.js";
import { list } from "./parts.js";
import { copy } from "./sharing.js";
import { download } from "./transfer.js";

/** @import { Format, SavedFile } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

/** @param {Context} context */
export async function showExport(context) {
  const dialog = context.modal.open("export").show(t("loading.start"));
  const formats = (await context.client.send({ type: "export-formats" }))?.formats ?? [];

  /**
   * @param {Format} format
   * @param {(file: SavedFile) => void} deliver
   */
  const exporter = (format, deliver) => async () => {
    const address = shareAddress(context.release);
    const outcome = await context.client.send({ type: "export", format, address });
    if (outcome?.file) deliver(outcome.file);
  };
  const copyText = (/** @type {SavedFile} */ { text }) =>
    copy(context, (text ?? "").replace(/^(.*)\n$/, "$1")); // a single line needs no end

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
  const about = t(formats.includes("rawvf") ? "export.finished" : "export.position");
  dialog.show(h("p", {}, about), list(rows));
}
