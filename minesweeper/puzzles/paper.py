"""Puzzles for a pencil. Paper cannot open a square, so every clue shows from the start.

As a `Puzzle`, one has fog on every safe square that is not given.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from random import Random

from ..errors import DealError, WorkLimitError
from ..logic.deduce import certain
from ..logic.sums import widen
from ..logic.work import ONE_SECOND, Work
from ..puzzle_board import Puzzle, PuzzleRule
from ..texts import say
from .making import GRADES, Demand, checked_request
from .paring import Solver, shuffled, without
from .seas import random_sea

_SQUARES_TRIED = 40_000
_QUICK = ONE_SECOND // 10  # its link is played in the page, which judges each tap


def paper_puzzle(rules: Iterable[str], size: tuple[int, int], grade: int, seed: int) -> Puzzle:
    """With all clues in view, one hard round would settle it, so a grade counts hard steps."""
    wanted, grid = checked_request(rules, size, grade, seed)
    rng, demand = Random(f"paper {seed}"), GRADES[grade]
    for _ in range(_SQUARES_TRIED // grid.area):
        sea = random_sea(rng, grid, wanted, gentle=demand.most_clues == 1)
        one = _pared(rng, sea, wanted, demand.most_clues)
        if one and _uses(one, wanted) and _meets(one, demand):
            with suppress(WorkLimitError):
                certain(one.position_after(), Work(_QUICK))
                return one
    raise DealError(say("puzzle.none", width=grid.width, height=grid.height, grade=grade))


def _pared(rng: Random, full: Puzzle, rules: Collection[PuzzleRule], most: int) -> Puzzle | None:
    """Start with every clue in view, and take back each that the solver can do without."""
    solver, clues = Solver(full, most), full.clues
    for at, clue in enumerate(clues):
        if not clue.count:  # a zero would open squares that have no clue to show
            del solver.clues[at]
    spare = shuffled(rng, [at for at, clue in enumerate(clues) if clue.count])
    given = sum(clues[at].shown_by for at in spare)

    def is_solved(opened: int) -> bool:
        return not solver.left_over(solver.sea ^ widen(opened), {})

    if not is_solved(given):
        return None
    # The numbers go first, so that the puzzle comes to lean on its other kinds of clue.
    for at in sorted(spare, key=lambda at: clues[at].kind != "number"):
        kept, square = solver.clues.pop(at), clues[at].shown_by
        if is_solved(given ^ square):
            given ^= square
        elif not ("fog" in rules and square and is_solved(given)):
            solver.clues[at] = kept
    return without(full, [clue for at, clue in enumerate(clues) if at not in solver.clues], given)


def printed_rules(one: Puzzle) -> list[PuzzleRule]:
    """Those that show on paper, where fog counts only on a given square."""
    return [rule for rule in one.rules if rule != "fog" or one.fog_bits & one.given_bits]


def _uses(one: Puzzle, rules: list[PuzzleRule]) -> bool:
    return printed_rules(one) == rules and one.given_bits != one.safe_bits


def _meets(one: Puzzle, demand: Demand) -> bool:
    """It has enough hard steps and, in the top grades, one that two clues cannot make."""
    undecided, solver = widen(one.sea_bits ^ one.given_bits), Solver(one, demand.most_clues)
    if solver.left_over(undecided, {}) or solver.hard_steps < demand.fewest_rounds:
        return False
    return demand.most_clues <= 2 or bool(Solver(one, 2).left_over(undecided, {}))
