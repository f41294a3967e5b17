// The Open and Buoy buttons, which say what a tap does.

import { grid } from "./board.js";
import { byId } from "./dom.js";
import { announce } from "./messages.js";
import { t } from "./texts.js";

let buoyIsPressed = false;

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
