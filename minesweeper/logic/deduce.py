"""Everything that a position proves."""

from typing import NamedTuple

from ..errors import BoardError
from ..grid import Squares, from_indices, indices
from ..position import Position
from ..texts import say
from .analysis import Analysis, DeadEnd, fits, walk
from .frontier import decided_by_count
from .refusal import refusal
from .work import Work


class Certain(NamedTuple):
    safe: Squares
    mines: Squares


def analyse(position: Position, work: Work) -> Analysis:
    """The analysis of a position that some layout fits. Any other is refused."""
    if not isinstance(position, Position):
        raise BoardError(say("logic.not-a-position", kind=type(position).__name__))
    walked = walk(position, work)
    if isinstance(walked, DeadEnd) or not fits(walked):
        raise refusal(position, walked)
    return walked


def certain(position: Position, work: Work | None = None) -> Certain:
    """The closed squares that are safe in every layout, and those that are mines in every one."""
    return certain_in(analyse(position, work or Work()))


def certain_in(analysis: Analysis) -> Certain:
    safe, mines, frontier, outside, mines_left, _ = analysis
    decided = decided_by_count(frontier, indices(outside), mines_left)
    assert decided is not None  # analyse has ruled that out
    return Certain(safe | from_indices(decided.safe), mines | from_indices(decided.mines))
