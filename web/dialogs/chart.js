// Small line charts: of wins, and of one game's progress.

import { h, svg } from "../common/elements.js";
import { t } from "../common/texts.js";

const MOST_DOTS = 60;
const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 110, 58, 10];

/** @type {(x: number, y: number) => number[]} from a share of the width and of the height */
const placed = (x, y) => [
  LEFT + MARGIN + (WIDTH - LEFT - 2 * MARGIN) * x,
  HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * y,
];

/**
 * @param {[height: number, label: string][]} guides
 * @param {Element[]} lines
 * @param {string} name for a screen reader
 * @param {string} caption
 */
function figure(guides, lines, name, caption) {
  const behind = guides.flatMap(([height, label]) => {
    const [, y] = placed(0, height);
    return [
      svg("line", { x1: LEFT, x2: WIDTH, y1: y, y2: y }),
      svg("text", { x: LEFT - 6, y: y + 4 }, label),
    ];
  });
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name };
  return h(
    "figure",
    {},
    svg("svg", attributes, ...behind, ...lines),
    h("figcaption", { class: "note" }, caption),
  );
}

/**
 * @param {[value: number, label: string][]} values oldest first
 * @param {string} measure
 */
export function trendChart(values, measure) {
  const sorted = [...values].sort(([a], [b]) => a - b);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const heightOf = (/** @type {number} */ value) =>
    high[0] > low[0] ? (value - low[0]) / (high[0] - low[0]) : 0.5;
  const last = Math.max(1, values.length - 1);
  const points = values.map(([value], at) => placed(at / last, heightOf(value)));
  const said = t("history.chart", { measure, lowest: low[1], highest: high[1] });
  return figure(
    [...new Set([low, high])].map(([value, label]) => [heightOf(value), label]),
    [
      svg("polyline", { points: points.join(" ") }),
      ...(points.length > MOST_DOTS ? [] : points).map(([cx, cy]) =>
        svg("circle", { cx, cy, r: 3 }),
      ),
    ],
    said,
    said,
  );
}

/** @typedef {[seconds: number, percent: number][]} Curve */

/**
 * @param {Curve} game
 * @param {Curve | null} best
 */
export function progressChart(game, best) {
  const lengthOf = (/** @type {Curve} */ curve) => curve[curve.length - 1][0];
  const longest = Math.max(lengthOf(game), best ? lengthOf(best) : 0) || 1;
  /** @type {(curve: Curve, kind: string) => Element} */
  const line = (curve, kind) => {
    const points = curve.map(([seconds, percent]) => placed(seconds / longest, percent / 100));
    return svg("polyline", { class: kind, points: points.join(" ") });
  };
  const said = [t("report.chart", { seconds: Math.round(lengthOf(game)) })];
  if (best) said.push(t("report.chart-best", { seconds: Math.round(lengthOf(best)) }));
  return figure(
    [0, 1].map((height) => [height, t("report.percent", { percent: 100 * height })]),
    [...(best ? [line(best, "best")] : []), line(game, "game")],
    said[0],
    said.join(" "),
  );
}
