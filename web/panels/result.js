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
 * @param {{ shown: boolean, toggle: () => void }} more
 */
export function resultPanel({ client: { send }, settings }, dialogs, result, { shown, toggle }) {
  const { actions, isWon, title, text, facts, notes, statistics, share, insight } = result;
  /** @type {Record<EndingAction, Parameters<typeof button>>} */
  const buttons = {
    "try-again": ["button.try-again", () => send({ type: "try-again" })],
    "new-game": ["button.new-game", () => send({ type: "new-game" })],
    today: ["today.title", dialogs.showToday],
    why: ["result.why", () => send({ type: "why" })],
    "take-back": ["result.take-back", () => send({ type: "take-back" })],
    review: ["result.review", () => send({ type: "review" })],
    report: ["report.title", dialogs.showReport],
    share: ["result.share", () => dialogs.share(share)],
  };
  const [[main, ...others], rest] = actions.map((all) => all.map((one) => button(...buttons[one])));
  others.push(button("result.more", toggle, { "aria-expanded": `${shown}` }));
  const skill = insight?.skill;
  if (skill) rest.push(button("lesson.practise", () => send({ type: "drills", skill })));
  main.className = "primary";
  for (const other of others) other.className = "minor";
  const said = words(title, text);
  // A win that has no praise yet keeps a line for it, so that no button moves when it comes.
  if (isWon) said.append(h("p", { class: text ? "insight" : "insight awaited" }));
  if (facts.length)
    said.append(h("p", { class: "facts" }, ...facts.map((one) => h("span", {}, word(one)))));
  const smallPrint = [insight?.advice ?? [], notes].flat();
  const details = smallPrint.map((one) => h("p", { class: "stats" }, word(one)));
  const cells = word(statistics).split(" · ");
  const figures = h("p", { class: "stats tabled" }, ...cells.map((one) => h("span", {}, one)));
  if (settings.values.live) said.append(figures);
  else details.push(figures);
  return [
    said,
    row(main, ...others),
    shown && h("div", { class: "more" }, ...details, row(...rest)),
  ];
}

/**
 * The insight comes a moment after the ending. It is added in place, so no press is cut short.
 * @param {HTMLElement} panel
 * @param {Ending} result
 */
export function addInsight(panel, { insight }) {
  const line = panel.querySelector(".insight:empty");
  if (line && insight?.praise) line.textContent = word(insight.praise);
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
