// The board's keys. Any with Control, Alt or Meta are the browser's, but for Control with Home or End.

import { destination } from "./geometry.js";
import { neighbourNames } from "./names.js";

/** @import { Parts } from "./board.js" */
/** @import { Gesture } from "./types.js" */

/** @type {Record<string, Gesture>} */
const GESTURES = { enter: "open", " ": "open", b: "buoy", f: "buoy" };

/** @param {Parts} parts */
export function listenToKeys({ squares, camera, listeners }) {
  squares.grid.addEventListener("focusin", ({ target }) => {
    const place = squares.placeOf(target);
    if (place !== null) squares.moveCursor(place);
  });

  squares.grid.addEventListener("keydown", (event) => {
    const place = squares.placeOf(event.target);
    const key = event.key.toLowerCase();
    const isBrowsers =
      event.altKey || event.metaKey || (event.ctrlKey && key !== "home" && key !== "end");
    if (place === null || isBrowsers) return;
    const next = destination(squares.shape, place, event);
    if (next === undefined && !(key in GESTURES) && key !== "n") return;
    event.preventDefault();
    if (next !== undefined) {
      squares.moveCursor(next);
      squares.focus(true);
      camera.show(next);
    } else if (key === "n") {
      listeners.onSay(neighbourNames(squares.shape, place, squares.characters));
    } else if (!event.repeat) listeners.onGesture(GESTURES[key], place);
  });
}
