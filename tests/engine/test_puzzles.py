"""The shipped puzzles and fresh ones, against a solver that shares no code with the engine."""

import hashlib
import re
from datetime import date, timedelta
from itertools import combinations
from statistics import median

import pytest

from minesweeper import (
    SKILLS,
    BoardError,
    DealError,
    FormatError,
    daily_puzzle,
    hint,
    odds,
    puzzle,
    read,
    voyage,
    write,
)
from minesweeper.app.scenes.lesson_plans import LESSONS
from minesweeper.cli.choose_puzzles import Slot, choose, way_through
from minesweeper.formats.puzzle_link import to_code, write_set
from minesweeper.grid import grid_of
from minesweeper.puzzle_board import RULES, Puzzle
from minesweeper.puzzles.lesson_stops import LESSON_STOPS
from minesweeper.puzzles.making import GRADES

from . import sat

MONDAY = date(2026, 12, 28)
POOL = [MONDAY + timedelta(days) for days in range(728)]


def checked_rounds(one):
    """Its hard rounds, once it is known to be sound and to need each of its kinds of clue."""
    assert max(one.width, one.height) <= 9
    assert set() < one.given < sat.sea_of(one) - one.mines
    for clue in one.clues:
        assert (clue.squares, clue.count) == (
            sat.counted_by(one, clue),
            len(clue.squares & one.mines),
        )
    zones = [clue.squares for clue in one.clues if clue.kind == "zone"]
    assert not any(first & second for first, second in combinations(zones, 2))
    for kind in {clue.kind for clue in one.clues} - {"number"}:
        assert sat.hard_rounds(one, without=kind) is None, kind
    rounds = sat.hard_rounds(one)
    assert rounds is not None
    return rounds


def most_clues_in_a_step(one):
    """Follow the hints to the end, and hold each step to the clues that it cites."""
    sea, opened, most, checked = sat.sea_of(one), set(one.given), 0, set()
    while found := hint(position := one.position_after(opened)):
        opened = sea - odds(position).keys()
        safe, mines = set(opened), set()
        for step in found.steps:
            assert all(clue in one.clues and clue.square in {None, *opened} for clue in step.clues)
            assert step.skill in SKILLS
            cited = [(clue.squares, clue.count) for clue in step.clues]
            cited += [(sea, len(one.mines))] * step.uses_mine_count
            if step not in checked:
                counted = set().union(*(squares for squares, _ in cited))
                proved = sat.forced(counted, cited, mines & counted, safe & counted)
                assert step.safe <= proved[0], step
                assert step.mines <= proved[1], step
            checked.add(step)
            safe, mines, most = safe | step.safe, mines | step.mines, max(most, len(step.clues))
        opened |= found.steps[-1].safe
    assert odds(position).keys() == one.mines
    return most


def test_no_released_puzzle_ever_changes():
    shipped = [one for chapter in voyage() for one in chapter.puzzles]
    later = [MONDAY + timedelta(728 * turn + 5) for turn in range(-1, 9)]
    links = "".join(write(one, "link") for one in [*shipped, *map(daily_puzzle, POOL + later)])
    assert hashlib.sha256(links.encode()).hexdigest()[:16] == "176e644e11a366d4"
    assert len({*shipped, *map(daily_puzzle, POOL)}) == 120 + 728


@pytest.mark.parametrize("at", range(8))
def test_a_chapter_is_fair_and_as_hard_as_it_should_be(at):
    puzzles = voyage()[at].puzzles
    rounds = median(map(checked_rounds, puzzles))
    assert (len(puzzles), rounds) == (15, [1, 2, 4, 5, 5, 6, 7, 9][at])
    assert max(map(most_clues_in_a_step, puzzles)) <= (5 if at == 7 else 4)


@pytest.mark.parametrize("at", range(8))
def test_hints_are_short_and_need_no_lesson_that_is_still_to_come(at):
    for number, one in enumerate(voyage()[at].puzzles):
        passed = [
            key for stop, keys in LESSON_STOPS.items() if stop <= (at, number) for key in keys
        ]
        steps = [step for found in way_through(one) for step in found]
        assert {step.skill for step in steps} <= {LESSONS[key].teaches for key in passed}
        words = [len(str(frame.text).split()) for step in steps for frame in step.frames()]
        assert max(words) <= 30


