"""The engine as the browser gets it: other Python, 32 bits, and a trimmed standard library."""

import inspect
import json

import pytest

from minesweeper import best_guess, deal, puzzle, read, write
from minesweeper.app.commands import FIRST_HANDLERS
from minesweeper.app.commands.later import LATER_HANDLERS
from minesweeper.puzzle_board import RULES
from tests.engine import recordings
from tests.engine import tab as tab_module
from tests.engine.examples import true_guesses
from tests.engine.stored import stored_by
from tests.engine.tour import every_command
from tests.pyodide import shipped_python
from tests.worker import beside_workers


@pytest.fixture(scope="module")
def python(site):
    with shipped_python(site) as run:
        yield run


def test_a_seed_gives_the_same_board_as_under_cpython(python):
    sizes = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 170), (60, 40, 500), (6, 6, 14)]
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


def test_every_command_gives_the_same_reply_as_under_cpython(site):
    """In the worker itself, which gets the rest of its files when a command needs them."""
    with beside_workers(site) as workers:
        every_command(tab_module.Tab(stored_by("v1")))
    assert workers[0].sent == {*FIRST_HANDLERS, *LATER_HANDLERS}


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
