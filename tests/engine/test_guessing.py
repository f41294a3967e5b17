"""The best guess, held against trying every move on every layout."""

from collections import Counter, defaultdict
from functools import cache
from math import prod
from random import Random

import pytest
from hypothesis import given

from minesweeper import (
    Board,
    BoardError,
    ImpossiblePositionError,
    Position,
    WorkLimitError,
    best_guess,
    odds,
)
from minesweeper.coach.guess import remark_on, true_guess
from minesweeper.guessing import best, endgame, lookahead
from minesweeper.guessing.best import plan, survey
from minesweeper.guessing.outlook import Outlook
from minesweeper.guessing.pairs import unavoidable_pairs
from minesweeper.logic.work import Work

from . import brute_force
from .examples import tangled_position, true_guesses
from .pictures import board_from, position_from
from .strategies import positions
from .tab import Tab


def small_guesses():
    """Those of play, and those after one square of a board on which it may be any number."""
    yield from true_guesses((5, 3, 4), range(40))
    yield from true_guesses((7, 2, 4), range(20))
    rng, squares = Random(1), [(x, y) for x in range(4) for y in range(3)]
    for _ in range(12):
        first, *mines = rng.sample(squares, 3)
        position = Board(4, 3, mines).position_after([first])
        if 0 not in odds(position).values() and len(position.numbers) < 10:
            yield position


def split(position, square, layouts):
    around = brute_force.neighbours(square, position.width, position.height)
    by_number = defaultdict(list)
    for mines in layouts:
        if square not in mines:
            by_number[len(around & mines)].append(mines)
    return [frozenset(part) for part in by_number.values()]


def perfect_wins(position):
    """For each closed square, the share of layouts that are won by opening it next."""
    closed = brute_force.closed_squares(position)

    @cache
    def most(layouts):
        splits = (split(position, square, layouts) for square in closed)
        return max(
            (sum(map(most, parts)) for parts in splits if parts not in ([], [layouts])), default=1
        )

    every = frozenset(map(frozenset, brute_force.layouts(position)))
    return {at: sum(map(most, split(position, at, every))) / len(every) for at in closed}


@pytest.fixture(scope="module")
def solved():
    return [(position, perfect_wins(position)) for position in small_guesses()]


def test_an_endgame_is_played_perfectly(solved):
    safest_is_worse = 0
    for position, wins in solved:
        guess, chances = best_guess(position), odds(position)
        assert guess.win_chance == wins[guess.square] == max(wins.values())
        assert guess.safety == pytest.approx(1 - chances[guess.square], abs=1e-15)
        safest_is_worse += wins[min(chances, key=chances.get)] < guess.win_chance
    assert safest_is_worse > 5


def test_a_guess_in_an_endgame_is_poor_only_if_it_wins_clearly_less(solved):
    for position, wins in solved[::3]:
        for square in (square for square, chance in wins.items() if chance):
            remark = remark_on(position, square)
            assert (remark.better is None) == (wins[square] >= 0.95 * max(wins.values()))


def test_the_guesses_that_must_be_made_some_time_lose_nothing_by_going_first(solved):
    met = Counter()
    for position, wins in solved:
        outlook = survey(position, Work())
        sealed = (endgame.sealed_endgame(outlook, part, Work()) for part in outlook.parts)
        firsts = {
            "pair": [square for pair in unavoidable_pairs(outlook, Work()) for square in pair],
            "sealed": [search.best()[0] for search in sealed if search],
        }
        for kind, squares in firsts.items():
            met[kind] += len(squares)
            assert all(wins[position.grid.square(at)] == max(wins.values()) for at in squares)
    assert min(met["pair"], met["sealed"]) > 3


def test_the_estimate_weighs_the_risks_that_each_number_would_leave(solved, monkeypatch):
    monkeypatch.setattr(lookahead, "_may_tell", lambda *_: True)
    for position, _ in solved[::2]:
        outlook, every = survey(position, Work()), list(brute_force.layouts(position))
        for index in outlook.risk:
            square, expected = position.grid.square(index), 0
            others = brute_force.closed_squares(position) - {square}
            parts = split(position, square, map(frozenset, every))
            for part in parts if len(parts) > 1 else []:
                risks = sorted(sum(at in mines for mines in part) / len(part) for at in others)
                weighed = zip((0.7, 0.3, 0.2, 0.1), risks, strict=False)
                expected += len(part) * prod(1 - w * risk for w, risk in weighed if risk < 1)
            assert lookahead.score(outlook, index, Work()) == pytest.approx(expected / len(every))


