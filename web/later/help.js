// How to play, and the way in to the lessons.

import { release } from "../page/dom.js";
import { send } from "../page/game.js";
import { pressBuoy } from "../page/pad.js";
import { listOf, t } from "../page/texts.js";
import { Dialog } from "./dialog.js";
import { h, row } from "./elements.js";

const SECTIONS = ["buoys", "levels", "tips", "coach", "stats", "touch", "mouse", "keys", "kept"];

/** @param {string} name */
function section(name) {
  const items = listOf(`help.${name}`).map((text) => h("li", {}, text));
  return h("div", {}, h("h3", {}, t(`help.${name}`)), h("ul", {}, ...items));
}

export async function showHelp() {
  const dialog = new Dialog("help");
  const lessons = row();
  dialog.show(
    section("aim"),
    h("h3", {}, t("help.learn")),
    h("p", {}, t("help.learn-note")),
    lessons,
    ...SECTIONS.map(section),
    h("p", {}, h("a", { href: release.licences, target: "_blank" }, t("help.licences"))),
  );
  const reply = await send("lessons");
  for (const [key, title] of /** @type {[string, string][]} */ (reply?.data ?? [])) {
    const start = h("button", { type: "button" }, title);
    start.addEventListener("click", () => {
      dialog.closeToBoard();
      pressBuoy(false);
      send("lesson", { key });
    });
    lessons.append(start);
  }
}
