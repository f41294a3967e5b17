"""Pairs of squares that no number can ever tell apart."""

from collections.abc import Iterator
from itertools import combinations

from ..grid import Index
from ..logic.work import Work
from .outlook import Outlook

Pair = tuple[Index, Index]


def unavoidable_pairs(outlook: Outlook, work: Work) -> Iterator[Pair]:
    """Side-by-side squares with the same undecided neighbours, that hold one mine at most.

    Either both are safe, or they are a 50/50 that must be taken some time. So opening one now
    costs nothing, and its number may spare another guess.
    """
    for box in outlook.boxes:
        for pair in combinations(sorted(box), 2):
            if pair[1] - pair[0] not in (1, outlook.grid.stride):
                continue
            work.spend(20 + outlook.grid.area // 500)
            first, second = ({square, *outlook.neighbours(square)} for square in pair)
            if first == second and not _can_both_be_mines(outlook, pair, work):
                yield pair


def _can_both_be_mines(outlook: Outlook, pair: Pair, work: Work) -> bool:
    supposed = outlook.suppose([(pair, 2)], work)
    return supposed is not None and supposed.census.layouts() > 0
