// A browser may lock a pan to one axis. Where CSS cannot forbid that, this moves the other one.

const AXES = /** @type {const} */ ([
  ["scrollLeft", "clientX"],
  ["scrollTop", "clientY"],
]);

/** @param {HTMLElement} viewport */
export function followSlantedPans(viewport) {
  if (CSS.supports("scroll-axis-lock", "none")) return;
  /** @type {{ origin: number, left: number }[]} where each axis began, and where it was last left */
  let axes = [];
  /** @type {Touch} */
  let finger;

  /** @param {TouchEvent} event */
  function begin({ touches }) {
    finger = touches[0];
    axes = (touches.length === 1 ? AXES : []).map(([scroll, client]) => ({
      origin: viewport[scroll] + finger[client],
      left: viewport[scroll],
    }));
  }

  /** @param {Event} event a busy page hears of the scroll only after the move that made it */
  function follow(event) {
    finger = /** @type {TouchEvent} */ (event).touches?.[0] ?? finger;
    const isMoved = axes.map(({ left }, way) => viewport[AXES[way][0]] !== left);
    const locked = isMoved.indexOf(false);
    if (locked < 0 || !isMoved.includes(true)) return;
    const [scroll, client] = AXES[locked];
    viewport[scroll] = axes[locked].origin - finger[client];
    axes[locked].left = viewport[scroll];
  }

  const passive = { passive: true };
  for (const type of ["touchmove", "scroll"]) viewport.addEventListener(type, follow, passive);
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    viewport.addEventListener(type, begin, passive);
  }
}
