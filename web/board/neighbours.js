// What a screen reader is told lies around a square.

import { t } from "../common/texts.js";
import { around } from "./geometry.js";
import { stateName } from "./names.js";

/** @import { Shape } from "./geometry.js" */

const DIRECTIONS = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7, 8]);

/**
 * @param {Shape} shape
 * @param {number} place
 * @param {string} characters
 */
export function neighbourNames(shape, place, characters) {
  const named = around(shape, place).flatMap((at, way) =>
    at === null
      ? []
      : t("square.neighbour", {
          way: t(`direction.${DIRECTIONS[way]}`),
          state: stateName(characters[at]),
        }),
  );
  return named.join(" ");
}
