// What the board can do without for its first moments: the map, the effects and pinching.

import { createEffects } from "./effects.js";
import { createMap } from "./map.js";
import { listenToPinches } from "./pinch.js";

/** @typedef {ReturnType<typeof addExtras>} Extras */

/** @param {import("./board.js").Parts} parts */
export function addExtras(parts) {
  const { lens, camera, squares } = parts;
  const [map, effects] = [createMap(lens, camera, squares), createEffects(squares)];
  lens.chart.append(effects.veil);
  lens.viewport.after(map.element, effects.ring);
  listenToPinches(parts);
  return { map, effects };
}
