from random import Random

import pytest
from hypothesis import given, settings

from minesweeper import (
    BoardError,
    ImpossiblePositionError,
    WorkLimitError,
    deal,
    hint,
    odds,
    read,
)
from minesweeper.coach.advice import percent
from minesweeper.logic.deduce import certain
from tests.conftest import SAMPLES, needs_samples

from . import brute_force
from .pictures import position_from
from .strategies import doubtful_positions, positions


def tangled_position():
    """A lattice of open squares, all overlapping and none deciding anything."""
    rng = Random(1)
    rows = [
        "".join("." if x % 2 or y % 2 else rng.choice("34") for x in range(-1, 40))
        for y in range(-1, 40)
    ]
    return position_from(" ".join(rows), 560)


@settings(max_examples=200)
@given(positions())
def test_odds_and_certainties_match_brute_force(position):
    expected = brute_force.odds(position)
    assert odds(position) == {square: float(chance) for square, chance in expected.items()}
    safe, mines = (set(position.grid.unpack(squares)) for squares in certain(position))
    assert safe == {square for square, chance in expected.items() if chance == 0}
    assert mines == {square for square, chance in expected.items() if chance == 1}


@settings(max_examples=300)
@given(doubtful_positions())
def test_a_position_is_refused_exactly_when_no_layout_fits(position):
    if brute_force.odds(position) is not None:
        assert odds(position).keys() == brute_force.closed_squares(position)
        return
    for advise in (odds, hint):
        with pytest.raises(ImpossiblePositionError):
            advise(position)


@pytest.mark.parametrize(
    ("picture", "mines", "numbers", "words"),
    [
        ("1.... ..... ....4", 6, {(4, 2)}, r"the 4 at \(4, 2\) cannot be met"),
        ("..... 15... ..... ....1", 9, {(0, 1), (1, 1)}, r"the 1 at \(0, 1\), the 5 at \(1, 1\)"),
        ("...... 13.... ......", 1, {(1, 1)}, "mine count of 1"),
        ("..1 ...", 9, set(), "count of 9 is more than the closed squares, 5"),
    ],
)
def test_a_conflict_names_its_numbers(picture, mines, numbers, words):
    with pytest.raises(ImpossiblePositionError, match=words) as caught:
        odds(position_from(picture, mines))
    assert caught.value.numbers == numbers


def test_a_tangled_position_says_so():
    for advise in (odds, hint):
        with pytest.raises(WorkLimitError, match="too tangled"):
            advise(tangled_position())


def test_only_certainty_shows_as_0_or_100():
    assert [percent(chance) for chance in (0, 1e-9, 0.504, 0.9999, 1)] == [0, 1, 50, 99, 100]


def test_a_board_is_not_a_position():
    with pytest.raises(BoardError, match="need a Position"):
        odds(deal(9, 9, 10))


@needs_samples
def test_every_sample_has_its_published_odds():
    tables = sorted(SAMPLES.glob("mine/*.prob.tsv"))
    assert tables
    for table in tables:
        expected = {
            (x, y): float(value)
            for y, line in enumerate(table.read_text("utf-8").splitlines())
            for x, value in enumerate(line.split("\t"))
            if value != "-"
        }
        position = read(table.with_suffix("").with_suffix(".mine").read_bytes())
        assert odds(position) == pytest.approx(expected, abs=1e-5), table.name
