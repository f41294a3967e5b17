// A browser may lock a pan to one axis. Where CSS cannot forbid that, this moves the other one.

import { afterPaint } from "../common/dom.js";

const AXES = /** @type {const} */ ([
  ["x", "clientX", "scrollLeft"],
  ["y", "clientY", "scrollTop"],
]);

/**
 * It watches where the board is, as a new layout can change the scroll offsets and move nothing.
 * @param {import("./lens.js").Lens} lens
 */
export function followSlantedPans(lens) {
  if (CSS.supports("scroll-axis-lock", "none")) return;
  const { viewport } = lens;
  /** @type {{ grip: number, last: number }[]} the board's way from the finger, and where it was left */
  let axes = [];
  /** @type {Touch} */
  let finger;

  /** @param {TouchEvent} event */
  function begin({ touches }) {
    if (touches.length === 0) return end(axes);
    finger = touches[0];
    axes = (touches.length === 1 ? AXES : []).map(([way, client]) => ({
      grip: lens.shot[way] - finger[client],
      last: lens.shot[way],
    }));
  }

  /** @param {typeof axes} ended a busy page hears of a pan's scroll only after the finger has lifted */
  function end(ended) {
    afterPaint(() => {
      if (axes === ended) axes = [];
    });
  }

  /** @param {Event} event */
  function follow(event) {
    finger = /** @type {TouchEvent} */ (event).touches?.[0] ?? finger;
    const isMoved = axes.map(({ last }, axis) => Math.abs(lens.shot[AXES[axis][0]] - last) >= 1);
    const locked = isMoved.indexOf(false);
    if (locked < 0 || !isMoved.includes(true)) return;
    const [way, client, scroll] = AXES[locked];
    viewport[scroll] += lens.shot[way] - axes[locked].grip - finger[client];
    axes[locked].last = lens.shot[way];
  }

  const passive = { passive: true };
  for (const type of ["touchmove", "scroll"]) viewport.addEventListener(type, follow, passive);
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    viewport.addEventListener(type, begin, passive);
  }
}
