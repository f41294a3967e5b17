// Zooming about a point: two fingers, Control with the wheel, or a trackpad's pinch.

import { clamp } from "./geometry.js";

/** @import { Parts } from "./board.js" */
/** @import { Point, Shot } from "./framing.js" */

const SLOP = 8;
const WHEEL_RESTS_AFTER = 140;
const LARGEST_WHEEL_STEP = 20; // a notch of a wheel is ten times a step of a trackpad

/** @param {Parts} parts */
export function listenToPinches({ lens, camera, forgetPresses }) {
  const { viewport } = lens;
  /** @type {{ shot: Shot, from: Point, to: Point, corner: DOMRect } | null} */
  let pinch = null;
  /** @type {{ x: number, y: number, apart: number } | null} two fingers, as they landed */
  let landed = null;
  let wheelScale = 1;
  let wheelTimer = 0;

  /**
   * @param {number} scale since the pinch began
   * @param {Point} point on the screen
   */
  function follow(scale, { x, y }) {
    if (!pinch) forgetPresses();
    const corner = pinch?.corner ?? viewport.getBoundingClientRect();
    const to = { x: x - corner.left, y: y - corner.top };
    pinch = { shot: lens.shot, from: to, ...pinch, to, corner };
    camera.pinch(pinch.shot, scale, pinch.from, to);
  }

  function finish() {
    if (pinch && lens.isPreviewing) camera.endPinch(pinch.to);
    [pinch, landed, wheelScale] = [null, null, 1];
  }

  /** @param {TouchList} touches */
  function pairOf({ 0: a, 1: b }) {
    const apart = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, apart };
  }

  /** @param {TouchEvent} event */
  function countFingers({ touches }) {
    finish();
    if (touches.length === 2) landed = pairOf(touches);
  }

  // Touch events, unlike pointer events, go on after the first finger has begun to pan.
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    viewport.addEventListener(type, countFingers, { passive: true });
  }

  viewport.addEventListener("touchmove", (event) => {
    if (!landed || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault(); // on iOS, CSS alone does not stop page zoom
    const pair = pairOf(event.touches);
    const travel = Math.hypot(pair.x - landed.x, pair.y - landed.y, pair.apart - landed.apart);
    if (!pinch && travel < SLOP) return; // two thumbs may just be tapping
    if (!event.cancelable) lens.stopPanning();
    if (!pinch) follow(1, landed);
    follow(pair.apart / landed.apart, pair);
  });

  viewport.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode ? event.deltaY * LARGEST_WHEEL_STEP : event.deltaY;
    wheelScale *= Math.exp(-clamp(pixels, -LARGEST_WHEEL_STEP, LARGEST_WHEEL_STEP) / 100);
    follow(wheelScale, { x: event.clientX, y: event.clientY });
    wheelScale = lens.shot.size / (pinch?.shot.size ?? 1); // nothing builds up beyond the limits
    clearTimeout(wheelTimer);
    wheelTimer = setTimeout(finish, WHEEL_RESTS_AFTER);
  });

  // Safari's own events: for a trackpad on a Mac, and beside the touch events on iOS.
  for (const type of ["gesturestart", "gesturechange", "gestureend"]) {
    viewport.addEventListener(type, (event) => {
      event.preventDefault();
      if (landed || navigator.maxTouchPoints) return;
      const { scale, clientX, clientY } = /** @type {MouseEvent & { scale: number }} */ (event);
      if (type === "gestureend") finish();
      else follow(scale, { x: clientX, y: clientY });
    });
  }
}
