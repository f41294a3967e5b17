"""Everything that a position proves."""

from typing import NamedTuple

from ..errors import BoardError
from ..grid import Squares, from_indices, indices
from ..position import Position
from ..texts import say
from .analysis import Analysis, DeadEnd, fits, walk
from .frontier import decided_by_count, decided_by_numbers
from .refusal import refusal
from .work import Work


class Certain(NamedTuple):
    safe: Squares
    mines: Squares


def analyse(position: Position, work: Work) -> Analysis:
    """The analysis of a whole position, with its count, that some layout fits."""
    checked(position).known_count  # noqa: B018
    return _fitting(position, work)


def checked(position: Position) -> Position:
    if not isinstance(position, Position):
        raise BoardError(say("logic.not-a-position", kind=type(position).__name__))
    return position


def _fitting(position: Position, work: Work) -> Analysis:
    walked = walk(position, work)
    if isinstance(walked, DeadEnd) or not (position.mine_count is None or fits(walked)):
        raise refusal(position, walked)
    return walked


def certain(position: Position, work: Work | None = None) -> Certain:
    """The closed squares that are safe in every layout, and those that are mines in every one.

    A cut position must be extended first.
    """
    assert not position.cut
    analysis = _fitting(position, work or Work())
    if position.mine_count is not None:
        return certain_in(analysis)
    decided = decided_by_numbers(analysis.frontier)
    assert decided is not None  # some layout fits
    safe, mines = from_indices(decided.safe), from_indices(decided.mines)
    in_view = ~position.beyond_bits
    return Certain((analysis.safe | safe) & in_view, (analysis.mines | mines) & in_view)


def certain_in(analysis: Analysis) -> Certain:
    safe, mines, frontier, outside, mines_left, _ = analysis
    decided = decided_by_count(frontier, indices(outside), mines_left)
    assert decided is not None  # analyse has ruled that out
    return Certain(safe | from_indices(decided.safe), mines | from_indices(decided.mines))
