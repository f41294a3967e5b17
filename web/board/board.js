// The board as a widget: pictures go in, and gestures come out. It knows nothing of the rules.

import { setAttribute } from "../common/dom.js";
import { Camera } from "./camera.js";
import { MAP_ROOM } from "./framing.js";
import { listenToKeys } from "./keys.js";
import { Lens } from "./lens.js";
import { listenToMouse } from "./mouse.js";
import { placeName } from "./names.js";
import { Squares } from "./squares.js";
import { listenToTouch } from "./touch.js";

/** @import { Board, Listeners, Options, Picture, Zooms } from "./types.js" */

/**
 * What the widget's parts share.
 * @typedef {object} Parts
 * @property {Squares} squares
 * @property {Lens} lens
 * @property {Camera} camera
 * @property {import("./extras.js").Extras} [extras]
 * @property {Listeners} listeners
 * @property {Options} options
 * @property {() => Picture | undefined} picture
 * @property {number} gestureAt when real input was last handled: the click that follows is not new
 */

/** @param {Picture | undefined} picture */
const outlineOf = (picture) => `${picture?.width} ${picture?.height} ${picture?.fixed}`;

/**
 * @param {HTMLElement} host the board fills it
 * @param {Options} options
 * @param {Zooms} zooms where each board's zoom is remembered
 * @param {Listeners} listeners
 * @returns {Board}
 */
export function createBoard(host, options, zooms, listeners) {
  const [squares, lens] = [new Squares(), new Lens()];
  const [{ grid }, { viewport }] = [squares, lens];
  const camera = new Camera(lens, zooms, onMove);
  /** @type {Picture | undefined} */
  let picture;
  /** @type {HTMLElement | undefined} */
  let waiting;
  /** @type {Parts} */
  const parts = {
    ...{ squares, lens, camera, listeners, options },
    picture: () => picture,
    gestureAt: -Infinity,
  };

  lens.chart.append(grid);
  host.prepend(viewport);
  const pressesInHand = [listenToMouse(parts), listenToTouch(parts)];
  listenToKeys(parts);
  viewport.addEventListener("scroll", followCamera, { passive: true });
  camera.fixedSize = options.squareSize;

  /** @param {boolean} squaresMoved */
  function onMove(squaresMoved) {
    // A press that began on one square must not end on another that has slid under it.
    if (squaresMoved) for (const forget of pressesInHand) forget();
    if (picture && camera.shape.turned !== squares.shape.turned) {
      parts.extras?.effects.stop();
      squares.draw(picture, camera.shape.turned);
    }
    // The browser's own scrollIntoView then keeps clear of the panels and the map too.
    const { top, right, bottom } = camera.insets;
    const belowMap = top + (camera.isZoomedIn ? MAP_ROOM : 0);
    followCamera();
    viewport.style.scrollPadding = `${belowMap}px ${right}px ${bottom}px 0`;
  }

  function followCamera() {
    const { isWhole } = camera; // once the map has changed, asking would lay the page out again
    parts.extras?.map.follow();
    listeners.onWhole(isWhole);
  }

  const roomNow = () => ({
    width: viewport.clientWidth,
    height: viewport.clientHeight,
    pixel: 1 / devicePixelRatio,
  });

  /** The square to zoom about: one that a panel speaks of, or else the last that was played. */
  function placeInMind() {
    const marks = picture?.marks ?? [];
    const mark = marks.find(([, kind]) => kind === "move") ?? marks[0];
    return mark?.[0] ?? (squares.hasBeenPlayed ? squares.cursor : null);
  }

  /** Frame the same board again, keeping the player's place in it. */
  function reframe() {
    if (!picture) return;
    const wasLookingOver = camera.isLookingOver;
    camera.frame(picture, roomNow());
    if (wasLookingOver) camera.lookOver([squares.cursor], { instant: true });
    else if (squares.hasBeenPlayed) camera.centreOnSquare(squares.cursor);
  }

  return {
    extend(addExtras) {
      parts.extras = addExtras(parts);
      followCamera();
    },

    draw(next) {
      const isNew = outlineOf(next) !== outlineOf(picture);
      if (next.squares !== picture?.squares || isNew) {
        parts.extras?.effects.stop();
        grid.classList.toggle("ripple", false);
      }
      picture = next;
      if (isNew) camera.frame(next, roomNow());
      squares.draw(next, camera.shape.turned);
      parts.extras?.map.paint();
      viewport.toggleAttribute("inert", Boolean(next.covered));
      setAttribute(grid, "aria-hidden", next.covered ? "true" : undefined);
      lens.chart.classList.toggle("buoying", next.buoying);
    },

    configure(next) {
      parts.options = next;
      squares.rename();
      if (picture) followCamera();
      if (camera.fixedSize === next.squareSize) return;
      camera.fixedSize = next.squareSize;
      reframe();
    },

    setInsets(insets, reserved) {
      camera.setInsets(insets, reserved);
      const room = roomNow();
      if (JSON.stringify(room) !== JSON.stringify(camera.room) && !camera.keepShotIn(room))
        reframe();
    },

    focus: () => squares.focus(),

    pointAt(place) {
      squares.moveCursor(place);
      if (grid.contains(document.activeElement)) squares.focus();
    },

    cue: (cue, places) => parts.extras?.effects.cue(cue, places),

    showPointer: (pointer) => parts.extras?.pointer.show(pointer),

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

    get headroom() {
      return lens.shot.y;
    },

    reveal: (places, how) => camera.reveal(places, how),
    makeLegible: () => camera.reveal([placeInMind() ?? 0], { legible: true }),
    lookOver: (places, how) => camera.lookOver(places, how),
    lookBack: () => camera.lookBack(),
    startOver: () => picture && camera.frame(picture, roomNow()),

    zoom(step) {
      if (!picture?.covered) camera.zoom(step, placeInMind());
    },
  };
}
