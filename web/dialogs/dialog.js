// Modal dialogs, one at a time. The browser traps the focus in each, and hands it back afterwards.

import { button, h, PRIMARY, redraw, row } from "../common/elements.js";
import { t } from "../common/texts.js";

/** @import { Command } from "../client/protocol.js" */
/** @import { Child } from "../common/elements.js" */
/** @import { TextKey } from "../common/types.js" */

/**
 * @template Key
 * @typedef {Key extends `${infer Name}.title` ? Name : never} Titled
 */

/**
 * @typedef {object} Dialog
 * @property {(...children: Child[]) => Dialog} show
 * @property {(text: string) => void} tell shows a message, since the page's toast is behind it
 * @property {() => void} close
 * @property {() => void} closeToBoard the focus goes to the board, not back to the menu
 * @property {(command: Command) => () => void} sends for a button that closes it and acts
 */

/**
 * @typedef {object} Shared
 * @property {ReturnType<typeof createModal>} modal
 * @property {import("../client/language.js").LanguageChoice} languages
 * @property {import("./loading.js").Picked[]} picked the files last chosen together, to come back to
 */

/** @typedef {import("../frame/types.js").Page & Shared} Context */

/**
 * @param {import("../frame/types.js").Page} page
 * @param {(type: "look-away" | "look-back") => void} onChange not when one gives way to another
 */
export function createModal({ client, focusBoard }, onChange) {
  /** @type {Dialog | null} */
  let current = null;

  /**
   * @param {Titled<TextKey>} name
   * @param {() => void} [onClose]
   */
  function open(name, onClose) {
    const body = h("div", { class: "body", tabindex: -1 });
    const status = h("p", { class: "status", role: "status" });
    const close = h("button", { type: "button", class: "close", "aria-label": t("button.close") });
    const title = h("h2", { id: "dialog-title" }, t(`${name}.title`));
    const attributes = { id: `${name}-dialog`, "aria-labelledby": "dialog-title" };
    const head = h("div", { class: "head" }, title, close);
    const element = h("dialog", attributes, head, body, status);

    /** @type {Dialog} */
    const dialog = {
      show(...children) {
        redraw(body, ...children);
        return dialog;
      },
      tell: (text) => status.replaceChildren(text),
      close() {
        if (!element.isConnected) return;
        if (current === dialog) current = null;
        element.close();
        element.remove();
        if (document.activeElement === document.body) focusBoard();
        if (!current) onChange("look-back");
        onClose?.();
      },
      closeToBoard() {
        const wasOpen = current === dialog;
        dialog.close();
        if (wasOpen) focusBoard();
      },
      sends: (command) => () => {
        dialog.closeToBoard();
        client.send(command);
      },
    };

    close.addEventListener("click", dialog.close);
    element.addEventListener("close", dialog.close);
    // Only the backdrop gives a press whose target is the dialog itself.
    element.addEventListener("mousedown", (event) => {
      if (event.target !== element) return;
      event.preventDefault();
      dialog.close();
    });
    const previous = current;
    current = dialog;
    previous?.close();
    document.body.append(element);
    element.showModal();
    body.focus(); // so that the keys scroll it
    if (!previous) onChange("look-away");
    return dialog;
  }

  /**
   * Ask a question. Closing the dialog is a no.
   * @param {"replace" | "erase"} name
   * @param {string} question
   * @returns {Promise<boolean>}
   */
  function confirm(name, question) {
    return new Promise((resolve) => {
      const dialog = open(name, () => resolve(false));
      const agree = () => {
        resolve(true);
        dialog.close();
      };
      const no = button(`${name}.no`, dialog.close, PRIMARY);
      dialog.show(h("p", {}, question), row(no, button(`${name}.yes`, agree)));
      no.focus();
    });
  }

  return {
    open,
    confirm,
    get current() {
      return current;
    },
  };
}
