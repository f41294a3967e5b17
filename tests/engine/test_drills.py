"""Drills and the answers to them, against brute force."""

from itertools import combinations

import pytest

from minesweeper import SKILLS, BoardError, drill, hint, odds
from minesweeper.coach.advice import advise
from minesweeper.logic.deduce import certain
from minesweeper.training.answers import objection

from . import brute_force
from .examples import scattered_positions
from .proofs import check_chain, check_frames


def decided_by(position, size, mines):
    """What any `size` numbers decide, beyond these mines."""
    closed = brute_force.closed_squares(position) - mines
    live = [at for at in position.numbers if brute_force.neighbours(at, 8, 8) & closed]
    groups = [live] if size is None else combinations(live, size)
    found = [brute_force.forced(position, numbers, False, mines) for numbers in groups]
    return tuple(set().union(*(pair[side] for pair in found)) for side in (0, 1))


@pytest.mark.parametrize("skill", SKILLS)
def test_the_skill_is_the_easiest_way_on(skill):
    level, seen = SKILLS.index(skill), set()
    for seed in range(6):
        position = drill(skill, seed=seed)
        seen.add(tuple(position.numbers.items()))
        assert position == drill(skill, seed=seed)
        assert max(position.width, position.height) <= 10
        steps = hint(position).steps
        check_chain(position, steps)
        assert skill in {step.skill for step in steps}
        assert max(SKILLS.index(step.skill) for step in steps) == max(1, level)
        assert all(odds(position)[buoy] == 1 for buoy in position.buoys)
        list(check_frames(position, advise(position, None).frames))
        safe, mines = decided_by(position, 1, position.buoys)
        assert (bool(mines), bool(safe)) == (skill == "all-mines", skill == "satisfied")
        if level >= 2:
            assert decided_by(position, 1, frozenset())[1] == position.buoys
        if level >= SKILLS.index("groups"):
            assert not any(decided_by(position, 2, position.buoys))
        if skill == "mine-count":
            assert not any(decided_by(position, None, position.buoys))
    assert len(seen) == 6


@pytest.mark.parametrize("skill", SKILLS)
def test_drills_do_not_repeat(skill):
    """Not even with another mine count, which a player would hardly notice."""
    drills = (drill(skill, seed=seed) for seed in range(500, 600))
    assert len({frozenset(position.numbers.items()) for position in drills}) >= 98


def test_a_pattern_comes_in_every_orientation():
    ways = set()
    for seed in range(40):
        step = next(step for step in hint(drill("1-2-1", seed=seed)).steps if step.skill == "1-2-1")
        ((x, y), (other_x, _)), (mine_x, mine_y) = step.numbers, min(step.mines)
        ways.add(("across", mine_y - y) if x != other_x else ("down", mine_x - x))
    assert len(ways) == 4


def test_a_drill_without_a_seed_is_fresh():
    assert drill("corner") != drill("corner")


@pytest.mark.parametrize(
    ("skill", "seed", "cause"), [("1-3", 1, "1-2-2-1"), (3, 1, "3"), ("1-1", "x", "seed")]
)
def test_a_bad_request_is_refused_with_its_cause(skill, seed, cause):
    with pytest.raises(BoardError, match=cause):
        drill(skill, seed=seed)


def test_only_what_is_provable_is_right_and_a_guess_is_refuted_by_a_layout_that_fits():
    refuted = 0
    for position in scattered_positions(60):
        if len(brute_force.closed_squares(position)) > 16:
            continue
        layouts, proven = list(brute_force.layouts(position)), certain(position)
        for square in brute_force.closed_squares(position):
            for opens in (True, False):
                frames = objection(position, proven, square, opens=opens)
                against = [mines for mines in layouts if (square in mines) == opens]
                assert bool(frames) == bool(against)
                if frames and frames[-1].text.key.startswith("answer.could-be"):
                    marks = frames[-1].marks.items()
                    shown = {
                        position.grid.square(at) for at, mark in marks if mark.kind == "if-mine"
                    }
                    assert any(shown <= mines for mines in against)
                    for at, number in position.numbers.items():
                        around = brute_force.neighbours(at, position.width, position.height)
                        assert square not in around or len(around & shown) == number
                    refuted += 1
    assert refuted > 30
