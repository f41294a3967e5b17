"""The steps from a picture to a reading."""

from typing import NamedTuple

from ..errors import FormatError
from ..grid import MAX_SIDE, Square
from ..position import Side
from ..texts import say
from .extent import Box, Extent, box_round
from .naming import CLOSED, Naming
from .numbers import best_sheet, spread
from .pixels import Frame, Picture, Planes
from .sheet import Looks, Sheet
from .signs import DIGITS

_SMALLEST_PICTURE = 24  # pixels a side
_FEWEST_SQUARES = 3  # a side


class Reading(NamedTuple):
    frame: Frame
    squares: str  # in row order: "0" to "8", "." for closed and "b" for a flag
    looks: tuple[int, ...]  # for each square, its group of look-alikes
    doubtful: frozenset[int]  # places
    cut: frozenset[Side]


def read_picture(picture: Picture, frame: Frame | None = None) -> Reading:
    """The best reading, even if it is doubtful or cannot be true. A frame says which squares."""
    width, height, rgb = picture
    if min(width, height) < _SMALLEST_PICTURE or len(rgb) != 3 * width * height:
        raise FormatError(say("picture.no-grid"))
    planes = Planes(picture)
    extent = _found(planes) if frame is None else _given(planes, frame)
    sheet, box, cut = extent.sheet, extent.box, extent.cut()
    squares = box.squares
    naming = Naming(sheet, squares, _beyond(box, cut))
    if any(naming.short.intersection(box.line(side)) for side in extent.narrow() - cut):
        cut |= extent.narrow()  # one such edge was false, and the others look no better
        naming = Naming(sheet, squares, _beyond(box, cut))
    names = "".join(naming.names[square] for square in squares)
    if frame is None:
        _check_in_progress(naming, names, cut)
    x, y = sheet.corner(squares[0])
    size = {"width": box.right - box.left + 1, "height": box.bottom - box.top + 1}
    doubtful = frozenset(at for at, square in enumerate(squares) if square in naming.doubtful)
    frame = frame or sheet.frame._replace(x=x, y=y, **size)
    return Reading(frame, names, _look_alikes(naming, squares), doubtful, cut)


def _found(planes: Planes) -> Extent:
    sheet, numbers, is_ruled = best_sheet(planes)
    if sheet and len(numbers) >= (1 if is_ruled else 2):
        extent = Extent(sheet, box_round(spread(sheet, numbers)))
        extent.grow()
        left, right, top, bottom = extent.box
        if all(_FEWEST_SQUARES <= side + 1 <= MAX_SIDE for side in (right - left, bottom - top)):
            return extent
    # A few numbers with no board around them are a clock's or a counter's.
    is_closed = is_ruled and len(numbers) < 5
    raise FormatError(say("picture.nothing-open" if is_closed else "picture.no-grid"))


def _given(planes: Planes, frame: Frame) -> Extent:
    sides, pitches = (frame.width, frame.height), (frame.across, frame.down)
    longest = max(planes.width, planes.height)
    if not (
        all(1 <= side <= MAX_SIDE for side in sides)
        and all(4 <= pitch <= longest for pitch in pitches)
        and all(abs(start) <= 2 * longest for start in (frame.x, frame.y))
    ):
        raise FormatError(say("picture.no-grid"))
    return Extent(Sheet(planes, frame), Box(0, frame.width - 1, 0, frame.height - 1))


def _beyond(box: Box, cut: frozenset[Side]) -> set[Square]:
    wider = box
    for side in cut:
        wider = wider.wider(side)
    return set(wider.squares) - set(box.squares)


def _check_in_progress(naming: Naming, names: str, cut: frozenset[Side]) -> None:
    if naming.is_lost or not (cut or CLOSED in names or naming.doubtful):
        raise FormatError(say("picture.over"))
    if not any(digit in names for digit in DIGITS):
        raise FormatError(say("picture.nothing-open"))


def _look_alikes(naming: Naming, squares: list[Square]) -> tuple[int, ...]:
    """Squares that were read differently are never in one group."""
    looks: dict[str, Looks] = {}
    ids: dict[tuple[str, int], int] = {}
    found = []
    for square in squares:
        name = naming.names[square]
        group = looks.setdefault(name, Looks()).add(naming.sheet.look(square))
        found.append(ids.setdefault((name, group), len(ids)))
    return tuple(found)
