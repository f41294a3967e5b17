// The grid of squares. It is built once for a size, and then only patched.

import { setAttribute } from "../common/dom.js";
import { t } from "../common/texts.js";
import { extent, outerCorners, placeAt } from "./geometry.js";
import { placeName, squareName } from "./names.js";
import { isFinished, isWater, stateOf } from "./states.js";

/** @import { Shape } from "./geometry.js" */
/** @import { MarkKind, Picture } from "./types.js" */
/** @typedef {{ mark?: MarkKind, label?: string, odds?: number, start?: boolean, more?: string }} Overlay */

const LARGE = 1500;

export class Squares {
  grid = Object.assign(document.createElement("div"), { id: "board" });
  /** @type {HTMLElement[]} by place */
  cells = [];
  /** @type {Shape} */
  shape = { width: 0, height: 0, turned: false };
  characters = "";
  /** The board's one tab stop. */
  cursor = 0;
  /** Whether the cursor has been put anywhere on this board. */
  hasBeenPlayed = false;
  /** True while `focus` runs, which tells it from focus that comes from outside. */
  isTakingFocus = false;
  /** @type {number[]} the squares whose state the last picture changed */
  changed = [];
  /** @type {Map<number, Overlay>} */
  overlays = new Map();
  /** @type {string[]} by place; worded again only when the words or the board's shape change */
  #placeNames = [];

  constructor() {
    this.grid.setAttribute("role", "grid");
  }

  /**
   * @param {Picture} picture
   * @param {boolean} turned
   * @param {Map<number, string>} [more] to add to the squares' names
   */
  draw(picture, turned, more) {
    const { width, height, squares } = picture;
    const resized = width !== this.shape.width || height !== this.shape.height;
    const rearranged = resized || turned !== this.shape.turned;
    const [before, earlier] = [rearranged ? "" : this.characters, this.overlays];
    const hadFocus = this.grid.contains(document.activeElement);
    this.shape = { width, height, turned };
    this.characters = squares;
    this.overlays = overlaysOf(picture);
    for (const [place, text] of more ?? []) {
      this.overlays.set(place, { ...this.overlays.get(place), more: text });
    }
    if (resized) this.#createCells();
    if (rearranged) this.#arrange();
    if (rearranged && hadFocus) this.focus();
    this.changed = [];
    for (let place = 0; place < squares.length; place++) {
      if (squares[place] === before[place]) continue;
      this.#drawState(place, squares[place]);
      if (!before || stateOf(squares[place]) !== stateOf(before[place])) this.changed.push(place);
    }
    this.#roundCorners();
    for (const place of new Set([...earlier.keys(), ...this.overlays.keys()])) {
      const same = JSON.stringify(earlier.get(place)) === JSON.stringify(this.overlays.get(place));
      if (place < squares.length && (resized || !same)) this.#drawOverlay(place);
    }
  }

  /** Name everything again, after the words have changed. */
  rename() {
    this.grid.setAttribute("aria-label", t("board.name"));
    this.#placeNames = [];
    for (const place of this.cells.keys()) this.#name(place);
  }

  /** @param {number} place */
  isOpen(place) {
    return isWater(this.characters[place]);
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    const isCell = target instanceof HTMLElement && target.dataset.x && this.grid.contains(target);
    return isCell ? Number(target.dataset.y) * this.shape.width + Number(target.dataset.x) : null;
  }

  /**
   * The square under a pointer. In a square's rounded corners, the browser reports only the row.
   * @param {{ target: EventTarget | null, clientX: number }} pointer
   */
  placeUnder({ target, clientX }) {
    const isRow = target instanceof HTMLElement && target.parentNode === this.grid;
    if (!isRow) return this.placeOf(target);
    const row = target.getBoundingClientRect();
    const column = Math.floor((target.children.length * (clientX - row.left)) / row.width);
    return this.placeOf(target.children[column]);
  }

  /** @param {number} place */
  moveCursor(place) {
    this.cells[this.cursor].tabIndex = -1;
    [this.cursor, this.hasBeenPlayed] = [place, true];
    this.cells[place].tabIndex = 0;
  }

  focus() {
    this.isTakingFocus = true;
    this.cells[this.cursor].focus({ preventScroll: true });
    this.isTakingFocus = false;
  }

  /**
   * Show a square as it is about to be or, with no character, as it is.
   * @param {number} place
   * @param {string | undefined} character
   */
  preview(place, character = this.characters[place]) {
    const isShown = this.cells[place]?.dataset.state === stateOf(character ?? "");
    if (character && !isShown) this.#drawState(place, character);
  }

  #createCells() {
    const { width, height } = this.shape;
    this.cells = Array.from({ length: width * height }, (_, place) => {
      const cell = document.createElement("div");
      cell.setAttribute("role", "gridcell");
      cell.setAttribute("data-x", `${place % width}`);
      cell.setAttribute("data-y", `${Math.floor(place / width)}`);
      cell.toggleAttribute("data-odd", ((place % width) + Math.floor(place / width)) % 2 === 1);
      cell.tabIndex = place ? -1 : 0;
      return cell;
    });
    [this.cursor, this.hasBeenPlayed] = [0, false];
    this.grid.setAttribute("aria-label", t("board.name"));
    this.grid.classList.toggle("large", this.cells.length > LARGE);
  }

  #arrange() {
    const [columns, rowCount] = extent(this.shape);
    const rows = Array.from({ length: rowCount }, (_, index) => {
      const row = document.createElement("div");
      row.setAttribute("role", "row");
      row.className = "row"; // a selector by tag or role would make the browser restyle every square
      row.style.setProperty("animation-delay", `${Math.round((500 * index) / rowCount)}ms`);
      for (let column = 0; column < columns; column++) {
        row.append(this.cells[placeAt(this.shape, column, index)]);
      }
      return row;
    });
    this.grid.replaceChildren(...rows);
    this.#placeNames = [];
  }

  /**
   * @param {number} place
   * @param {string} character
   */
  #drawState(place, character) {
    const [cell, state] = [this.cells[place], stateOf(character)];
    cell.setAttribute("data-state", state);
    cell.toggleAttribute("data-finished", isFinished(character));
    cell.textContent = character === "?" ? "?" : Number(state) ? state : "";
    this.#name(place);
  }

  /** Round the corners that stick out into the water, on and beside the squares that changed. */
  #roundCorners() {
    const { shape, cells, changed } = this;
    const isOpen = (/** @type {number} */ place) => this.isOpen(place);
    const near = new Set(changed);
    for (const step of [-shape.width, -1, 1, shape.width]) {
      for (const place of changed) near.add(place + step);
    }
    for (const place of near) {
      if (!cells[place]) continue;
      setAttribute(cells[place], "data-corners", outerCorners(shape, place, isOpen) || undefined);
    }
  }

  /** @param {number} place */
  #drawOverlay(place) {
    const cell = this.cells[place];
    const { mark, label, odds, start } = this.overlays.get(place) ?? {};
    setAttribute(cell, "data-mark", mark);
    setAttribute(cell, "data-label", label || undefined);
    setAttribute(cell, "data-odds", odds?.toString());
    setAttribute(cell, "data-start", start ? "" : undefined);
    cell.style.setProperty("--odds", odds === undefined ? null : `${odds}%`);
    this.#name(place);
  }

  /** @param {number} place */
  #name(place) {
    this.#placeNames[place] ??= placeName(this.shape, place);
    const overlay = this.overlays.get(place);
    const name = squareName(this.#placeNames[place], this.characters[place], overlay);
    this.cells[place].setAttribute("aria-label", name);
  }
}

/** @param {Picture} picture */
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
