// Files and pasted text on their way to the engine, and exports on their way out.

import { isTyping } from "../page/dom.js";
import { send } from "../page/game.js";
import { withdrawNotice } from "../page/messages.js";
import { t } from "../page/texts.js";
import { today } from "./daily.js";
import { Dialog, openDialog } from "./dialog.js";
import { button, h, PRIMARY, row } from "./elements.js";
import { copy } from "./sharing.js";

/** @typedef {{ name: string, bytes: string, text?: string | null }} Exported */

// The engine holds the real limit. This only keeps a huge file from being read in to be refused.
const MOST_READ = 9 * 2 ** 20;

/** @param {File} file */
async function encode(file) {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file.size > MOST_READ ? new Blob() : file);
  });
  return reader.error ? null : `${reader.result}`.replace(/^[^,]*,?/, "");
}

/**
 * @param {File | string} source
 * @param {"load" | "restore"} [command] the second takes only a file of records
 */
export async function load(source, command = "load") {
  const dialog = openDialog();
  withdrawNotice(); // it may be the last attempt's error
  const reply = await send(
    command,
    typeof source === "string"
      ? { size: source.length, text: source.slice(0, MOST_READ) }
      : { size: source.size, name: source.name, bytes: (await encode(source)) ?? "" },
  );
  if (!reply?.error) dialog?.closeToBoard();
  else if (dialog) withdrawNotice(); // the dialog shows it too
  return reply;
}

/**
 * A button that asks for a file.
 * @param {string} key
 * @param {(file: File) => void} onFile
 */
export function filePicker(key, onFile) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    input.value = "";
  });
  return h(
    "span",
    {},
    button(key, () => input.click()),
    input,
  );
}

/** @param {Exported} file */
export function download({ name, bytes }) {
  const data = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function showLoad() {
  const field = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "off" });
  new Dialog("load").show(
    h("p", {}, t("load.about")),
    row(filePicker("load.choose", load)),
    h("label", {}, h("span", {}, t("load.paste")), field),
    row(button("load.apply", () => load(field.value), PRIMARY)),
  );
}

export async function showExport() {
  const dialog = new Dialog("export").show(t("loading.start"));
  const formats = /** @type {string[]} */ ((await send("export-formats"))?.data ?? []);

  /**
   * @param {string} format
   * @param {(file: Exported) => void} deliver
   */
  const exporter = (format, deliver) => async () => {
    const reply = await send("export", { format, date: today() });
    if (reply?.data) deliver(/** @type {Exported} */ (reply.data));
  };
  const copyText = (/** @type {Exported} */ { text }) =>
    copy(text?.startsWith("#") ? new URL(text.trim(), location.href).href : (text ?? ""));

  const rows = formats.map((format) => {
    const name = t(`format.${format}`);
    const named = (/** @type {string} */ key) => ({ "aria-label": `${t(key)}: ${name}` });
    return h(
      "li",
      {},
      name,
      row(
        format !== "mbf" && button("export.copy", exporter(format, copyText), named("export.copy")),
        button("export.save", exporter(format, download), named("export.save")),
      ),
    );
  });
  const about = t(formats.length > 1 ? "export.finished" : "export.position");
  dialog.show(h("p", {}, about), h("ul", { class: "list" }, ...rows));
}

export function acceptDropsAndPastes() {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function accept(event, data) {
    const source = data?.files[0] ?? (isTyping(event.target) ? "" : data?.getData("text"));
    if (!source) return;
    event.preventDefault();
    load(source);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}
