"""The engine as the browser gets it: other Python, 32 bits, and a trimmed standard library."""

import base64
import inspect
import json
from pathlib import Path

import pytest

from minesweeper import best_guess, deal, puzzle, read, write
from minesweeper.app.commands import HANDLERS
from minesweeper.formats import FORMATS
from minesweeper.puzzle_board import RULES
from tests.engine import recordings
from tests.engine import tab as tab_module
from tests.engine.examples import true_guesses
from tests.pictures.small import SMALL_BOARD
from tests.pyodide import shipped_python

CODES = ["utf-8-sig", "utf-16", "utf-32", "latin-1"]


@pytest.fixture(scope="module")
def python(site):
    with shipped_python(site) as run:
        yield run


def test_a_seed_gives_the_same_board_as_under_cpython(python):
    sizes = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 170), (60, 40, 500), (6, 6, 20)]
    kinds = [{"no_guess": False}, {}, {"logic": "gentle"}, {"logic": "tricky"}]
    requests = [
        (size, kind | {"seed": seed}) for size in sizes for kind in kinds for seed in (0, -(2**70))
    ]
    theirs = python(
        "from minesweeper import deal, write\n"
        f"json.dumps([write(deal(*size, (1, 0), **kind), 'tatham') for size, kind in {requests}])"
    )
    assert theirs == [write(deal(*size, (1, 0), **kind), "tatham") for size, kind in requests]


def test_a_seed_gives_the_same_puzzle_as_under_cpython(python):
    requests = [(RULES[at:], {"grade": 1 + at % 2, "seed": at}) for at in range(len(RULES))]
    theirs = python(
        "from minesweeper import puzzle, write\n"
        f"json.dumps([write(puzzle(rules, **more), 'link') for rules, more in {requests}])"
    )
    assert theirs == [write(puzzle(rules, **more), "link") for rules, more in requests]


def test_the_best_guess_is_the_same_as_under_cpython(python):
    guesses = [*true_guesses((30, 16, 99), range(15)), *true_guesses((60, 60, 750), [1])]
    texts = [write(position, "mine") for position in guesses]
    texts += ["100x1x1\n" + "H" * 100, "10x10x99\n" + "HHHHHHHHHH\n" * 10]  # the deepest searches
    theirs = python(
        "from minesweeper import best_guess, read\n"
        f"json.dumps([repr(best_guess(read(text))) for text in {texts}])"
    )
    assert theirs == [repr(best_guess(read(text))) for text in texts]


