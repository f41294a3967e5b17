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

  /** @param {TouchEvent} event */
  function begin({ touches }) {
    axes = (touches.length === 1 ? AXES : []).map(([scroll, client]) => ({
      origin: viewport[scroll] + touches[0][client],
      left: viewport[scroll],
    }));
  }

  /** @param {TouchEvent} event */
  function follow({ touches }) {
    const isMoved = axes.map(({ left }, way) => viewport[AXES[way][0]] !== left);
    const locked = isMoved.indexOf(false);
    if (locked < 0 || !isMoved.includes(true)) return;
    const [scroll, client] = AXES[locked];
    viewport[scroll] = axes[locked].origin - touches[0][client];
    axes[locked].left = viewport[scroll];
  }

  viewport.addEventListener("touchstart", begin, { passive: true });
  viewport.addEventListener("touchmove", follow, { passive: true });
}
