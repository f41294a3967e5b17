// A sign that the engine is at work, once a wait can be felt, and a way out of a long one.

import { button, h } from "../common/elements.js";
import { t } from "../common/texts.js";

const [SIGN_AFTER, WAY_OUT_AFTER] = [300, 2000];
const OPENERS = ["load", "link", "review", "lesson", "drills"];

/** @param {import("./types.js").Page} page */
export function showWaits({ client, focusBoard }) {
  const sign = h("div", { id: "working", role: "status" });
  /** @type {number[]} */
  let timers = [];
  /** @type {import("../client/protocol.js").Command | undefined} */
  let opener;

  /** Only what is inside an open dialog can be seen and pressed. */
  function place() {
    const top = document.querySelector("dialog[open]") ?? document.body;
    if (sign.parentElement !== top) top.append(sign);
  }

  const dialogs = new MutationObserver(place);

  function showSign() {
    const words = t(client.awaitsRest ? "wait.downloading" : "wait.working");
    sign.replaceChildren(h("progress", { "aria-label": words }), h("span", {}, words));
    place();
    dialogs.observe(document.body, { childList: true });
  }

  /** The engine starts again from the saved game, so what lay in front of that is opened again. */
  function cancel() {
    if (client.awaitsRest) return client.cancel();
    const { scene, review, address } = client.view;
    /** @type {typeof opener} */
    const again = address
      ? { type: "link", fragment: address }
      : scene === "game"
        ? undefined
        : opener;
    opener = undefined; // or one that is slow in itself could never be got out of
    client.cancel();
    if (again) client.send(again);
    if (again && review) client.send({ type: "seek", step: review.step, quiet: true });
  }

  client.onUpdate(({ command, error }) => {
    if (command && OPENERS.includes(command.type) && !error) opener = command;
  });
  client.onWait((isWaiting, mayCancel) => {
    timers.forEach(clearTimeout);
    if (isWaiting) {
      const offerWayOut = () => mayCancel && sign.append(button("wait.cancel", cancel));
      timers = [setTimeout(showSign, SIGN_AFTER), setTimeout(offerWayOut, WAY_OUT_AFTER)];
      return;
    }
    const hadFocus = sign.contains(document.activeElement);
    dialogs.disconnect();
    sign.remove();
    if (hadFocus) focusBoard();
  });
}
