// One polite live region for screen readers, and a toast for short messages.

import { byId } from "./dom.js";
import { t } from "./texts.js";

const [announcer, toast, toastText, undo] = ["announcer", "toast", "toast-text", "undo"].map(byId);

let toastTimer = 0;
let isPassing = false;
let storageFailureTold = false;

/** @param {string} text */
export function announce(text) {
  // A new node is spoken even when its words are the same as the last one's.
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/**
 * Show a message for long enough to read it.
 * @param {string} text
 * @param {{ withUndo?: boolean, important?: boolean }} [options]
 */
export function notify(text, { withUndo = false, important = false } = {}) {
  toastText.textContent = text;
  toast.hidden = false;
  undo.hidden = !withUndo;
  isPassing = !withUndo && !important;
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, (withUndo || important ? 7000 : 2000) + 40 * text.length);
}

export function hideToast() {
  // Someone who has reached Undo by keyboard is not hurried.
  if (document.activeElement === undo && !undo.hidden) {
    undo.addEventListener("blur", () => setTimeout(hideToast), { once: true });
    return;
  }
  toast.hidden = undo.hidden = true;
}

/** A remark about the last move is out of date once there is a new one. */
export function withdrawPassingNotice() {
  if (isPassing) toast.hidden = true;
}

export function withdrawUndo() {
  if (!undo.hidden) toast.hidden = undo.hidden = true;
}

export function tellStorageFailure() {
  if (!storageFailureTold) notify(t("storage.failed"), { important: true });
  storageFailureTold = true;
}
