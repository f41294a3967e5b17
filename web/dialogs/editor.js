// Sets up a position by tapping its squares. The engine judges it after every change.

import { button, h, PRIMARY } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { sizeFields } from "./parts.js";
import { nameOf, paint } from "./sketch.js";

/** @import { Sketch } from "../client/protocol.js" */

const BRUSHES = [..."012345678.b"];
const LONGEST_SIDE = 100;
/** @type {Sketch} */
const BLANK = { width: 9, height: 9, squares: ".".repeat(81), mines: 10 };

/**
 * @param {import("./dialog.js").Context} context
 * @param {Sketch} [start]
 */
export function showEditor({ client, modal }, start = BLANK) {
  const dialog = modal.open("editor");
  const verdict = h("p", { role: "status", class: "note" });
  const check = () => send(false);
  const study = () => send(true);
  let brush = "1";
  const canvas = createCanvas(start, () => brush, check);
  const { element, width, height, mines } = sizeFields([start.width, start.height, start.mines]);

  /** @param {boolean} open whether to study it too, if it is usable */
  async function send(open) {
    const count = mines.value ? mines.valueAsNumber : null;
    const sketch = { ...canvas.drawn(), mines: count };
    const preview = (await client.send({ type: "set-up", sketch, open }))?.preview;
    verdict.textContent = preview ? word(preview.text) : "";
    verdict.classList.toggle("problem", !preview?.usable);
    if (open && preview?.usable) dialog.closeToBoard();
  }

  function resize() {
    for (const side of [width, height]) {
      side.value = `${Math.max(1, Math.min(LONGEST_SIDE, Math.round(side.valueAsNumber) || 1))}`;
    }
    canvas.resize(width.valueAsNumber, height.valueAsNumber);
    check();
  }

  const brushes = BRUSHES.map((mark) => {
    const choice = h("button", { type: "button", "aria-label": nameOf(mark) });
    choice.addEventListener("click", () => pick(mark));
    return paint(choice, mark);
  });

  /** @param {string} character */
  function pick(character) {
    brush = character;
    for (const [at, choice] of brushes.entries()) {
      choice.setAttribute("aria-pressed", `${BRUSHES[at] === brush}`);
    }
  }

  for (const side of [width, height]) side.addEventListener("change", resize);
  mines.addEventListener("input", check);
  mines.addEventListener("keydown", ({ key }) => key === "Enter" && study());
  dialog.show(
    element,
    h("div", { class: "brushes", role: "group", "aria-label": t("editor.brushes") }, ...brushes),
    canvas.element,
    h("div", { class: "field verdict" }, verdict, button("editor.study", study, PRIMARY)),
  );
  pick(brush);
  check();
  if (start.mines === null) mines.focus();
}

/**
 * The squares, which are one stop for Tab. Arrows move among them, and a digit sets one.
 * @param {Sketch} start
 * @param {() => string} brush
 * @param {() => void} onChange
 */
function createCanvas(start, brush, onChange) {
  const element = h("div", { class: "canvas", role: "group", "aria-label": t("editor.squares") });
  let { width, height } = start;
  // By column and row, so that what a smaller size hides comes back with a larger one.
  const keyOf = (/** @type {number} */ at) => `${at % width} ${Math.floor(at / width)}`;
  const drawn = new Map([...start.squares].map((mark, at) => [keyOf(at), mark]));
  /** @type {HTMLElement[]} */
  let squares = [];
  const markAt = (/** @type {number} */ at) => drawn.get(keyOf(at)) ?? ".";

  /** @param {number} at */
  function draw(at) {
    const place = t("square.place", { row: Math.floor(at / width) + 1, column: (at % width) + 1 });
    const name = t("list.commas", { first: nameOf(markAt(at)), rest: place });
    paint(squares[at], markAt(at)).setAttribute("aria-label", name);
  }

  /**
   * @param {number} at
   * @param {string} mark
   */
  function set(at, mark) {
    drawn.set(keyOf(at), mark);
    draw(at);
    onChange();
  }

  /** @param {Event} event */
  const placeOf = ({ target }) => squares.indexOf(/** @type {HTMLElement} */ (target));

  element.addEventListener("click", (event) => {
    const at = placeOf(event);
    if (at >= 0) set(at, markAt(at) === brush() ? "." : brush());
  });
  element.addEventListener("focusin", (event) => {
    element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    squares[placeOf(event)]?.setAttribute("tabindex", "0");
  });
  element.addEventListener("keydown", (event) => {
    const at = placeOf(event);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    const isMark = BRUSHES.includes(event.key) && !event.ctrlKey && !event.metaKey;
    if (at < 0 || !(step || isMark)) return;
    event.preventDefault();
    if (isMark) set(at, event.key);
    squares[at + (step ?? 1)]?.focus();
  });

  /**
   * @param {number} columns
   * @param {number} rows
   */
  function resize(columns, rows) {
    [width, height] = [columns, rows];
    squares = Array.from({ length: width * height }, (_, at) =>
      h("button", { type: "button", tabindex: at ? -1 : 0 }),
    );
    for (const at of squares.keys()) draw(at);
    element.style.setProperty("--columns", `${width}`);
    element.replaceChildren(...squares);
  }

  resize(width, height);
  return {
    element,
    resize,
    drawn: () => ({ width, height, squares: squares.map((_, at) => markAt(at)).join("") }),
  };
}
