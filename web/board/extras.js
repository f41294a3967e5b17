// What the board can do without for its first moments: the map, effects, pinching and a puzzle's clues.

import { createClues, describeSquares } from "./clues.js";
import { createEffects } from "./effects.js";
import { createMap } from "./map.js";
import { neighbourNames } from "./neighbours.js";
import { listenToPinches } from "./pinch.js";
import { createPointer } from "./pointer.js";
import { followSlantedPans } from "./slant.js";
import { createSurround } from "./surround.js";

/** @typedef {ReturnType<typeof addExtras>} Extras */

/** @param {import("./board.js").Parts} parts */
export function addExtras(parts) {
  const { lens, camera, squares } = parts;
  const [map, effects] = [createMap(lens, camera, squares), createEffects(squares)];
  const [pointer, clues] = [createPointer(squares), createClues(parts)];
  const surround = createSurround(parts);
  lens.layer.prepend(surround.under);
  lens.layer.append(surround.over, effects.cover, pointer.element, clues.element);
  lens.viewport.after(map.element, effects.ring);
  // While a frame is on its way, Chromium holds back the answer to a move.
  squares.grid.addEventListener("pointerdown", effects.stop);
  listenToPinches(parts);
  followSlantedPans(lens);

  /** Follow a new picture. A large board's rows cut off their marks, unless they are told of them. */
  function draw() {
    map.paint();
    clues.draw();
    surround.draw();
    if (!squares.grid.classList.contains("large")) return;
    const marked = [...squares.overlays].flatMap(([place, { mark, start }]) =>
      mark || start ? squares.cells[place].parentElement : [],
    );
    for (const row of squares.grid.children) {
      row.classList.toggle("marked", marked.includes(/** @type {HTMLElement} */ (row)));
    }
  }

  /** @param {number} place */
  const readAround = (place) =>
    parts.listeners.onSay(neighbourNames(squares.shape, place, squares.characters));

  return { map, effects, pointer, clues, surround, draw, readAround, describe: describeSquares };
}
