// The camera's arithmetic: how large the squares are, and where the board lies in its room.

import { clamp, extent, onScreen } from "./geometry.js";

/** @import { Shape } from "./geometry.js" */
/** @import { Insets } from "./types.js" */
/** @typedef {{ width: number, height: number, pixel: number }} Room `pixel` is the device's own */
/** @typedef {{ size: number, x: number, y: number }} Shot the squares' size, and the board's corner */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

export const LARGEST = 96;
/** What the map takes from the top right corner, with its margins. */
export const MAP_ROOM = 88;
export const NO_INSETS = { top: 0, right: 0, bottom: 0 };

const LARGEST_WHOLE = 64;
const [MARGIN_ACROSS, MARGIN_DOWN] = [4, 1];
const SMALL_BOARD = 100;

/**
 * Whether the squares are larger with the board's rows shown as columns.
 * @param {{ width: number, height: number }} board
 * @param {Room} room
 */
export function turnsIn({ width, height }, room) {
  const { right, bottom, left, top } = clearOf(room, NO_INSETS);
  const [across, down] = [right - left, bottom - top];
  // A small board is left as it is when both ways reach the largest size.
  const limit = width * height < SMALL_BOARD ? LARGEST_WHOLE : Infinity;
  const turned = Math.min(limit, across / height, down / width);
  return turned > Math.min(across / width, down / height);
}

/**
 * The part of the room that no panel covers.
 * @param {Room} room
 * @param {Insets} insets
 * @returns {Box}
 */
export const clearOf = (room, { top, right, bottom }) => ({
  left: MARGIN_ACROSS,
  top: top + MARGIN_DOWN,
  right: room.width - right - MARGIN_ACROSS,
  bottom: room.height - bottom - MARGIN_DOWN,
});

/**
 * A size in whole pixels of the device, so that every line between squares is as sharp as the next.
 * @param {number} size
 * @param {Room} room
 */
export const snapped = (size, { pixel }) => Math.max(1, Math.floor(size / pixel + 1e-6)) * pixel;

/**
 * The largest squares of which so many columns and rows fit.
 * @param {number[]} columnsAndRows
 * @param {Room} room
 * @param {Insets} insets
 */
export function sizeToFit([columns, rows], room, insets) {
  const { left, top, right, bottom } = clearOf(room, insets);
  return snapped(Math.min((right - left) / columns, (bottom - top) / rows), room);
}

/**
 * The size at which the whole board shows, clear of these edges.
 * @param {Shape} shape
 * @param {Room} room
 * @param {Insets} insets
 */
export const wholeSize = (shape, room, insets) =>
  Math.min(LARGEST_WHOLE, sizeToFit(extent(shape), room, insets));

/**
 * The board in the middle of what is clear, moved off the reserved edges as far as there is room.
 * @param {Shape} shape
 * @param {number} size
 * @param {Room} room
 * @param {Insets} insets
 * @param {Insets} [reserved]
 * @returns {Shot}
 */
export function centred(shape, size, room, insets, reserved = insets) {
  const [width, height] = extent(shape).map((count) => count * size);
  const [clear, wanted] = [clearOf(room, insets), clearOf(room, reserved)];
  let x = (clear.left + clear.right - width) / 2;
  let y = (clear.top + clear.bottom - height) / 2;
  if (x > clear.left) x = clamp(wanted.right - width, clear.left, x);
  if (y > clear.top)
    y = reserved.isRaised ? clear.top : clamp(wanted.top, y, clear.bottom - height);
  return { size, x: Math.round(x), y: Math.round(y) };
}

/**
 * Where the board's corner may go: far enough that every square can be brought out from under the
 * panels, and no further. A board that is clear of them rests.
 * @param {Shape} shape
 * @param {Shot} rest
 * @param {Room} room
 * @param {Insets} insets
 * @returns {Box}
 */
export function panRange(shape, rest, room, insets) {
  const [width, height] = extent(shape).map((count) => count * rest.size);
  const clear = clearOf(room, insets);
  return {
    left: Math.floor(Math.min(rest.x, clear.right - width)),
    top: Math.floor(Math.min(rest.y, clear.bottom - height)),
    right: Math.ceil(Math.max(rest.x, clear.left)),
    bottom: Math.ceil(Math.max(rest.y, clear.top)),
  };
}

/**
 * @param {Shot} shot
 * @param {Box} range
 * @returns {Shot}
 */
export const within = ({ size, x, y }, { left, top, right, bottom }) => ({
  size,
  x: Math.round(clamp(x, left, right)),
  y: Math.round(clamp(y, top, bottom)),
});

/**
 * Another size, with the part of the board that was at `from` now at `to`.
 * @param {Shot} shot
 * @param {number} size
 * @param {Point} from
 * @param {Point} [to]
 * @returns {Shot}
 */
export function zoomed(shot, size, from, to = from) {
  const scale = size / shot.size;
  return { size, x: to.x - (from.x - shot.x) * scale, y: to.y - (from.y - shot.y) * scale };
}

/**
 * The columns and rows that these squares span.
 * @param {Shape} shape
 * @param {number[]} places
 * @returns {Box}
 */
export function spanOf(shape, places) {
  const spots = places.map((place) => onScreen(shape, place));
  const [columns, rows] = [spots.map(([column]) => column), spots.map(([, row]) => row)];
  return {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns) + 1,
    bottom: Math.max(...rows) + 1,
  };
}

/**
 * The least move that brings a span of squares into a box, with a square to spare if there is room.
 * @param {Shot} shot
 * @param {Box} span
 * @param {Box} box
 * @returns {Shot}
 */
export function showing({ size, x, y }, span, box) {
  /** @type {(at: number, first: number, last: number, from: number, to: number) => number} */
  const along = (at, first, last, from, to) => {
    const [least, most] = [from - first * size, to - last * size];
    if (at >= least - 1 && at <= most + 1) return at;
    const spare = Math.min(size, (most - least) / 2);
    return clamp(at, least + spare, most - spare);
  };
  return {
    size,
    x: along(x, span.left, span.right, box.left, box.right),
    y: along(y, span.top, span.bottom, box.top, box.bottom),
  };
}

/**
 * The edges of a box beyond which some of the board lies.
 * @param {Shape} shape
 * @param {Shot} shot
 * @param {Box} box
 */
export function hiddenEdges(shape, { size, x, y }, box) {
  const [width, height] = extent(shape).map((count) => count * size);
  const beyond = {
    top: box.top - y,
    right: x + width - box.right,
    bottom: y + height - box.bottom,
    left: box.left - x,
  };
  return Object.entries(beyond).flatMap(([edge, length]) => (length > MARGIN_ACROSS ? edge : []));
}