@given(positions())
def test_a_provably_safe_square_comes_first_and_buoys_count_for_nothing(position):
    chances = brute_force.odds(position)
    if all(chance == 1 for chance in chances.values()):
        with pytest.raises(BoardError, match="nothing left to open"):
            best_guess(position)
        return
    guess = best_guess(position)
    assert guess.safety == pytest.approx(1 - chances[guess.square])
    assert (guess.safety == 1) == (0 in chances.values())
    assert guess == best_guess(Position(position.grid, position.mine_count, position.counts))


def test_without_work_it_falls_back_on_the_safest_square(monkeypatch):
    guesses = list(true_guesses((30, 16, 99), range(6)))
    safest = [min(chances, key=chances.get) for chances in map(odds, guesses)]
    assert [best_guess(position).square for position in guesses] != safest
    monkeypatch.setattr(best, "SEARCH_WORK", 0)
    monkeypatch.setattr(best, "ESTIMATE_WORK", 0)
    assert [best_guess(position).square for position in guesses] == safest


@pytest.mark.parametrize("size", [(30, 16, 99), (1, 1, 0), (255, 255, 13_000), (100, 1, 1)])
def test_a_closed_board_is_opened_at_a_corner(size):
    guess = best_guess(Position.from_numbers(*size, {}))
    assert guess.safety == pytest.approx(1 - size[2] / (size[0] * size[1]))
    assert guess.square == (0, 0) or size[1] == 1


def test_it_refuses_what_the_odds_refuse_unless_a_square_is_plainly_safe():
    with pytest.raises(BoardError, match="str"):
        best_guess("5x4x3")
    with pytest.raises(ImpossiblePositionError):
        best_guess(position_from("... 13.", 2))
    tangled = tangled_position()
    with pytest.raises(WorkLimitError):
        best_guess(tangled)
    wider = Position.from_numbers(50, 41, 560, tangled.numbers | {(49, 0): 0})
    assert best_guess(wider).safety == 1


def test_the_hint_marks_the_best_guess_and_calls_only_a_search_exact():
    keys = set()
    for position in true_guesses((30, 16, 99), range(45), first=(3, 3)):
        frame, guess = true_guess(position), best_guess(position)
        assert list(frame.marks) == [position.grid.index(guess.square)]
        words = str(frame.text)
        assert len(words.split()) <= 30
        assert "exactly" not in words or f"({round(100 * guess.win_chance)}%)" in words
        assert "this 50/50" not in words or guess.safety == 0.5
        assert "riskier" not in words or 1 - guess.safety > min(odds(position).values())
        keys.add(frame.text.key.removeprefix("guess."))
    assert keys >= {"coin-flip", "endgame", "riskier", "promising"}


def test_the_square_that_the_hint_shows_is_never_called_a_poor_guess():
    poor = 0
    for position in true_guesses((30, 16, 99), range(12), first=(3, 3)):
        assert remark_on(position, best_guess(position).square).better is None
        outlook = survey(position, Work())
        assert isinstance(outlook, Outlook)
        if plan(outlook, Work()).reason == "lookahead":
            riskiest = position.grid.square(max(outlook.risk, key=outlook.risk.get))
            poor += remark_on(position, riskiest).better is not None
    assert poor > 10


@pytest.mark.parametrize(
    ("picture", "fatal", "verdict", "words"),
    [
        (".*.. .... ...*", (1, 0), "better bet", "and another 88%"),
        (".* ..", (1, 0), "bad luck", "good guess"),
    ],
)
def test_the_verdict_and_review_tell_an_unlucky_guess_from_a_poor_one(
    picture, fatal, verdict, words
):
    tab = Tab().begin(board_from(picture, first=(0, 0)))
    assert verdict in tab.move(fatal)["view"]["result"]["text"]
    tab.send("review")
    assert words in tab.send("seek", step=1)["view"]["review"]["text"]