def test_every_command_gives_the_same_reply_as_under_cpython(python, monkeypatch):
    python("from minesweeper.app import App; app = App(); '0'")
    sent = set()

    class BothApps(tab_module.App):
        def handle(self, request):
            sent.add(json.loads(request)["command"]["type"])
            reply = super().handle(request)
            assert python(f"app.handle({request!r})") == json.loads(reply), request
            return reply

    monkeypatch.setattr(tab_module, "App", BothApps)
    stored = json.loads(
        (Path(__file__).parent.parent / "released/v1/storage.json").read_text("utf-8")
    )
    tab, day = tab_module.Tab(stored), {"date": "2027-01-01"}
    for type in ["play", "pause", "new-game", "undo", "play", "odds", "hint", "hint", "dismiss"]:
        tab.send(type)
    tab.send("turn-frame", by=1)
    tab.lose()
    for type in ["report", "why", "leave", "take-back", "skills", "share", "export-formats"]:
        tab.send(type)
    tab.win()
    exports = [tab.send("export", format=format, **day)["file"] for format in FORMATS]
    tab.send("review")
    tab.send("seek", step=2)
    tab.send("try-again")
    for exported in exports[: FORMATS.index("svg")]:  # that is only written
        text = exported["text"]
        for data in [("é\n" + text).encode(code) for code in CODES] if text else []:
            assert "error" not in tab.send("load", size=1, bytes=base64.b64encode(data).decode())
        assert "error" not in tab.send("load", size=1, bytes=exported["bytes"])
    tab.send("link", fragment="#board=cut")
    tab.send("preview", size=1, text="⬜⬜⬜\n1️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣")
    assert tab.send("picture-size", width=4000, height=3000)["scale"] < 1
    assert "error" not in tab.look_at(SMALL_BOARD)
    tab.send("edge", side="right", by=-1)
    tab.send("brush", brush="1", alike=False)
    tab.send("type", key="x", place=0)
    tab.send("reshape", sides=[4, 4], mines=None, cut=["right", "bottom"])
    for type in ("solve", "illustrate", "edit"):
        assert "error" not in tab.send(type)
    for data in recordings.FILES.values():
        assert "error" not in tab.send("load", size=1, bytes=base64.b64encode(data).decode())
        tab.send("seek", time=700)
    tab.send("restore", size=1, bytes=tab.send("backup", **day)["file"]["bytes"])
    tab.deal()
    question = tab.send("daily", level="hard", **day)
    tab.confirm(question, yes=True)
    tab.send("today")
    tab.send("look-away")
    tab.send("look-back")
    tab.send("first-game")
    tab.send("chart")
    tab.send("puzzle")
    tab.send("daily-puzzle", **day)
    tab.send("clue", id=tab.view["clues"][0]["id"])
    tab.move(tab.where(".")[0])
    for type in ["offer-endless", "add-to-set", "endless", "make-ahead", "hint", "hint", "hint"]:
        tab.send(type)
    tab.send("drills")
    for type in ("onward", "try-it", "play-on"):
        tab.send(type)
    tab.send("hint")
    tab.send("lesson", key="count")
    tab.send("check-custom", sides=[5, 5], mines=99)
    tab.send("configure", preferences={"keep": True}, byOtherTab=False)
    tab.send("catch-up", stored={"records": "damaged"})
    tab.choose(level="easy")
    tab.send("press", **tab.aim((1, 1)))
    tab.send("pad", buoying=True)
    tab.records()
    wanted = {"level": "all", "grade": "all", "result": "all", "sort": "rate"}
    for type in ("history", "history-file"):
        tab.send(type, filter=wanted, count=9)
    tab.send("erase")
    assert sent == set(HANDLERS)


def test_damaged_replays_fare_as_under_cpython(python):
    damaged = [
        data for whole in recordings.FILES.values() for data in recordings.mutated(whole, 60)
    ]
    theirs = python(
        "from minesweeper import FormatError, read\n"
        f"{inspect.getsource(recordings.outcome)}\n"
        f"json.dumps([outcome(data) for data in {damaged}])"
    )
    assert theirs == list(map(recordings.outcome, damaged))


@pytest.mark.parametrize("code", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_text_needs_no_mark(python, code):
    data = "3x1x1\nH1H".encode(code)
    assert python(f"from minesweeper import read; str(read({data}).width)") == 3


@pytest.fixture
def shipped_tab(python, monkeypatch):
    """Makes tabs whose engine runs under Pyodide."""

    class ShippedApp:
        def __init__(self):
            python("from minesweeper.app import App; app = App(); '0'")

        def handle(self, request):
            return json.dumps(python(f"app.handle({request!r})"))

    monkeypatch.setattr(tab_module, "App", ShippedApp)
    return tab_module.Tab


@pytest.mark.parametrize(
    "text",
    ["[" * 50_000, '{"a":' * 50_000, '["]",' * 50_000, '["\\\\",' * 50_000, '"' + '\\"' * 50_000],
    ids=["lists", "objects", "closed in strings", "escapes", "endless string"],
)
def test_deep_nesting_is_damage_and_does_not_overflow_the_stack(shipped_tab, text):
    tab = shipped_tab(dict.fromkeys(["game", "choice", "records", "replay:1"], text))
    tab.send("review", id="1")
    assert [key.split(":")[0] for key in tab.stored] == ["aside"] * 4
    assert "Nothing was imported" in tab.load('{"kind":"sea-mines-backup","data":' + text)["error"]


def test_an_error_in_python_reaches_the_worker_with_its_cause(python):
    with pytest.raises(AssertionError, match="BoardError: A board of 9×9 holds"):
        python("from minesweeper import deal; deal(9, 9, 99)")
