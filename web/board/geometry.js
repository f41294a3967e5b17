// Where squares are, as plain arithmetic. A turned board shows its rows as columns.

/** @typedef {{ width: number, height: number, turned: boolean, margin?: number }} Shape */

const PAGE_ROWS = 8;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The columns and rows on the screen. A board with a margin is never turned.
 * @param {Shape} shape
 */
export const extent = ({ width, height, turned, margin = 0 }) =>
  turned ? [height, width] : [width + margin, height + margin];

/**
 * A square's column and row on the screen.
 * @param {Shape} shape
 * @param {number} place
 */
export function onScreen({ width, turned, margin = 0 }, place) {
  const [x, y] = [place % width, Math.floor(place / width)];
  return turned ? [y, x] : [x + Math.sign(margin), y + Math.sign(margin)];
}

/**
 * @param {Shape} shape
 * @param {number} column
 * @param {number} row
 */
export const placeAt = ({ width, turned }, column, row) =>
  turned ? column * width + row : row * width + column;

/**
 * The eight directions in reading order, with the place in each, or null off the board.
 * @param {Shape} shape
 * @param {number} place
 */
export function around(shape, place) {
  const [[column, row], [columns, rows]] = [onScreen(shape, place), extent(shape)];
  return [0, 1, 2, 3, 5, 6, 7, 8].map((spot) => {
    const [c, r] = [column + (spot % 3) - 1, row + Math.floor(spot / 3) - 1];
    return c >= 0 && c < columns && r >= 0 && r < rows ? placeAt(shape, c, r) : null;
  });
}

/**
 * Where a key moves to on the screen, if it is one that moves.
 * @param {Shape} shape
 * @param {number} place
 * @param {{ key: string, ctrlKey?: boolean }} press
 */
export function destination(shape, place, { key, ctrlKey }) {
  const [[column, row], [columns, rows]] = [onScreen(shape, place), extent(shape)];
  const target = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    PageUp: [column, row - PAGE_ROWS],
    PageDown: [column, row + PAGE_ROWS],
    Home: [0, ctrlKey ? 0 : row],
    End: [columns, ctrlKey ? rows : row],
  }[key];
  return target && placeAt(shape, clamp(target[0], 0, columns - 1), clamp(target[1], 0, rows - 1));
}

/**
 * Which corners of a square stick out into the water: a, b, c and d, clockwise from the top left.
 * @param {Shape} shape
 * @param {number} place
 * @param {(place: number) => boolean} isWater
 */
export function outerCorners({ width, height, turned }, place, isWater) {
  if (isWater(place)) return "";
  const [x, y] = [place % width, Math.floor(place / width)];
  const across = [x > 0 && isWater(place - 1), x < width - 1 && isWater(place + 1)];
  const along = [y > 0 && isWater(place - width), y < height - 1 && isWater(place + width)];
  const [[left, right], [up, down]] = turned ? [along, across] : [across, along];
  const top = up ? (left ? "a" : "") + (right ? "b" : "") : "";
  return down ? top + (right ? "c" : "") + (left ? "d" : "") : top;
}