def test_each_rule_arrives_alone_in_a_tiny_puzzle():
    firsts = [chapter.puzzles[0] for chapter in voyage()[:6]]
    assert [one.rules for one in firsts] == [(), *((rule,) for rule in RULES)]
    assert (firsts[0].width, max(one.width for one in firsts)) == (4, 5)


@pytest.mark.parametrize("half", [POOL[:364], POOL[364:]], ids=["first year", "second year"])
def test_every_daily_puzzle_is_fair_and_the_week_gets_harder(half):
    rounds = [checked_rounds(daily_puzzle(day)) for day in half]
    by_weekday = [median(rounds[day::7]) for day in range(7)]
    assert by_weekday == sorted(by_weekday)
    assert (by_weekday[0], by_weekday[5]) == (2, 6)


def test_the_pool_comes_round_turned_and_still_fair():
    rounds = [daily_puzzle(MONDAY + timedelta(728 * turn + 6)) for turn in range(9)]
    assert (len(set(rounds)), rounds[0]) == (8, rounds[8])
    assert len(set(map(checked_rounds, rounds))) == 1


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    "rules",
    [("fog",), ("fog", "lines"), ("land", "fog", "zones"), ("fog", "lighthouses")],
    ids="+".join,
)
def test_a_fresh_puzzle_meets_its_request(rules, grade):
    one = puzzle(rules, size=(8, 7), grade=grade, seed=grade)
    assert (one.width, one.height, one.rules) == (8, 7, rules)
    assert checked_rounds(one) >= GRADES[grade].fewest_rounds
    assert most_clues_in_a_step(one) <= GRADES[grade].most_clues + 1
    assert read(write(one, "link")) == one


def test_the_script_chooses_a_puzzle_that_fits_its_slot():
    one = choose(Slot.of("fz622"), "test", 5)
    assert (one.rules, one.width, checked_rounds(one)) == (("fog", "zones"), 6, 2)


def test_odds_agree_with_the_other_solver_on_what_is_certain():
    for chapter in voyage():
        one = chapter.puzzles[7]
        chances, sea = odds(one.position_after([])), sat.sea_of(one)
        safe, mines = sat.forced(sea, sat.in_view(one, one.given), safe=one.given)
        assert chances.keys() == sea - one.given
        assert {square for square, chance in chances.items() if chance == 0} == safe - one.given
        assert {square for square, chance in chances.items() if chance == 1} == mines
        assert sum(chances.values()) == pytest.approx(len(one.mines))


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"rules": ["mist"]}, BoardError, "'mist' is not one"),
        ({"size": (10, 9)}, BoardError, "from 4 to 9"),
        ({"size": 7}, BoardError, "(width, height)"),
        ({"grade": 6}, BoardError, "from 1 to 5"),
        ({"seed": "x"}, BoardError, "seed"),
        ({"rules": [], "size": (4, 4), "grade": 5}, DealError, "No 4×4 puzzle of grade 5"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        puzzle(**{"seed": 1} | arguments)


def test_only_safe_squares_can_be_opened():
    one = voyage()[1].puzzles[0]
    for squares, cause in [(one.mines, "is a mine"), (one.land, "is land")]:
        with pytest.raises(BoardError, match=cause):
            one.position_after(squares)


def test_a_link_that_logic_cannot_solve_or_that_is_cut_is_refused():
    grid = grid_of(3, 1)
    coin_flip = Puzzle(grid, grid.bit((0, 0)), grid.bit((1, 0)))
    with pytest.raises(FormatError, match="Logic alone cannot"):
        read(write(coin_flip, "link"))
    link = write(voyage()[7].puzzles[0], "link").strip()
    for length in range(len("#puzzle="), len(link)):
        with pytest.raises(FormatError):
            read(link[:length])
    with pytest.raises(FormatError, match="only the game’s page"):
        read(write_set([to_code(voyage()[0].puzzles[0])] * 2))
