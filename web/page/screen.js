// Puts each update on the screen, and sees that the keyboard's focus survives it.

import { cells, cursorCell, drawBoard, focusBoard, grid, moveCursor } from "./board.js";
import { drawControls } from "./controls.js";
import { afterPaint, animate } from "./dom.js";
import { onUpdate, view } from "./game.js";
import { fitBoard, hasLastingPanel } from "./layout.js";
import { announce, notify, withdrawPassingNotice, withdrawUndo } from "./messages.js";
import { pressBuoy } from "./pad.js";
import { t } from "./texts.js";

/** @type {View | undefined} */
let drawn;
let turn = false;
/** @type {(update: import("./game.js").Update) => void} */
let drawPanel = () => {};

/** @param {typeof drawPanel} draw the panel's code arrives after the first screen's */
export function usePanel(draw) {
  drawPanel = draw;
}

export function refit() {
  const scale = () => `${turn} ${grid.style.getPropertyValue("--size")}`;
  const before = scale();
  turn = fitBoard(view);
  drawBoard(view, turn);
  if (scale() !== before) centreCursor(); // the scroll offset now points somewhere else
}

const centreCursor = () => cursorCell().scrollIntoView({ block: "center", inline: "center" });

/** @param {View} view */
const boardOf = ({ width, height, scene }) => `${scene} ${width}x${height}`;

onUpdate((update) => {
  const focused = document.activeElement;
  const before = drawn;
  drawn = view;
  drawControls();
  const isNewBoard = !before || boardOf(before) !== boardOf(view);
  if (isNewBoard) turn = fitBoard(view);
  drawBoard(view, turn);
  drawPanel(update);
  const hadLastingPanel = !isNewBoard && hasLastingPanel(before);
  if (hasLastingPanel(view) !== hadLastingPanel) refit(); // only now is the panel's height known
  if (before && (before.scene !== view.scene || before.lesson?.title !== view.lesson?.title))
    pressBuoy(false);
  if (view.last !== undefined && (isNewBoard || !before.laid)) {
    moveCursor(view.last);
    centreCursor();
  }
  if (!view.undo) withdrawUndo();
  // The ripple repaints every square, so the finished board goes first.
  if (before?.phase === "playing" && view.phase === "won") afterPaint(ripple);
  if (view.phase !== "won") grid.classList.toggle("ripple", false);
  for (const place of update.flash ?? []) animate(cells[place], "flash", 400);
  if (update.pulse && view.start !== undefined) pointAt(view.start);
  tell(update);
  if (focused instanceof HTMLElement && focused !== document.body) rescueFocus(focused);
});

function ripple() {
  if (view.phase === "won") animate(grid, "ripple", 1600);
}

/** @param {import("./game.js").Update} update */
function tell({ error, notice, offerUndo, announce: said }) {
  if (error) notify(error, { important: true });
  else if (notice) notify(notice);
  else if (offerUndo) notify(t("undo.offer"), { withUndo: true });
  else if (said) {
    withdrawPassingNotice();
    announce(said);
  }
}

/** @param {number} place */
function pointAt(place) {
  const cell = cells[place];
  pressBuoy(false);
  moveCursor(place);
  if (grid.contains(document.activeElement)) cell.focus({ preventScroll: true });
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  animate(cell, "pulse", 1500);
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
