// Links to boards: making them, and following the one in the page's own address.

import { onUpdate, send, view } from "../page/game.js";
import { notify } from "../page/messages.js";
import { t } from "../page/texts.js";
import { Dialog, openDialog } from "./dialog.js";
import { button, h, PRIMARY, row } from "./elements.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    const dialog = openDialog();
    if (dialog) dialog.tell(t("share.copied"));
    else notify(t("share.copied"));
  } catch {
    // Plain HTTP and some frames have no clipboard, so the player gets the text to copy by hand.
    const field = h("textarea", { readonly: true, rows: 4, "aria-label": t("copy.title") }, text);
    new Dialog("copy").show(field);
    field.focus();
    field.select();
  }
}

/** @param {string} url */
async function pass(url) {
  try {
    await navigator.share({ title: t("app.name"), url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(url);
  }
}

export async function showShare() {
  const dialog = new Dialog("share").show(t("loading.start"));
  const reply = await send("share");
  if (!reply?.data) return dialog.close();
  const { plain, timed } = /** @type {{ plain: string, timed: string | null }} */ (reply.data);
  const withTime = h("input", { type: "checkbox", checked: Boolean(timed) });
  const field = h("input", { readonly: true, "aria-label": t("share.link") });
  const update = () => {
    field.value = new URL(withTime.checked && timed ? timed : plain, location.href).href;
  };
  withTime.addEventListener("change", update);
  field.addEventListener("focus", () => field.select());
  update();
  dialog.show(
    h("p", {}, t("share.about")),
    timed && h("label", { class: "field" }, h("span", {}, t("share.with-time")), withTime),
    field,
    row(
      button("share" in navigator ? "share.send" : "share.copy", () => pass(field.value), PRIMARY),
    ),
  );
}

// A link stays in the address until its game has begun, so that a reload does not lose the board.
let linkIsPending = false;

async function followLink() {
  if (!/^#b/i.test(location.hash)) return; // even a link that is cut very short starts so
  linkIsPending = true;
  const reply = await send("link", { fragment: location.hash });
  linkIsPending = false;
  if (reply?.error) clearLink();
  else tidyAddress();
}

function tidyAddress() {
  if (!linkIsPending && (view.origin !== "shared" || view.phase !== "ready")) clearLink();
}

function clearLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

export function watchAddress() {
  addEventListener("hashchange", followLink);
  followLink();
  onUpdate(tidyAddress);
}
