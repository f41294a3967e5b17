// How a file gets from the device to the engine, and back.

import { button, h } from "../common/elements.js";

/** @import { SavedFile } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

// The engine holds the real limit. This only keeps a huge file from being read in to be refused.
const MOST_READ = 9 * 2 ** 20;

/** @param {File | string} source */
export async function contentOf(source) {
  if (typeof source === "string") return { size: source.length, text: source.slice(0, MOST_READ) };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(source.size > MOST_READ ? new Blob() : source);
  });
  const bytes = reader.error ? "" : `${reader.result}`.replace(/^[^,]*,?/, "");
  return { size: source.size, name: source.name, bytes };
}

/**
 * @param {Context} context
 * @param {File | string} source
 * @param {"load" | "restore"} type the second takes only a file of records
 */
export async function upload({ client, messages, modal }, source, type) {
  const dialog = modal.current;
  messages.withdrawNotice(); // it may be the last attempt's error
  const outcome = await client.send({ type, ...(await contentOf(source)) });
  if (!outcome?.error) dialog?.closeToBoard();
  else if (dialog) messages.withdrawNotice(); // the dialog shows it too
  return outcome;
}

/**
 * A button that asks for a file.
 * @param {TextKey} key
 * @param {(files: File[]) => void} onFiles
 * @param {{ multiple?: boolean }} [options]
 */
export function filePicker(key, onFiles, { multiple = false } = {}) {
  const input = h("input", { type: "file", hidden: true, multiple });
  input.addEventListener("change", () => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  });
  const choose = button(key, () => input.click());
  return h("span", {}, choose, input);
}

/** @param {SavedFile} file */
export function download({ name, bytes }) {
  const data = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
