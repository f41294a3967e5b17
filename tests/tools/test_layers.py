"""Imports point one way, in Python and in the page. Each check is also shown to fail."""

import ast
import posixpath
import re
from pathlib import PurePosixPath

import pytest

from minesweeper.site.runtime import engine_files
from tests.conftest import ROOT

from .sources import page_sources, python_sources, suite_sources

# A part may import those in the rows above it, but not those beside it.
PYTHON_LAYERS = [
    "texts",
    "errors levels",
    "grid",
    "clue",
    "position zini trail",
    "board puzzle_board",
    "game",
    "replay",
    "logic bot_game pictures",
    "guessing",
    "coach dealing",
    "drawing",
    "formats",
    "disk",
    "library training puzzles",
    "app/protocol app/moment app/storage",
    "app/games app/bare",
    "app/records",
    "app/puzzles",
    "app/scenes",
    "app/session",
    "app/commands",
    "app __init__",
    "site",
    "cli",
    "__main__",
]
# The one exception: a class may call on the drawing, inside a method by which it shows itself.
SHOWS_ITSELF = re.compile(r"(def (?:__str__|_repr_svg_)\(self\).*\n)(?: +from \.+drawing\b.*\n)+")
# The page's parts, each with all that it may import besides itself.
PAGE_LAYERS = {
    "common": "",
    "engine": "common/languages",
    "tools": "",
    "board": "common",
    "client": "common engine/types engine/cache",
    "frame": "common client board/types",
    "dialogs": "common client frame/types",
    "panels": "common client frame/types dialogs/dialogs dialogs/sketch board/clues board/outlines",
    "later.js": "client frame board/extras dialogs/dialogs panels/panel",
    "main.js": "common client frame board/board board/types later",
}


def imports_of(name, source):
    """Each imported module's full name, as a list of its parts."""
    package = PurePosixPath(name).parts[:-1]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = list(package[: len(package) - node.level + 1]) if node.level else []
            module = base + (node.module.split(".") if node.module else [])
            yield from ([*module, alias.name] for alias in node.names)


def wrong_python_imports(sources):
    ranks = {part: rank for rank, row in enumerate(PYTHON_LAYERS) for part in row.split()}

    def part_of(parts):
        within = "/".join(parts[1:3])
        return within if within in ranks else parts[1].replace("__version__", "__init__")

    for name, source in sources.items():
        own = part_of(name.removesuffix(".py").split("/"))
        for parts in imports_of(name, SHOWS_ITSELF.sub(r"\1", source)):
            other = part_of(parts) if parts[0] == "minesweeper" else own
            if other != own and ranks.get(other, ranks["__init__"]) >= ranks[own]:
                yield own, other


def wrong_page_imports(sources):
    """Imports of types count too."""
    for name, source in sources.items():
        own = name.split("/")[1]
        allowed = [own, *PAGE_LAYERS[own].split()]
        for path in re.findall(r'(?:from |import\(?\s*)"(\.[^"]*)\.js"', source):
            target = posixpath.normpath(f"{name}/../{path}").removeprefix("web/")
            if target not in allowed and target.split("/")[0] not in allowed:
                yield own, target


def test_imports_point_one_way():
    assert list(wrong_python_imports(python_sources())) == []
    assert list(wrong_page_imports(page_sources())) == []


@pytest.mark.parametrize(
    ("name", "source", "found"),
    [
        ("coach/hint.py", "from ..dealing.deal import deal", ("coach", "dealing")),
        ("coach/hint.py", "import minesweeper.formats.mbf", ("coach", "formats")),
        ("board.py", "def seen(self):\n    from .drawing import draw\n", ("board", "drawing")),
        ("grid.py", "from . import board", ("grid", "board")),
        ("logic/odds.py", "from minesweeper import deal", ("logic", "deal")),
        ("app/records/book.py", "from ..scenes import game", ("app/records", "app/scenes")),
    ],
)
def test_a_wrong_import_in_python_is_found(name, source, found):
    assert list(wrong_python_imports({f"minesweeper/{name}": source})) == [found]


@pytest.mark.parametrize(
    ("name", "source", "target"),
    [
        ("board/mouse.js", 'import { now } from "../client/clock.js";', "client/clock"),
        ("board/keys.js", '/** @type {import("../client/protocol.js").View} */', "client/protocol"),
        ("panels/coach.js", 'import { Squares } from "../board/squares.js";', "board/squares"),
        ("client/client.js", 'import "../frame/messages.js";', "frame/messages"),
    ],
)
def test_a_wrong_import_in_the_page_is_found(name, source, target):
    assert list(wrong_page_imports({f"web/{name}": source})) == [(name.split("/")[0], target)]


def imported_tests(sources):
    return [
        (name, part)
        for name, source in sources.items()
        for parts in imports_of(name, source)
        for part in parts
        if part.startswith("test_")
    ]


def test_no_module_imports_a_test_module():
    """What tests share belongs in a helper or a fixture."""
    assert imported_tests(suite_sources()) == []
    for source in ("from .test_a import b", "from . import test_a", "import tests.engine.test_a"):
        assert imported_tests({"tests/engine/tab.py": source}) == [
            ("tests/engine/tab.py", "test_a")
        ]


def test_only_the_board_names_its_own_elements():
    named = re.compile(r'gridcell|role=.?grid|["#](viewport|board)"|scrollIntoView|dataset\.[xy]\b')
    users = {name.split("/")[1] for name, source in page_sources().items() if named.search(source)}
    assert users == {"board"}


def test_importing_a_module_of_the_page_changes_nothing():
    """At a module's top level, everything is a declaration, and none is a variable."""
    statement = re.compile(
        r"^(?!import|export \{|(export )?(const|class|(async )?function)\b)\w", re.M
    )
    scripts = {name: source for name, source in page_sources().items() if name.endswith(".js")}
    active = {name for name, source in scripts.items() if statement.search(source)}
    entry_points = ["main", "frame/early", "engine/worker", "engine/service-worker"]
    entry_points += [
        "engine/embedded-worker",
        "tools/bundle",
        "tools/bundle-single",
        "tools/compile",
    ]
    assert active == {f"web/{name}.js" for name in entry_points}


def test_the_browser_engine_has_no_io_clock_or_global_chance():
    sources = python_sources()
    for name in (path.relative_to(ROOT).as_posix() for path in engine_files()):
        for parts in imports_of(name, sources[name]) if name in sources else []:
            assert parts[0] not in {"time", "os", "sys", "io", "pathlib", "secrets", "rich"}, name
            assert parts[0] != "random" or parts[1:] == ["Random"], name
