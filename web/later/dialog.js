// Modal dialogs, one at a time. The browser traps the focus in each, and hands it back afterwards.

import { focusBoard } from "../page/board.js";
import { t } from "../page/texts.js";
import { button, h, PRIMARY, redraw, row } from "./elements.js";

/** @typedef {import("./elements.js").Child} Child */

/** @type {Dialog | null} */
let current = null;

export class Dialog {
  #body = h("div", { class: "body" });
  #status = h("p", { class: "status", role: "status" });
  #element;
  #onClose;

  /**
   * @param {string} name the key of its title is `name.title`
   * @param {() => void} [onClose]
   */
  constructor(name, onClose) {
    current?.close();
    current = this;
    this.#onClose = onClose;
    const close = h("button", { type: "button", class: "close", "aria-label": t("button.close") });
    const title = h("h2", { id: "dialog-title" }, t(`${name}.title`));
    const attributes = { id: `${name}-dialog`, "aria-labelledby": "dialog-title" };
    const head = h("div", { class: "head" }, title, close);
    this.#element = h("dialog", attributes, head, this.#body, this.#status);
    close.addEventListener("click", () => this.close());
    this.#element.addEventListener("close", () => this.close());
    // Only the backdrop gives a press whose target is the dialog itself.
    this.#element.addEventListener("mousedown", (event) => {
      if (event.target !== this.#element) return;
      event.preventDefault();
      this.close();
    });
    document.body.append(this.#element);
    this.#element.showModal();
  }

  /** @param {Child[]} children */
  show(...children) {
    redraw(this.#body, ...children);
    return this;
  }

  /**
   * A message inside the dialog, since the page's own toast is behind it.
   * @param {string} text
   */
  tell(text) {
    this.#status.textContent = text;
  }

  close() {
    if (current !== this) return;
    current = null;
    this.#element.close();
    this.#element.remove();
    if (document.activeElement === document.body) focusBoard();
    this.#onClose?.();
  }

  /** Close, for something that happens on the board. The focus goes there, not back to the menu. */
  closeToBoard() {
    const wasOpen = current === this;
    this.close();
    if (wasOpen) focusBoard();
  }
}

export const openDialog = () => current;

/**
 * Ask a question. Closing the dialog is a no.
 * @param {string} name its texts are `name.title`, `name.yes` and `name.no`
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirmation(name, question) {
  return new Promise((resolve) => {
    const dialog = new Dialog(name, () => resolve(false));
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const no = button(`${name}.no`, () => dialog.close(), PRIMARY);
    dialog.show(h("p", {}, question), row(no, button(`${name}.yes`, agree)));
    no.focus();
  });
}
