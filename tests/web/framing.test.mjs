import assert from "node:assert/strict";
import { test } from "node:test";
import * as framing from "../../web/board/framing.js";

const { NO_INSETS } = framing;
const PHONE = { width: 360, height: 560, pixel: 1 };
const HARD = { width: 30, height: 16, turned: true };
const SHEET = { ...NO_INSETS, bottom: 150 };

test("a board turns only if that makes its squares larger", () => {
  const rooms = [PHONE, { width: 440, height: 320 }, { width: 408, height: 402 }];
  assert.deepEqual(
    rooms.map((room) => framing.turnsIn(HARD, room)),
    [true, false, false],
  );
  assert.equal(framing.turnsIn({ width: 16, height: 16 }, PHONE), false);
  assert.equal(framing.turnsIn({ width: 4, height: 3 }, PHONE), false);
});

test("a whole board is whole at any size, in the device's own pixels", () => {
  for (const pixel of [1, 1 / 2, 1 / 2.625]) {
    for (let side = 5; side <= 100; side++) {
      const [room, shape] = [
        { ...PHONE, pixel },
        { width: side, height: 105 - side, turned: false },
      ];
      const size = framing.wholeSize(shape, room, SHEET);
      const shot = framing.centred(shape, size, room, SHEET);
      assert.deepEqual(framing.hiddenEdges(shape, shot, framing.clearOf(room, SHEET)), []);
      assert.ok(Math.abs(size / pixel - Math.round(size / pixel)) < 1e-9);
    }
  }
});

test("zooming keeps the point under the fingers", () => {
  const shot = framing.zoomed(
    { size: 20, x: 10, y: -40 },
    50,
    { x: 110, y: 60 },
    { x: 100, y: 70 },
  );
  assert.deepEqual(shot, { size: 50, x: 100 - 5 * 50, y: 70 - 5 * 50 });
});

test("a sheet lets the board be panned out from under it, and a clear board rests", () => {
  const rest = framing.centred(HARD, 18, PHONE, NO_INSETS);
  const [free, covered] = [NO_INSETS, SHEET].map((insets) =>
    framing.panRange(HARD, rest, PHONE, insets),
  );
  assert.deepEqual(free, { left: rest.x, right: rest.x, top: rest.y, bottom: rest.y });
  assert.deepEqual(covered, { ...free, top: 560 - 150 - 1 - 30 * 18 });
});

test("squares that are in sight are shown without a move, and others by the least", () => {
  const [shot, box] = [
    { size: 20, x: 0, y: 0 },
    { left: 0, top: 0, right: 200, bottom: 200 },
  ];
  assert.deepEqual(framing.showing(shot, { left: 8, top: 0, right: 10, bottom: 3 }, box), shot);
  const moved = framing.showing(shot, { left: 8, top: 12, right: 10, bottom: 14 }, box);
  assert.deepEqual(moved, { ...shot, y: -100 });
});
