"""The layers, the public names and the catalogues."""

import ast
import json
import re

import pytest

import minesweeper
from minesweeper import texts
from minesweeper.site.runtime import engine_files
from tests.conftest import ROOT

PACKAGE = ROOT / "minesweeper"
LAYERS = [
    {"texts", "errors", "grid", "levels", "position", "board", "game", "replay"},
    {"logic"},
    {"coach", "dealing", "formats"},
    {"app"},
    {"site"},
    {"cli", "__init__", "__main__"},
]


def imports_of(path):
    """Each imported module's full name, as a list of its parts."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) - node.level + 1]) if node.level else []
            module = base + (node.module.split(".") if node.module else [])
            yield from ([*module, alias.name] for alias in node.names)


def layer_of(name):
    return next(rank for rank, names in enumerate(LAYERS) if name.removesuffix(".py") in names)


def test_imports_point_one_way():
    for path in PACKAGE.rglob("*.py"):
        own = layer_of(path.relative_to(PACKAGE).parts[0])
        for parts in imports_of(path):
            if parts[0] == "minesweeper" and parts[1] != "__version__":
                assert layer_of(parts[1]) <= own, (path, parts)


def test_the_browser_engine_has_no_io_clock_or_global_chance():
    for path in engine_files():
        for parts in imports_of(path) if path.suffix == ".py" else []:
            assert parts[0] not in {"time", "os", "sys", "io", "pathlib", "secrets", "rich"}, path
            assert parts[0] != "random" or parts[1:] == ["Random"], path


def test_released_names_stay_exported():
    released = (
        "Board BoardError DealError FormatError Hint ImpossiblePositionError MinesweeperError"
    )
    released += " Position Replay Step WorkLimitError deal hint odds read write"
    assert sorted(minesweeper.__all__) == sorted(released.split())


def test_every_sentence_that_the_code_names_exists():
    engine = json.loads((PACKAGE / "texts" / "en.json").read_text())
    python = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    assert set(re.findall(r'(?:say\(|\.at\([\w.]+, )\s*"([\w.]+)"', python)) <= engine.keys()
    page = json.loads((ROOT / "web" / "texts" / "en.json").read_text())
    for folder, keys in {"page": page["first"], "later": page["first"] | page["later"]}.items():
        script = "".join(path.read_text() for path in (ROOT / "web" / folder).glob("*.js"))
        named = set(re.findall(r'\b(?:t|button)\(\s*"([\w-]+\.[\w.-]+)"', script))
        assert named - keys.keys() <= {"mark.odds"}  # marks come from the engine, which is later


@pytest.fixture
def _classic():
    texts.use("xx", "classic")
    yield
    texts.use("en", "harbor")


@pytest.mark.usefixtures("_classic")
def test_the_classic_look_says_flag_and_a_missing_language_says_english():
    assert texts.say("verdict.chord") == "The chord trusted a wrong flag."


@pytest.mark.parametrize("catalogue", ["minesweeper/texts/en.json", "web/texts/en.json"])
def test_no_sentence_spells_out_buoy(catalogue):
    entries = json.loads((ROOT / catalogue).read_text())
    del entries["words"]
    without_keys = re.sub(r'"[\w.-]+": |\{\w+\}', "", json.dumps(entries))
    assert "buoy" not in without_keys.lower()
