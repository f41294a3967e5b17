// Carries the engine's clock forward between replies. It sleeps while that is stopped.

/** A monotonic timestamp in milliseconds. */
export const now = () => Math.floor(performance.now());

/**
 * The player's local date, as YYYY-MM-DD.
 * @param {Date} date
 */
export function dayOf(date) {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

/**
 * mm:ss, or h:mm:ss from one hour.
 * @param {number} milliseconds
 */
export function formatClock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((n) => `${n}`.padStart(2, "0"));
  return (hours ? [hours, ...parts] : parts).join(":");
}

export class Clock {
  #reading = 0;
  /** @type {number | null} */
  #readAt = null;
  #timer = 0;
  #show;
  onSecond = () => {};

  /** @param {(text: string) => void} show */
  constructor(show) {
    this.#show = show;
  }

  get isRunning() {
    return this.#readAt !== null;
  }

  get elapsed() {
    return this.#reading + (this.#readAt === null ? 0 : now() - this.#readAt);
  }

  /**
   * @param {number} milliseconds
   * @param {number | null} runningSince the timestamp of that reading, if the clock is running
   */
  set(milliseconds, runningSince) {
    this.#reading = milliseconds;
    this.#readAt = runningSince;
    this.#draw();
  }

  #draw() {
    const time = this.elapsed;
    this.#show(formatClock(time));
    clearTimeout(this.#timer);
    if (!this.isRunning) return;
    const tick = () => {
      this.#draw();
      this.onSecond();
    };
    this.#timer = setTimeout(tick, 1001 - (time % 1000));
  }
}
