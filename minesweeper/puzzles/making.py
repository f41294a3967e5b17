"""A fresh puzzle that meets a request."""

from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..errors import BoardError, DealError, WorkLimitError
from ..grid import Grid, grid_of, is_whole
from ..logic.deduce import certain
from ..logic.hardness import each_hard_round
from ..logic.work import ONE_SECOND, Work
from ..puzzle_board import LONGEST_SIDE, RULES, Puzzle, PuzzleRule
from ..texts import say
from .paring import pared
from .seas import random_sea

SHORTEST_SIDE = 4


class Demand(NamedTuple):
    most_clues: int  # in one step, with the mine count as one
    fewest_rounds: int


class Drawn(NamedTuple):
    puzzle: Puzzle
    rounds: int


GRADES = {1: Demand(1, 0), 2: Demand(2, 1), 3: Demand(2, 3), 4: Demand(3, 4), 5: Demand(4, 6)}

_SQUARES_TRIED = 20_000
_QUICK = ONE_SECOND // 50  # a position that takes more to judge would make a tap slow


def puzzle(
    rules: Iterable[str] = ("fog",),
    *,
    size: tuple[int, int] = (7, 7),
    grade: int = 3,
    seed: int | None = None,
) -> Puzzle:
    """A puzzle that uses each of these rules, and that logic alone can solve.

    Raises `BoardError` for an invalid request, and `DealError` if no such puzzle turns up.
    """
    return next(filter(None, making(rules, size, grade, seed)))


def making(
    rules: Iterable[str], size: tuple[int, int], grade: int, seed: int | None
) -> Iterator[Puzzle | None]:
    """`puzzle`, a few milliseconds at a time. It yields None until it has one."""
    wanted, grid = checked_request(rules, size, grade, seed)
    rng = Random(None if seed is None else f"puzzle {seed}")
    for drawn in draws(rng, grid, wanted, GRADES[grade], _SQUARES_TRIED // grid.area):
        yield drawn and drawn.puzzle
        if drawn:
            return
    raise DealError(say("puzzle.none", width=grid.width, height=grid.height, grade=grade))


def draws(
    rng: Random, grid: Grid, rules: Collection[PuzzleRule], demand: Demand, tries: int = 10**6
) -> Iterator[Drawn | None]:
    """Each puzzle that turns up, with None after every few milliseconds of work."""
    for _ in range(tries):
        yield (yield from _draw(rng, grid, rules, demand))


def _draw(
    rng: Random, grid: Grid, rules: Collection[PuzzleRule], demand: Demand
) -> Generator[None, None, Drawn | None]:
    sea = random_sea(rng, grid, rules, gentle=demand.most_clues == 1)
    one = yield from pared(rng, sea, rules, demand.most_clues)
    if set(one.rules) != set(rules) or 2 * one.given_bits.bit_count() > one.safe_bits.bit_count():
        return None
    rounds = 0
    with suppress(WorkLimitError):
        for _ in each_hard_round(one, _QUICK):
            rounds += 1
            yield
        if rounds < demand.fewest_rounds:
            return None
        certain(one.position_after(), Work(_QUICK))
        for poorer in _each_without_a_kind(one):
            if all(each_hard_round(poorer, _QUICK)):
                return None
            yield
        return Drawn(one, rounds)
    return None


def _each_without_a_kind(one: Puzzle) -> list[Puzzle]:
    fog = one.fog_bits | one.lighthouse_bits
    poorer = [
        replace(one, lines=()),
        replace(one, zones=()),
        replace(one, lighthouse_bits=0, fog_bits=fog),
    ]
    return [other for other in poorer if other != one]


def checked_request(
    rules: Iterable[str], size: tuple[int, int], grade: int, seed: int | None
) -> tuple[list[PuzzleRule], Grid]:
    named = list(rules) if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules]
    for rule in named:
        if rule not in RULES:
            raise BoardError(say("puzzle.rule", rule=repr(rule), rules=", ".join(RULES)))
    sides = range(SHORTEST_SIDE, LONGEST_SIDE + 1)
    is_pair = isinstance(size, tuple | list) and len(size) == 2
    if not (is_pair and all(is_whole(side) and side in sides for side in size)):
        raise BoardError(say("puzzle.size", size=repr(size), least=sides[0], most=sides[-1]))
    if not (is_whole(grade) and grade in GRADES):
        raise BoardError(say("puzzle.grade", grade=repr(grade), most=len(GRADES)))
    if seed is not None and not is_whole(seed):
        raise BoardError(say("deal.seed", seed=repr(seed)))
    return [rule for rule in RULES if rule in named], grid_of(*size)
