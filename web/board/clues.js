// What a puzzle adds to the squares: islands, zones, totals, and the light on what a clue counts.

import { setAttribute, setText } from "../common/dom.js";
import { h, redraw, svg } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { clearSpot, edge, filled, skeleton } from "./outlines.js";

/** @import { Clue, Picture } from "./types.js" */

/** @type {(kind: string, d: string) => SVGElement} */
const path = (kind, d) => svg("path", { class: kind, d });

/** @type {(places: number[], width: number) => SVGElement[]} noise makes their coasts ragged */
function islands(places, width) {
  const [shape, noise] = [
    skeleton(places, width),
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: 1.1 }),
  ];
  const warp = svg("feDisplacementMap", {
    in: "SourceGraphic",
    scale: 0.32,
    xChannelSelector: "R",
    yChannelSelector: "G",
  });
  const area = { filterUnits: "userSpaceOnUse", x: 0, y: 0, width: "100%", height: "100%" };
  const filter = svg(
    "filter",
    { id: "coast", "color-interpolation-filters": "sRGB", ...area },
    noise,
    warp,
  );
  const trees = places.map((place) => {
    const [x, y] = [
      (place % width) + 0.35 + (place % 4) / 12,
      Math.floor(place / width) + 0.4 + (place % 3) / 14,
    ];
    return `M${x} ${y}h0m0.12 0.09h0`;
  });
  const parts = [path("sand", shape), path("grass", shape), path("trees", trees.join(""))];
  return [filter, svg("g", { filter: "url(#coast)" }, ...parts)];
}

/** @param {Pick<Picture, "clues">} picture */
export const zonesOf = ({ clues = [] }) => clues.filter(({ kind }) => kind === "zone");

/**
 * The attributes of anything that shows a clue's total.
 * @param {Clue} clue
 */
const looksOf = ({ finished, lit, mark }) => ({
  class: lit ? "total lit" : "total",
  "data-finished": finished,
  "data-mark": mark?.[0] ?? false,
  "data-label": mark?.[1] || false,
});

/**
 * @param {Clue} clue
 * @param {(id: number) => void} onChoose
 * @param {(id: number | null) => void} onHover
 */
export function totalButton(clue, onChoose, onHover) {
  const { id, name, lit, count, mark } = clue;
  const label = [name && word(name), mark && t(`mark.${mark[0]}`, { label: mark[1] }).trim()];
  const named = { "aria-label": label.filter(Boolean).join(", "), "aria-pressed": `${lit}` };
  const button = h(
    "button",
    { type: "button", "data-key": id, ...named, ...looksOf(clue) },
    `${count}`,
  );
  return listen(button, id, onChoose, onHover);
}

/**
 * @param {HTMLElement} total
 * @param {number} id
 * @param {(id: number) => void} onChoose
 * @param {(id: number | null) => void} onHover
 */
function listen(total, id, onChoose, onHover) {
  total.addEventListener("click", () => onChoose(id));
  total.addEventListener(
    "pointerenter",
    ({ pointerType }) => pointerType === "touch" || onHover(id),
  );
  total.addEventListener("pointerleave", () => onHover(null));
  return total;
}

/**
 * What a screen reader should hear of each square, besides its state.
 * @param {Picture} picture
 */
export function describeSquares(picture) {
  const { clues = [] } = picture;
  const lit = new Set(clues.flatMap((clue) => (clue.lit ? clue.places : [])));
  /** @type {Map<number, string>} */
  const said = new Map();
  /** @type {(place: number, text: string) => unknown} */
  const add = (place, text) =>
    said.set(place, said.has(place) ? `${said.get(place)}, ${text}` : text);
  for (const { kind, place, count } of clues)
    if (kind === "lighthouse") add(Number(place), `${count}`);
  zonesOf(picture).forEach(({ places }, at) => {
    for (const place of places) add(place, t("clue.in-zone", { number: at + 1 }));
  });
  for (const place of lit) add(place, t("clue.counted"));
  return said;
}

