// The mouse, as fast players expect it: open on release, buoy on press, both buttons chord.

import { around, cells, grid, isOpen, placeUnder } from "./board.js";
import { acceptsMoves, makeMove, notePress } from "./moves.js";
import { tap } from "./pad.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** @type {Set<number>} the buttons that went down on the board */
const down = new Set();
/** @type {"open" | "chord" | "right" | null} what the next release will do */
let pending = null;
/** @type {HTMLElement[]} */
let pressed = [];
let lastGestureAt = Number.NEGATIVE_INFINITY;

/** Note that real input has been handled, so that the click which may follow it is not. */
export function noteGesture() {
  lastGestureAt = performance.now();
}

/** @param {number | null} place */
function showPressed(place) {
  for (const cell of pressed) cell.classList.remove("pressed");
  pressed = [];
  if (place === null || !acceptsMoves() || pending === null || pending === "right") return;
  const places = pending === "chord" || isOpen(place) ? [place, ...around(place)] : [place];
  pressed = places.flatMap((at) => (at === null ? [] : cells[at]));
  for (const cell of pressed) cell.classList.add("pressed");
}

/** @param {MouseEvent} event */
function buttonOf({ button, ctrlKey }) {
  // On a Mac, Control with a click is a right click.
  return button === LEFT && ctrlKey && navigator.platform.startsWith("Mac") ? RIGHT : button;
}

function forget() {
  down.clear();
  pending = null;
  showPressed(null);
}

grid.addEventListener("mousedown", (event) => {
  const [place, button] = [placeUnder(event), buttonOf(event)];
  if (button > RIGHT) return;
  event.preventDefault(); // no selection, drag or middle-button scroll
  if ([0, 1, 2, 4].includes(event.buttons)) forget(); // a release outside the window went unseen
  if (place !== null) cells[place].focus({ preventScroll: true, focusVisible: false });
  down.add(button);
  if (button === MIDDLE || down.size > 1) pending = "chord";
  else if (button === LEFT) pending = "open";
  // On a number this may be the start of a chord, which counts as one click, not two.
  else if (place !== null && isOpen(place)) pending = "right";
  else if (place !== null) makeMove("buoy", place);
  if (pending === "open" && place !== null) notePress(place);
  showPressed(place);
});

addEventListener("mousemove", (event) => {
  if (down.size) showPressed(placeUnder(event));
});

addEventListener("mouseup", async (event) => {
  if (!down.delete(buttonOf(event))) return;
  noteGesture();
  const place = placeUnder(event);
  const isRightOnNumber = pending === "right" && place !== null && isOpen(place);
  const gesture =
    pending === "open" ? tap() : pending === "chord" ? "chord" : isRightOnNumber && "buoy";
  const released = pressed;
  [pending, pressed] = [null, []];
  if (gesture && place !== null) await makeMove(gesture, place);
  for (const cell of released) cell.classList.toggle("pressed", pressed.includes(cell));
});

// Screen readers and voice control send a click with no press before it.
grid.addEventListener("click", (event) => {
  const place = placeUnder(event);
  const followsGesture = event.detail > 0 && performance.now() - lastGestureAt < 700;
  if (place !== null && !followsGesture) makeMove(tap(), place);
});

addEventListener("blur", forget);
grid.addEventListener("contextmenu", (event) => event.preventDefault());
