// Puts each update on the screen, and sees that the keyboard's focus survives it.

import { createDirector } from "./director.js";

/** @import { Update } from "../client/client.js" */
/** @import { View } from "../client/protocol.js" */
/** @import { Page } from "./types.js" */

/** @param {View} view */
const apartFromBoard = (view) => JSON.stringify({ ...view, squares: "", clock: 0, clicks: 0 });

/**
 * Most moves leave the controls as they are, and are on the screen sooner for not drawing them.
 * @type {(before: View, after: View) => boolean}
 */
const differInBoardAlone = (before, after) =>
  before.squares !== after.squares && apartFromBoard(before) === apartFromBoard(after);

/**
 * @param {Page} page
 * @param {() => void} drawControls
 */
export function createScreen({ board, messages, focusBoard }, drawControls) {
  const director = createDirector(board);
  /** @type {(update: Update) => boolean} */
  let drawPanel = () => false;
  /** @type {View | undefined} */
  let shown;

  /** @param {Update} update */
  function draw(update) {
    const { view } = update;
    const focused = document.activeElement;
    if (!shown || !differInBoardAlone(shown, view)) drawControls();
    shown = view;
    director.prepare(view);
    const [takesMoves, holdOpens] = [view.can.includes("move"), view.opensBy.includes("hold")];
    board.draw({ ...view, takesMoves, holdOpens });
    director.follow(update, drawPanel(update));
    if (!view.undo) messages.withdrawUndo();
    else messages.findPlace(); // another level may have taken its room
    if (focused instanceof HTMLElement && focused !== document.body) rescueFocus(focused);
  }

  /**
   * If the update removed, hid or disabled what had the focus, give it to the board or to Play.
   * @param {HTMLElement} focused
   */
  function rescueFocus(focused) {
    const active = document.activeElement;
    if (active !== focused && active !== document.body) return;
    if (active === focused && !focused.closest("[hidden], [inert], :disabled")) return;
    focusBoard();
  }

  return {
    draw,
    lookAgain: director.lookOver,
    /** @param {typeof drawPanel} draw the panel's code arrives after the first screen's */
    usePanel(draw) {
      drawPanel = draw;
    },
  };
}
