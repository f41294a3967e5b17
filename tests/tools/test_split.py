"""The built worker, before and after the rest of its files arrive. CPython checks every reply."""

import lzma

import pytest

from minesweeper.site import runtime, split
from tests import hot_functions
from tests.conftest import build_site
from tests.engine.tab import Tab
from tests.engine.tour import first_games, many_games
from tests.pyodide import shipped_python
from tests.worker import beside_workers, shipped_worker


def test_first_games_need_none_of_the_rest_and_carry_on_when_it_comes(site):
    with beside_workers(site) as workers:
        first_games(tab := Tab())
        many_games(tab, 8)
        tab.deal()
        tab.send("pause", padding=" " * 30_000_000)  # so that Python's memory grows
        workers[0].let_the_rest_in()
        tab.send("play")
        tab.win()
        tab.send("review")
    assert not workers[0].has_waited, "Run python -m tests.hot_functions"


@pytest.mark.parametrize("commands", [0, 250], ids=["short log", "shortened log"])
def test_a_command_waits_for_a_rest_that_comes_cut_corrupt_or_not_at_all(site, commands):
    with beside_workers(site) as workers:
        tab = Tab().deal()
        workers[0].faults = ["corrupt", "missing"] if commands else ["cut", "cut", "cut", "corrupt"]
        for _ in range(commands):
            tab.move(tab.where(".F")[0], "buoy")
        tab.send("hint")
        assert not workers[0].has_waited
        tab.send("puzzle")
        assert workers[0].has_waited
        tab.send("leave")
        tab.send("play")
        tab.lose()


def test_the_move_to_the_whole_python_waits_until_no_game_is_running(site):
    with beside_workers(site) as workers:
        tab = Tab().deal()
        workers[0].let_the_rest_in()
        tab.send("hint")
        assert not workers[0].moves
        tab.send("pause")
        tab.send("play")
        assert (workers[0].moves, tab.win()["isWon"]) == (1, True)


LOAD_WITH_A_LATE_FILE = """
from pkgutil import get_data
from minesweeper.app.storage.store import GAME, Store
size = len(open("/lib/engine.zip", "rb").read())
open("/lib/engine.zip", "wb").write(bytes(size))
store = Store()
store.see({GAME: "sound"})
str(store.load(GAME, lambda text: get_data("minesweeper.texts", "en.json")))
"""


def test_stored_data_whose_reader_is_late_is_not_taken_for_damage(site):
    with shipped_python(site) as run, pytest.raises(AssertionError, match=r"en\.json is missing"):
        run(LOAD_WITH_A_LATE_FILE)


@pytest.mark.parametrize("can_start", [True, False])
def test_a_list_that_lacks_hot_functions_only_costs_time(site, tmp_path, monkeypatch, can_start):
    called = set()
    if can_start:
        with shipped_worker(site, *hot_functions.TRACING) as worker:
            pass
        called = hot_functions.called_by(worker)
    hot_functions.write_list(tmp_path / "hot.txt", called)
    monkeypatch.setattr(split, "HOT_FUNCTIONS", tmp_path / "hot.txt")
    quick = [{"id": lzma.FILTER_LZMA2, "preset": 0}]
    monkeypatch.setattr(
        runtime.Runtime,
        "packed",
        lambda _, content: lzma.compress(content, check=lzma.CHECK_CRC32, filters=quick),
    )
    with beside_workers(build_site(tmp_path / "site")) as workers:
        Tab().deal().win()
    assert workers[0].has_waited


def test_a_list_for_another_wasm_is_not_used():
    other = b"\0asm\1\0\0\0" + bytes([10, 5, 1, 3, 0, 1, 11])  # a code section with one body
    assert split.split_wasm(other) == (other, bytes(len(other)))
