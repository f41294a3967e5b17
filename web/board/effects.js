// What moves over the squares. It is only ever drawn on top: the squares themselves change at once.

import { afterPaint, animate, prefersStillness } from "../common/dom.js";
import { h } from "../common/elements.js";
import { extent, onScreen } from "./geometry.js";

/** @import { Squares } from "./squares.js" */
/** @import { Cue } from "./types.js" */

const CUE_TIMES = { flash: 400, pulse: 1500, drop: 220, ripple: 1600 };
const [PER_SQUARE, FADE, LONGEST_SPREAD] = [24, 90, 420];

/** @param {Squares} squares */
export function createEffects(squares) {
  const cover = h("canvas", { id: "cover", hidden: true, "aria-hidden": "true" });
  const ring = h("div", { id: "hold", hidden: true, "aria-hidden": "true" });
  const context = cover.getContext("2d");
  let frame = 0;

  function stop() {
    cancelAnimationFrame(frame);
    cover.toggleAttribute("hidden", true);
  }

  /**
   * Cover the squares that have just changed, a pixel each, and lift that outward from one square.
   * @param {number} origin
   */
  function spread(origin) {
    const { shape, changed } = squares;
    const isClassic = document.documentElement.dataset.look === "classic"; // it opens at once
    if (changed.length < 2 || isClassic || prefersStillness()) return;
    const [[width, height], [x, y]] = [extent(shape), onScreen(shape, origin)];
    const spots = changed.map((place) => {
      const [column, row] = onScreen(shape, place);
      return { column, row, distance: Math.hypot(column - x, row - y) };
    });
    const furthest = spots.reduce((most, { distance }) => Math.max(most, distance), 1);
    const pace = Math.min(PER_SQUARE, LONGEST_SPREAD / furthest);
    const start = performance.now();
    if (cover.width !== width || cover.height !== height) Object.assign(cover, { width, height });
    cover.hidden = false;
    let colour = "";

    function paint() {
      const time = performance.now() - start;
      if (!context || time > furthest * pace + FADE) return stop();
      colour ||= getComputedStyle(cover).color;
      context.clearRect(0, 0, width, height);
      context.fillStyle = colour;
      for (const { column, row, distance } of spots) {
        const left = Math.min(1, (distance * pace - time) / FADE + 1);
        if (left <= 0 || !distance) continue;
        context.globalAlpha = left;
        context.fillRect(column, row, 1, 1);
      }
      frame = requestAnimationFrame(paint);
    }

    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  }

  return {
    cover,
    ring,
    stop,

    /**
     * @param {Cue} cue
     * @param {number[]} places
     */
    cue(cue, places) {
      if (cue === "spread") return spread(places[0]);
      if (cue !== "ripple") {
        for (const place of places) animate(squares.cells[place], cue, CUE_TIMES[cue]);
        return;
      }
      // The ripple repaints every square, so the finished board goes first.
      const finished = squares.characters;
      afterPaint(
        () => squares.characters === finished && animate(squares.grid, cue, CUE_TIMES[cue]),
      );
    },

    /**
     * A finger hides its square, so a hold's progress shows beside it, if it will do anything.
     * @param {MouseEvent} finger
     * @param {number} milliseconds
     * @param {number} place
     * @param {import("./types.js").Picture} [picture]
     */
    showHold({ clientX, clientY }, milliseconds, place, picture) {
      const opens = picture?.holdOpens;
      if (!opens && !picture?.holdShows[squares.characters[place]]) return;
      ring.style.cssText = `--x: ${clientX}px; --y: ${clientY}px; --time: ${milliseconds}ms`;
      Object.assign(ring, { className: opens ? "opens" : "", hidden: false });
    },

    completeHold: () => ring.classList.add("held"),

    hideHold: () => ring.toggleAttribute("hidden", true),
  };
}
