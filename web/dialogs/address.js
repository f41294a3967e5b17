// The page's own address: following a link in it, and giving it for links to share.

import { isLevel, levelInAddress } from "../client/preview.js";
import { byId, dropFromAddress, hasLink, isBare } from "../common/dom.js";
import { t } from "../common/texts.js";

/**
 * What goes before a shared link's #. Whoever follows it has a language of their own.
 * @param {import("../client/release.js").Release} release
 */
export function shareAddress({ shareUrl }) {
  // The path of a file works on no other machine, and often holds its owner's name.
  if (shareUrl || location.protocol === "file:") return shareUrl ?? "";
  const address = new URL(location.href.split("#")[0]);
  for (const name of ["lang", "level", "bare"]) {
    if (address.searchParams.has(name)) address.searchParams.delete(name);
  }
  return address.href;
}

/** @param {import("../frame/types.js").Page} page */
export function followAddress({ client, release, messages }) {
  const name = levelInAddress().slice(0, 30);
  if (name && !isLevel(release, name)) messages.warn(t("address.level", { name }));
  byId("level").addEventListener("change", () => dropFromAddress("level"));

  // A link stays in the address until its game has begun, to outlast a reload if nothing is stored.
  let isPending = false;

  async function follow() {
    if (!hasLink()) return;
    isPending = true;
    const outcome = await client.send({ type: "link", fragment: location.hash });
    isPending = false;
    if (outcome?.error) show("");
    tidy();
  }

  /** What is in front of the game keeps its link there, so that a reload comes back to it. */
  function tidy() {
    const { address, awaitsLink } = client.view;
    if (!isPending && !isBare() && (address || !awaitsLink)) show(address ?? "");
  }

  /** @param {string} hash */
  function show(hash) {
    const { pathname, search } = location;
    if (location.hash !== hash) history.replaceState(history.state, "", pathname + search + hash);
  }

  addEventListener("hashchange", follow);
  follow().then(() => document.documentElement.removeAttribute("data-linked"));
  client.onUpdate(tidy);
}
