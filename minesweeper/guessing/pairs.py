"""Pairs of squares that no number may ever tell apart."""

from collections.abc import Iterator
from itertools import combinations

from ..grid import Index
from ..logic.frontier import Clue
from ..logic.work import Work
from .outlook import Outlook

_MOST_TELLERS = 3  # more than this are too unlikely all to be mines

Pair = tuple[Index, Index]


def unavoidable_pairs(outlook: Outlook, work: Work) -> Iterator[Pair]:
    """Those that nothing can tell apart, and that hold one mine at most.

    Either both are safe, or they are a 50/50 that must be taken some time. So opening one now
    costs nothing, and its number may spare another guess.
    """
    for pair, tellers in _pairs(outlook, work):
        if not tellers and not _layouts_with(outlook, [(pair, 2)], work):
            yield pair


def coin_flip_risks(outlook: Outlook, work: Work) -> dict[Index, float]:
    """For a square, the chance of losing to a 50/50 that could not arise once it is open."""
    risks: dict[Index, float] = {}
    for pair, tellers in _pairs(outlook, work):
        if len(tellers) <= _MOST_TELLERS:
            clues: list[Clue] = [(pair, 1), *(([teller], 1) for teller in tellers)]
            risk = _layouts_with(outlook, clues, work) / (2 * outlook.layouts)
            for square in (*pair, *tellers):
                risks[square] = max(risk, risks.get(square, 0.0))
    return risks


def _pairs(outlook: Outlook, work: Work) -> Iterator[tuple[Pair, list[Index]]]:
    """Side-by-side squares that touch the same numbers, and the squares that touch just one."""
    for box in outlook.boxes:
        for pair in combinations(sorted(box), 2):
            if pair[1] - pair[0] in (1, outlook.grid.stride):
                work.spend(20 + outlook.grid.area // 500)
                first, second = (set(outlook.neighbours(square)) for square in pair)
                yield pair, sorted((first ^ second).difference(pair))


def _layouts_with(outlook: Outlook, clues: list[Clue], work: Work) -> int:
    supposed = outlook.suppose(clues, work)
    return supposed.census.layouts() if supposed else 0
