// Which part of the board is in sight, how large, and whether it is turned.

import { fit } from "./geometry.js";

/** @import { Squares } from "./squares.js" */
/** @import { Insets, Picture } from "./types.js" */

const SMALLEST_TO_READ = 15;
const ZOOM_STEP = 1.2;
const FRAME = 8;

/**
 * @param {HTMLElement} viewport
 * @param {Squares} squares
 */
export function createCamera(viewport, squares) {
  let [size, turned] = [0, false];

  /** The width that a scroll bar takes. On phones it is none. */
  function scrollbar() {
    viewport.style.overflowY = "scroll";
    const width = viewport.offsetWidth - viewport.clientWidth;
    viewport.style.overflowY = "";
    return width;
  }

  return {
    get turned() {
      return turned;
    },

    /**
     * Size the squares as if no panel were open, so that a hint does not move them under a finger.
     * @param {Picture} picture
     * @param {Insets} insets
     * @param {number} zoom
     * @returns {boolean} whether that changed their size or their turn
     */
    frame(picture, { bottom, reserved, lasting }, zoom) {
      const before = `${size} ${turned}`;
      const free = viewport.offsetHeight - FRAME;
      const room = { across: viewport.offsetWidth - FRAME, down: free + bottom };
      ({ size, turned } = fit(picture, room, scrollbar()));
      const rows = turned ? picture.width : picture.height;
      const besidePanel = Math.floor(free / rows);
      if (lasting && besidePanel >= SMALLEST_TO_READ) size = Math.min(size, besidePanel);
      if (!picture.fixed) size = Math.round(size * ZOOM_STEP ** zoom);
      const spare = room.down - size * rows - Math.max(lasting ? bottom : 0, reserved);
      squares.grid.style.setProperty("--size", `${size}px`);
      squares.grid.style.marginTop = `${Math.floor(Math.max(0, spare) / 2)}px`;
      return before !== `${size} ${turned}`;
    },

    /**
     * @param {number} place
     * @param {ScrollLogicalPosition} [where]
     */
    show(place, where = "nearest") {
      squares.cells[place]?.scrollIntoView({ block: where, inline: where });
    },
  };
}
