// Fingers and pens. A tap counts for each finger; a hold only for a finger that is alone.
// A press is judged when it ends, by its events' own times: on a busy phone a timer fires late.

/** @import { Parts } from "./board.js" */

const SLOP = 8;
const PEN_BUTTON = 2;
const SHOW_PROGRESS_AFTER = 110; // longer than a tap
const SAME_MOMENT = 100;
const TOGETHER = 80; // fingers that land this close in time are a pinch, even if they never move

/**
 * @typedef {object} Finger
 * @property {number} place where it landed
 * @property {number} x
 * @property {number} y
 * @property {number} since
 * @property {number[]} timers
 * @property {boolean} alone
 * @property {boolean} [wasCued]
 */

/**
 * @param {Parts} parts
 * @returns {() => void} makes the fingers that are down count for nothing
 */
export function listenToTouch(parts) {
  const { lens, squares, listeners } = parts;
  /** @type {Map<number, Finger>} fingers that may still make a move */
  const fingers = new Map();
  /** @type {Set<number>} every finger on the screen */
  const onScreen = new Set();
  let spoiled = false; // this touch has become a pan or a pinch
  let [cancelledAt, scrolledAt, menuAt, landedAt] = Array(4).fill(-Infinity);

  /** @param {Finger} finger */
  function stopWaitingForHold(finger) {
    finger.timers.forEach(clearTimeout);
    parts.extras?.effects.hideHold();
  }

  /**
   * End a finger's gesture, so that it can never act twice.
   * @param {number} id
   * @param {(finger: Finger) => unknown} [act]
   */
  async function finish(id, act) {
    const finger = fingers.get(id);
    if (!finger) return;
    fingers.delete(id);
    stopWaitingForHold(finger);
    const cell = squares.cells[finger.place];
    await act?.(finger);
    cell?.classList.remove("pressed");
    squares.preview(finger.place, undefined);
  }

  /** The finger that stays still in a pinch must not make a move either. */
  function spoil() {
    spoiled = true;
    for (const id of fingers.keys()) finish(id);
  }

  /**
   * Show what lifting the finger will do. Nothing is done yet, because it may still drag.
   * @param {Finger} finger
   */
  function cueHold(finger) {
    finger.wasCued = true;
    squares.preview(finger.place, parts.picture()?.holdShows[squares.characters[finger.place]]);
    parts.extras?.effects.completeHold();
    listeners.onHeld();
  }

  /**
   * @param {Finger} finger
   * @param {number} timeStamp
   */
  function lift(finger, timeStamp) {
    if (timeStamp - finger.since < parts.options.hold)
      return listeners.onGesture("tap", finger.place);
    if (!finger.alone) return;
    if (!finger.wasCued && !squares.isOpen(finger.place)) listeners.onHeld();
    return listeners.onGesture("hold", finger.place);
  }

  /** @param {PointerEvent} event */
  function land(event) {
    const { pointerId: id, screenX: x, screenY: y, timeStamp: since } = event;
    if (event.isPrimary) {
      onScreen.clear();
      // A finger that stops the board from coasting after a flick is still part of that pan.
      spoiled = since - cancelledAt < 2500 && since - scrolledAt < 60;
    } else if (since - landedAt <= TOGETHER) spoil();
    landedAt = since;
    onScreen.add(id);
    for (const finger of fingers.values()) {
      finger.alone = false;
      stopWaitingForHold(finger);
      squares.preview(finger.place, undefined);
    }
    const place = squares.placeUnder(event);
    if (place === null) return;
    event.preventDefault(); // no mouse events made up from this touch
    if (spoiled || !parts.picture()?.takesMoves || lens.wasMoving(since)) return;
    squares.moveCursor(place);
    if (event.button === PEN_BUTTON) return void listeners.onGesture("buoy", place);
    /** @type {Finger} */
    const finger = { place, x, y, since, timers: [], alone: onScreen.size === 1 };
    if (finger.alone && !squares.isOpen(place)) {
      const { hold } = parts.options;
      const showProgress = () =>
        parts.extras?.effects.showHold(event, hold - SHOW_PROGRESS_AFTER, place, parts.picture());
      finger.timers = [
        setTimeout(showProgress, SHOW_PROGRESS_AFTER),
        setTimeout(cueHold, hold, finger),
      ];
    }
    fingers.set(id, finger);
    squares.cells[place].classList.add("pressed");
    listeners.onPress(place);
  }

  /** @param {PointerEvent} event */
  function checkStill({ pointerId, screenX, screenY }) {
    const finger = fingers.get(pointerId);
    if (finger && Math.hypot(screenX - finger.x, screenY - finger.y) > SLOP) spoil();
  }

  addEventListener("pointerdown", (event) => event.pointerType === "mouse" || land(event));
  addEventListener("pointermove", checkStill);

  addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse") return;
    parts.gestureAt = performance.now();
    checkStill(event);
    onScreen.delete(event.pointerId);
    finish(event.pointerId, (finger) => lift(finger, event.timeStamp));
  });

  addEventListener("pointercancel", ({ pointerId, timeStamp }) => {
    onScreen.delete(pointerId);
    // A browser may end a long press itself, as it offers its menu. That was no drag.
    if (timeStamp - menuAt < SAME_MOMENT) {
      finish(pointerId, (finger) => finger.alone && listeners.onGesture("hold", finger.place));
    }
    cancelledAt = timeStamp;
    spoil();
  });

  squares.grid.addEventListener("contextmenu", ({ timeStamp }) => {
    menuAt = timeStamp;
  });
  lens.viewport.addEventListener("scroll", ({ timeStamp }) => {
    scrolledAt = timeStamp;
  });
  // This, unlike cancelling touchstart, stops iOS's magnifier and double-tap zoom but not panning.
  squares.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  return spoil;
}
