// Shows that there is more of the board: a shade at each edge that hides some, and a small map.

import { setAttribute } from "../common/dom.js";
import { h } from "../common/elements.js";
import { clearOf, hiddenEdges, MAP_ROOM, NO_INSETS } from "./framing.js";
import { clamp, extent, onScreen } from "./geometry.js";
import { isWater } from "./states.js";

/** @import { Camera } from "./camera.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Squares } from "./squares.js" */

const MARGINS = 16;
const [SHORTEST_SIDE, LONGEST_SIDE] = [24, MAP_ROOM - MARGINS];

const [WATER, LAND, BUOY, HIT] = [
  [232, 243, 241, 255],
  [27, 112, 148, 255],
  [255, 201, 51, 255],
  [255, 127, 102, 255],
];

/**
 * @param {Lens} lens
 * @param {Camera} camera
 * @param {Squares} squares
 */
export function createMap(lens, camera, squares) {
  const [canvas, frame] = [h("canvas"), h("div", { id: "in-sight" })];
  const map = h("div", { id: "map" }, canvas, frame);
  const edges = h("div", { id: "edges", "aria-hidden": "true" }, map);
  let drawn = "";

  /** One pixel for each square. */
  function paint() {
    const { shape, characters } = squares;
    const wanted = `${shape.turned} ${shape.width} ${characters}`;
    if (map.hidden || !characters || drawn === wanted) return;
    drawn = wanted;
    const [width, height] = extent(shape);
    const image = new ImageData(width, height);
    for (let place = 0; place < characters.length; place++) {
      const [[column, row], character] = [onScreen(shape, place), characters[place]];
      const other = character === "b" ? BUOY : character === "h" ? HIT : LAND;
      image.data.set(isWater(character) ? WATER : other, 4 * (row * width + column));
    }
    Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  }

  /** Follow the camera. During a pan, this only moves a small layer. */
  function follow() {
    const { shape, room, insets, isZoomedIn } = camera;
    const { shot } = lens;
    const hidden = hiddenEdges(shape, shot, clearOf(room, NO_INSETS));
    setAttribute(edges, "data-more", hidden.join(" "));
    // A hint may have left the board partly off the top. The map then goes in the gap beneath it.
    const isInGap = !isZoomedIn && hidden.includes("top") && !insets.bottom;
    map.classList.toggle("low", isInGap);
    map.toggleAttribute("hidden", !isZoomedIn && !isInGap);
    if (map.hidden) return;
    const [columns, rows] = extent(shape);
    const gap = room.height - shot.y - rows * shot.size;
    const side = isInGap ? clamp(gap - MARGINS, SHORTEST_SIDE, LONGEST_SIDE) : LONGEST_SIDE;
    const scale = side / Math.max(columns, rows);
    const clear = clearOf(room, insets);
    /** @type {(at: number, corner: number, count: number) => number} */
    const onMap = (at, corner, count) => scale * clamp((at - corner) / shot.size, 0, count);
    const [left, right] = [clear.left, clear.right].map((x) => onMap(x, shot.x, columns));
    const [top, bottom] = [clear.top, clear.bottom].map((y) => onMap(y, shot.y, rows));
    Object.assign(map.style, {
      width: `${columns * scale}px`,
      height: `${rows * scale}px`,
      translate: `${-insets.right}px ${insets.top}px`,
    });
    Object.assign(frame.style, {
      translate: `${left}px ${top}px`,
      width: `${Math.round(right - left)}px`,
      height: `${Math.round(bottom - top)}px`,
    });
    paint();
  }

  /** @param {PointerEvent} event */
  function goTo({ clientX, clientY }) {
    const { left, top, width, height } = map.getBoundingClientRect();
    const [columns, rows] = extent(camera.shape);
    camera.centreOn((columns * (clientX - left)) / width, (rows * (clientY - top)) / height);
  }

  map.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    map.setPointerCapture(event.pointerId);
    goTo(event);
  });
  map.addEventListener("pointermove", (event) => {
    if (map.hasPointerCapture(event.pointerId)) goTo(event);
  });

  return { element: edges, paint, follow };
}
