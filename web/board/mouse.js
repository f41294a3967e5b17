// The mouse, as fast players expect it: open on release, buoy on press, both buttons chord.

import { around } from "./geometry.js";

/** @import { Parts } from "./board.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** @param {MouseEvent} event */
function buttonOf({ button, ctrlKey }) {
  // On a Mac, Control with a click is a right click.
  return button === LEFT && ctrlKey && navigator.platform.startsWith("Mac") ? RIGHT : button;
}

/**
 * @param {Parts} parts
 * @returns {() => void} makes the buttons that are down count for nothing
 */
export function listenToMouse(parts) {
  const { squares, lens, listeners } = parts;
  const { grid } = squares;
  /** @type {Set<number>} the buttons that went down on the board */
  const down = new Set();
  /** @type {"open" | "chord" | "right" | null} what the next release will do */
  let pending = null;
  /** @type {HTMLElement[]} */
  let pressed = [];
  let wasPressed = false; // also by a press that counts for nothing, whose click must not either

  /** @param {number | null} place */
  function showPressed(place) {
    for (const cell of pressed) cell.classList.remove("pressed");
    pressed = [];
    if (place === null || !parts.picture()?.takesMoves || pending === null || pending === "right")
      return;
    const { chording } = parts.options;
    const isChord =
      pending === "chord" ? chording !== "off" : chording === "click" && squares.isOpen(place);
    const places = isChord ? [place, ...around(squares.shape, place)] : [place];
    pressed = places.flatMap((at) => (at === null ? [] : squares.cells[at]));
    for (const cell of pressed) cell.classList.add("pressed");
  }

  function forget() {
    down.clear();
    pending = null;
    showPressed(null);
  }

  grid.addEventListener("mousedown", (event) => {
    const [place, button] = [squares.placeUnder(event), buttonOf(event)];
    if (button > RIGHT) return;
    event.preventDefault(); // no selection, drag or middle-button scroll
    if ([0, 1, 2, 4].includes(event.buttons)) forget(); // a release outside the window went unseen
    wasPressed = true;
    if (lens.wasMoving(event.timeStamp)) return;
    if (place !== null) {
      squares.moveCursor(place);
      squares.focus();
    }
    down.add(button);
    if (button === MIDDLE || down.size > 1) pending = "chord";
    else if (button === LEFT) pending = "open";
    // On a number this may be the start of a chord, which counts as one click, not two.
    else if (place !== null && squares.isOpen(place)) pending = "right";
    else if (place !== null) listeners.onGesture("buoy", place);
    if (pending === "open" && place !== null) {
      if (parts.options.onPress && !squares.isOpen(place)) {
        pending = null;
        listeners.onGesture("tap", place, true);
      } else listeners.onPress(place);
    }
    showPressed(place);
  });

  addEventListener("mousemove", (event) => {
    if (down.size) showPressed(squares.placeUnder(event));
  });

  addEventListener("mouseup", async (event) => {
    if (wasPressed) parts.gestureAt = performance.now();
    wasPressed &&= event.buttons > 0;
    if (!down.delete(buttonOf(event))) return;
    const place = squares.placeUnder(event);
    const isRightOnNumber = pending === "right" && place !== null && squares.isOpen(place);
    const gesture =
      pending === "open" ? "tap" : pending === "chord" ? "chord" : isRightOnNumber && "buoy";
    const released = pressed;
    [pending, pressed] = [null, []];
    if (gesture && place !== null) await listeners.onGesture(gesture, place, true);
    for (const cell of released) cell.classList.toggle("pressed", pressed.includes(cell));
  });

  // Screen readers and voice control send a click with no press before it.
  grid.addEventListener("click", (event) => {
    const place = squares.placeUnder(event);
    const followsGesture = event.detail > 0 && performance.now() - parts.gestureAt < 700;
    if (place !== null && !followsGesture) listeners.onGesture("tap", place);
  });

  addEventListener("blur", forget);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  return forget;
}
