"""The square most likely to win the game."""

from contextlib import suppress
from dataclasses import dataclass
from math import nextafter
from typing import Literal, NamedTuple

from ..errors import BoardError, WorkLimitError
from ..grid import Index, Square, Squares, lowest
from ..logic.deduce import analyse, certain_in
from ..logic.simplify import simplify
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..texts import say
from .endgame import is_small, searchable
from .lookahead import best_by_lookahead
from .outlook import Outlook
from .pairs import unavoidable_pairs

# Together they stay under the second that one answer may take.
SEARCH_WORK = 0.25 * ONE_SECOND
ESTIMATE_WORK = 0.25 * ONE_SECOND
_WORK_TO_WALK_AGAIN = 0.9 * ONE_SECOND

Reason = Literal[
    "endgame",  # the whole game was searched
    "sealed",  # a part that must be guessed some time was searched
    "pair",  # it is safe, or half of a 50/50 that nothing can settle
    "lookahead",  # an estimate
    "safest",  # the work ran out, or no square that is safe enough can tell anything
]


@dataclass(frozen=True)
class BestGuess:
    """A square to open, and the exact chance that it holds no mine."""

    square: Square
    safety: float
    # The exact chance of winning with perfect play, where the rest of the game was searched.
    win_chance: float | None = None


class Plan(NamedTuple):
    square: Index
    reason: Reason
    wins: int = 0  # for a search: how many layouts perfect play clears,
    layouts: int = 0  # and of how many


def best_guess(position: Position) -> BestGuess:
    """A provably safe square if there is one, or else the guess most likely to win the game.

    Buoys count for nothing. Raises what `odds` does, and `BoardError` if only mines are closed.
    """
    work = Work()
    found = survey(position, work)
    if not isinstance(found, Outlook):
        return BestGuess(position.grid.unpack(lowest(found))[0], 1.0)
    square, reason, wins, layouts = plan(found, work)
    safety = min(found.safety(square), nextafter(1, 0))  # rounding must not pass for certainty
    win_chance = wins / layouts if reason == "endgame" else None
    return BestGuess(position.grid.square(square), safety, win_chance)


def survey(position: Position, work: Work) -> Squares | Outlook:
    """Some provably safe squares or, if there are none, the outlook for a guess."""
    try:
        analysis = analyse(position, work)
    except WorkLimitError:
        if plainly_safe := simplify(position.grid, position.closed_bits, position.counts).safe:
            return plainly_safe
        raise
    if analysis.safe:
        return analysis.safe
    proven = certain_in(analysis)
    if proven.mines == position.closed_bits:
        raise BoardError(say("logic.nothing-to-open"))
    mines = proven.mines if work.left > _WORK_TO_WALK_AGAIN else analysis.mines
    return proven.safe or Outlook(position, analysis, mines, work)


def plan(outlook: Outlook, work: Work) -> Plan:
    """By the most exact method that the work allows."""
    with suppress(WorkLimitError):
        if endgame := searchable(outlook, outlook.parts, Work(SEARCH_WORK, within=work)):
            square, wins = endgame.best()
            return Plan(square, "endgame" if is_small(outlook) else "sealed", wins, endgame.layouts)
    with suppress(WorkLimitError):
        estimating = Work(ESTIMATE_WORK, within=work)
        for square, _ in unavoidable_pairs(outlook, estimating):
            return Plan(square, "pair")
        if (best := best_by_lookahead(outlook, estimating)).score:
            return Plan(best.square, "lookahead")
    return Plan(outlook.safest(), "safest")
