// When the camera moves: only to show what the player asked to see, or an ending after a moment.

import { byId } from "../common/dom.js";

/** @import { BoardWidget } from "../board/types.js" */
/** @import { Update } from "../client/client.js" */
/** @import { View } from "../client/protocol.js" */

const BEFORE_ENDING = 500;
const AFTER_FIRST_FRAMES = 100;
const ROOM_FOR_INVITATIONS = 100;
const ONE_ROW = 72;
const WORD_SIZES = [13, 12, 11, 10];
const LARGE_ENOUGH = 24; // such squares can spare more of their size

/**
 * What the board is there to be looked at for, beside a panel that stays. Empty during play.
 * @param {View} view
 */
function subjectOf({
  scene,
  result,
  review,
  task,
  caption,
  address,
  puzzle,
  margin,
  width,
  squares,
}) {
  if (scene === "game" && !result) return "";
  const which = task
    ? squares.replaceAll("b", ".")
    : [squares.length, caption, margin, puzzle && address];
  return JSON.stringify([scene, width, result?.title, review?.id, which]);
}

/**
 * The squares that the panel's words refer to.
 * @param {View} view
 */
function placesMeant({ marks = [], squares, result }) {
  const hit = result ? squares.indexOf("h") : -1;
  return [...marks.map(([place]) => place), ...(hit < 0 ? [] : [hit])];
}

/** @param {BoardWidget} board */
export function createDirector(board) {
  const [stage, side, setup, panel] = ["stage", "side", "setup", "panel"].map(byId);
  /** @type {View | undefined} */
  let shown;
  let ending = 0;
  /** @type {{ gameId: string, goBack: () => void } | undefined} */
  let left;

  /** The style sheets say where a fresh board's controls will be. */
  function reservedEdges() {
    const style = getComputedStyle(side);
    const [top, right, raised] = ["top", "right", "raised"].map((edge) =>
      Number(style.getPropertyValue(`--setup-${edge}`)),
    );
    return { top, right, bottom: 0, isRaised: raised > 0 };
  }

  /** Tell the board what lies over it. */
  function measure() {
    const room = stage.getBoundingClientRect();
    const insets = { top: 0, right: 0, bottom: 0 };
    for (const part of [setup, panel].filter(({ hidden }) => !hidden)) {
      const box = part.getBoundingClientRect();
      if (box.right <= room.left) continue; // not shown, or a side panel in a right-to-left page
      const isColumn = box.left > room.left + room.width / 4 && box.right > room.right - 8;
      if (isColumn) insets.right = Math.max(insets.right, Math.ceil(room.right - box.left));
      else if (part === setup) insets.top = Math.max(0, Math.ceil(box.bottom - room.top));
      else insets.bottom = Math.max(0, Math.ceil(room.bottom - box.top));
    }
    // Set where it is used: any higher up, each change would restyle every square.
    byId("foot").style.setProperty("--panel-height", `${panel.offsetHeight}px`);
    board.setInsets(insets, reservedEdges());
  }

  /** Level, Deal and the invitations go where they cover no square, and cost it least. */
  function fitSetup() {
    const { body } = document;
    const [usual, crowded] = [false, true].map((isCrowded) => {
      side.classList.toggle("crowded", isCrowded);
      return board.sizeClearOf(reservedEdges());
    });
    const isCrowded = usual < (usual < LARGE_ENOUGH ? 0.95 : 0.85) * crowded;
    side.classList.toggle("crowded", isCrowded);
    body.toggleAttribute("data-crowded", isCrowded && shown?.phase === "ready" && !setup.hidden);
    measure();
    const isTight = Boolean(shown?.result) || board.headroom < ROOM_FOR_INVITATIONS;
    if (!setup.hidden) body.toggleAttribute("data-tight", isTight);
    // Fonts and languages differ in width, so the words shrink until one row holds them.
    for (const size of WORD_SIZES) {
      setup.style.setProperty("--words", `${size / 16}rem`);
      if (!isTight || reservedEdges().right || setup.offsetHeight < ONE_ROW) break;
    }
    measure();
  }

  function cancelEnding() {
    clearTimeout(ending);
    ending = 0;
  }

  /** @param {{ instant?: boolean }} [how] */
  function lookOver(how) {
    cancelEnding();
    measure();
    if (shown && subjectOf(shown)) board.lookOver(placesMeant(shown), how);
  }

  /**
   * Note the player's place in their game, if this view takes that off the board.
   * @param {View} view
   */
  function prepare({ gameId, scene }) {
    if (shown?.scene !== "game" || !shown.locked) return;
    if (gameId !== shown.gameId || scene !== "game") {
      left = { gameId: shown.gameId, goBack: board.bookmark() };
    }
  }

  /**
   * @param {Update} update
   * @param {boolean} panelChanged
   */
  function follow({ view, events = [] }, panelChanged) {
    const before = shown;
    shown = view;
    const isNewBoard = before?.width !== view.width || before.height !== view.height;
    const isNewSubject = subjectOf(view) !== (before ? subjectOf(before) : "");
    const happened = (/** @type {string} */ type) => events.some((event) => event.type === type);
    if (isNewSubject) cancelEnding();
    if (isNewSubject && !subjectOf(view)) board.lookBack();
    if (view.phase === "ready" && before && before.phase !== "ready") board.startOver();
    if (happened("won") || happened("lost")) {
      document.body.toggleAttribute("data-tight", true);
      ending = setTimeout(lookOver, BEFORE_ENDING);
      return;
    }
    const isRedrawn = view === before;
    const isNewGame = view.gameId !== before?.gameId || view.choice.level !== before.choice.level;
    if (isNewBoard || isNewSubject || isNewGame || isRedrawn || panelChanged) fitSetup();
    else if (view.phase !== "ready") document.body.removeAttribute("data-crowded");
    // An ending that has grown by its insight may now cover some of the board.
    if (view.result?.insight && !before?.result?.insight && !ending) lookOver();
    if (isNewSubject) lookOver({ instant: isNewBoard || Boolean(view.fixed) });

    if (view.last !== undefined && (isNewBoard || !before.laid)) {
      board.pointAt(view.last);
      board.reveal([view.last], { instant: true });
    }
    if (left?.gameId === view.gameId && view.scene === "game") {
      if (view.locked) left.goBack();
      left = undefined;
    }
    for (const event of events) {
      if (event.type === "start-here")
        board.reveal([event.place], { instant: isNewSubject || isNewBoard });
    }
    if (happened("explained") && view.coach) board.reveal(placesMeant(view), { legible: true });
    else if (view.odds && !before?.odds && !isNewSubject && !isNewBoard) board.makeLegible();
    else if (view.review?.step !== before?.review?.step && view.review) {
      board.reveal(placesMeant(view));
    }
  }

  measure();
  new ResizeObserver(() => {
    fitSetup();
    if (shown?.coach) board.reveal(placesMeant(shown), { instant: true });
  }).observe(stage);
  // When the first open has only put Level and Deal away, its water is painted first.
  const panels = new ResizeObserver(() =>
    setup.hidden && panel.hidden ? setTimeout(measure, AFTER_FIRST_FRAMES) : measure(),
  );
  for (const part of [setup, panel]) panels.observe(part);
  return { prepare, follow, lookOver: () => lookOver() };
}
