// The board as a widget: pictures go in, and gestures come out. It knows nothing of the rules.

import { afterPaint, animate, setAttribute } from "../common/dom.js";
import { createCamera } from "./camera.js";
import { listenToKeys } from "./keys.js";
import { listenToMouse } from "./mouse.js";
import { placeName } from "./names.js";
import { Squares } from "./squares.js";
import { listenToTouch } from "./touch.js";

/** @import { Board, Insets, Listeners, Options, Picture } from "./types.js" */

/**
 * What the widget's parts share.
 * @typedef {object} Parts
 * @property {HTMLElement} viewport
 * @property {Squares} squares
 * @property {ReturnType<typeof createCamera>} camera
 * @property {Listeners} listeners
 * @property {Options} options
 * @property {() => boolean} takesMoves
 * @property {number} gestureAt when real input was last handled: the click that follows is not new
 */

const CUE_TIMES = { flash: 400, pulse: 1500, held: 450, ripple: 1600 };
const MOST_REVEALED = 40;

/**
 * @param {HTMLElement} host
 * @param {Options} options
 * @param {Listeners} listeners
 * @returns {Board}
 */
export function createBoard(host, options, listeners) {
  const viewport = Object.assign(document.createElement("div"), { id: "viewport", tabIndex: -1 });
  const squares = new Squares();
  const { grid } = squares;
  const camera = createCamera(viewport, squares);
  /** @type {Picture | undefined} */
  let picture;
  /** @type {Insets} */
  let insets = { bottom: 0, reserved: 0, lasting: false };
  /** @type {HTMLElement | undefined} */
  let waiting;

  const takesMoves = () => Boolean(picture?.takesMoves);
  /** @type {Parts} */
  const parts = { viewport, squares, camera, listeners, options, takesMoves, gestureAt: -Infinity };
  viewport.append(grid);
  host.prepend(viewport);
  listenToMouse(parts);
  listenToTouch(parts);
  listenToKeys(parts);

  function refit() {
    if (!picture) return;
    const hasMoved = camera.frame(picture, insets, parts.options.zoom);
    squares.draw(picture, camera.turned);
    if (hasMoved) camera.show(squares.cursor, "center"); // the scroll offset now points elsewhere
  }

  return {
    draw(next) {
      const outline = (/** @type {Picture | undefined} */ p) =>
        `${p?.width} ${p?.height} ${p?.fixed}`;
      const isNew = outline(next) !== outline(picture);
      picture = next;
      if (isNew) camera.frame(next, insets, parts.options.zoom);
      squares.draw(next, camera.turned);
      viewport.toggleAttribute("inert", Boolean(next.covered));
      setAttribute(grid, "aria-hidden", next.covered ? "true" : undefined);
      grid.classList.toggle("buoying", next.buoying);
      if (next.squares.includes(".")) grid.classList.toggle("ripple", false);
    },

    configure(next) {
      parts.options = next;
      squares.rename();
      refit();
    },

    setInsets(next) {
      insets = next;
      refit();
    },

    reveal(places) {
      requestAnimationFrame(() => {
        for (const place of places.slice(-MOST_REVEALED)) camera.show(place);
      });
    },

    pointAt(place, how) {
      squares.moveCursor(place);
      if (grid.contains(document.activeElement)) squares.focus();
      camera.show(place, how?.centred ? "center" : "nearest");
    },

    focus: () => squares.focus(),

    cue(cue, places = []) {
      for (const place of places) animate(squares.cells[place], cue, CUE_TIMES[cue]);
      if (cue !== "ripple") return;
      // The ripple repaints every square, so the finished board goes first.
      afterPaint(() => squares.characters.includes(".") || animate(grid, cue, CUE_TIMES[cue]));
    },

    setWaiting(place) {
      waiting?.classList.remove("waiting");
      waiting = place === null ? undefined : squares.cells[place];
      waiting?.classList.add("waiting");
    },

    nameOf: (place) => placeName(squares.shape, place),

    contains: (target) => target instanceof Node && grid.contains(target),

    get isBusy() {
      return Boolean(grid.querySelector(".waiting, .pressed"));
    },
  };
}
