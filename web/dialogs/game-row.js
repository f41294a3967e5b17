// A finished game, as Records and History list it.

import { dayOf } from "../client/clock.js";
import { button, row } from "../common/elements.js";
import { t, written } from "../common/texts.js";
import { item, note } from "./parts.js";
import { showShare } from "./sharing.js";

/** @param {string} text a time or a rate, with a decimal point */
export const decimal = (text) => written(["decimal", text]);

/** @param {string} size */
export function sizeName(size) {
  const [width, height, mines] = size.split("x");
  return t("choice.size", { width, height, mines });
}

/**
 * @param {import("./dialog.js").Context} context
 * @param {import("./dialog.js").Dialog} dialog
 * @param {import("../client/protocol.js").PlayedGame} game
 * @param {string} [heading] in place of its outcome
 */
export function gameRow(context, dialog, game, heading) {
  const { id, ended, size, won, assisted, origin, replay, time, bbbv, rate, efficiency } = game;
  const outcome = heading ?? t(won ? "records.won-in" : "records.lost-at", { time: decimal(time) });
  const details = [
    origin && origin !== "dealt" && t(`records.from-${origin}`),
    sizeName(size),
    written(["date", dayOf(new Date(ended))]),
    t("records.bbbv", { bbbv }),
    won && rate && `${t("measure.rate")} ${decimal(rate.toFixed(2))}`,
    won && t("report.percent", { percent: efficiency }),
    assisted && t("records.assisted"),
  ];
  const named = (/** @type {import("../common/types.js").TextKey} */ key) => ({
    "aria-label": t(key, { outcome }),
  });
  const buttons = row(
    won && button("result.share", () => showShare(context, { id }), named("records.share-game")),
    button("result.review", dialog.sends({ type: "review", id }), named("records.review-game")),
  );
  return item(outcome, [note(details.filter(Boolean).join(" · "))], replay && buttons);
}
