"""A picture ruled into squares, and what can be seen in each. Most are never looked at."""

from collections.abc import Callable, Iterator
from functools import cached_property
from math import dist
from operator import itemgetter
from typing import NamedTuple

from ..grid import Square
from .ink import Ink, ink_in
from .pixels import Frame, Planes, averaged_rows, turned
from .signs import DIGITS, SIGNS, chances

SIDE = 8  # of a thumbnail
FAINT = 30  # ink weaker than this is noise, unless it is clearly a dimmed number
Look = tuple[int, ...]


def _picker(places: list[tuple[int, int]]) -> Callable[[Look], Look]:
    picked = [(plane * SIDE + x) * SIDE + y for plane in range(3) for x, y in places]
    return itemgetter(*picked)


_PLACES = [(x, y) for x in range(SIDE) for y in range(SIDE)]
_RIM = _picker([(x, y) for x, y in _PLACES if {x, y} & {0, 7} or {x, y} <= {1, 6}])
_BACK = _picker([(x, y) for x in (1, 6) for y in range(1, 7)])
middle = _picker([(x, y) for x in range(1, 7) for y in range(1, 7)])
_CORE = _picker([(x, y) for x in (3, 4) for y in (3, 4)])


class Mark(NamedTuple):
    sign: str
    chance: float
    ink: Ink

    @property
    def is_clear_digit(self) -> bool:
        is_placed = self.ink.height > 0.24 and self.ink.off_centre < 0.16 and not self.ink.spills
        return self.sign in DIGITS and self.chance > 0.9 and is_placed


class Sheet:
    def __init__(self, planes: Planes, frame: Frame) -> None:
        self.planes, self.frame = planes, frame
        self._marks: dict[Square, Mark | None] = {}
        self._named: dict[bytes, list[float]] = {}
        self._looks: dict[Square, Look] = {}

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.frame.width and 0 <= square[1] < self.frame.height

    def corner(self, square: Square) -> tuple[float, float]:
        frame = self.frame
        return frame.x + square[0] * frame.across, frame.y + square[1] * frame.down

    def mark(self, square: Square) -> Mark | None:
        if square not in self._marks:
            ink = ink_in(self.planes, *self.corner(square), self.frame.across, self.frame.down)
            self._marks[square] = ink and self._name(ink)
        return self._marks[square]

    def _name(self, ink: Ink) -> Mark:
        if ink.shape not in self._named:
            self._named[ink.shape] = chances(ink.shape)
        chance, sign = max(zip(self._named[ink.shape], SIGNS, strict=True))
        return Mark(sign, chance, ink)

    @cached_property
    def _thumbnails(self) -> list[bytes]:
        """Each colour's plane at SIDE pixels a square, column by column."""
        x, y, across, down, width, height = self.frame
        made = []
        for plane in self.planes.colours:
            rows = averaged_rows(plane, self.planes.width, y, down / SIDE, height * SIDE)
            columns = turned(rows, self.planes.width)
            made.append(averaged_rows(columns, height * SIDE, x, across / SIDE, width * SIDE))
        return made

    def look(self, square: Square) -> Look:
        if square not in self._looks:
            column = self.frame.height * SIDE
            first = (square[0] * column + square[1]) * SIDE
            starts = range(first, first + SIDE * column, column)
            parts = [plane[at : at + SIDE] for plane in self._thumbnails for at in starts]
            self._looks[square] = tuple(b"".join(parts))
        return self._looks[square]

    def rim(self, square: Square) -> Look:
        """Its look without the middle, so that a number can be compared with an empty square."""
        return _RIM(self.look(square))

    def background(self, square: Square) -> Look:
        return _medians(_BACK(self.look(square)))

    def core(self, square: Square) -> Look:
        return _medians(_CORE(self.look(square)))


def _medians(look: Look) -> Look:
    size = len(look) // 3
    return tuple(sorted(look[at : at + size])[size // 2] for at in (0, size, 2 * size))


def apart(a: Look, b: Look) -> float:
    """The root of the mean squared difference, in levels of brightness."""
    return float(dist(a, b) / len(a) ** 0.5)


def roughness(look: Look) -> float:
    """A rough look changes more than a flat one when it is scaled a little differently."""
    green = look[len(look) // 3 : 2 * len(look) // 3]
    return apart(green, (sum(green) // len(green),) * len(green))


def around(square: Square) -> Iterator[Square]:
    x, y = square
    return ((x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)


def clumps(squares: set[Square]) -> list[set[Square]]:
    """The sets of them that touch, corners included."""
    left, found = set(squares), []
    for first in sorted(squares):
        if first in left:
            left.remove(first)
            members = [first]
            for member in members:
                touching = left.intersection(around(member))
                left -= touching
                members += touching
            found.append(set(members))
    return found


class Looks:
    """Groups of look-alikes, each known by its first member."""

    def __init__(self) -> None:
        self._firsts: list[tuple[Look, float]] = []

    def find(self, look: Look) -> int | None:
        for group, (first, leeway) in enumerate(self._firsts):
            if dist(look, first) < leeway:
                return group
        return None

    def add(self, look: Look) -> int:
        if (group := self.find(look)) is not None:
            return group
        self._firsts.append((look, (4 + 0.45 * roughness(look)) * len(look) ** 0.5))
        return len(self._firsts) - 1
