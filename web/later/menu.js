// The menu: everything that is not on the first screen.

import { release } from "../page/dom.js";
import { send, view } from "../page/game.js";
import { OPTIONS, settings } from "../page/settings.js";
import { t } from "../page/texts.js";
import { showDaily } from "./daily.js";
import { Dialog } from "./dialog.js";
import { button, h, row } from "./elements.js";
import { showExport, showLoad } from "./files.js";
import { showHelp } from "./help.js";
import { showRecords } from "./records.js";
import { change, showSettings } from "./settings.js";
import { showShare } from "./sharing.js";

export function showMenu() {
  const dialog = new Dialog("menu");
  const toggleOdds = () => {
    dialog.close();
    send("odds");
  };
  const noOdds = view.scene === "game" && !["ready", "playing"].includes(view.phase);
  const zoom = (/** @type {number} */ step) => () => {
    const wanted = step ? settings.zoom + step : 0;
    if (OPTIONS.zoom.includes(wanted)) change({ zoom: wanted });
  };
  dialog.show(
    button("help.title", showHelp),
    button("daily.title", showDaily),
    button("records.title", () => showRecords()),
    button("menu.odds", toggleOdds, { disabled: noOdds, "aria-pressed": `${Boolean(view.odds)}` }),
    button("share.title", showShare),
    button("load.title", showLoad),
    button("export.title", showExport),
    button("settings.title", showSettings),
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
