// Where every gesture on the board ends up, whichever device made it.

import { cells, squareAt } from "./board.js";
import { now } from "./clock.js";
import { animate } from "./dom.js";
import { isReady, send, view } from "./game.js";

// A first open that takes longer than this has left the player tapping at a board they cannot see.
const BLIND_AFTER = 500;

/** @type {{ since: number } | null} a first open that the engine has yet to answer */
let firstOpen = null;

export const acceptsMoves = () =>
  view.scene === "lesson" || (view.scene === "game" && ["ready", "playing"].includes(view.phase));

/** @param {number} place */
const target = (place) => ({ ...squareAt(place), size: [view.width, view.height] });

/**
 * Tell the engine of a press that may become the first open, so that it can deal meanwhile.
 * @param {number} place
 */
export function notePress(place) {
  if (isReady && !view.laid) send("press", target(place));
}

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
  const reply = await send("move", { gesture, ...target(place) });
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
