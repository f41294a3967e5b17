"""What comes back with a game: after a reload, a lost worker, Undo or another tab."""

import pytest

from minesweeper.app.games import saves
from minesweeper.game import Action, Move

from .tab import Tab
from .test_app import BOARD


@pytest.fixture
def tab():
    return Tab().begin(BOARD)


@pytest.mark.parametrize(
    "commands", [["pause", "play"], ["new-game", "undo"], ["lose", "take-back"]], ids="-".join
)
def test_buoy_stays_pressed_when_the_game_comes_back(tab, commands):
    tab.send("pad", buoying=True)
    for type in commands:
        tab.lose() if type == "lose" else tab.send(type)
    assert tab.move((0, 0), "tap")["view"]["squares"][0] == "b"


def test_buoy_stays_pressed_after_a_reload_a_restart_and_in_another_tab(tab):
    other = Tab(tab.stored)
    tab.send("pad", buoying=True)
    other.catch_up()
    assert [one.view["buoying"] for one in (other, Tab(tab.stored), tab.restarted())] == [True] * 3
    assert not tab.send("new-game")["view"]["buoying"]
    tab.send("pad", buoying=True)
    assert tab.restarted().view["buoying"]


def test_moves_that_were_taken_back_are_kept_with_their_places(tab):
    for square in [(1, 0), (0, 1), (0, 0), (4, 2)]:
        tab.move(square)
        tab.send("take-back")
        tab = Tab(tab.stored)
        tab.send("play")
    assert saves.from_text(tab.stored["game"]).taken_back == [
        (1, Move(Action.OPEN, (1, 0), 100)),
        (1, Move(Action.OPEN, (0, 1), 200)),
        (2, Move(Action.OPEN, (4, 2), 400)),
    ]
