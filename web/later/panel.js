// The panel by the board: a hint, a lesson, the end of a game, or a deal that failed.

import { cells, placeName } from "../page/board.js";
import { choose, startNewGame } from "../page/controls.js";
import { byId } from "../page/dom.js";
import { send, show, view } from "../page/game.js";
import { announce } from "../page/messages.js";
import { refit } from "../page/screen.js";
import { t } from "../page/texts.js";
import { showCustom } from "./custom.js";
import { button, h, PRIMARY, redraw, row } from "./elements.js";
import { drawReview, reviewControls } from "./review.js";
import { copy, showShare } from "./sharing.js";

/** @typedef {import("./elements.js").Child} Child */

const SPOKEN_MARKS = ["number", "broken", "wrong", "safe", "mine", "odds"];
const MOST_SPOKEN = 8;

const panel = byId("panel");
const content = h("div", { id: "panel-content" });
panel.append(content, reviewControls);

let drawn = "";
let showsStatistics = false;
/** @type {string | undefined} */
let dealFailure;

/** @param {import("../page/game.js").Update} update */
export function drawPanel(update) {
  const { scene, coach, result, lesson, review, phase, choice } = view;
  const subject = JSON.stringify([scene, phase, choice]);
  dealFailure = update.dealFailed ?? (drawn.startsWith(subject) ? dealFailure : undefined);
  drawReview();
  const state =
    subject +
    JSON.stringify([
      coach,
      result,
      lesson,
      review?.text,
      dealFailure,
      showsStatistics,
      t("button.buoy"),
    ]);
  if (state !== drawn) {
    // New words are read from the top, but a review's controls stay where they are in use.
    if (!panel.hidden && !(review && drawn.startsWith(subject))) panel.scrollTop = 0;
    drawn = state;
    const parts = partsToShow();
    redraw(content, ...parts);
    panel.hidden = !parts.length;
    panel.dataset.kind = coach ? "coach" : result ? (result.best ? "best" : phase) : scene;
    if (result && !coach) reveal([view.squares.indexOf("h")]);
  }
  if (update.dealFailed) announce(update.dealFailed);
  if (update.explain) explain();
}

/** @returns {Child[]} */
function partsToShow() {
  const { scene, coach, result, lesson, review, choice } = view;
  if (coach) return coachParts(coach);
  if (lesson) return lessonParts(lesson);
  if (review) return [words(null, review.text)];
  if (result) return resultParts(result);
  if (scene === "position") return [words(null, t("position.about")), row(oddsButton())];
  if (!dealFailure) return [];
  return [
    words(null, dealFailure),
    row(
      button("deal.fewer", showCustom),
      button("deal.random", () => choose({ deal: "random" })),
      choice.logic !== "any" && button("deal.any-logic", () => choose({ logic: "any" })),
    ),
  ];
}

const oddsButton = () => button("menu.odds", () => send("odds"));

/**
 * @param {string | null} title
 * @param {Child[]} texts
 */
function words(title, ...texts) {
  const paragraphs = texts.map((text) => text && h("p", {}, text));
  return h("div", { class: "words" }, title && h("h2", {}, title), ...paragraphs);
}

/** @param {NonNullable<View["coach"]>} coach */
function coachParts({ text, frame, frames, next }) {
  const turn = (/** @type {number} */ step) => () => send("turn-frame", { step });
  const isProof = view.scene === "position" && view.phase === "lost" && !next && !view.odds;
  const isLast = frame === frames - 1;
  return [
    words(null, text),
    row(
      frames > 1 && button("coach.back", turn(-1), { "aria-disabled": `${frame === 0}` }),
      frames > 1 &&
        h("span", { class: "count" }, t("coach.count", { step: frame + 1, steps: frames })),
      frames > 1 && button("coach.next", turn(1), isLast ? { "aria-disabled": "true" } : PRIMARY),
      next &&
        button(`coach.${next}`, () => send("hint"), { "data-key": "hint", ...(isLast && PRIMARY) }),
      button("button.close", () => send(isProof ? "leave" : "dismiss")),
    ),
  ];
}

/** @param {NonNullable<View["lesson"]>} lesson */
function lessonParts({ title, text, done, next }) {
  const onward = next
    ? button("lesson.next", () => send("lesson", { key: next }), PRIMARY)
    : button("lesson.finish", () => send("leave"), PRIMARY);
  return [words(title, text), done && row(onward)];
}

/** @param {NonNullable<View["result"]>} result */
function resultParts({ title, text, statistics, daily }) {
  const lost = view.phase === "lost";
  const toggleStatistics = () => {
    showsStatistics = !showsStatistics;
    show({ view });
    refit();
    if (showsStatistics) announce(statistics);
  };
  const minor = { class: "minor" };
  return [
    words(title, text, showsStatistics && statistics),
    row(
      lost && button("button.try-again", () => send("try-again"), PRIMARY),
      button("button.new-game", startNewGame, lost ? {} : PRIMARY),
      daily && button("daily.copy", () => copy(daily)),
    ),
    row(
      lost && button("result.why", () => send("why"), minor),
      lost && button("result.take-back", () => send("take-back"), minor),
      button("result.review", () => send("review"), minor),
      button("result.statistics", toggleStatistics, {
        ...minor,
        "aria-expanded": `${showsStatistics}`,
      }),
      !lost && button("result.share", showShare, minor),
    ),
  ];
}

/** Bring the marks into view, and say where they are for those who cannot see them. */
function explain() {
  if (!view.coach) return announce(t("coach.closed"));
  const marks = (view.marks ?? []).filter(([, kind]) => SPOKEN_MARKS.includes(kind));
  const spoken = marks
    .slice(0, MOST_SPOKEN)
    .map(([place, kind, label]) => `${t(`mark.${kind}`, { label }).trim()}: ${placeName(place)}.`);
  announce([view.coach.text, ...spoken].join(" "));
  reveal((view.marks ?? []).map(([place]) => place).concat(marks.map(([place]) => place)));
}

/**
 * Scroll as little as will show these squares. The last ones win if not all of them fit.
 * @param {number[]} places
 */
function reveal(places) {
  requestAnimationFrame(() => {
    for (const place of places.slice(-40)) {
      cells[place]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
}
