// SVG paths for sets of squares, in units of one square.

/** @typedef {(x: number, y: number) => boolean} Has */

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * @param {number[]} places
 * @param {number} width
 */
function setOf(places, width) {
  const spots = places.map((place) => [place % width, Math.floor(place / width)]);
  /** @type {Has} */
  const has = (x, y) => x >= 0 && x < width && places.includes(y * width + x);
  return { spots, has };
}

/** @type {(places: number[], width: number) => string} */
export const filled = (places, width) =>
  setOf(places, width)
    .spots.map(([x, y]) => `M${x} ${y}h1v1h-1z`)
    .join("");

/**
 * Their edge, a little way inside it, so that neighbours' edges stay apart.
 * @type {(places: number[], width: number, inset: number) => string}
 */
export function edge(places, width, inset) {
  const { spots, has } = setOf(places, width);
  const lines = spots.flatMap(([x, y]) =>
    SIDES.filter(([dx, dy]) => !has(x + dx, y + dy)).map(([dx, dy]) => {
      const ends = [1, -1].map((way) => {
        const [ax, ay] = [way * dy, way * dx]; // along this side
        const turn = !has(x + ax, y + ay) ? -1 : Number(has(x + ax + dx, y + ay + dy));
        const [out, along] = [0.5 - inset, 0.5 + turn * inset];
        return `${x + 0.5 + dx * out + ax * along} ${y + 0.5 + dy * out + ay * along}`;
      });
      return `M${ends.join("L")}`;
    }),
  );
  return lines.join("");
}

/**
 * Lines between their middles. With a wide round stroke, that is an island.
 * @type {(places: number[], width: number) => string}
 */
export function skeleton(places, width) {
  const { spots, has } = setOf(places, width);
  const strokes = spots.map(([x, y]) => {
    const [from, right, down] = [`M${x + 0.5} ${y + 0.5}`, has(x + 1, y), has(x, y + 1)];
    const isBlock = right && down && has(x + 1, y + 1);
    return isBlock ? `${from}h1v1h-1z` : `${from}h${Number(right)}${from}v${Number(down)}`;
  });
  return strokes.join("");
}

/**
 * A point inside them that hides no number: where four meet, or else two.
 * @param {number[]} places
 * @param {number} width
 */
export function clearSpot(places, width) {
  const { spots, has } = setOf(places, width);
  const block = spots.find(([x, y]) => has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1));
  const pair = spots.find(([x, y]) => has(x + 1, y));
  if (block) return [block[0] + 1, block[1] + 1];
  return pair
    ? [pair[0] + 1, pair[1] + 0.3]
    : [spots[0][0] + 0.25, spots[0][1] + Number(spots.length > 1)];
}
