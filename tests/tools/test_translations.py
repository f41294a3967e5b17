"""Each translation, against the English."""

import json
import re
import subprocess
from functools import cache

import pytest
from translate.storage.jsonl10n import I18NextV4File

from minesweeper.site import languages
from minesweeper.site.errors import BuildError
from tests.catalogues import CATALOGUES, ENGLISH, PLACEHOLDER, TRANSLATED
from tests.conftest import ROOT

LIST_FORMS = """
const rules = new Intl.PluralRules(process.argv[1]);
const forms = rules.resolvedOptions().pluralCategories.map((form) => [form, []]);
const numbers = Object.fromEntries(forms);
for (let number = 0; number < 200; number++) numbers[rules.select(number)].push(number);
console.log(JSON.stringify(numbers));
"""
# Where the count cannot be every number, a form that covers only one of those may leave it out.
COUNTS = {
    ("one.", "two.", "if.", "groups.", "count.at-least"): range(1, 17),
    ("hint.", "verdict.", "count.safe", "count.mines", "move.out-of"): range(1, 200),
    ("count.plain-safe", "count.plain-mines"): range(1, 200),
    "": range(200),
}
PLURAL = [entry.removesuffix("_other") for entry in ENGLISH if entry.endswith("_other")]
PLAIN = [entry for entry in ENGLISH if not entry.endswith(("_one", "_other"))]


@cache
def forms_of(tag):
    """CLDR's plural forms, each with the numbers below 200 that take it."""
    return json.loads(subprocess.check_output(["node", "-e", LIST_FORMS, tag]))


def names_in(text):
    return set(PLACEHOLDER.findall(text))


def test_the_languages():
    assert set(TRANSLATED) >= {"es", "pt-BR", "de", "fr", "ru", "ja", "zh-CN", "ar"}
    assert len({entries["language.name"] for entries in CATALOGUES.values()}) == len(CATALOGUES)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_it_has_every_key_with_all_its_plural_forms(tag):
    plurals = [f"{key}_{form}" for key in PLURAL for form in forms_of(tag)]
    # Weblate leaves out a form that is only for fractions, as Russian's `_other` is.
    spare = {f"{key}_other" for key in PLURAL if not forms_of(tag)["other"]}
    assert {entry for entry, text in CATALOGUES[tag].items() if text} | spare == {*PLAIN, *plurals}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_it_has_the_same_placeholders(tag):
    entries = CATALOGUES[tag]
    assert [key for key in PLAIN if names_in(entries[key]) != names_in(ENGLISH[key])] == []
    assert [key for key in entries if re.search("[{}]", PLACEHOLDER.sub("", entries[key]))] == []
    for key in PLURAL:
        one, other = (names_in(ENGLISH[f"{key}_{form}"]) for form in ("one", "other"))
        counts = next(counts for starts, counts in COUNTS.items() if key.startswith(starts))
        for form, numbers in forms_of(tag).items():
            is_one_number = len(set(numbers) & set(counts)) <= 1
            needed = one & other if is_one_number else one & other | other & {"count"}
            if text := entries.get(f"{key}_{form}"):
                assert needed <= names_in(text) <= one | other | {"count"}, key


@pytest.mark.parametrize("tag", TRANSLATED)
def test_its_sentences_are_not_english_and_classic_s_have_no_buoy(tag):
    entries = CATALOGUES[tag]
    sentences = [key for key in PLAIN if len(PLACEHOLDER.sub("", ENGLISH[key]).split()) > 3]
    assert [key for key in sentences if entries[key] == ENGLISH[key]] == []
    classic = [entry for entry in entries if "_classic" in entry]
    assert [one for one in classic if entries[one] == entries[one.replace("_classic", "")]] == []
    buoy = entries["square.buoy"].lower()
    assert [one for one in classic if buoy in entries[one].lower()] == []


@pytest.mark.parametrize("tag", TRANSLATED)
def test_weblate_s_parser_keeps_every_sentence(tag):
    store = I18NextV4File()
    store.settargetlanguage(tag)
    store.parse((ROOT / f"minesweeper/texts/{tag}.json").read_bytes())
    unused = tuple(f"_{form}" for form, numbers in forms_of(tag).items() if not numbers)
    assert {
        entry
        for entry, _ in CATALOGUES[tag].items() - json.loads(bytes(store)).items()
        if not entry.endswith(unused)
    } == set()


@pytest.fixture
def add_catalogue(tmp_path, monkeypatch):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/en.json").write_text(json.dumps(ENGLISH), "utf-8")
    monkeypatch.setattr(languages, "PACKAGE", tmp_path)
    return lambda name, data: (tmp_path / "texts" / name).write_bytes(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_english_fills_only_the_gaps_of_a_new_catalogue(add_catalogue, encoding):
    entries = {"button.hint": "Più", "game.new": "", "move.opened_one": "Uno"}
    add_catalogue("it.json", json.dumps(entries, ensure_ascii=False).encode(encoding))
    english, italian = languages.languages()
    assert (english.english, italian.sentence("button.hint")) == ({}, "Più")
    assert ENGLISH.keys() - italian.english.keys() == {"button.hint"}


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("it.json", b'{\n"a": "b",\n}', "not valid JSON.*line [23]"),
        ("it.json", '{"button.hint": "Più"}'.encode("cp1252"), "Save it as UTF-8"),
        ("it.json", b'{"button": {"hint": "Aiuto"}}', "button must be one text"),
        ("it.json", b"[]", "one text for each key"),
        ("it.json", b'{"result.wno": "In {{time}}"}', "result.wno is not a key"),
        ("it.json", b'{"result.won": "In {time}"}', r"result.won has \{time\},"),
        ("it.json", b'{"result.won": "In {{tempo}}"}', r"result.won has \{\{tempo\}\}"),
        ("Italian.json", b"{}", "language tag"),
    ],
)
def test_a_mistake_in_a_catalogue_stops_the_build(add_catalogue, name, data, cause):
    add_catalogue(name, data)
    with pytest.raises(BuildError, match=f"{name}.*{cause}"):
        languages.languages()
