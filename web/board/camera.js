// Decides which part of the board is in sight, how large, and whether it is turned.

import * as framing from "./framing.js";
import { clamp, extent, onScreen } from "./geometry.js";

/** @import { Point, Room, Shot } from "./framing.js" */
/** @import { Shape } from "./geometry.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Insets, Zooms } from "./types.js" */
/** @typedef {{ shape: Shape, room: Room, shot: Shot }} Bookmark the player's place on a board */

const { NO_INSETS, LARGEST, MAP_ROOM } = framing;
const SMALLEST_TO_PLAY = 14; // a board that is smaller than this when whole starts zoomed in
const SMALLEST_TO_SEE = 5;
const [ILLEGIBLE, LEGIBLE] = [16, 22]; // for the letters and figures in a mark
const [FOR_A_FINGER, FOR_A_MOUSE] = [36, 24];
const STEP = 1.2;

/**
 * The middle of a square, if it is in sight.
 * @param {number | null} place
 * @param {Bookmark} bookmark
 */
function pointOf(place, { shape, room, shot }) {
  if (place === null) return null;
  const [column, row] = onScreen(shape, place);
  const [x, y] = [shot.x + (column + 0.5) * shot.size, shot.y + (row + 0.5) * shot.size];
  return x > 0 && x < room.width && y > 0 && y < room.height ? { x, y } : null;
}

export class Camera {
  /** @type {Shape} */
  shape = { width: 1, height: 1, turned: false };
  /** @type {Room} */
  room = { width: 0, height: 0, pixel: 1 };
  insets = NO_INSETS;
  /** @type {Insets} */
  reserved = NO_INSETS;
  /** The size that the player has fixed, or 0. */
  fixedSize = 0;
  /** @type {Shot | null} how the player had it, while the board is being looked over */
  #playShot = null;
  #lens;
  #zooms;
  #onMove;

  /**
   * @param {Lens} lens
   * @param {Zooms} zooms
   * @param {(squaresMoved: boolean) => void} onMove
   */
  constructor(lens, zooms, onMove) {
    this.#lens = lens;
    this.#zooms = zooms;
    this.#onMove = onMove;
  }

