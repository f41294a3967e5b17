// The end of a game, and a deal that failed.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { word } from "../common/texts.js";
import { words } from "./parts.js";

/** @import { FailedDeal, Ending } from "../client/protocol.js" */
/** @import { Dialogs } from "../dialogs/dialogs.js" */
/** @import { Page } from "../frame/types.js" */

const MINOR = { class: "minor" };

/**
 * @param {Page} page
 * @param {Dialogs} dialogs
 * @param {Ending} result
 * @param {{ shown: boolean, toggle: () => void }} statistics
 */
export function resultPanel({ client: { send } }, dialogs, result, { shown, toggle }) {
  const { won, title, text, statistics, daily } = result;
  const said = words(title, text);
  if (shown) said.append(h("p", { class: "stats" }, word(statistics)));
  return [
    said,
    row(
      !won && button("button.try-again", () => send({ type: "try-again" }), PRIMARY),
      button("button.new-game", () => send({ type: "new-game" }), won ? PRIMARY : {}),
      daily && button("daily.copy", () => dialogs.copy(word(daily))),
    ),
    row(
      !won && button("result.why", () => send({ type: "why" }), MINOR),
      !won && button("result.take-back", () => send({ type: "take-back" }), MINOR),
      button("result.review", () => send({ type: "review" }), MINOR),
      button("result.show-statistics", toggle, { ...MINOR, "aria-expanded": `${shown}` }),
      button("report.title", dialogs.showReport, MINOR),
      won && button("result.share", dialogs.showShare, MINOR),
    ),
  ];
}

/**
 * The insight comes a moment after the ending. It is added in place, so no press is cut short.
 * @param {Page} page
 * @param {HTMLElement} panel
 * @param {Ending} result
 */
export function addInsight({ client: { send } }, panel, { insight }) {
  if (!insight?.text || panel.querySelector(".insight")) return;
  const { text, skill } = insight;
  panel.querySelector(".words")?.append(h("p", { class: "insight" }, word(text)));
  const practise = skill && button("lesson.practise", () => send({ type: "drills", skill }));
  if (practise) panel.querySelector(".buttons")?.append(practise);
}

/**
 * @param {Page} page
 * @param {FailedDeal} failure
 */
export function failedDealPanel({ client: { send } }, { text, remedies }) {
  const buttons = remedies.map(([label, choice]) =>
    button(label, () => send({ type: "choose", choice })),
  );
  return [words(null, text), row(...buttons)];
}
