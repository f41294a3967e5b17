"""Everything that a position proves, or the reason why no layout fits it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..errors import BoardError, ImpossiblePositionError, WorkLimitError
from ..grid import Index, Squares, from_indices, indices
from ..position import Position
from ..texts import joined, say
from .frontier import (
    Stretch,
    decided_by_count,
    ending_totals,
    running_totals,
    stretches,
)
from .simplify import simplify
from .work import Work

Item = TypeVar("Item")

_MOST_NAMED = 12


class Analysis(NamedTuple):
    """A position that some layout fits, with the easy part settled and the frontier walked."""

    safe: Squares
    mines: Squares
    frontier: list[Stretch]
    outside: Squares
    mines_left: int


class Certain(NamedTuple):
    safe: Squares
    mines: Squares


def analyse(position: Position, work: Work) -> Analysis:
    if not isinstance(position, Position):
        raise BoardError(say("logic.not-a-position", kind=type(position).__name__))
    analysis = _walk(position, position.clues, work)
    if analysis is None or not _fits_count(analysis):
        raise _conflict(position, by_count=analysis is not None)
    return analysis


def certain(position: Position, work: Work | None = None) -> Certain:
    """The closed squares that are safe in every layout, and those that are mines in every one."""
    safe, mines, frontier, outside, mines_left = analyse(position, work or Work())
    decided = decided_by_count(frontier, indices(outside), mines_left)
    assert decided is not None  # analyse has ruled that out
    return Certain(safe | from_indices(decided.safe), mines | from_indices(decided.mines))


def shrink(items: Sequence[Item], suffices: Callable[[list[Item]], bool]) -> list[Item]:
    """A sufficient part of `items` from which none can be left out. Early items go first."""
    kept = list(items)
    run = len(kept) + 1
    while run > 1:  # long runs first, which makes short work of a long list
        run = max(1, run // 4)
        start = 0
        while start < len(kept):
            if suffices(rest := kept[:start] + kept[start + run :]):
                kept = rest
            else:
                start += run
    return kept


def _walk(position: Position, numbers: Mapping[Index, int], work: Work) -> Analysis | None:
    """The analysis that counts only these numbers, or None if they conflict among themselves."""
    work.spend(100 + position.grid.area // 4)
    simplified = simplify(position.grid, position.closed_bits, numbers)
    if simplified is None:
        return None
    safe, mines, clues, outside = simplified
    frontier = stretches(clues, work)
    if not all(stretch.totals for stretch in frontier):
        return None
    return Analysis(safe, mines, frontier, outside, position.mine_count - mines.bit_count())


def _fits_count(analysis: Analysis) -> bool:
    ends = ending_totals(analysis.outside.bit_count(), analysis.mines_left)
    return bool(running_totals(analysis.frontier)[-1] & ends)


def _conflict(position: Position, *, by_count: bool) -> ImpossiblePositionError:
    """The error that names as few numbers as are in conflict."""
    work = Work()

    def conflicts(centres: list[Index]) -> bool:
        try:
            analysis = _walk(position, {at: position.clues[at] for at in centres}, work)
        except WorkLimitError:
            return False  # keeping a number too many still names the conflict
        return analysis is None or (by_count and not _fits_count(analysis))

    centres = shrink(sorted(position.clues), conflicts)
    squares = [position.grid.square(centre) for centre in centres]
    names = [
        say("logic.number-at", number=position.clues[centre], x=x, y=y)
        for centre, (x, y) in zip(centres[:_MOST_NAMED], squares, strict=False)
    ]
    if not centres:
        closed = position.closed_bits.bit_count()
        message = say("logic.too-many-mines", mines=position.mine_count, closed=closed)
        return ImpossiblePositionError(message)
    numbers = joined("list.commas", names)
    if len(centres) > _MOST_NAMED:
        numbers = say("list.and-more", list=numbers, count=len(centres) - _MOST_NAMED)
    key = "logic.count-conflict" if by_count else "logic.conflict"
    message = say(key, numbers=numbers, count=len(centres), mines=position.mine_count)
    return ImpossiblePositionError(message, squares)
