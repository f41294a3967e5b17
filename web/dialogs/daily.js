// Today's boards.

import { today } from "../client/clock.js";
import { button, h, PRIMARY, row, stars } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { item, list, note } from "./parts.js";
import { copy, showShare } from "./sharing.js";

/** @param {import("./dialog.js").Context} context */
export async function showDaily(context) {
  const { client, modal } = context;
  const date = today();
  // A timer for midnight would miss a change of time zone, and sleeps with the device.
  const watch = setInterval(() => today() === date || showDaily(context), 1000);
  const dialog = modal.open("daily", () => clearInterval(watch)).show(t("loading.start"));
  const dailies = (await client.send({ type: "dailies", date }))?.dailies;
  if (!dailies) return dialog.close();
  const rows = dailies.levels.map(({ level, action, status, share }) => {
    const name = t(`level.${level}`);
    const start = dialog.sends({ type: "daily", date, level });
    const label = { "aria-label": t(`daily.${action}-level`, { level: name }) };
    const shareBoard = () => showShare(context, { daily: [date, level] });
    const shareLabel = { "aria-label": t("daily.share-level", { level: name }) };
    const buttons = row(
      share && button("daily.copy", () => copy(context, word(share))),
      share && button("result.share", shareBoard, shareLabel),
      button(`daily.${action}`, start, { ...label, ...(action !== "repeat" && PRIMARY) }),
    );
    return item(name, [note(word(status))], buttons);
  });
  const solve = dialog.sends({ type: "daily-puzzle", date });
  const named = { "aria-label": t("daily.puzzle"), ...(!dailies.stars && PRIMARY) };
  const earned = dailies.stars > 0 && h("p", {}, stars(dailies.stars));
  const puzzle = item(t("daily.puzzle"), [earned], button("daily.start", solve, named));
  dialog.show(
    h("p", {}, t("daily.about", { date: ["date", date] })),
    list([puzzle, ...rows]),
    h("p", {}, word(dailies.streak)),
  );
}
