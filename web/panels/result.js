// The end of a game, and a deal that failed.

import { button, h, row } from "../common/elements.js";
import { word } from "../common/texts.js";
import { words } from "./parts.js";

/** @import { Ending, EndingAction, FailedDeal } from "../client/protocol.js" */
/** @import { Dialogs } from "../dialogs/dialogs.js" */
/** @import { Page } from "../frame/types.js" */

/**
 * @param {Page} page
 * @param {Dialogs} dialogs
 * @param {Ending} result
 * @param {{ shown: boolean, toggle: () => void }} statistics
 */
export function resultPanel({ client: { send } }, dialogs, result, { shown, toggle }) {
  const { actions, title, text, statistics, daily } = result;
  const said = words(title, text);
  if (shown) said.append(h("p", { class: "stats" }, word(statistics)));
  /** @type {Record<EndingAction, Parameters<typeof button>>} */
  const buttons = {
    "try-again": ["button.try-again", () => send({ type: "try-again" })],
    "new-game": ["button.new-game", () => send({ type: "new-game" })],
    copy: ["daily.copy", () => daily && dialogs.copy(word(daily))],
    why: ["result.why", () => send({ type: "why" })],
    "take-back": ["result.take-back", () => send({ type: "take-back" })],
    review: ["result.review", () => send({ type: "review" })],
    statistics: ["result.show-statistics", toggle, { "aria-expanded": `${shown}` }],
    report: ["report.title", dialogs.showReport],
    share: ["result.share", dialogs.showShare],
  };
  const [main, others] = actions.map((names) => names.map((name) => button(...buttons[name])));
  main[0].className = "primary";
  for (const other of others) other.className = "minor";
  return [said, row(...main), row(...others)];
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
