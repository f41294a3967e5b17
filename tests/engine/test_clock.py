"""The player is charged only for the time in which they could see the board."""

import pytest

from minesweeper import write
from tests.browser.boards import BOARD

from .tab import Tab


def rush():
    tab = Tab()
    tab.send("drills", rush=True)
    return tab


def test_a_dialog_pauses_and_covers_the_game_and_closing_it_carries_on():
    tab = Tab().begin(BOARD)
    view = tab.send("look-away", after=1000)["view"]
    assert (view["phase"], view["covered"]) == ("paused", True)
    view = tab.send("look-back", after=60_000)["view"]
    assert (view["phase"], view["clock"]) == ("playing", 1000)


@pytest.mark.parametrize("before", ["pause", "new-game"])
def test_closing_a_dialog_starts_no_clock_that_was_not_running(before):
    tab = Tab().begin(BOARD)
    phase = tab.send(before)["view"]["phase"]
    tab.send("look-away")
    assert tab.send("look-back")["view"]["phase"] == phase


@pytest.mark.parametrize("command", ["lesson", "new-game"])
def test_nor_one_that_the_dialog_has_put_aside(command):
    tab = Tab().begin(BOARD)
    tab.send("look-away")
    tab.send(command, key="lone")
    assert tab.send("look-back")["view"]["phase"] != "playing"


@pytest.mark.parametrize("head_start", [0, 700])
def test_the_clock_starts_when_the_dealt_board_shows(head_start):
    tab = Tab()
    if head_start:
        tab.send("play")
    assert tab.move((8, 8), after=head_start)["startsNow"]
    reply = tab.send("pause", after=2500, waited=2000)
    assert (reply["view"]["clock"], reply["startsNow"]) == (head_start + 500, False)
    tab.send("play")
    assert tab.send("pause", after=2500, waited=2000)["view"]["clock"] == head_start + 3000


def test_commands_that_were_sent_during_the_deal_take_no_time():
    tab = Tab()
    tab.move((8, 8))
    tab.send("move", 300, waited=-1, gesture="buoy", **tab.aim(tab.where(".")[0]))
    assert (tab.reply["startsNow"], tab.view["clock"]) == (True, 0)
    assert tab.send("pause", after=2200, waited=1700)["view"]["clock"] == 500
    assert Tab(tab.stored).view["clock"] == 500


@pytest.mark.parametrize(("away", "back"), [("pause", "play"), ("look-away", "look-back")])
def test_rush_stops_and_hides_its_drill_while_the_player_is_away(away, back):
    tab = rush()
    view = tab.send(away, after=5300, waited=300)["view"]
    assert (view["covered"], view["task"]["rush"]["running"]) == (True, False)
    assert "move" not in view["can"]
    view = tab.send(back, after=600_000)["view"]
    assert view["task"]["rush"] == {"left": 175_000, "running": True, "goesOn": False}


def test_rush_does_not_go_on_to_the_next_drill_unseen():
    tab = rush()
    squares = tab.move(tab.where(".")[0])["view"]["squares"]
    left = tab.send("pause")["view"]["task"]["rush"]["left"]
    assert tab.send("onward")["view"]["squares"] == squares
    tab.send("play", after=9000)
    assert tab.send("onward", after=9000)["view"]["task"]["rush"]["left"] == left


def test_a_board_on_offer_leaves_the_clock_to_the_dialog_that_asks():
    tab = Tab().begin(BOARD)
    question = tab.load(write(BOARD, "link"))
    tab.send("look-away")
    tab.send("look-back", after=5000)
    view = tab.confirm(question, yes=False)["view"]
    assert (view["phase"], view["clock"]) == ("playing", 0)


def test_a_tap_from_long_before_the_board_shows_is_dropped():
    tab = Tab()
    squares = tab.move((8, 8))["view"]["squares"]
    tab.send("move", 600, waited=-1, gesture="buoy", **tab.aim(tab.where(".")[0]))
    assert tab.view["squares"] == squares
