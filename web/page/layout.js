// How large the squares are, and whether the board is turned.

import { grid } from "./board.js";
import { byId } from "./dom.js";
import { settings } from "./settings.js";

const LARGEST = 60;
const SMALLEST_UNSCROLLED = 20; // below this, larger squares are worth scrolling down for
const SMALLEST_ACROSS = 18; // below this, they are worth scrolling sideways for too
const WHEN_SCROLLING = 24;
const ZOOM_STEP = 1.2;
const FRAME = 8;
const ROOM_FOR_PANEL = 140;

const [stage, dock] = ["stage", "dock"].map(byId);

/**
 * Size the squares for a board.
 * @param {View} view
 * @returns {boolean} whether to turn it
 */
export function fitBoard({ width, height }) {
  // Measured as if the panel were shut, so that a hint does not move the squares under a finger.
  dock.classList.add("measuring");
  const room = { across: stage.clientWidth - FRAME, down: stage.clientHeight - FRAME };
  dock.classList.remove("measuring");

  const upright = fit(room, width, height);
  const sideways = fit(room, height, width);
  const turn =
    width > height &&
    (upright.fitsAcross === sideways.fitsAcross
      ? sideways.whole > upright.whole
      : sideways.fitsAcross);
  const size = Math.round((turn ? sideways : upright).size * ZOOM_STEP ** settings.zoom);
  const spare = room.down - size * (turn ? width : height);
  const panelIsBeside = getComputedStyle(dock).flexDirection === "row";
  const lift = Math.max(0, spare - (panelIsBeside ? 0 : ROOM_FOR_PANEL)) / 2;
  grid.style.setProperty("--size", `${size}px`);
  grid.style.marginTop = `${Math.floor(lift)}px`;
  return turn;
}

/**
 * @param {{ across: number, down: number }} room
 * @param {number} columns
 * @param {number} rows
 */
function fit(room, columns, rows) {
  const across = room.across / columns;
  const whole = Math.min(across, room.down / rows);
  const fitsAcross = across >= SMALLEST_ACROSS;
  let size = Math.min(whole, LARGEST);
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
