import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formatsFor } from "../../web/common/formats.js";
import { bestOf } from "../../web/common/languages.js";
import { t, useCatalogue, useLook, word, written } from "../../web/common/texts.js";

const english = JSON.parse(
  readFileSync(new URL("../../minesweeper/texts/en.json", import.meta.url), "utf8"),
);

function use(language, entries = {}, browserLanguages = []) {
  useCatalogue({ language, entries, english }, formatsFor(language, browserLanguages));
}

test("a language has its own plural forms", () => {
  const forms = ["one", "few", "many"].map((form) => [`move.opened_${form}`, `${form} {{count}}`]);
  use("ru", Object.fromEntries(forms));
  const worded = [1, 2, 5, 21].map((count) => t("move.opened", { count }));
  assert.deepEqual(worded, ["one 1", "few 2", "many 5", "one 21"]);
});

test("English, with English plurals, stands in for a missing entry", () => {
  use("ru");
  const worded = [1, 21].map((count) => t("move.opened", { count }));
  assert.deepEqual(worded, ["Opened 1 square.", "Opened 21 squares."]);
});

test("the look chooses a whole sentence, also inside another", () => {
  use("en", english);
  const rest = { key: "hint.did-buoy", values: { count: 2 } };
  const message = { key: "list.sentences", values: { first: "Yes.", rest } };
  const worded = ["harbor", "classic"].map((look) => {
    useLook(look);
    return word(message);
  });
  assert.deepEqual(worded, ["Yes. 2 buoys set.", "Yes. 2 flags set."]);
});

test("a value stays text", () => {
  use("de", { quote: "{{text}}" });
  assert.equal(t("quote", { text: "{{text}} $& <b> 2.5" }), "{{text}} $& <b> 2.5");
});

const FIGURES = [1234, 12345, 2.5, ["decimal", "01:02.30"], ["whole", "500,000"]];
for (const [language, browser, expected] of [
  ["en", ["en-US@posix"], "1234 12,345 2.5 01:02.30 500,000 Dec 25, 2026"],
  ["en", ["de-DE", "en-GB"], "1234 12,345 2.5 01:02.30 500,000 25 Dec 2026"],
  ["de", ["en-US"], "1234 12.345 2,5 01:02,30 500.000 25.12.2026"],
  ["es", ["es-MX"], "1234 12,345 2.5 01:02.30 500,000 25 dic 2026"],
  ["ja", [], "1234 12,345 2.5 01:02.30 500,000 2026/12/25"],
  ["ar", ["ar-EG"], "1234 12,345 2.5 01:02.30 500,000 25\u200f/12\u200f/2026"],
]) {
  test(`numbers and dates in ${language}, in a browser set to ${browser}`, () => {
    use(language, {}, browser);
    assert.equal([...FIGURES, ["date", "2026-12-25"]].map(written).join(" "), expected);
  });
}

test("the first language that there is, or has a near relative, is chosen", () => {
  const languages = { en: "", es: "", "pt-BR": "", "pt-PT": "", "zh-CN": "" };
  for (const [wanted, expected] of [
    [["es-MX", "en"], "es"],
    [["it", "pt"], "pt-BR"],
    [["PT-pt"], "pt-PT"],
    [[null, "", "zh_cn"], "zh-CN"],
    [["constructor", "<b>", undefined], "en"],
  ]) {
    assert.equal(bestOf(languages, wanted), expected);
  }
});
