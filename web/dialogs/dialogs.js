// The ways in to the dialogs: the menu, a file, a link, or a question from the engine.

import { isBare } from "../common/dom.js";
import { h } from "../common/elements.js";
import { word } from "../common/texts.js";
import { followAddress } from "./address.js";
import { showCustom } from "./custom.js";
import { createModal } from "./dialog.js";
import { acceptDropsAndPastes } from "./loading.js";
import { showMenu } from "./menu.js";
import { copyHint } from "./pictures.js";
import { showReport } from "./report.js";
import { showShape } from "./shape.js";
import { copy, shareResult, showShare } from "./sharing.js";
import { followMidnight, showToday } from "./today.js";
import { showVoyage } from "./voyage.js";

/** @typedef {ReturnType<typeof createDialogs>} Dialogs */

/**
 * @param {import("../frame/types.js").Page} page
 * @param {import("../client/language.js").LanguageChoice} languages
 * @param {() => void} onOpen
 */
export function createDialogs(page, languages, onOpen) {
  const { client } = page;
  const modal = createModal(page, (type) => {
    client.send({ type });
    onOpen();
  });
  const context = { ...page, modal, languages, picked: [] };
  if (!isBare()) acceptDropsAndPastes(context);
  followAddress(page);
  followMidnight(context);
  client.onUpdate(async ({ ask, offer, asksCount }) => {
    if (asksCount) showShape(context);
    if (!ask || !offer) return;
    client.send({ type: "confirm", offer, yes: await modal.confirm("replace", word(ask)) });
  });
  return {
    showMenu: () => showMenu(context),
    showCustom: () => showCustom(context),
    showVoyage: () => showVoyage(context),
    /** @param {import("../common/types.js").Message[]} rules */
    showRules: (rules) => modal.open("rules").show(...rules.map((rule) => h("p", {}, word(rule)))),
    showReport: () => showReport(context),
    showShape: () => showShape(context),
    copyHint: () => copyHint(context),
    showToday: () => showToday(context),
    /** @param {import("../client/protocol.js").Shareable | null} result without one, the board */
    share: (result) => (result ? shareResult(context, result) : showShare(context)),
    close: () => modal.current?.close(),
    showShare: () => showShare(context),
    copy: (/** @type {string} */ text) => copy(context, text),
    get isOpen() {
      return modal.current !== null;
    },
  };
}
