// Which kind of input the player used last.

/** @typedef {"touch" | "mouse" | "keys" | "buoying"} Device the last is a pointer with Buoy pressed */

/** @returns {(buoying: boolean) => Device} */
export function watchDevice() {
  /** @type {Device} */
  let device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** @param {PointerEvent | KeyboardEvent} event */
  function note(event) {
    if (event instanceof KeyboardEvent) device = "keys";
    else device = event.pointerType === "mouse" ? "mouse" : "touch";
  }
  addEventListener("pointerdown", note, true);
  addEventListener("keydown", note, true);
  return (buoying) => (buoying && device !== "keys" ? "buoying" : device);
}
