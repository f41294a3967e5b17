// What the board can do without for its first moments: the map, effects, pinching and the pointer.

import { createEffects } from "./effects.js";
import { createMap } from "./map.js";
import { listenToPinches } from "./pinch.js";
import { createPointer } from "./pointer.js";

/** @typedef {ReturnType<typeof addExtras>} Extras */

/** @param {import("./board.js").Parts} parts */
export function addExtras(parts) {
  const { lens, camera, squares } = parts;
  const [map, effects] = [createMap(lens, camera, squares), createEffects(squares)];
  const pointer = createPointer(squares);
  lens.chart.append(effects.veil, pointer.element);
  lens.viewport.after(map.element, effects.ring);
  // While a frame is on its way, Chromium holds back the answer to a move.
  squares.grid.addEventListener("pointerdown", effects.stop);
  listenToPinches(parts);
  return { map, effects, pointer };
}
