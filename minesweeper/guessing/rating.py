"""Was a true guess a good one? Judged by what could be seen, never by how it turned out."""

from contextlib import suppress
from typing import NamedTuple

from ..errors import WorkLimitError
from ..grid import Index
from ..logic.work import Work
from .best import ESTIMATE_WORK, SEARCH_WORK
from .endgame import sealed_endgame, whole_endgame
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
        if searched := _by_search(outlook, square, Work(SEARCH_WORK, within=work)):
            return searched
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


def _by_search(outlook: Outlook, square: Index, work: Work) -> Rating | None:
    endgame = whole = whole_endgame(outlook, work)
    for part in outlook.parts:
        if not endgame and square in part.squares:
            endgame = sealed_endgame(outlook, part, work)
    if not endgame:
        return None
    (best, most), wins = endgame.best(), endgame.wins_from(square)
    chances = (wins / endgame.layouts, most / endgame.layouts) if whole else None
    return Rating(None if wins >= _NEARLY_AS_GOOD * most else best, chances)
