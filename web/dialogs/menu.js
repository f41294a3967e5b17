// The menu: everything that is not on the first screen.

import { OPTIONS } from "../client/settings-format.js";
import { button, h, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { showDaily } from "./daily.js";
import { showExport, showLoad } from "./files.js";
import { showHelp } from "./help.js";
import { showRecords } from "./records.js";
import { showSettings } from "./settings.js";
import { showShare } from "./sharing.js";

/** @param {import("./dialog.js").Context} context */
export function showMenu(context) {
  const { client, settings, release, modal } = context;
  const { can, odds } = client.view;
  const dialog = modal.open("menu");
  const toggleOdds = () => {
    dialog.close();
    client.send({ type: "odds" });
  };
  const zoom = (/** @type {number} */ step) => () => {
    const wanted = OPTIONS.zoom.find((value) => value === (step ? settings.values.zoom + step : 0));
    if (wanted !== undefined) settings.change({ zoom: wanted });
  };
  dialog.show(
    button("help.title", () => showHelp(context)),
    button("daily.title", () => showDaily(context)),
    button("records.title", () => showRecords(context)),
    button("menu.odds", toggleOdds, {
      disabled: !can.includes("odds"),
      "aria-pressed": `${Boolean(odds)}`,
    }),
    button("share.title", () => showShare(context)),
    button("load.title", () => showLoad(context)),
    button("export.title", () => showExport(context)),
    button("settings.title", () => showSettings(context)),
    release.moreGames && h("a", { href: release.moreGames }, t("menu.more-games")),
    h(
      "fieldset",
      {},
      h("legend", {}, t("size.title")),
      row(
        button("size.smaller", zoom(-1)),
        button("size.fit", zoom(0)),
        button("size.larger", zoom(1)),
      ),
    ),
  );
}
