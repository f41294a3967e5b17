"""Positions whose source does not say how many mines there are, or that cannot be true."""

from contextlib import suppress
from dataclasses import replace

from ..board import Board
from ..errors import FormatError, ImpossiblePositionError, WorkLimitError
from ..grid import Square, indices
from ..logic.analysis import DeadEnd, fitting_counts, walk
from ..logic.refusal import refusal
from ..logic.work import Work
from ..position import Position
from .source import Line, Problems


class ConflictError(FormatError):
    """What was read cannot be true. The page opens it in the editor."""

    position: Position
    squares: frozenset[Square]


class AmbiguousError(FormatError):
    """The text has several readings. The page shows them, and the player picks."""

    readings: list[Board | Position]


def fitting(position: Position) -> list[int]:
    """The mine counts that the numbers allow, or none if that is too tangled to tell.

    Raises `ImpossiblePositionError` if the numbers conflict, whatever the count.
    """
    whole = position.extended
    with suppress(WorkLimitError):
        if isinstance(walked := walk(whole, Work()), DeadEnd):
            raise refusal(whole, walked)
        return indices(fitting_counts(walked))
    return []


def counted(position: Position, mines: int | None) -> Position:
    """If it is whole and lacks a count: with the one that was given, or the only one that fits."""
    if position.mine_count is not None or position.cut:
        return position
    counts = fitting(position) if mines is None else [mines]
    return replace(position, mine_count=counts[0]) if len(counts) == 1 else position


def conflict(
    problems: Problems, line: Line | None, position: Position, cause: ImpossiblePositionError
) -> ConflictError:
    size = {"width": position.width, "height": position.height}
    error = ConflictError(
        problems.at(line, "grid.impossible", reason=cause.message, **size).message
    )
    error.position, error.squares = position, cause.numbers
    return error