/** @param {import("./board.js").Parts} parts */
export function createClues({ squares, listeners, picture }) {
  const [ground, light] = [svg("g"), svg("g")];
  const drawing = svg("svg", { "aria-hidden": "true" }, ground, light);
  const totals = h("div");
  const element = h("div", { id: "clues", hidden: true }, drawing, totals);
  /** @type {number | null} */
  let hovered = null;
  /** @type {HTMLElement[]} the squares that `draw` has added to */
  const touched = [];
  let drawnTotals = "";

  /** @param {number | null} id */
  function hover(id) {
    if (id === hovered) return;
    hovered = id;
    drawLight();
  }

  /** In a hint, what a number counts goes without saying, but not what the other kinds do. */
  function drawLight() {
    const { clues = [], width = 0, takesMoves } = picture() ?? {};
    const lit = clues.filter(({ id, lit }) => lit || (id === hovered && takesMoves));
    const cited = clues.filter(({ mark, kind }) => mark && kind !== "number");
    const edges = [...new Set([...cited, ...lit])].map(({ places }, at) =>
      edge(places, width, 0.04 + 0.07 * (at % 3)),
    );
    light.replaceChildren(
      ...lit.map(({ places }) => path("tint", filled(places, width))),
      ...edges.flatMap((d) => [path("shade", d), path("beam", d)]),
    );
  }

  /** @param {Picture} shown */
  function drawTotals(shown) {
    /** @type {(part: HTMLElement, spot: number[]) => HTMLElement} */
    function at(part, [x, y]) {
      Object.assign(part.style, {
        left: `${(100 * x) / shown.width}%`,
        top: `${(100 * y) / shown.height}%`,
      });
      return part;
    }
    const all = (shown.clues ?? []).filter(({ place }) => place === null);
    const state = JSON.stringify([
      all,
      all.map(({ name }) => name && word(name)),
      shown.width,
      shown.height,
    ]);
    if (state === drawnTotals) return; // or a press on one would be cut short
    drawnTotals = state;
    const lines = all.map((clue) => {
      const spot = clue.margin?.map((edge) => edge + 0.5);
      return spot && at(totalButton(clue, listeners.onClue, hover), spot);
    });
    // These are small, so the panel has larger twins, which the keys and screen readers use.
    const badges = zonesOf(shown).map((clue, zone) => {
      const badge = h(
        "b",
        { ...looksOf(clue), "data-zone": zone % 6, "aria-hidden": "true" },
        `${clue.count}`,
      );
      return at(
        listen(badge, clue.id, listeners.onClue, hover),
        clearSpot(clue.places, shown.width),
      );
    });
    redraw(totals, ...lines, ...badges);
  }

  function draw() {
    const shown = picture();
    for (const cell of touched.splice(0)) cell.classList.remove("chosen", "spent");
    element.toggleAttribute("hidden", !shown?.clues);
    if (!shown?.clues) return;
    const { width, height, clues } = shown;
    for (const { kind, place, count, lit, finished } of clues) {
      if (place === null) continue;
      const cell = squares.cells[place];
      if (kind === "lighthouse") setText(cell, `${count}`);
      cell.classList.toggle("chosen", lit);
      cell.classList.toggle("spent", finished);
      touched.push(cell);
    }
    const land = [...shown.squares].flatMap((one, place) => (one === "l" ? place : []));
    const zones = zonesOf(shown).map(({ places }, zone) => {
      const d = edge(places, width, 0.08);
      return svg("g", { "data-zone": zone % 6 }, path("shade", d), path("zone", d));
    });
    setAttribute(drawing, "viewBox", `0 0 ${width} ${height}`);
    ground.replaceChildren(...(land.length ? islands(land, width) : []), ...zones);
    drawTotals(shown);
    drawLight();
  }

  squares.grid.addEventListener("pointerover", ({ target, pointerType }) => {
    const place = pointerType === "touch" ? null : squares.placeOf(target);
    hover(picture()?.clues?.find((clue) => place !== null && clue.place === place)?.id ?? null);
  });
  squares.grid.addEventListener("pointerleave", () => hover(null));
  return { element, draw, hover };
}
