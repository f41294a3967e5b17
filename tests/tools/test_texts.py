"""The catalogue, against the code that names its sentences."""

import ast
import json
import re

import pytest
from translate.storage.jsonl10n import I18NextV4File

from minesweeper import BoardError, deal
from minesweeper.texts import joined, say
from tests.conftest import ROOT

from .sources import page_sources, python_sources, type_errors

CATALOGUE = "minesweeper/texts/en.json"
ENGLISH = json.loads((ROOT / CATALOGUE).read_bytes())
KEY = r"[a-z]+\.[a-z0-9.-]*[a-z0-9]"
NOT_A_KEY = re.compile(r".*\.(js|json|py|txt|html|css|zip|mjs|meta\.url)")


def keys_in(catalogue):
    return {entry.partition("_")[0] for entry in catalogue}


def engine_nodes():
    for name, source in python_sources().items():
        if not name.startswith(("minesweeper/site/", "minesweeper/cli/")):
            yield from ast.walk(ast.parse(source))


def page_source():
    return "".join(page_sources().values()) + (ROOT / "web/index.html").read_text("utf-8")


def keys_written_in_full():
    strings = [node.value for node in engine_nodes() if isinstance(node, ast.Constant)]
    strings += re.findall(rf'"({KEY})"', page_source())
    keys = (text for text in strings if isinstance(text, str) and re.fullmatch(KEY, text))
    return {key for key in keys if not NOT_A_KEY.fullmatch(key)}


def missing_from(catalogue, folder):
    """The page builds some keys from typed parts, such as a level. tsc checks those."""
    missing = sorted(keys_written_in_full() - keys_in(catalogue))
    return missing or type_errors(folder, {CATALOGUE: json.dumps(catalogue)})


def test_every_sentence_that_the_code_names_exists(tmp_path):
    assert not missing_from(ENGLISH, tmp_path)


@pytest.mark.parametrize(
    "key",
    [
        *["if.side-not-safe", "lesson.one-two.done", "help.keys.3", "failure.no-script"],
        *["square.wrong", "mark.if-mine", "direction.8", "hold.750", "today.late"],
    ],
)
def test_a_deleted_sentence_is_missed(key, tmp_path):
    rest = {entry: text for entry, text in ENGLISH.items() if entry.partition("_")[0] != key}
    assert key in missing_from(rest, tmp_path)


def test_python_builds_no_key_from_parts():
    groups = tuple({key.partition(".")[0] + "." for key in ENGLISH})
    for node in engine_nodes():
        if isinstance(node, ast.JoinedStr):
            assert not ast.unparse(node)[2:].startswith(groups), ast.unparse(node)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "say":
            assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), ast.unparse(node)


def test_every_sentence_is_used():
    starts = tuple(re.findall(r"`([a-z]+\.[\w.-]*)\$\{", page_source()))
    unnamed = keys_in(ENGLISH) - keys_written_in_full()
    by_the_build_or_a_dialog_s_name = re.compile(
        r"app\.description|language\.name|\w+\.(title|yes|no)"
    )
    unused = [key for key in unnamed if not key.startswith(starts)]
    assert [key for key in unused if not by_the_build_or_a_dialog_s_name.fullmatch(key)] == []


@pytest.mark.parametrize("look", ["", "_classic"])
def test_an_entry_is_plain_or_has_both_english_plural_forms(look):
    for key in keys_in(ENGLISH):
        forms = {form for form in ("", "_one", "_other") if key + look + form in ENGLISH}
        assert forms in ({""}, {"_one", "_other"}) or (look and not forms), key
    assert all(re.fullmatch(rf"{KEY}(_classic)?(_one|_other)?", entry) for entry in ENGLISH)


def test_the_classic_look_has_its_own_sentence_wherever_harbor_says_buoy():
    twins = {entry.replace("_classic", ""): ENGLISH[entry] for entry in ENGLISH if "_cl" in entry}
    assert twins.keys() == {entry for entry, text in ENGLISH.items() if "buoy" in text.lower()}
    for entry, text in twins.items():
        assert re.findall(r"\{\{\w+", text) == re.findall(r"\{\{\w+", ENGLISH[entry])


def test_weblate_s_parser_reads_the_catalogue_and_writes_it_back():
    store = I18NextV4File.parsestring((ROOT / CATALOGUE).read_bytes())
    store.settargetlanguage("en")
    plurals = [unit for unit in store.units if len(getattr(unit.target, "strings", "x")) > 1]
    assert len(plurals) == sum(entry.endswith("_other") for entry in ENGLISH)
    assert json.loads(bytes(store)) == ENGLISH


def test_the_library_words_messages_in_english():
    counts = [say("move.opened", count=count) for count in (1, 0, 2)]
    text = "Opened 1 square., Opened 0 squares., Opened 2 squares."
    assert str(joined("list.commas", counts)) == text
    with pytest.raises(BoardError) as raised:
        deal(9, 9, 5, seed="{{seed}}")
    assert raised.value.args == ("A seed is a whole number, not '{{seed}}'.",)
