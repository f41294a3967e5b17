"""The playing aids, which are off until the player turns them on."""

from random import Random

import pytest

from minesweeper import deal
from minesweeper.app.games import saves
from tests.browser.boards import BOARD, MINE, NUMBER, OTHER_MINE, OTHER_SAFE, SAFE

from .tab import Tab


def with_aids(tab, *names):
    preferences = {"keep": True} | dict.fromkeys(names, True)
    tab.send("configure", preferences=preferences, byOtherTab=False)
    return tab


def shown(tab, square):
    return tab.view["squares"][tab.aim(square)["place"]]


def moves(tab):
    return [
        (move.action.value, move.square) for move in saves.from_text(tab.reply["save"]).game.moves
    ]


def test_with_no_aid_the_game_is_as_it_was_released():
    tab = Tab().begin(BOARD)
    tab.move((0, 2), "tap")
    assert shown(tab, MINE) == "."
    tab.send("pad", buoying=True)
    for gesture, square in [("hold", MINE), ("hold", SAFE), ("tap", SAFE)]:
        tab.move(square, gesture)
    assert (shown(tab, MINE), shown(tab, SAFE), shown(tab, (0, 2))) == ("b", ".", "1")


def test_a_number_is_dimmed_exactly_when_what_can_be_seen_says_that_it_is_finished():
    rng = Random(1)
    board = deal(16, 16, 40, seed=1)
    tab = with_aids(Tab(), "dim").begin(board)
    dimmed = set()
    for _ in range(60):
        square = rng.choice(tab.where("."))
        tab.move(square, "buoy" if square in board.mines or rng.random() < 0.2 else "open")
        closed, buoys = set(tab.where(".")), set(tab.where("b"))
        for x, y in tab.where("12345678ABCDEFGH"):
            near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            number = len(near & board.mines)
            is_finished = len(near & buoys) == number and not near & closed
            assert shown(tab, (x, y)) == ("ABCDEFGH" if is_finished else "12345678")[number - 1]
        dimmed |= set(tab.where("ABCDEFGH"))
    assert len(dimmed) > 10


def test_a_question_mark_follows_a_buoy_and_is_no_move():
    tab = with_aids(Tab(), "notes").begin(BOARD)
    states = []
    for _ in range(3):
        expected = tab.view["holdShows"][shown(tab, SAFE)]
        tab.move(SAFE, "hold")
        states.append(shown(tab, SAFE))
        assert states[-1] == expected
    assert (states, moves(tab)[1:]) == (["b", "?", "."], [("b", SAFE)] * 2)


def noted(*squares):
    tab = with_aids(Tab(), "notes").begin(BOARD)
    for square in squares * 2:
        tab.move(square, "buoy")
    return tab


def test_no_rule_hint_or_count_heeds_a_question_mark():
    tab, plain = noted(SAFE, MINE), Tab().begin(BOARD)
    assert tab.view["unmarked"] == BOARD.mine_count
    assert tab.send("hint")["view"]["marks"] == plain.send("hint")["view"]["marks"]
    tab.move(MINE, "buoy")
    for mine in (MINE, OTHER_MINE):
        tab.move(mine, "buoy")
    tab.move(NUMBER)
    assert (shown(tab, SAFE), tab.where("?")) == ("2", [])


def test_question_marks_outlast_a_reload_take_back_and_turning_them_off():
    tab = Tab(noted(SAFE, OTHER_SAFE).stored)
    tab.send("play")
    assert tab.where("?") == []
    with_aids(tab, "notes").move(MINE)
    tab.send("take-back")
    assert tab.where("?") == [SAFE, OTHER_SAFE]


@pytest.mark.parametrize("gesture", ["tap", "open", "chord"])
def test_a_tap_buoys_only_sure_mines_and_records_single_moves(gesture):
    tab = with_aids(Tab(), "tapBuoys").begin(BOARD)
    tab.move(NUMBER, gesture)
    assert tab.where("b") == []
    for square in (SAFE, (2, 0)):
        tab.move(square)
    tab.move(NUMBER, gesture)
    assert moves(tab)[-2:] == [("b", OTHER_MINE), ("b", MINE)]


def test_a_tap_that_runs_out_of_buoys_says_so():
    tab = with_aids(Tab(), "tapBuoys").begin(BOARD)
    for x in range(2, 8):
        tab.move((x, 0), "buoy")
    assert "buoys" in tab.move((0, 2), "tap")["notice"]


def test_a_hold_opens_only_with_buoy_pressed():
    tab = with_aids(Tab(), "holdOpens").begin(BOARD)
    tab.move(MINE, "hold")
    tab.send("pad", buoying=True)
    assert (tab.view["opensBy"], tab.view["holdShows"]) == (["hold", "open"], {})
    tab.move(SAFE, "hold")
    assert (shown(tab, MINE), shown(tab, SAFE)) == ("b", "2")
