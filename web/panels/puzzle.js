// Beside a puzzle: what to know of it, its zones' totals, its stars and its ending.

import { totalButton, zonesOf } from "../board/clues.js";
import { filled } from "../board/outlines.js";
import { byId } from "../common/dom.js";
import { button, h, row, stars, svg } from "../common/elements.js";
import { word } from "../common/texts.js";
import { withControls, words } from "./parts.js";

/** @import { PuzzleAction, PuzzleEnding, PuzzlePanel } from "../client/protocol.js" */
/** @import { Dialogs } from "../dialogs/dialogs.js" */
/** @import { Page } from "../frame/types.js" */

const MINOR = { class: "minor" };
const [BETWEEN_SLICES, WHILE_PRESSED] = [20, 200];

/**
 * @param {Page} page
 * @param {Dialogs} dialogs
 */
export function createPuzzlePanel({ client, board }, dialogs) {
  const { send } = client;
  const tally = h("p", { id: "stars", hidden: true });
  byId("title").after(tally);
  /** @type {string | null} the puzzle whose successor has been asked for */
  let madeFor = null;
  let timer = 0;

  /** Each slice is short, and none starts while a move may be about to come. */
  async function makeAhead() {
    if (!client.view.puzzle?.makesAhead) return;
    const isHeld = board.isBusy || document.hidden;
    const isMade = !isHeld && (await send({ type: "make-ahead" }))?.isMade;
    clearTimeout(timer);
    if (!isMade) timer = setTimeout(makeAhead, isHeld ? WHILE_PRESSED : BETWEEN_SLICES);
  }

  /** Each shows its zone's place on the board, since its colour is not enough. */
  function zoneButtons() {
    const { width, height, clues } = client.view;
    return zonesOf({ clues }).map((clue, zone) => {
      const total = totalButton(clue, (id) => send({ type: "clue", id }), board.hoverClue);
      const shape = svg("path", { d: filled(clue.places, width) });
      total.prepend(
        svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, shape),
      );
      total.dataset.zone = `${zone % 6}`;
      return total;
    });
  }

  /** @param {PuzzleEnding} ending */
  function endingParts({ stars: earned, title, remarks, actions, summary, lesson, share }) {
    /** @type {Record<PuzzleAction, Parameters<typeof button>>} */
    const buttons = {
      onward: ["puzzle.next", () => send({ type: "onward" })],
      copy: ["daily.copy", () => summary && dialogs.copy(word(summary))],
      chart: ["voyage.title", dialogs.showVoyage],
      "try-again": ["button.try-again", () => send({ type: "try-again" })],
      share: ["result.share", () => dialogs.share(share)],
      today: ["today.title", dialogs.showToday],
    };
    const [main, ...others] = actions.map((name) => button(...buttons[name]));
    main.className = "primary";
    for (const other of others) other.className = "minor";
    const said = words(title, summary, ...remarks);
    said.firstElementChild?.prepend(stars(earned));
    const toLesson =
      lesson &&
      button({ key: "train.lesson-on", values: { skill: lesson[1] } }, () =>
        send({ type: "lesson", key: lesson[0] }),
      );
    return [said, row(main, toLesson), row(...others)];
  }

  return {
    follow() {
      const { puzzle, address } = client.view;
      tally.hidden = !puzzle;
      if (puzzle) tally.replaceChildren(stars(puzzle.stars));
      if (address === madeFor) return;
      madeFor = address;
      clearTimeout(timer);
      timer = setTimeout(makeAhead, WHILE_PRESSED);
    },

    /**
     * @param {PuzzlePanel} puzzle
     * @param {import("./device.js").Device} device
     */
    parts({ text, how, rules, hasNewRules, isBegun, isOnChart, ending }, device) {
      if (ending) return endingParts(ending);
      const zones = zoneButtons();
      return [
        zones.length > 0 && h("div", { class: "zones" }, ...zones),
        withControls(words(null, text), how, device),
        row(
          button("rules.title", () => dialogs.showRules(rules), hasNewRules ? {} : MINOR),
          isOnChart && button("voyage.title", dialogs.showVoyage, MINOR),
          isBegun && button("button.try-again", () => send({ type: "try-again" }), MINOR),
        ),
      ];
    },
  };
}
