// The board's keys. They act on the square under the mouse if that has moved since the last arrow,
// and otherwise on the one with the ring. They never act on a square that is not marked.

import { isTyping, keyOf } from "../common/dom.js";
import { destination } from "./geometry.js";

/** @import { Parts } from "./board.js" */
/** @import { Gesture } from "./types.js" */

/** @type {Map<string, Gesture | "read">} */
const ACTIONS = new Map([
  ["enter", "open"],
  [" ", "open"],
  ["b", "buoy"],
  ["f", "buoy"],
  ["n", "read"],
]);

/** @param {Parts} parts */
export function listenToKeys(parts) {
  const { squares, camera, lens, listeners } = parts;
  const { grid } = squares;
  /** @type {{ x: number, y: number } | null} where the mouse was last seen */
  let mouse = null;
  let mouseAims = false;
  let usesPointer = false; // since the last key
  let cameByKeys = false; // whether the keyboard put the focus where it is

  /** @param {boolean} on */
  const showRing = (on) => grid.classList.toggle("ringed", on);

  /** @param {number} place */
  function ringAt(place) {
    mouseAims = false;
    squares.moveCursor(place);
    squares.focus();
    showRing(true);
    camera.reveal([place], { instant: true });
  }

  /** @param {PointerEvent} event */
  function followPointer({ type, pointerType, clientX: x, clientY: y, target }) {
    const isPress = type === "pointerdown";
    if (!isPress && (pointerType !== "mouse" || (mouse?.x === x && mouse.y === y))) return;
    mouse = pointerType === "mouse" ? { x, y } : null;
    cameByKeys &&= !isPress;
    usesPointer ||= isPress;
    const isOnBoard = target instanceof Node && grid.contains(target);
    if (isOnBoard || isPress) mouseAims = true;
    if (mouseAims) showRing(false);
  }

  /** @param {KeyboardEvent} event */
  function underMouse({ timeStamp }) {
    if (!mouseAims || !mouse || lens.wasMoving(timeStamp)) return null;
    const target = document.elementFromPoint(mouse.x, mouse.y);
    return squares.placeUnder({ target, clientX: mouse.x });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Gesture | "read"} action
   */
  function act(event, action) {
    const focused = squares.placeOf(event.target);
    // Enter and Space belong to a button that the keyboard has gone to, wherever the mouse lies.
    const isForControl = action === "open" && focused === null && cameByKeys;
    const pointedAt = isForControl ? null : underMouse(event);
    const place = pointedAt ?? focused;
    if (place === null) return;
    event.preventDefault();
    const isMarked = pointedAt !== null || grid.classList.contains("ringed");
    if (pointedAt === null) ringAt(place);
    if (action === "read") parts.extras?.readAround(place);
    else if (isMarked && !event.repeat) listeners.onGesture(action, place);
  }

  addEventListener("pointermove", followPointer, true);
  addEventListener("pointerdown", followPointer, true);

  addEventListener("focusin", ({ target }) => {
    const place = squares.placeOf(target);
    if (place === null) {
      mouseAims = false; // a control that has just been reached keeps its keys, until the mouse moves
      return;
    }
    // Tab and screen readers choose a square as an arrow does. The page only hands the focus back.
    if (!squares.isTakingFocus) ringAt(place);
    else showRing(!mouseAims && !usesPointer);
  });

  document.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    usesPointer = false;
    if (key === "tab") [cameByKeys, mouseAims] = [true, false];
    const isBrowsers =
      event.altKey || event.metaKey || (event.ctrlKey && key !== "home" && key !== "end");
    if (isBrowsers || isTyping(event.target)) return;
    const action = ACTIONS.get(key);
    if (action) return act(event, action);
    const from = squares.placeOf(event.target);
    const next = from === null ? undefined : destination(squares.shape, from, event);
    if (next === undefined) return;
    event.preventDefault();
    cameByKeys = true;
    ringAt(next);
  });
}