  /** Whether all of the board is in sight: in the room or, when looked over, clear of the panels. */
  get isWhole() {
    const clear = framing.clearOf(this.room, this.#playShot ? this.insets : NO_INSETS);
    return !framing.hiddenEdges(this.shape, this.#lens.shot, clear).length;
  }

  get togglesIn() {
    return this.isWhole && this.#closeSize > this.#lens.shot.size;
  }

  /** @returns {Bookmark} */
  get bookmark() {
    return { shape: this.shape, room: this.room, shot: this.#playShot ?? this.#lens.shot };
  }

  /** @param {Bookmark} bookmark of this board in this room */
  goTo({ shot }) {
    this.#go(this.#inRange(shot), { instant: true });
  }

  get isZoomedIn() {
    return this.#isZoomedIn(this.#lens.shot.size);
  }

  get isLookingOver() {
    return this.#playShot !== null;
  }

  /**
   * Start afresh, for a new board or a new room.
   * @param {{ width: number, height: number, fixed?: boolean, margin?: number }} board
   * @param {Room} room
   */
  frame({ width, height, fixed, margin }, room) {
    this.room = room;
    const turned = !fixed && framing.turnsIn({ width, height }, room);
    this.shape = { width, height, turned, margin };
    this.#playShot = null;
    const zoom = this.#zooms.get(width, height);
    const size = zoom ? this.#allowed(zoom * this.#usualSize) : this.#wholeSize;
    this.#go(this.#rest(this.fixedSize || size), { instant: true });
  }

  /**
   * A browser's bars come and go. If that is all, a player who has zoomed in keeps their place.
   * @param {Room} room
   */
  keepShotIn(room) {
    const isSameWay =
      room.width === this.room.width && framing.turnsIn(this.shape, room) === this.shape.turned;
    if (!isSameWay || !this.isZoomedIn || this.#playShot) return false;
    this.room = room;
    this.#go(this.#inRange(this.#lens.shot), { instant: true });
    return true;
  }

  /**
   * Nothing moves: the board can only be panned further, or less far.
   * @param {Insets} insets
   * @param {Insets} reserved
   */
  setInsets(insets, reserved) {
    [this.insets, this.reserved] = [insets, reserved];
    const { shot } = this.#lens;
    if (!shot.size || this.#lens.isPreviewing) return;
    this.#lens.set(this.shape, shot, this.#range(shot.size), this.room);
    this.#onMove(false);
  }

  /**
   * @param {number[]} places
   * @param {{ legible?: boolean, instant?: boolean }} [how]
   */
  reveal(places, { legible, instant } = {}) {
    const { shot } = this.#lens;
    const isTooSmall = shot.size < (this.#playShot ? ILLEGIBLE : SMALLEST_TO_PLAY);
    const size = legible && isTooSmall ? LEGIBLE : shot.size;
    const next = places.length ? this.#showing(places, shot, size) : shot;
    if (next !== shot) this.#go(next, { instant });
  }

  /**
   * @param {number[]} places
   * @param {{ instant?: boolean }} [how]
   */
  lookOver(places, how) {
    const { shot } = this.#lens;
    this.#playShot ??= shot;
    const size = Math.min(this.#wholeSize, this.#playShot.size);
    if (size < SMALLEST_TO_SEE && places.length) return this.reveal(places, how);
    // A board that is whole already, as on a wide screen, stays where it is.
    if (!this.isWhole || shot.size < size) this.#go(this.#rest(size), how);
  }

  lookBack() {
    const shot = this.#playShot;
    this.#playShot = null;
    if (shot) this.#go(this.#inPlace(shot), { instant: true });
  }

  /**
   * @param {"in" | "out" | "whole" | "toggle"} step
   * @param {number | null} place the square to keep in sight
   */
  zoom(step, place) {
    const { shot } = this.#lens;
    if (step === "whole" || (step === "toggle" && !this.togglesIn)) {
      return this.#choose(this.#rest(Math.min(this.#wholeSize, this.fixedSize || LARGEST)));
    }
    const sizes = { in: shot.size * STEP + 0.9, out: shot.size / STEP, toggle: this.#closeSize };
    const about = pointOf(place, { ...this.bookmark, shot }) ?? this.#middle;
    this.#choose(this.#inPlace(framing.zoomed(shot, this.#allowed(sizes[step]), about)));
  }

  /**
   * Follow a pinch. It scales the shot from before it, and carries the point `from` to `to`.
   * @param {Shot} start
   * @param {number} scale
   * @param {Point} from
   * @param {Point} to
   */
  pinch(start, scale, from, to) {
    const size = clamp(start.size * scale, Math.min(this.#wholeSize, start.size), LARGEST);
    this.#lens.preview(framing.zoomed(start, size, from, to));
  }

  /** @param {Point} point where the fingers were last */
  endPinch(point) {
    const { shot } = this.#lens;
    const isWhole = Math.abs(shot.size / this.#wholeSize - 1) < 0.04;
    const settled = framing.zoomed(shot, framing.snapped(shot.size, this.room), point);
    this.#choose(isWhole ? this.#rest(this.#wholeSize) : this.#inRange(settled));
  }

  /**
   * Bring a column and row, which need not be whole numbers, to the middle.
   * @param {number} column
   * @param {number} row
   */
  centreOn(column, row) {
    const { size } = this.#lens.shot;
    const { x, y } = this.#middle;
    this.#go(this.#inPlace({ size, x: x - column * size, y: y - row * size }), { instant: true });
  }

  /**
   * Centre on what was in the middle under another room or size, or on this square if it showed.
   * @param {Bookmark} bookmark
   * @param {number | null} place
   */
  centreAsIn(bookmark, place) {
    const { shape, room, shot } = bookmark;
    const square = pointOf(place, bookmark);
    const { x, y } = square ?? { x: room.width / 2, y: room.height / 2 };
    const spot = [(x - shot.x) / shot.size, (y - shot.y) / shot.size];
    if (shape.turned !== this.shape.turned) spot.reverse();
    if (!this.isZoomedIn) return;
    this.centreOn(spot[0], spot[1]);
    if (square) this.reveal([Number(place)], { instant: true });
  }

  get #wholeSize() {
    return framing.wholeSize(this.shape, this.room, this.#playShot ? this.insets : this.reserved);
  }

  get #comfortableSize() {
    const forPointer = matchMedia("(pointer: coarse)").matches ? FOR_A_FINGER : FOR_A_MOUSE;
    return Math.max(forPointer, 1.4 * this.#wholeSize);
  }

  /** What the fit button zooms in to. */
  get #closeSize() {
    return this.#allowed(this.fixedSize > this.#wholeSize ? this.fixedSize : this.#comfortableSize);
  }

  get #usualSize() {
    return this.#wholeSize < SMALLEST_TO_PLAY ? this.#comfortableSize : this.#wholeSize;
  }

  get #middle() {
    const { left, top, right, bottom } = framing.clearOf(this.room, this.insets);
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /** @param {number} size */
  #allowed(size) {
    const smallest = Math.min(this.#wholeSize, SMALLEST_TO_PLAY);
    return framing.snapped(clamp(size, smallest, LARGEST), this.room);
  }

  /** @param {number} size */
  #isZoomedIn(size) {
    const clear = framing.clearOf(this.room, NO_INSETS);
    const shot = framing.centred(this.shape, size, this.room, NO_INSETS);
    return framing.hiddenEdges(this.shape, shot, clear).length > 0;
  }

  /** @param {number} size */
  #rest(size) {
    return this.#playShot
      ? framing.centred(this.shape, size, this.room, {
          ...this.insets,
          isRaised: this.reserved.isRaised,
        })
      : framing.centred(this.shape, size, this.room, NO_INSETS, this.reserved);
  }

  /**
   * The panels, and the map if there would be one.
   * @param {number} size
   */
  #obstacles(size) {
    return { ...this.insets, top: this.insets.top + (this.#isZoomedIn(size) ? MAP_ROOM : 0) };
  }

  /** @param {number} size */
  #range(size, insets = this.#obstacles(size)) {
    return framing.panRange(this.shape, this.#rest(size), this.room, insets);
  }

  /** @param {Shot} shot */
  #inRange(shot) {
    return framing.within(shot, this.#range(shot.size));
  }

  /**
   * In range, and with no gap left for the map.
   * @param {Shot} shot
   */
  #inPlace(shot) {
    return framing.within(shot, this.#range(shot.size, this.#playShot ? this.insets : NO_INSETS));
  }

  /**
   * The same shot if it shows these squares, or else the nearest that does, smaller if need be.
   * @param {number[]} places
   * @param {Shot} shot
   * @param {number} wantedSize
   */
  #showing(places, shot, wantedSize) {
    const span = framing.spanOf(this.shape, places);
    const counts = [span.right - span.left, span.bottom - span.top];
    const fit = (/** @type {number[]} */ some) => framing.sizeToFit(some, this.room, this.insets);
    // If they must shrink to fit, the squares beside them are shown too.
    const withBorder = extent(this.shape).map((most, way) => Math.min(most, counts[way] + 2));
    const size = fit(counts) >= wantedSize ? wantedSize : Math.min(wantedSize, fit(withBorder));
    const start =
      size === shot.size ? shot : this.#inPlace(framing.zoomed(shot, size, this.#middle));
    let next = framing.showing(start, span, framing.clearOf(this.room, this.insets));
    const mapLeft = this.room.width - this.insets.right - MAP_ROOM;
    const clearOfMap = framing.clearOf(this.room, this.#obstacles(size));
    const fitsBelowMap = counts[1] * size <= clearOfMap.bottom - clearOfMap.top;
    if (next.x + span.right * size > mapLeft && fitsBelowMap) {
      next = framing.showing(next, span, clearOfMap);
    }
    const isSame = next.size === shot.size && next.x === shot.x && next.y === shot.y;
    return isSame ? shot : this.#inRange(next);
  }

  /**
   * Go where the player has zoomed to, and remember it if it is for playing.
   * @param {Shot} shot
   */
  #choose(shot) {
    this.#go(shot);
    if (this.#playShot || this.fixedSize) return;
    const isUsual = shot.size === this.#usualSize;
    const zoom = !isUsual && shot.size === this.#wholeSize ? 0 : shot.size / this.#usualSize;
    this.#zooms.set(this.shape.width, this.shape.height, zoom);
  }

  /**
   * @param {Shot} shot
   * @param {{ instant?: boolean }} [how]
   */
  #go(shot, how) {
    const from = this.#lens.shot;
    this.#lens.stop();
    this.#lens.set(this.shape, shot, this.#range(shot.size), this.room);
    if (!how?.instant) this.#lens.glideFrom(from);
    this.#onMove(true);
  }
}
