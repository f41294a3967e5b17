// One polite live region for screen readers, and a toast for short messages.

import { afterPaint, byId, setAttribute } from "../common/dom.js";
import { t } from "../common/texts.js";

/** @typedef {ReturnType<typeof createMessages>} Messages */

/** @param {() => number} boardEnd how far down the screen the board reaches */
export function createMessages(boardEnd) {
  const [announcer, toast, toastText, undo] = ["announcer", "toast", "toast-text", "undo"].map(
    byId,
  );

  let toastTimer = 0;
  let staysUntil = 0; // set only for an important message
  let storageFailureTold = false;

  /** @param {string} text */
  function announce(text) {
    // Laying it out at once would hold up the board.
    afterPaint(() => {
      // A new node is spoken even when its words are the same as the last one's.
      announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
    });
  }

  /**
   * Show a message for long enough to read it.
   * @param {string} text
   * @param {{ withUndo?: boolean, important?: boolean }} [options]
   */
  function notify(text, { withUndo = false, important = false } = {}) {
    const hasUndo = withUndo || !undo.hidden; // no other message takes the way back with it
    toastText.textContent = text;
    toast.hidden = false;
    undo.hidden = !toast.classList.toggle("undoing", hasUndo);
    findPlace();
    staysUntil = important ? performance.now() + 3000 : 0;
    announce(text);
    // The toast and the announcer are out of reach behind a dialog.
    if (important) document.querySelector("dialog[open] .status")?.replaceChildren(text);
    clearTimeout(toastTimer);
    toastTimer = setTimeout(hideToast, (hasUndo || important ? 7000 : 2000) + 40 * text.length);
  }

  /** On a phone: in the gap under the board, or else over whichever row is needed less. */
  function findPlace() {
    setAttribute(toast, "data-place", "gap");
    const { panel, phase, captioned, crowded } = document.body.dataset;
    if (panel === "none" && toast.getBoundingClientRect().top >= boardEnd()) return;
    const isTitleNeeded = (captioned ?? crowded) !== undefined || !byId("last-game").hidden;
    setAttribute(
      toast,
      "data-place",
      phase === "ready" && panel === "none" && isTitleNeeded ? "foot" : undefined,
    );
  }

  /**
   * Tell of a problem that may come together with others, without replacing them.
   * @param {string} text
   */
  function warn(text) {
    const earlier = staysUntil && !toast.hidden ? `${toastText.textContent} ` : "";
    notify(earlier + text, { important: true });
  }

  function hideToast() {
    // Someone who has reached Undo by keyboard is not hurried.
    if (document.activeElement === undo && !undo.hidden) {
      undo.addEventListener("blur", () => setTimeout(hideToast), { once: true });
      return;
    }
    toast.hidden = undo.hidden = true;
  }

  /** A message that has had time to be seen is out of date once the player has moved on. */
  function withdrawPassingNotice() {
    if (performance.now() > staysUntil) withdrawNotice();
  }

  function withdrawNotice() {
    if (undo.hidden) toast.toggleAttribute("hidden", true);
  }

  function withdrawUndo() {
    if (!undo.hidden) toast.hidden = undo.hidden = true;
  }

  function tellStorageFailure() {
    if (!storageFailureTold) warn(t("storage.failed"));
    storageFailureTold = true;
  }

  return {
    announce,
    notify,
    findPlace,
    warn,
    withdrawPassingNotice,
    withdrawNotice,
    withdrawUndo,
    tellStorageFailure,
    get offersUndo() {
      return !undo.hidden;
    },
    /** @param {() => void} listener */
    onUndoChange(listener) {
      new MutationObserver(listener).observe(undo, { attributeFilter: ["hidden"] });
    },
  };
}
