// How a file gets from the device to the engine, and back.

import { button, h } from "../common/elements.js";

/** @import { SavedFile } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

// The engine holds the real limit. This only keeps a huge file from being read in to be refused.
const MOST_READ = 9 * 2 ** 20;

/** @param {Blob} blob empty text if it cannot be read */
export async function base64Of(blob) {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(blob);
  });
  return reader.error ? "" : `${reader.result}`.replace(/^[^,]*,?/, "");
}

/** @param {File | string} source */
export async function contentOf(source) {
  if (typeof source === "string") return { size: source.length, text: source.slice(0, MOST_READ) };
  const bytes = source.size > MOST_READ ? "" : await base64Of(source);
  return { size: source.size, name: source.name, bytes };
}

/**
 * Send something from the dialog that is open, if one is. That closes unless it is refused.
 * @param {Context} context
 * @param {() => Promise<import("../client/client.js").Outcome | null>} send
 */
export async function upload({ messages, modal }, send) {
  const dialog = modal.current;
  messages.withdrawNotice(); // it may be the last attempt's error
  const outcome = await send();
  if (!outcome?.error) dialog?.closeToBoard();
  else if (dialog) messages.withdrawNotice(); // the dialog shows it too
  return outcome;
}

/**
 * A button that asks for a file.
 * @param {TextKey} key
 * @param {(files: File[]) => void} onFiles
 * @param {{ multiple?: boolean, looks?: Record<string, string> }} [options]
 */
export function filePicker(key, onFiles, { multiple = false, looks = {} } = {}) {
  const input = h("input", { type: "file", hidden: true, multiple });
  input.addEventListener("change", () => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  });
  const choose = button(key, () => input.click(), looks);
  return h("span", {}, choose, input);
}

/** @param {Pick<SavedFile, "name" | "bytes">} file */
export function download({ name, bytes }) {
  const data = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
