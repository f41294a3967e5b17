import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addCatalogue, t, useLook, word } from "../../web/common/texts.js";

const english = new URL("../../minesweeper/texts/en.json", import.meta.url);
addCatalogue("en", JSON.parse(readFileSync(english, "utf8")));
addCatalogue("ru", {
  "move.opened_one": "one {{count}}",
  "move.opened_few": "few {{count}}",
  "move.opened_many": "many {{count}}",
  "game.new": "",
});

test("a language has its own plural forms", () => {
  const worded = [1, 2, 5, 21].map((count) => t("move.opened", { count }));
  assert.deepEqual(worded, ["one 1", "few 2", "many 5", "one 21"]);
});

test("English, with English plurals, stands in for a missing or empty entry", () => {
  assert.equal(t("hint.look", { count: 21 }), "Look at the 21 lit numbers together.");
  assert.equal(t("game.new"), "New game.");
});

test("the look chooses a whole sentence, also inside another", () => {
  const rest = { key: "hint.did-buoy", values: { count: 2 } };
  const message = { key: "list.sentences", values: { first: "Yes.", rest } };
  const worded = ["harbor", "classic"].map((look) => {
    useLook(look);
    return word(message);
  });
  assert.deepEqual(worded, ["Yes. 2 buoys set.", "Yes. 2 flags set."]);
});

test("a value stays text", () => {
  assert.equal(t("error.plain", { text: "{{text}} $& <b>" }), "{{text}} $& <b>");
});
