// How large the squares are, and whether the board is turned.

import { grid } from "./board.js";
import { byId } from "./dom.js";
import { settings } from "./settings.js";

const LARGEST = 60;
const SMALLEST_UNSCROLLED = 20; // below this, larger squares are worth scrolling down for
const SMALLEST_ACROSS = 18; // below this, they are worth scrolling sideways for too
const SMALLEST_TO_READ = 15;
const WHEN_SCROLLING = 24;
const ZOOM_STEP = 1.2;
const FRAME = 8;
const ROOM_FOR_PANEL = 176;

const [stage, dock] = ["stage", "dock"].map(byId);

/**
 * Whether the panel is there to stay, unlike a hint's.
 * @param {View} view
 */
export const hasLastingPanel = ({ review, result }) => Boolean(review || result);

/**
 * Size the squares for a board.
 * @param {View} view
 * @returns {boolean} whether to turn it
 */
export function fitBoard(view) {
  const { width, height } = view;
  // Measured as if the panel were shut, so that a hint does not move the squares under a finger.
  dock.classList.add("measuring");
  const room = { across: stage.clientWidth - FRAME, down: stage.clientHeight - FRAME };
  dock.classList.remove("measuring");

  const [upright, sideways] = [fit(room, width, height), fit(room, height, width)];
  const isBetterTurned =
    upright.fitsAcross === sideways.fitsAcross
      ? sideways.whole > upright.whole
      : sideways.fitsAcross;
  const turn = width > height && view.scene !== "lesson" && isBetterTurned;
  const rows = turn ? width : height;
  let { size } = turn ? sideways : upright;
  // A finished board is for looking at, so it may shrink to stay whole beside the panel.
  const besidePanel = Math.floor((stage.clientHeight - FRAME) / rows);
  if (hasLastingPanel(view) && besidePanel >= SMALLEST_TO_READ) size = Math.min(size, besidePanel);
  if (view.scene !== "lesson") size = Math.round(size * ZOOM_STEP ** settings.zoom);

  const spare = Math.max(0, room.down - size * rows);
  const panelIsBelow =
    getComputedStyle(dock).flexDirection === "column" && dock.offsetLeft < stage.offsetWidth;
  const panelHeight = hasLastingPanel(view) ? room.down + FRAME - stage.clientHeight : 0;
  const roomBelow = Math.max(panelHeight, panelIsBelow ? ROOM_FOR_PANEL : 0);
  const above = Math.floor(Math.max(0, spare - roomBelow) / 2);
  grid.style.setProperty("--size", `${size}px`);
  grid.style.marginTop = `${above}px`;
  byId("paused").style.bottom = `${spare - 2 * above}px`;
  return turn;
}

/**
 * @param {{ across: number, down: number }} room
 * @param {number} columns
 * @param {number} rows
 */
function fit(room, columns, rows) {
  const across = room.across / columns;
  const whole = Math.min(across, room.down / rows, LARGEST);
  const fitsAcross = across >= SMALLEST_ACROSS;
  let size = whole;
  if (whole < SMALLEST_UNSCROLLED) {
    size = fitsAcross
      ? Math.min((room.across - scrollbar()) / columns, WHEN_SCROLLING)
      : WHEN_SCROLLING;
  }
  return { size: Math.floor(size), whole, fitsAcross };
}

/** The width that a scroll bar takes. On phones it is none. */
function scrollbar() {
  const viewport = byId("viewport");
  viewport.style.overflowY = "scroll";
  const width = viewport.offsetWidth - viewport.clientWidth;
  viewport.style.overflowY = "";
  return width;
}
