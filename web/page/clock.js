// Shows the engine's clock, and carries it forward between replies. It sleeps when that is stopped.

import { byId, setText } from "./dom.js";

const face = byId("clock");

let reading = 0;
/** @type {number | null} */
let readAt = null;
let timer = 0;
let onSecond = () => {};

/** A monotonic timestamp in milliseconds. */
export const now = () => Math.floor(performance.now());

export const isRunning = () => readAt !== null;

export const elapsed = () => reading + (readAt === null ? 0 : now() - readAt);

/**
 * @param {number} milliseconds
 * @param {number | null} runningSince the timestamp of that reading, if the clock is running
 */
export function setClock(milliseconds, runningSince) {
  reading = milliseconds;
  readAt = runningSince;
  draw();
}

/** @param {() => void} listener */
export function everySecond(listener) {
  onSecond = listener;
}

function draw() {
  const time = elapsed();
  const seconds = Math.floor(time / 1000);
  const hours = Math.floor(seconds / 3600);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((n) => `${n}`.padStart(2, "0"));
  setText(face, (hours ? [hours, ...parts] : parts).join(":"));
  clearTimeout(timer);
  if (readAt === null) return;
  timer = setTimeout(
    () => {
      draw();
      onSecond();
    },
    1001 - (time % 1000),
  );
}
