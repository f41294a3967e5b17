// A line of winning times, oldest first.

import { h } from "../common/elements.js";
import { t } from "../common/texts.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 110, 58, 10];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {{ seconds: number, time: string }[]} wins */
export function chart(wins) {
  const byTime = [...wins].sort((a, b) => a.seconds - b.seconds);
  const [fastest, slowest] = [byTime[0], byTime[byTime.length - 1]];
  const range = slowest.seconds - fastest.seconds;
  /** @param {number} seconds */
  const yOf = (seconds) =>
    MARGIN + (HEIGHT - 2 * MARGIN) * (range ? (slowest.seconds - seconds) / range : 0.5);
  const points = wins.map(({ seconds }, index) => [
    LEFT + MARGIN + ((WIDTH - LEFT - 2 * MARGIN) * index) / Math.max(1, wins.length - 1),
    yOf(seconds),
  ]);
  const guides = [...new Set([fastest, slowest])].flatMap(({ seconds, time }) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: yOf(seconds), y2: yOf(seconds) }),
    svg("text", { x: LEFT - 6, y: yOf(seconds) + 4 }, time),
  ]);
  const times = wins.map(({ time }) => time).join(", ");
  return h(
    "figure",
    {},
    svg(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": t("records.chart-name", { times }),
      },
      ...guides,
      svg("polyline", { points: points.join(" ") }),
      ...points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
    ),
    h(
      "figcaption",
      { class: "note" },
      t("records.chart", { fastest: fastest.time, slowest: slowest.time }),
    ),
  );
}
