import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings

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
from minesweeper.grid import indices
from minesweeper.logic import refusal
from minesweeper.logic.analysis import fitting_counts, walk
from minesweeper.logic.deduce import certain
from minesweeper.logic.work import Work
from tests.conftest import SAMPLES, needs_samples

from . import brute_force
from .examples import tangled_position
from .pictures import position_from
from .strategies import doubtful_positions, positions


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


def refused(position, advise=odds):
    with pytest.raises(ImpossiblePositionError) as caught:
        advise(position)
    return caught.value


def fits_with_only(position, numbers, counts):
    """Whether a layout with one of these counts meets these numbers, by trying them all."""
    closed, values = sorted(brute_force.closed_squares(position)), position.numbers
    around = {at: brute_force.neighbours(at, position.width, position.height) for at in numbers}
    return any(
        all(len(around[at].intersection(mines)) == values[at] for at in numbers)
        for count in counts
        for mines in combinations(closed, count)
    )


@given(doubtful_positions().filter(lambda position: brute_force.odds(position) is None))
def test_a_small_conflict_names_just_the_numbers_that_it_takes(position):
    error = refused(position)
    counts = [position.mine_count] if "mine count" in str(error) else range(17)
    assert not fits_with_only(position, error.numbers, counts)
    for number in error.numbers:
        assert fits_with_only(position, error.numbers - {number}, counts)
        assert str(number) in str(error)


@given(positions(longest=3))
def test_the_counts_that_fit_match_brute_force(position):
    expected = [
        n for n in range(10) if brute_force.odds(replace(position, mine_count=n)) is not None
    ]
    assert indices(fitting_counts(walk(position, Work()))) == expected


@pytest.fixture(scope="module")
def large():
    board = deal(150, 150, 4500, seed=1)
    return board.seen(board.safe_bits & (1 << board.grid.rows[-3].start) - 1)


@pytest.fixture
def spent(monkeypatch):
    """The work that was granted, from any budget."""
    granted, spend = [], Work.spend

    def counting(work, units):
        spend(work, units)
        granted.append(units)

    monkeypatch.setattr(Work, "spend", counting)
    return granted


@pytest.mark.parametrize("advise", [odds, hint])
def test_a_wrong_count_on_a_large_board_is_told_the_counts_that_fit(large, advise, spent):
    advise(large)
    to_answer = sum(spent)
    spent.clear()
    error = refused(replace(large, mine_count=4050), advise)
    assert sum(spent) < 10 * to_answer
    fewest, most = map(int, re.search(r"from (\d+) to (\d+), not 4050", str(error)).groups())
    for count, beyond in (fewest, fewest - 1), (most, most + 1):
        assert odds(replace(large, mine_count=count))
        assert refused(replace(large, mine_count=beyond)).numbers


@pytest.mark.parametrize("advise", [odds, hint])
def test_a_wrong_number_on_a_large_board_is_named_with_few_others(large, advise, spent):
    advise(large)
    to_answer = sum(spent)
    for at in Random(1).sample(sorted(large.counts)[:-1000], 8):
        spent.clear()
        error = refused(replace(large, counts={**large.counts, at: large.counts[at] + 1}), advise)
        assert sum(spent) < 10 * to_answer
        assert large.grid.square(at) in error.numbers
        assert len(error.numbers) <= 12


def test_a_small_conflict_with_the_count_is_named_on_a_large_board(large):
    (square,) = refused(replace(large, mine_count=0)).numbers
    assert large.numbers[square] > 0


@pytest.mark.parametrize(
    ("picture", "mines", "words"),
    [
        (".1" + "1.1" * 20, 20, "need a mine count of 21, not 20"),
        (".1" + "1.1" * 20 + "1...", 21, "any mine count from 22 to 24, not 21"),
    ],
)
def test_many_numbers_give_way_to_the_counts_that_fit(picture, mines, words):
    assert words in str(refused(position_from(picture, mines)))


@pytest.mark.parametrize(("mines", "named"), [(2, 3), (38, 4)], ids=["too few", "too many"])
def test_a_count_that_is_far_out_is_refuted_by_a_few_separate_numbers(mines, named, no_work):
    error = refused(position_from(".1." * 20 + ".", mines))
    assert len(error.numbers) == named
    assert f"a mine count of {mines} conflicts with the 1 at (1, 0)" in str(error)


def test_counts_with_gaps_are_not_given_as_a_range():
    message = refusal._counts_that_fit([20, 22, 24], 25)
    assert "only some mine counts from 20 to 24, and not 25. The nearest is 24." in str(message)


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr(refusal, "Work", lambda limit: Work(0))


@given(position=doubtful_positions().filter(lambda position: brute_force.odds(position) is None))
@settings(suppress_health_check=list(HealthCheck))
def test_the_numbers_are_in_conflict_even_with_no_work_to_narrow_them(position, no_work):
    assert not fits_with_only(position, refused(position).numbers, [position.mine_count])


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
