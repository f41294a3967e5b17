// The board as a widget: pictures go in, and gestures come out. It knows nothing of the rules.

import { setAttribute } from "../common/dom.js";
import { Camera } from "./camera.js";
import { MAP_ROOM, turnsIn, wholeSize } from "./framing.js";
import { listenToKeys } from "./keys.js";
import { Lens } from "./lens.js";
import { listenToMouse } from "./mouse.js";
import { placeName } from "./names.js";
import { Squares } from "./squares.js";
import { listenToTouch } from "./touch.js";

/** @import { BoardWidget, Listeners, Options, Picture, Zooms } from "./types.js" */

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
 * @property {() => void} forgetPresses those that are under way will make no move
 * @property {number} gestureAt when real input was last handled: the click that follows is not new
 */

/** @param {Picture | undefined} picture */
const outlineOf = (picture) =>
  `${[picture?.width, picture?.height, picture?.fixed, picture?.margin]}`;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {HTMLElement} host the board fills it
 * @param {Options} options
 * @param {Zooms} zooms where each board's zoom is remembered
 * @param {Listeners} listeners
 * @returns {BoardWidget}
 */
export function createBoard(host, options, zooms, listeners) {
  const [squares, lens] = [new Squares(), new Lens()];
  const [{ grid }, { viewport }] = [squares, lens];
  const camera = new Camera(lens, zooms, onMove);
  /** @type {Picture | undefined} */
  let picture;
  /** @type {HTMLElement | undefined} */
  let waiting;
  /** @type {import("./camera.js").Bookmark | undefined} a new room may scroll before it is noticed */
  let lastSeen;
  /** @type {(() => void)[]} */
  const followers = [];
  /** @type {Parts} */
  const parts = {
    ...{ squares, lens, camera, listeners, options },
    picture: () => picture,
    forgetPresses() {
      for (const forget of pressesInHand) forget();
    },
    gestureAt: -Infinity,
  };

  lens.layer.append(grid);
  host.prepend(viewport);
  const pressesInHand = [listenToMouse(parts), listenToTouch(parts)];
  listenToKeys(parts);
  viewport.addEventListener("scroll", followCamera, { passive: true });
  camera.fixedSize = options.squareSize;

  /** @param {boolean} squaresMoved */
  function onMove(squaresMoved) {
    // A press that began on one square must not end on another that has slid under it.
    if (squaresMoved) parts.forgetPresses();
    if (picture && camera.shape.turned !== squares.shape.turned) {
      parts.extras?.effects.stop();
      squares.draw(picture, camera.shape.turned);
      parts.extras?.draw();
    }
    // The browser's own scrollIntoView then keeps clear of the panels and the map too.
    const { top, right, bottom } = camera.insets;
    const belowMap = top + (camera.isZoomedIn ? MAP_ROOM : 0);
    followCamera();
    viewport.style.scrollPadding = `${belowMap}px ${right}px ${bottom}px 0`;
  }

  function followCamera() {
    const { togglesIn } = camera; // once the map has changed, asking would lay the page out again
    if (isSame(roomNow(), camera.room)) lastSeen = camera.bookmark;
    parts.extras?.map.follow();
    listeners.onToggle(togglesIn);
    for (const follow of followers) follow();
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
  function reframe(bookmark = lastSeen) {
    if (!picture || !bookmark) return;
    const wasLookingOver = camera.isLookingOver;
    camera.frame(picture, roomNow());
    if (wasLookingOver) camera.lookOver([squares.cursor], { instant: true });
    else camera.centreAsIn(bookmark, squares.hasBeenPlayed ? squares.cursor : null);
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
      squares.draw(next, camera.shape.turned, parts.extras?.describe(next));
      parts.extras?.draw();
      viewport.toggleAttribute("inert", Boolean(next.covered));
      setAttribute(grid, "aria-hidden", next.covered ? "true" : undefined);
      lens.layer.classList.toggle("buoying", next.buoying);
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
      const [room, bookmark] = [roomNow(), lastSeen];
      const hasNewEdges = !isSame(reserved, camera.reserved);
      camera.setInsets(insets, reserved);
      if (hasNewEdges || !(isSame(room, camera.room) || camera.keepShotIn(room))) reframe(bookmark);
    },

    sizeClearOf(edges) {
      const room = roomNow();
      return wholeSize({ ...camera.shape, turned: turnsIn(camera.shape, room) }, room, edges);
    },

    bookmark() {
      const { bookmark } = camera;
      return () => (isSame(bookmark.room, camera.room) ? camera.goTo(bookmark) : reframe(bookmark));
    },

    focus: () => squares.focus(),

    pointAt(place) {
      squares.moveCursor(place);
      if (grid.contains(document.activeElement)) squares.focus();
    },

    cue: (cue, places) => parts.extras?.effects.cue(cue, places),

    showPointer: (pointer) => parts.extras?.pointer.show(pointer),

    hoverClue: (id) => parts.extras?.clues.hover(id),

    usePhoto: (photo) => parts.extras?.surround.usePhoto(photo),

    get cursor() {
      return squares.cursor;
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

    get box() {
      return grid.getBoundingClientRect();
    },

    onMoved: (listener) => followers.push(listener),

    get headroom() {
      return lens.shot.y;
    },

    reveal: (places, how) => camera.reveal(places, how),
    makeLegible: () => camera.reveal([placeInMind() ?? 0], { legible: true }),
    lookOver: (places, how) => camera.lookOver(places, how),
    lookBack: () => camera.lookBack(),
    startOver: () => picture && camera.frame(picture, roomNow()),

    zoom: (step) => camera.zoom(step, placeInMind()),
  };
}
