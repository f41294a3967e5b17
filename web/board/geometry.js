// Where squares are and how large, as plain arithmetic. A turned board shows its rows as columns.

/** @typedef {{ width: number, height: number, turned: boolean }} Shape */
/** @typedef {{ across: number, down: number }} Room */

const PAGE_ROWS = 8;
const LARGEST = 60;
const SMALLEST_UNSCROLLED = 20; // below this, larger squares are worth scrolling down for
const SMALLEST_ACROSS = 18; // below this, they are worth scrolling sideways for too
const WHEN_SCROLLING = 24;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The columns and rows on the screen.
 * @param {Shape} shape
 */
export const extent = ({ width, height, turned }) => (turned ? [height, width] : [width, height]);

/**
 * A square's column and row on the screen.
 * @param {Shape} shape
 * @param {number} place
 */
export function onScreen({ width, turned }, place) {
  const [x, y] = [place % width, Math.floor(place / width)];
  return turned ? [y, x] : [x, y];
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
 * Whether to turn a board, and the size of its squares.
 * @param {{ width: number, height: number, fixed?: boolean }} board
 * @param {Room} room
 * @param {number} scrollbar the width that one takes
 */
export function fit({ width, height, fixed }, room, scrollbar) {
  const upright = fitOneWay(room, width, height, scrollbar);
  const sideways = fitOneWay(room, height, width, scrollbar);
  const isBetterTurned =
    upright.fitsAcross === sideways.fitsAcross
      ? sideways.whole > upright.whole
      : sideways.fitsAcross;
  const turned = width > height && !fixed && isBetterTurned;
  return { turned, size: (turned ? sideways : upright).size };
}

/**
 * @param {Room} room
 * @param {number} columns
 * @param {number} rows
 * @param {number} scrollbar
 */
function fitOneWay(room, columns, rows, scrollbar) {
  const across = room.across / columns;
  const whole = Math.min(across, room.down / rows, LARGEST);
  const fitsAcross = across >= SMALLEST_ACROSS;
  let size = whole;
  if (whole < SMALLEST_UNSCROLLED) {
    size = Math.min(fitsAcross ? (room.across - scrollbar) / columns : LARGEST, WHEN_SCROLLING);
  }
  return { size: Math.floor(size), whole, fitsAcross };
}
