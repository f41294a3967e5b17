// A sign that the engine is at work, once a wait can be felt, and a way out of a long one.

import { button, h } from "../common/elements.js";
import { t } from "../common/texts.js";

const [SIGN_AFTER, WAY_OUT_AFTER] = [300, 2000];

/** @param {import("./types.js").Page} page */
export function showWaits({ client, focusBoard }) {
  const sign = h("div", { id: "working", role: "status" });
  /** @type {number[]} */
  let timers = [];

  /** Only what is inside an open dialog can be seen and pressed. */
  function place() {
    const top = document.querySelector("dialog[open]") ?? document.body;
    if (sign.parentElement !== top) top.append(sign);
  }

  const dialogs = new MutationObserver(place);

  function showSign() {
    const words = t("wait.working");
    sign.replaceChildren(h("progress", { "aria-label": words }), h("span", {}, words));
    place();
    dialogs.observe(document.body, { childList: true });
  }

  client.onWait((isWaiting) => {
    timers.forEach(clearTimeout);
    if (isWaiting) {
      timers = [
        setTimeout(showSign, SIGN_AFTER),
        setTimeout(() => sign.append(button("wait.cancel", client.cancel)), WAY_OUT_AFTER),
      ];
      return;
    }
    const hadFocus = sign.contains(document.activeElement);
    dialogs.disconnect();
    sign.remove();
    if (hadFocus) focusBoard();
  });
}
