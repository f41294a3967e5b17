// How to play, and the way in to the lessons.

import { button, h, PRIMARY } from "../common/elements.js";
import { addressOf } from "../common/files.js";
import { t } from "../common/texts.js";
import { section } from "./parts.js";
import { showVoyage } from "./voyage.js";

/** @import { TextKey } from "../common/types.js" */

/** @type {TextKey[][]} each section's heading, then its points */
const SECTIONS = [
  ["help.aim", "help.aim.1", "help.aim.2"],
  ["help.buoys", "help.buoys.1", "help.buoys.2"],
  [
    "help.levels",
    "help.levels.1",
    "help.levels.5",
    "help.levels.2",
    "help.levels.3",
    "help.levels.4",
  ],
  ["help.tips", "help.tips.1", "help.tips.2", "help.tips.3", "help.tips.4"],
  ["help.coach", "help.coach.1", "help.coach.2", "help.coach.3", "help.coach.4"],
  ["help.stats", "help.stats.1", "help.stats.2"],
  ["help.touch", "help.touch.1", "help.touch.2", "help.touch.3"],
  ["help.mouse", "help.mouse.1", "help.mouse.2", "help.mouse.3"],
  ["help.keys", "help.keys.1", "help.keys.2", "help.keys.3", "help.keys.5", "help.keys.4"],
  ["help.kept", "help.kept.1", "help.kept.2"],
];

/** @param {import("./dialog.js").Context} context */
export function showHelp(context) {
  const [aim, ...others] = SECTIONS.map(([heading, ...points]) =>
    section(heading, h("ul", {}, ...points.map((point) => h("li", {}, t(point))))),
  );
  const href = addressOf(context.release.licences, "text/plain;charset=utf-8");
  const licences = h("a", { href, target: "_blank" }, t("help.licences"));
  const learn = button("voyage.title", () => showVoyage(context), PRIMARY);
  // The service worker takes over only once it has every file.
  const offline = navigator.serviceWorker?.controller && h("p", {}, t("help.kept.3"));
  context.modal.open("help").show(aim, learn, ...others, offline, h("p", {}, licences));
}
