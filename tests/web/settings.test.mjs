import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  DEFAULTS,
  readSettings,
  withReleasedZoom,
  withZoom,
  zoomOf,
} from "../../web/client/settings-format.js";

const released = new URL("../released/v1/storage.json", import.meta.url);

test("what version 1 stored opens whole", () => {
  const { values, problem } = readSettings(JSON.parse(readFileSync(released, "utf8")).settings);
  const stored = { theme: "dark", look: "classic", hold: 500, keep: true };
  assert.deepEqual([values, problem], [{ ...DEFAULTS, ...stored }, undefined]);
});

test("version 1's one zoom goes to one size of board, once", () => {
  const { stored } = readSettings(JSON.parse(readFileSync(released, "utf8")).settings);
  const migrated = withReleasedZoom(stored, "30x16");
  assert.deepEqual([zoomOf(migrated, "30x16"), zoomOf(migrated, "9x9")], [1.2, 1]);
  assert.equal(withReleasedZoom(migrated, "9x9"), null);
});

test("only the latest zooms are kept, and an unusable one is ignored", () => {
  let stored = { zooms: { odd: "large" } };
  assert.equal(zoomOf(stored, "odd"), 1);
  for (let side = 5; side < 50; side++) stored = withZoom(stored, `${side}x5`, 2);
  assert.deepEqual([zoomOf(stored, "5x5"), zoomOf(stored, "49x5")], [1, 2]);
});

test("a missing or unusable setting has its default, and costs no other", () => {
  const { values, problem } = readSettings('{"version":1,"keep":false,"hold":"long"}');
  assert.deepEqual([values, problem], [{ ...DEFAULTS, keep: false }, undefined]);
});

test("a setting that is not known here is written back", () => {
  assert.equal(readSettings('{"version":1,"tide":"high"}').stored.tide, "high");
});

test("a newer release's settings are still heeded, as far as they are known", () => {
  const { values, problem } = readSettings('{"version":99,"keep":false}');
  assert.deepEqual([values.keep, problem], [false, "newer"]);
});

test("text that is not settings is damaged", () => {
  for (const text of ["", "null", "[]", "7", '{"version":0}', '{"version":"1"}', '{"version":1']) {
    assert.equal(readSettings(text).problem, "damaged", text);
  }
});

test("migrations run in turn, from the stored version on", () => {
  const migrations = [(old) => ({ ...old, shade: old.colour }), (old) => ({ theme: old.shade })];
  for (const text of ['{"version":1,"colour":"dark"}', '{"version":2,"shade":"dark"}']) {
    const { values, stored } = readSettings(text, migrations);
    assert.deepEqual([values.theme, stored.version], ["dark", 3]);
  }
});
