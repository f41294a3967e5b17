"""Positions whose text does not say how many mines there are."""

from dataclasses import replace
from typing import NamedTuple

from ..errors import FormatError, WorkLimitError
from ..grid import indices
from ..logic.analysis import DeadEnd, fitting_counts, walk
from ..logic.refusal import refusal
from ..logic.work import Work
from ..position import Position
from ..texts import Message, say
from .source import Line, Problems


class Uncounted(NamedTuple):
    position: Position  # its mine count means nothing
    counts: list[int]  # those that the numbers allow, or none if that is too tangled to tell


class MissingCountError(FormatError):
    """More than one count fits. The page shows the position while it asks which."""

    position: Position


def uncounted(position: Position) -> Uncounted:
    """Raises `ImpossiblePositionError` if the numbers conflict, whatever the count."""
    try:
        walked = walk(position, Work())
    except WorkLimitError:
        return Uncounted(position, [])
    if isinstance(walked, DeadEnd):
        raise refusal(position, walked)
    return Uncounted(position, indices(fitting_counts(walked)))


def impossible(problems: Problems, line: Line, position: Position, reason: Message) -> FormatError:
    size = {"width": position.width, "height": position.height}
    return problems.at(line, "grid.impossible", reason=reason, **size)


def counted(found: Uncounted, mines: int | None) -> Position:
    """With the count that was given, or else the only one that fits."""
    position, counts = found
    if mines is not None:
        return replace(position, mine_count=mines)
    if len(counts) == 1:
        return replace(position, mine_count=counts[0])
    size = {"width": position.width, "height": position.height}
    error = MissingCountError(
        say("read.needs-count-between", fewest=counts[0], most=counts[-1], **size)
        if counts
        else say("read.needs-count", **size)
    )
    error.position = position
    raise error
