import assert from "node:assert/strict";
import { test } from "node:test";
import {
  around,
  destination,
  extent,
  onScreen,
  outerCorners,
  placeAt,
} from "../../web/board/geometry.js";

const UPRIGHT = { width: 5, height: 3, turned: false };
const TURNED = { ...UPRIGHT, turned: true };

test("a turned board shows its rows as columns", () => {
  assert.deepEqual([...extent(TURNED), ...onScreen(TURNED, 9)], [3, 5, 1, 4]);
  for (const shape of [UPRIGHT, TURNED]) {
    for (let place = 0; place < 15; place++) {
      assert.equal(placeAt(shape, ...onScreen(shape, place)), place);
    }
  }
});

test("neighbours come in the screen's reading order, and stop at the edge", () => {
  assert.deepEqual(around(UPRIGHT, 4), [null, null, null, 3, null, 8, 9, null]);
  assert.deepEqual(around(TURNED, 4), [null, 3, 8, null, 9, null, null, null]);
});

test("keys move on the screen, and never off the board", () => {
  const moves = (shape) =>
    ["ArrowRight", "ArrowUp", "PageDown", "End", "x"].map((key) => destination(shape, 1, { key }));
  assert.deepEqual(moves(UPRIGHT), [2, 1, 11, 4, undefined]);
  assert.deepEqual(moves(TURNED), [6, 0, 4, 11, undefined]);
  assert.equal(destination(TURNED, 1, { key: "End", ctrlKey: true }), 14);
});

test("a corner is rounded where it has water on both sides", () => {
  const water = new Set([0, 1, 2, 5, 10, 11]);
  const coast = (place) => outerCorners(UPRIGHT, place, (at) => water.has(at));
  assert.deepEqual([6, 7, 3, 1].map(coast), ["ad", "", "", ""]);
});
