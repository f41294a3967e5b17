"""Was a true guess a good one? Judged by what could be seen, never by how it turned out."""

from contextlib import suppress
from typing import NamedTuple

from ..errors import WorkLimitError
from ..grid import Index
from ..logic.work import Work
from .best import ESTIMATE_WORK, SEARCH_WORK
from .endgame import is_small, searchable
from .lookahead import best_by_lookahead, score
from .outlook import Outlook
from .pairs import unavoidable_pairs

_NEARLY_AS_GOOD = 0.95


class Rating(NamedTuple):
    better: Index | None  # a square that was clearly better, if there was one
    win_chances: tuple[float, float] | None = None  # of the guess and of the best, where exact


def rate(outlook: Outlook, square: Index, work: Work) -> Rating:
    """Raises `WorkLimitError` if it cannot tell."""
    with suppress(WorkLimitError):
        parts = [part for part in outlook.parts if square in part.squares]
        if endgame := searchable(outlook, parts, Work(SEARCH_WORK, within=work)):
            (top, most), wins = endgame.best(), endgame.wins_from(square)
            chances = wins / endgame.layouts, most / endgame.layouts
            better = None if wins >= _NEARLY_AS_GOOD * most else top
            return Rating(better, chances if is_small(outlook) else None)
    work = Work(ESTIMATE_WORK, within=work)
    # A guess that must be made some time may be made now, but putting it off is no great fault.
    if any(square in pair for pair in unavoidable_pairs(outlook, work)):
        return Rating(None)
    best = best_by_lookahead(outlook, work)
    # An estimate is too rough to fault a square that is as safe as its own choice.
    if outlook.risk[square] <= outlook.risk[best.square]:
        return Rating(None)
    is_good = 0 < _NEARLY_AS_GOOD * best.score <= score(outlook, square, work)
    return Rating(None if is_good else best.square)
