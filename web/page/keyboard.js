// Keys. Any with Control, Alt or Meta are the browser's, apart from Control with Home or End.

import * as board from "./board.js";
import { byId, isTyping } from "./dom.js";
import { send, view } from "./game.js";
import { announce } from "./messages.js";
import { makeMove } from "./moves.js";
import { listOf, t } from "./texts.js";

const PAGE_ROWS = 8;

/** @type {Record<string, Gesture>} */
const GESTURES = { enter: "tap-open", " ": "tap-open", b: "buoy", f: "buoy" };

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  p: () => press("play"),
  f2: () => press("new-game"),
  h: () => press("hint"),
  o: () => send("odds"),
  escape: () => (view.coach && view.scene !== "position" ? send("dismiss") : press("leave")),
};

/** @param {string} id */
function press(id) {
  if (!byId(id).hidden) byId(id).click();
}

/**
 * Where a key moves to on the screen, if it is one that moves.
 * @param {KeyboardEvent} event
 * @param {number} place
 */
function destination({ key, ctrlKey }, place) {
  const [[column, row], [columns, rows]] = [board.onScreen(place), board.extent()];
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
  const within = (/** @type {number} */ value, /** @type {number} */ count) =>
    Math.max(0, Math.min(count - 1, value));
  return target && board.placeAt(within(target[0], columns), within(target[1], rows));
}

/** @param {number} place */
function readNeighbours(place) {
  const directions = listOf("direction");
  const parts = board
    .around(place)
    .flatMap((at, way) =>
      at === null
        ? []
        : t("square.neighbour", { way: directions[way], state: board.stateName(at) }),
    );
  announce(parts.join(" "));
}

board.grid.addEventListener("focusin", ({ target }) => {
  const place = board.placeOf(target);
  if (place !== null) board.moveCursor(place);
});

board.grid.addEventListener("keydown", (event) => {
  const place = board.placeOf(event.target);
  const key = event.key.toLowerCase();
  const isBrowsers =
    event.altKey || event.metaKey || (event.ctrlKey && key !== "home" && key !== "end");
  if (place === null || isBrowsers) return;
  const next = destination(event, place);
  if (next === undefined && !(key in GESTURES) && key !== "n") return;
  event.preventDefault();
  if (next !== undefined) {
    board.cells[next].focus({ preventScroll: true, focusVisible: true });
    board.cells[next].scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (key === "n") readNeighbours(place);
  else if (!event.repeat) makeMove(GESTURES[key], place);
});

document.addEventListener("keydown", (event) => {
  if (event.target === document.body && event.key?.startsWith("Arrow")) board.focusBoard();
  const shortcut = SHORTCUTS[event.key?.toLowerCase()];
  const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
  if (!shortcut || isBrowsers || isTyping(event.target) || document.querySelector("dialog[open]"))
    return;
  if (event.target instanceof HTMLSelectElement && event.key === "h") return; // that picks Hard
  event.preventDefault();
  if (!event.repeat) shortcut();
});
