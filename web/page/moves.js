// Where every gesture on the board ends up, whichever device made it.

import { cells, grid, squareAt } from "./board.js";
import { now } from "./clock.js";
import { animate, byId } from "./dom.js";
import { isReady, send, view } from "./game.js";
import { announce } from "./messages.js";
import { t } from "./texts.js";

// A first open that takes longer than this has left the player tapping at a board they cannot see.
const BLIND_AFTER = 500;

let buoyIsPressed = false;
/** @type {{ since: number } | null} a first open that the engine has yet to answer */
let firstOpen = null;

/** The gesture for a tap or a click: what the pad has pressed. */
export const tap = () => (buoyIsPressed ? "tap-buoy" : "tap-open");

/** @param {boolean} pressed */
export function pressBuoy(pressed) {
  buoyIsPressed = pressed;
  byId("open").setAttribute("aria-pressed", `${!pressed}`);
  byId("buoy").setAttribute("aria-pressed", `${pressed}`);
  grid.classList.toggle("buoying", pressed);
}

byId("open").addEventListener("click", () => choose(false));
byId("buoy").addEventListener("click", () => choose(!buoyIsPressed));

/** @param {boolean} pressed */
function choose(pressed) {
  pressBuoy(pressed);
  announce(t(pressed ? "mode.buoy" : "mode.open"));
}

export const acceptsMoves = () =>
  view.scene === "lesson" || (view.scene === "game" && ["ready", "playing"].includes(view.phase));

/**
 * Callers leave the page as it is until this settles. Chromium holds the engine's reply back for a
 * whole frame if the input has changed anything on the screen.
 * @param {Gesture} gesture
 * @param {number} place
 * @param {{ withCue?: boolean }} [options] a finger hides its square, so a hold needs a wider cue
 */
export async function makeMove(gesture, place, { withCue = false } = {}) {
  const opensFirst = gesture === "tap-open" && view.scene === "game" && !view.laid;
  const isBlind = isReady
    ? firstOpen && now() - firstOpen.since > BLIND_AFTER
    : firstOpen || !opensFirst;
  if (!acceptsMoves() || isBlind) return;
  const cell = cells[place];
  const isFirst = opensFirst && !firstOpen;
  if (isFirst) firstOpen = { since: now() };
  if (!isReady) cell.classList.add("waiting");
  const size = [view.width, view.height];
  const reply = await send("move", { gesture, ...squareAt(place), size });
  if (isFirst) firstOpen = null;
  cell.classList.remove("waiting");
  if (withCue && reply?.cue !== undefined) cue(cell);
}

/** @param {HTMLElement} cell */
function cue(cell) {
  animate(cell, "cue", 450);
  // Browsers refuse, with an error in the console, to vibrate before a first tap.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(15);
}
