// The editor's brushes, and its keys.

import { isTyping, keyOf } from "../common/dom.js";
import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { nameOf, paint } from "../dialogs/sketch.js";

/** @import { Page } from "../frame/types.js" */

/**
 * @param {Page} page
 * @param {import("../dialogs/dialogs.js").Dialogs} dialogs
 */
export function createEditorPanel({ client, board }, dialogs) {
  const { send } = client;

  /** @param {KeyboardEvent} event */
  function type(event) {
    const isSign = /^([0-8?.xhfb]|delete|backspace)$/.test(keyOf(event));
    const isOthers = event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target);
    if (!client.view.editor || dialogs.isOpen || !isSign || isOthers) return;
    event.preventDefault();
    event.stopPropagation();
    send({ type: "type", key: keyOf(event), place: board.cursor });
    const next = (board.cursor + 1) % client.view.squares.length;
    board.pointAt(next);
    board.focus();
    board.reveal([next], { instant: true });
  }

  addEventListener("keydown", type, true);

  /** @param {import("../client/protocol.js").Editor} editor */
  return function parts({ text, isTrue, signs, brush, alike }) {
    const brushes = [...signs].map((sign) => {
      const named = { "aria-label": nameOf(sign), "aria-pressed": `${sign === brush}` };
      const choice = h("button", { type: "button", "data-key": `sign ${sign}`, ...named });
      choice.addEventListener("click", () =>
        send({ type: "brush", brush: sign, alike: alike ?? true }),
      );
      return paint(choice, sign);
    });
    const toggle = () => send({ type: "brush", brush, alike: !alike });
    const last =
      alike === null
        ? button("editor.clear", () => send({ type: "edit", blank: true }))
        : button("editor.alike", toggle, { "aria-pressed": `${alike}` });
    return [
      h(
        "p",
        { class: isTrue ? "words" : "words problem", tabindex: isTrue ? false : 0 },
        word(text),
      ),
      h(
        "div",
        { class: "brushes", role: "group", "aria-label": t("editor.brushes") },
        ...brushes,
        last,
      ),
      row(
        button(
          "editor.study",
          () => send({ type: "solve" }),
          isTrue ? PRIMARY : { disabled: true },
        ),
        button("shape.title", dialogs.showShape),
      ),
    ];
  };
}
