// Fingers and pens. A tap counts for each finger; a hold only for a finger that is alone.

/** @import { Parts } from "./board.js" */

const SLOP = 8;

/**
 * @typedef {object} Finger
 * @property {number} place where it landed
 * @property {number} x
 * @property {number} y
 * @property {number} timer
 * @property {boolean} alone
 */

/** @param {Parts} parts */
export function listenToTouch(parts) {
  const { viewport, squares, listeners } = parts;
  /** @type {Map<number, Finger>} fingers that may still make a move */
  const fingers = new Map();
  /** @type {Set<number>} every finger on the screen */
  const onScreen = new Set();
  let spoiled = false; // this touch has become a scroll or a pinch
  let cancelledAt = Number.NEGATIVE_INFINITY;
  let scrolledAt = Number.NEGATIVE_INFINITY;

  /**
   * End a finger's gesture, so that it can never act twice.
   * @param {number} id
   * @param {(finger: Finger) => unknown} [act]
   */
  async function finish(id, act) {
    const finger = fingers.get(id);
    if (!finger) return;
    fingers.delete(id);
    clearTimeout(finger.timer);
    const cell = squares.cells[finger.place];
    await act?.(finger);
    cell?.classList.remove("pressed");
  }

  /** The finger that stays still in a pinch must not make a move either. */
  function spoil() {
    spoiled = true;
    for (const id of fingers.keys()) finish(id);
  }

  /** @param {number} id */
  function held(id) {
    finish(id, ({ alone, place }) => alone && listeners.onGesture("buoy", place, { held: true }));
  }

  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    if (event.isPrimary) {
      onScreen.clear();
      // A finger that stops the board from coasting after a flick is still part of that scroll.
      spoiled = event.timeStamp - cancelledAt < 2500 && event.timeStamp - scrolledAt < 60;
    }
    const { pointerId: id, screenX: x, screenY: y } = event;
    onScreen.add(id);
    for (const finger of fingers.values()) finger.alone = false;
    const place = squares.placeUnder(event);
    if (place === null) return;
    event.preventDefault(); // no mouse events made up from this touch
    if (spoiled || !parts.takesMoves()) return;
    const timer = setTimeout(() => held(id), event.button === 2 ? 0 : parts.options.hold); // a pen's button
    fingers.set(id, { place, x, y, timer, alone: onScreen.size === 1 });
    squares.cells[place].classList.add("pressed");
    squares.moveCursor(place);
    listeners.onPress(place);
  });

  /** @param {PointerEvent} event */
  function checkStill({ pointerId, screenX, screenY }) {
    const finger = fingers.get(pointerId);
    if (finger && Math.hypot(screenX - finger.x, screenY - finger.y) > SLOP) spoil();
  }

  addEventListener("pointermove", checkStill);

  addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse") return;
    parts.gestureAt = performance.now();
    checkStill(event);
    onScreen.delete(event.pointerId);
    finish(event.pointerId, (finger) => listeners.onGesture("tap", finger.place));
  });

  addEventListener("pointercancel", (event) => {
    onScreen.delete(event.pointerId);
    cancelledAt = event.timeStamp;
    spoil();
  });

  viewport.addEventListener("scroll", (event) => {
    scrolledAt = event.timeStamp;
  });

  // This, unlike cancelling touchstart, stops iOS's magnifier and double-tap zoom but not pinch zoom.
  squares.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
