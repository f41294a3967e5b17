// The panel by the board. It shows whichever of the view's panels is in front.

import { zonesOf } from "../board/clues.js";
import { afterPaint, byId, setAttribute } from "../common/dom.js";
import { button, h, redraw, row } from "../common/elements.js";
import { language, t, word } from "../common/texts.js";
import { coachPanel, explain } from "./coach.js";
import { clearConfetti, throwConfetti } from "./confetti.js";
import { watchDevice } from "./device.js";
import { createEditorPanel } from "./editor.js";
import { lessonPanel } from "./lesson.js";
import { words } from "./parts.js";
import { createPuzzlePanel } from "./puzzle.js";
import { addInsight, failedDealPanel, resultPanel } from "./result.js";
import { createReviewControls } from "./review.js";
import { createTaskPanel } from "./task.js";

/** @import { Update } from "../client/client.js" */
/** @import { Child } from "../common/elements.js" */
/** @import { Dialogs } from "../dialogs/dialogs.js" */
/** @import { Page } from "../frame/types.js" */

/**
 * @param {Page} page
 * @param {Dialogs} dialogs
 * @param {() => void} onResize the player has made it larger or smaller
 */
export function createPanel(page, dialogs, onResize) {
  const { client, settings, messages } = page;
  const panel = byId("panel");
  const content = h("div", { id: "panel-content" });
  const reviewControls = createReviewControls(page);
  const taskPanel = createTaskPanel(page);
  const puzzlePanel = createPuzzlePanel(page, dialogs);
  const editorPanel = createEditorPanel(page, dialogs);
  const deviceWith = watchDevice();
  const device = () => deviceWith(client.view.buoying);
  const fold = h("button", { type: "button", id: "fold", class: "round" });
  fold.addEventListener("click", () => setFolded(!isFolded));
  panel.append(fold, content, reviewControls.element);
  let isFolded = false;
  let drawn = "";
  let showsMore = false;

  /**
   * An ending folds down to its title, to leave the screen to the board.
   * @param {boolean} folded
   */
  function setFolded(folded) {
    isFolded = folded;
    client.redraw();
    onResize();
  }

  function toggleMore() {
    const { result } = client.view;
    showsMore = !showsMore;
    client.redraw();
    onResize();
    if (showsMore && result) messages.announce(word(result.statistics));
  }

  /** @returns {[kind: string, parts: Child[]]} */
  function inFront() {
    const { coach, lesson, task, puzzle, review, result, study, editor, failedDeal } = client.view;
    if (coach) return ["coach", coachPanel(page, dialogs, coach, device())];
    if (editor) return ["editor", editorPanel(editor)];
    if (lesson) return ["lesson", lessonPanel(page, lesson, device())];
    if (task) return ["task", taskPanel.parts(task, device())];
    if (puzzle) return [puzzle.ending ? "solved" : "puzzle", puzzlePanel.parts(puzzle, device())];
    if (review) return ["review", [words(null, review.text)]];
    if (result) {
      return [
        "result",
        resultPanel(page, dialogs, result, { shown: showsMore, toggle: toggleMore }),
      ];
    }
    if (study) {
      const odds = button("menu.odds", () => client.send({ type: "odds" }));
      const edit = button("editor.edit", () => client.send({ type: "edit" }));
      const share = button("result.share", dialogs.showShare);
      return ["study", [words(null, study), row(odds, edit, share)]];
    }
    return failedDeal ? ["failed", failedDealPanel(page, failedDeal)] : ["none", []];
  }

  /**
   * @param {Update} update
   * @returns {boolean} whether it changed
   */
  function draw({ view, events }) {
    const { coach, lesson, task, puzzle, review, result, study, editor, failedDeal } = view;
    if (view.fixed || task)
      panel.style.setProperty("--rows", `${view.height + (view.margin ?? 0)}`);
    isFolded &&= Boolean(result);
    showsMore &&= view.phase === "won" || view.phase === "lost";
    reviewControls.draw();
    taskPanel.follow();
    puzzlePanel.follow();
    const showing = [language(), settings.values, showsMore, isFolded, device()];
    // The report adds to an ending a moment later, which must not redraw it under a press.
    const ending = result && {
      ...result,
      insight: showsMore && result.insight,
      statistics: showsMore && result.statistics,
    };
    const panels = [coach, lesson, task, puzzle, review?.text, ending, study, editor, failedDeal];
    const state = JSON.stringify([panels, zonesOf(view), showing]);
    const hasChanged = state !== drawn;
    if (hasChanged) {
      drawn = state;
      const [kind, parts] = inFront();
      // New words are read from the top, but a review's controls stay where they are in use.
      if (!panel.hidden && !review) panel.scrollTop = 0;
      redraw(content, ...parts);
      panel.toggleAttribute("hidden", !parts.length);
      panel.classList.toggle("won", Boolean(result?.isWon));
      panel.classList.toggle("best", Boolean(result?.best));
      panel.classList.toggle("folded", isFolded);
      setAttribute(document.body, "data-panel", kind);
      panel.toggleAttribute("data-ending", kind === "result" || kind === "solved");
      setAttribute(panel, "data-stars", puzzle?.ending?.stars.toString());
      setAttribute(fold, "aria-label", t("result.details"));
      setAttribute(fold, "aria-expanded", `${!isFolded}`);
    }
    if (result && !coach) addInsight(content, result);
    if (events?.some(({ type }) => type === "explained")) explain(page);
    if (events?.some(({ type }) => type === "won" || type === "lost")) {
      afterPaint(() => client.send({ type: "report" }));
    }
    if (events?.some(({ type }) => type === "won" || type === "solved")) {
      afterPaint(() => isWon() && throwConfetti(byId("stage")));
    }
    if (!isWon()) clearConfetti();
    return hasChanged;
  }

  const isWon = () => (client.view.puzzle ?? client.view).phase === "won";

  /** The command that closes what is in front, if one does. */
  function closingCommand() {
    const { coach, failedDeal, can } = client.view;
    return coach?.close ?? (failedDeal ? "dismiss" : can.find((ability) => ability === "leave"));
  }

  return {
    draw,

    /** How many presses of Back it would take to come down to the bare board, at most. */
    get layers() {
      const { coach, failedDeal, result, can, layersBehind } = client.view;
      const folds = result && !isFolded && fold.offsetParent !== null;
      return (
        [coach, failedDeal, folds, can.includes("leave")].filter(Boolean).length + layersBehind
      );
    },

    close() {
      const type = closingCommand();
      return type ? client.send({ type }) : setFolded(true);
    },
  };
}
