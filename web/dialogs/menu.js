// The menu: everything that is not on the first screen.

import { button, h } from "../common/elements.js";
import { t } from "../common/texts.js";
import { showExport } from "./exporting.js";
import { showHelp } from "./help.js";
import { showLoad } from "./loading.js";
import { showRecords } from "./records.js";
import { showSettings } from "./settings.js";
import { showShare } from "./sharing.js";
import { showToday } from "./today.js";
import { showVoyage } from "./voyage.js";

/** @import { Context } from "./dialog.js" */

/** @param {Context} context */
export function showMenu(context) {
  const { client, release, modal } = context;
  const { view } = client; // as it is before the menu pauses the game
  modal.open("menu").show(
    tiles(
      button("voyage.title", () => showVoyage(context), { class: "tall" }),
      button("today.title", () => showToday(context), { class: "tall" }),
      button("records.title", () => showRecords(context)),
      button("load.title", () => showLoad(context)),
      button("help.title", () => showHelp(context)),
      button("settings.title", () => showSettings(context)),
      button("actions.title", () => showBoardMenu(context, view), { class: "across" }),
    ),
    release.moreGames && h("a", { href: release.moreGames }, t("menu.more-games")),
  );
}

/**
 * @param {Context} context
 * @param {import("../client/protocol.js").View} view
 */
function showBoardMenu(context, { can, odds, lastGame, puzzle }) {
  const dialog = context.modal.open("actions");
  const isOn = { disabled: !can.includes("odds"), "aria-pressed": `${Boolean(odds)}` };
  dialog.show(
    tiles(
      button("menu.odds", dialog.sends({ type: "odds" }), isOn),
      button("share.title", () => showShare(context)),
      !puzzle && button("export.title", () => showExport(context)),
      lastGame && button("button.last-game", dialog.sends({ type: "review", id: lastGame })),
    ),
  );
}

/** @param {import("../common/elements.js").Child[]} buttons */
const tiles = (...buttons) => h("div", { class: "tiles" }, ...buttons);
