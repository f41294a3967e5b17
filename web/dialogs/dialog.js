// Modal dialogs, one at a time. The browser traps the focus in each, and hands it back afterwards.

import { button, h, PRIMARY, redraw, row } from "../common/elements.js";
import { t } from "../common/texts.js";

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
 */

/**
 * @typedef {object} Shared
 * @property {ReturnType<typeof createModal>} modal
 * @property {import("../client/language.js").LanguageChoice} languages
 * @property {import("./loading.js").Picked[]} picked the files last chosen together, to come back to
 */

/** @typedef {import("../frame/types.js").Page & Shared} Context */

/**
 * @param {() => void} focusBoard
 * @param {(isOpen: boolean) => void} onChange not told when one dialog gives way to another
 */
export function createModal(focusBoard, onChange) {
  /** @type {Dialog | null} */
  let current = null;
  let isSwitching = false;

  /**
   * @param {Titled<TextKey>} name
   * @param {() => void} [onClose]
   */
  function open(name, onClose) {
    isSwitching = current !== null;
    current?.close();
    const body = h("div", { class: "body", tabindex: -1 });
    const status = h("p", { class: "status", role: "status" });
    const close = h("button", { type: "button", class: "close", "aria-label": t("button.close") });
    const title = h("h2", { id: "dialog-title" }, t(`${name}.title`));
    const attributes = { id: `${name}-dialog`, "aria-labelledby": "dialog-title" };
    const element = h(
      "dialog",
      attributes,
      h("div", { class: "head" }, title, close),
      body,
      status,
    );

    /** @type {Dialog} */
    const dialog = {
      show(...children) {
        redraw(body, ...children);
        return dialog;
      },
      tell: (text) => status.replaceChildren(text),
      close() {
        if (current !== dialog) return;
        current = null;
        element.close();
        element.remove();
        if (document.activeElement === document.body) focusBoard();
        if (!isSwitching) onChange(false);
        onClose?.();
      },
      closeToBoard() {
        const wasOpen = current === dialog;
        dialog.close();
        if (wasOpen) focusBoard();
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
    current = dialog;
    document.body.append(element);
    element.showModal();
    body.focus(); // so that the keys scroll it
    if (!isSwitching) onChange(true);
    isSwitching = false;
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
