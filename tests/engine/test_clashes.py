"""Hints on buoys that cannot all be right."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from minesweeper import Board
from minesweeper.coach import clashes
from minesweeper.coach.advice import advise

from . import brute_force
from .examples import tangled_position
from .pictures import board_from, position_from
from .tab import Tab


def having(position, frame, kind):
    return {position.grid.square(at) for at, mark in frame.marks.items() if mark.kind == kind}


@pytest.mark.parametrize(
    ("picture", "mines", "words", "lit", "framed"),
    [
        ("1F.. F... ....", 3, "lit 1 touches 2 buoys", {(0, 0)}, {(1, 0), (0, 1)}),
        (
            "F1.1.1F....",
            3,
            "the 3 lit numbers would not",
            {(1, 0), (3, 0), (5, 0)},
            {(0, 0), (6, 0)},
        ),
        ("1.FF ....", 2, "the lit number and the mine count", {(0, 0)}, {(2, 0), (3, 0)}),
        ("FF..", 1, "has only 1 mine", set(), {(0, 0), (1, 0)}),
    ],
)
def test_a_clash_is_pointed_out_on_the_marks(picture, mines, words, lit, framed):
    position = position_from(picture, mines)
    advice = advise(position, None)
    assert words in str(advice.nudge.text)
    assert having(position, advice.nudge, "number") == lit
    assert having(position, advice.nudge, "move") == framed
    assert (advice.action, advice.squares) == ("lift", position.grid.pack(framed))


def test_buoys_are_questioned_exactly_when_no_layout_fits_them():
    rng, met = Random(1), Counter()
    squares = [(x, y) for x in range(4) for y in range(4)]
    for _ in range(400):
        board = Board(4, 4, rng.sample(squares, 4))
        opened = board.grid.pack(rng.sample(squares, 5)) & board.safe_bits
        position = board.seen(opened, board.grid.pack(rng.sample(squares, 4)) & ~opened)
        layouts = list(brute_force.layouts(position))
        advice = advise(position, None)
        assert (advice.action == "lift") != any(position.buoys <= mines for mines in layouts)
        if framed := having(position, advice.nudge, "move"):
            met[advice.nudge.text.key] += 1
            assert not having(position, advice.nudge, "wrong")
            assert not any(framed <= mines for mines in layouts)
            for buoy in framed:  # none is disproved, and none is proved
                assert {buoy in mines for mines in layouts} == {True, False}
    assert met.keys() >= {"hint.too-many-buoys", "hint.clash", "hint.clash-with-count"}


def test_the_third_press_lifts_the_buoys_and_the_fourth_goes_on():
    tab = Tab().begin(board_from(".*.. .... ...*", first=(0, 0)))
    tab.move((1, 0), "buoy")
    tab.move((0, 1), "buoy")
    assert "touches 2 buoys" in tab.send("hint")["view"]["coach"]["text"]
    assert "take the 2 framed buoys off" in tab.send("hint")["view"]["coach"]["text"]
    assert tab.send("hint")["announce"] == "2 buoys taken off."
    assert tab.where("b") == []
    assert "have to guess" in tab.send("hint")["view"]["coach"]["text"]


def test_in_a_loaded_position_too_the_hint_lifts_them_and_goes_on():
    tab = Tab()
    tab.load("4x3x3\n1FHH\nFHHH\nHHHH\n")
    assert "touches 2 buoys" in tab.send("hint")["view"]["coach"]["text"]
    tab.send("hint")
    tab.send("hint")
    assert tab.where("b") == []
    assert "have to guess" in tab.send("hint")["view"]["coach"]["text"]


def test_a_crowded_number_is_seen_in_a_tangle():
    tangle = tangled_position()
    position = replace(tangle, buoy_bits=tangle.grid.around(tangle.grid.index((5, 5))))
    assert "touches 8 buoys" in str(advise(position, (5, 5)).nudge.text)


def test_with_no_buoy_left_and_a_clash_out_of_reach_the_hint_opens_the_safe_square(monkeypatch):
    monkeypatch.setattr(clashes, "_WORK_FOR_EACH_PART", 0)
    position = position_from("011... 01.... 012... ...... ....FF ....FF", 4)
    advice = advise(position, None)
    assert advice.action == "open"
    assert not advice.squares & position.buoy_bits


def test_a_position_with_only_mines_left_is_no_guess():
    assert "open already" in str(advise(position_from("1. 11", 1), None).nudge.text)
