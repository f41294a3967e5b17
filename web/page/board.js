// The grid of squares. It is built once for a size, and then only patched.

import { byId, setAttribute } from "./dom.js";
import { t } from "./texts.js";

/** @type {Record<string, string>} */
const STATES = { ".": "closed", b: "buoy", m: "mine", h: "hit", w: "wrong" };

/** @typedef {{ mark?: string, label?: string, odds?: number, start?: boolean }} Overlay */

export const grid = byId("board");

/** @type {HTMLElement[]} by place */
export let cells = [];
let width = 0;
let height = 0;
let turned = false;
let squares = "";
let cursor = 0;
/** @type {Map<number, Overlay>} */
let overlays = new Map();

/** The columns and rows on the screen. */
export const extent = () => (turned ? [height, width] : [width, height]);

/** @param {number} place */
export const squareAt = (place) => ({ x: place % width, y: Math.floor(place / width) });

/** @param {number} place */
export function onScreen(place) {
  const { x, y } = squareAt(place);
  return turned ? [y, x] : [x, y];
}

/**
 * @param {number} column
 * @param {number} row
 */
export const placeAt = (column, row) => (turned ? column * width + row : row * width + column);

/** @param {EventTarget | null} target */
export function placeOf(target) {
  const isCell = target instanceof HTMLElement && target.dataset.x && grid.contains(target);
  return isCell ? Number(target.dataset.y) * width + Number(target.dataset.x) : null;
}

/**
 * The square under a pointer. In a square's rounded corners, the browser reports only the row.
 * @param {MouseEvent} event
 */
export function placeUnder({ target, clientX }) {
  if (!(target instanceof HTMLElement && target.parentNode === grid)) return placeOf(target);
  const row = target.getBoundingClientRect();
  const column = Math.floor((target.children.length * (clientX - row.left)) / row.width);
  return placeOf(target.children[column]);
}

/** @param {number} place */
export const isOpen = (place) => /\d/.test(squares[place]);

/**
 * The eight directions in reading order, with the place in each, or null off the board.
 * @param {number} place
 */
export function around(place) {
  const [[column, row], [columns, rows]] = [onScreen(place), extent()];
  return [0, 1, 2, 3, 5, 6, 7, 8].map((spot) => {
    const [c, r] = [column + (spot % 3) - 1, row + Math.floor(spot / 3) - 1];
    return c >= 0 && c < columns && r >= 0 && r < rows ? placeAt(c, r) : null;
  });
}

/** The board's one tab stop. */
export const cursorCell = () => cells[cursor];

/** Focus the board or, while that is hidden, the button that brings it back. */
export function focusBoard() {
  (byId("paused").hidden ? cursorCell() : byId("resume")).focus({ preventScroll: true });
}

/** @param {number} place */
export function moveCursor(place) {
  cursorCell().tabIndex = -1;
  cursor = place;
  cursorCell().tabIndex = 0;
}

/** @param {number} place */
export function stateName(place) {
  const mark = squares[place];
  return mark in STATES || mark === "0" ? t(`square.${STATES[mark] ?? "water"}`) : mark;
}

/** @param {number} place */
export function placeName(place) {
  const [column, row] = onScreen(place);
  return t("square.place", { row: row + 1, column: column + 1 });
}

/**
 * @param {View} view
 * @param {boolean} turn whether rows are shown as columns
 */
export function drawBoard(view, turn) {
  const resized = view.width !== width || view.height !== height;
  if (resized) createCells(view);
  const rearranged = resized || turn !== turned;
  const before = rearranged ? "" : squares;
  const earlier = overlays;
  squares = view.squares;
  overlays = overlaysOf(view);
  if (rearranged) arrange(turn);
  for (let place = 0; place < squares.length; place++) {
    if (squares[place] !== before[place]) drawCell(place);
  }
  for (const place of new Set([...earlier.keys(), ...overlays.keys()])) {
    const same = JSON.stringify(earlier.get(place)) === JSON.stringify(overlays.get(place));
    if (place < cells.length && (resized || !same)) drawOverlay(place);
  }
}

/** Name everything again, after the words have changed. */
export function relabel() {
  grid.setAttribute("aria-label", t("board.name"));
  for (const place of cells.keys()) label(place);
}

/** @param {View} view */
function createCells(view) {
  ({ width, height } = view);
  cells = Array.from({ length: width * height }, (_, place) => {
    const cell = document.createElement("div");
    const { x, y } = squareAt(place);
    cell.setAttribute("role", "gridcell");
    cell.setAttribute("data-x", `${x}`);
    cell.setAttribute("data-y", `${y}`);
    cell.tabIndex = -1;
    return cell;
  });
  cursor = 0;
  moveCursor(0);
  grid.setAttribute("aria-label", t("board.name"));
  grid.classList.toggle("large", cells.length > 1500);
}

/** @param {boolean} turn */
function arrange(turn) {
  const hadFocus = grid.contains(document.activeElement);
  turned = turn;
  const [columns, rowCount] = extent();
  const rows = Array.from({ length: rowCount }, (_, index) => {
    const row = document.createElement("div");
    row.setAttribute("role", "row");
    row.className = "row"; // a selector by tag or role would make the browser restyle every square
    row.style.setProperty("animation-delay", `${Math.round((500 * index) / rowCount)}ms`);
    row.append(...Array.from({ length: columns }, (_, column) => cells[placeAt(column, index)]));
    return row;
  });
  grid.style.setProperty("--columns", `${columns}`);
  grid.replaceChildren(...rows);
  if (hadFocus) cursorCell().focus({ preventScroll: true });
}

/** @param {View} view */
function overlaysOf({ marks, odds, start }) {
  /** @type {Map<number, Overlay>} */
  const found = new Map(odds?.map(([place, percent]) => [place, { odds: percent }]));
  for (const [place, mark, label] of marks ?? []) {
    // The frame around a replay's next move leaves room for the odds. Other marks do not.
    found.set(place, { ...(mark === "move" && found.get(place)), mark, label });
  }
  if (start !== undefined) found.set(start, { start: true });
  return found;
}

/** @param {number} place */
function drawCell(place) {
  const mark = squares[place];
  cells[place].setAttribute("data-state", STATES[mark] ?? mark);
  cells[place].textContent = mark in STATES || mark === "0" ? "" : mark;
  label(place);
}

/** @param {number} place */
function drawOverlay(place) {
  const cell = cells[place];
  const { mark, label: text, odds, start } = overlays.get(place) ?? {};
  setAttribute(cell, "data-mark", mark);
  setAttribute(cell, "data-label", text || undefined);
  setAttribute(cell, "data-odds", odds?.toString());
  setAttribute(cell, "data-start", start ? "" : undefined);
  cell.style.setProperty("--odds", odds === undefined ? null : `${odds}%`);
  label(place);
}

/** @param {number} place */
function label(place) {
  const { mark, label: text = "", odds, start } = overlays.get(place) ?? {};
  const parts = [
    stateName(place),
    start && t("square.start"),
    mark && t(`mark.${mark}`, { label: text }).trim(),
    odds !== undefined && t("mark.odds", { label: odds }),
    placeName(place),
  ];
  cells[place].setAttribute("aria-label", parts.filter(Boolean).join(", "));
}
