// The menu: everything that is not on the first screen.

import { button, h, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { showDaily } from "./daily.js";
import { showExport } from "./exporting.js";
import { showHelp } from "./help.js";
import { showLoad } from "./loading.js";
import { showRecords } from "./records.js";
import { showSettings } from "./settings.js";
import { showShare } from "./sharing.js";
import { showVoyage } from "./voyage.js";

/** @param {import("./dialog.js").Context} context */
export function showMenu(context) {
  const { client, board, release, modal } = context;
  const { can, odds, lastGame, puzzle } = client.view;
  const dialog = modal.open("menu");
  const toggleOdds = () => {
    dialog.close();
    client.send({ type: "odds" });
  };
  dialog.show(
    tiles(
      button("voyage.title", () => showVoyage(context), { class: "across" }),
      button("help.title", () => showHelp(context)),
      button("daily.title", () => showDaily(context)),
      button("records.title", () => showRecords(context)),
      button("settings.title", () => showSettings(context)),
    ),
    group(
      "menu.this-board",
      tiles(
        button("menu.odds", toggleOdds, {
          disabled: !can.includes("odds"),
          "aria-pressed": `${Boolean(odds)}`,
        }),
        button("share.title", () => showShare(context)),
        button("load.title", () => showLoad(context)),
        !puzzle && button("export.title", () => showExport(context)),
        lastGame && button("button.last-game", dialog.sends({ type: "review", id: lastGame })),
      ),
    ),
    group(
      "size.title",
      row(
        button("size.smaller", () => board.zoom("out")),
        button("size.fit", () => board.zoom("whole")),
        button("size.larger", () => board.zoom("in")),
      ),
    ),
    release.moreGames && h("a", { href: release.moreGames }, t("menu.more-games")),
  );
}

/**
 * @param {import("../common/types.js").TextKey} title
 * @param {HTMLElement} content
 */
const group = (title, content) =>
  h("fieldset", {}, h("legend", { class: "note" }, t(title)), content);

/** @param {import("../common/elements.js").Child[]} buttons */
const tiles = (...buttons) => h("div", { class: "tiles" }, ...buttons);
