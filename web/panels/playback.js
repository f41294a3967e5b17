// Plays a review in real time. Between two moves it runs the clock and the pointer by itself.

/** @import { Review } from "../client/protocol.js" */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const LONGEST_FRAME = 250; // after a stall, go on from where it was

/**
 * @param {import("../frame/types.js").Page} page
 * @param {(time: number, isPlaying: boolean) => void} onTime
 */
export function createPlayback({ client, board }, onTime) {
  let [time, frame, lastFrameAt, speed] = [0, 0, 0, 1];
  let [isPlaying, isSeeking] = [false, false];

  /** @param {Review | undefined} review */
  function show(review) {
    const trail = review?.trail ?? [];
    const spot = trail.findLast(([at]) => at <= time) ?? trail[0];
    const [, x, y, buttons] = spot ?? [0, 0, 0, 0];
    const [left, right] = [LEFT, RIGHT].map((button) => Boolean(buttons & (button | MIDDLE)));
    board.showPointer(spot ? { x, y, left, right } : null);
    onTime(Math.min(time, review?.until ?? 0), isPlaying);
  }

  /** @param {{ step: number } | { time: number }} where */
  async function seek(where) {
    isSeeking = true;
    await client.send({ type: "seek", ...where, quiet: true });
    isSeeking = false;
  }

  /** @param {number} now */
  function advance(now) {
    const { review } = client.view;
    if (!review) return;
    frame = requestAnimationFrame(advance);
    time += speed * Math.min(Math.max(0, now - lastFrameAt), LONGEST_FRAME);
    lastFrameAt = now;
    // By time, not by step, so that a burst of moves does not hold the clock back.
    if (!isSeeking && time >= review.time + review.wait) {
      time = Math.max(time, review.until);
      seek({ time: Math.floor(time) });
    }
    show(review);
  }

  function stop() {
    isPlaying = false;
    cancelAnimationFrame(frame);
    show(client.view.review);
  }

  async function start() {
    if (client.view.review?.step === client.view.review?.steps) await seek({ step: 0 });
    isPlaying = true;
    lastFrameAt = performance.now();
    cancelAnimationFrame(frame);
    advance(lastFrameAt);
  }

  return {
    stop,
    toggle: () => (isPlaying ? stop() : start()),

    get speed() {
      return speed;
    },

    set speed(chosen) {
      speed = chosen;
    },

    /** @param {Review | undefined} before as it was when last followed */
    follow(before) {
      const { review, coach } = client.view;
      const isAnother = review?.id !== before?.id;
      if (isAnother || (review?.step !== before?.step && !isPlaying)) time = review?.time ?? 0;
      if (!review || isAnother || coach || document.hidden || review.step === review.steps) stop();
      else show(review);
    },
  };
}
