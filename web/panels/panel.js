// The panel by the board. It shows whichever of the view's panels is in front.

import { byId } from "../common/dom.js";
import { button, h, redraw, row } from "../common/elements.js";
import { language, word } from "../common/texts.js";
import { coachPanel, explain } from "./coach.js";
import { lessonPanel } from "./lesson.js";
import { words } from "./parts.js";
import { failedDealPanel, resultPanel } from "./result.js";
import { createReviewControls } from "./review.js";

/** @import { Update } from "../client/client.js" */
/** @import { Child } from "../common/elements.js" */
/** @import { Dialogs } from "../dialogs/dialogs.js" */
/** @import { Page } from "../frame/types.js" */

/**
 * @param {Page} page
 * @param {Dialogs} dialogs
 * @param {() => void} onResize
 * @returns {(update: Update) => void} draws it
 */
export function createPanel(page, dialogs, onResize) {
  const { client, settings, board, messages } = page;
  const panel = byId("panel");
  const content = h("div", { id: "panel-content" });
  const reviewControls = createReviewControls(page);
  panel.append(content, reviewControls.element);
  let drawn = "";
  let showsStatistics = false;

  function toggleStatistics() {
    const { result } = client.view;
    showsStatistics = !showsStatistics;
    client.redraw();
    onResize();
    if (showsStatistics && result) messages.announce(word(result.statistics));
  }

  /** @returns {[kind: string, parts: Child[]]} */
  function inFront() {
    const { coach, lesson, review, result, study, failedDeal } = client.view;
    if (coach) return ["coach", coachPanel(page, coach)];
    if (lesson) return ["lesson", lessonPanel(page, lesson)];
    if (review) return ["review", [words(null, review.text)]];
    if (result) {
      const statistics = { shown: showsStatistics, toggle: toggleStatistics };
      return [result.best ? "best" : "result", resultPanel(page, dialogs, result, statistics)];
    }
    if (study) {
      const odds = button("menu.odds", () => client.send({ type: "odds" }));
      return ["study", [words(null, study), row(odds)]];
    }
    return failedDeal ? ["failed", failedDealPanel(page, dialogs, failedDeal)] : ["none", []];
  }

  return ({ view, events }) => {
    const { coach, lesson, review, result, study, failedDeal } = view;
    reviewControls.draw();
    const wording = [language(), settings.values.look, showsStatistics];
    const state = JSON.stringify([coach, lesson, review?.text, result, study, failedDeal, wording]);
    if (state !== drawn) {
      drawn = state;
      const [kind, parts] = inFront();
      // New words are read from the top, but a review's controls stay where they are in use.
      if (!panel.hidden && !review) panel.scrollTop = 0;
      redraw(content, ...parts);
      panel.hidden = !parts.length;
      panel.dataset.kind = kind;
      if (result && !coach) board.reveal([view.squares.indexOf("h")]);
    }
    if (events?.some(({ type }) => type === "explained")) explain(page);
  };
}
