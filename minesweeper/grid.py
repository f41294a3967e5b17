"""Squares, their neighbours, and sets of squares held in one int.

Glossary:
    Square   (x, y): the column and row, from 0 at the top left.
    Index    a square's bit number, y * stride + x.
    Squares  a set of squares: an int with one bit for each.
    stride   the width plus one. The spare column stops a shift from wrapping to the next row.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache

from .errors import BoardError
from .texts import say

Square = tuple[int, int]
Index = int
Squares = int

MAX_SIDE = 255

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def indices(squares: Squares) -> list[Index]:
    """The members of a set, in row order."""
    # Searching the digits stays linear on large boards, where peeling off bits is quadratic.
    digits = bin(squares)[:1:-1]
    found = []
    index = digits.find("1")
    while index >= 0:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def from_indices(members: Iterable[Index]) -> Squares:
    squares = 0
    for index in members:
        squares |= 1 << index
    return squares


def as_bytes(squares: Squares) -> int:
    """The set with a whole byte for each index, in place of a bit."""
    return int.from_bytes(bin(squares)[2:].encode().translate(_DIGIT_VALUES))


def lowest(squares: Squares) -> Squares:
    """The set that holds only the first member, in row order."""
    return squares & -squares


def is_whole(value: object) -> bool:
    """Whether a value is an int, and not a bool posing as one."""
    return isinstance(value, int) and not isinstance(value, bool)


class Grid:
    """The geometry of one board size. Get one from `grid_of`, which checks and shares them."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.area = width * height
        self.all: Squares = int(("0" + "1" * width) * height, 2)
        self._window = 0b111 | 0b111 << self.stride | 0b111 << 2 * self.stride
        self._window_members = cache(indices)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        """Pickle as just the size, without the tables."""
        return grid_of, (self.width, self.height)

    def index(self, square: Square) -> Index:
        """The index of a square, which must be on the board."""
        try:
            x, y = square
        except (TypeError, ValueError):
            raise BoardError(say("board.not-a-square", square=repr(square))) from None
        if not (is_whole(x) and is_whole(y)):
            raise BoardError(say("board.not-a-square", square=repr(square)))
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise BoardError(say("board.outside", x=x, y=y, width=self.width, height=self.height))
        return y * self.stride + x

    def square(self, index: Index) -> Square:
        y, x = divmod(index, self.stride)
        return x, y

    def bit(self, square: Square) -> Squares:
        """The set that holds only this square."""
        return 1 << self.index(square)

    def pack(self, squares: Iterable[Square]) -> Squares:
        if not isinstance(squares, Iterable):
            raise BoardError(say("board.not-squares", value=repr(squares)))
        return from_indices(map(self.index, squares))

    def unpack(self, squares: Squares) -> list[Square]:
        """The members of a set as (x, y), in row order."""
        stride = self.stride
        return [(index % stride, index // stride) for index in indices(squares)]

    def near(self, squares: Squares) -> Squares:
        """The squares themselves and everything next to them."""
        wide = squares | squares << 1 | squares >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def beside(self, squares: Squares) -> Squares:
        """The squares themselves and those that share a side with them."""
        down = squares << self.stride | squares >> self.stride
        return (squares | squares << 1 | squares >> 1 | down) & self.all

    def is_one_piece(self, squares: Squares) -> bool:
        """Whether they all hang together by their sides."""
        reached = lowest(squares)
        while (grown := self.beside(reached) & squares) != reached:
            reached = grown
        return reached == squares

    def around(self, index: Index) -> Squares:
        """The neighbours of one square."""
        square = 1 << index
        return self.near(square) ^ square

    def neighbours_in(self, squares: Squares, centres: Iterable[Index]) -> list[list[Index]]:
        """For each centre, the members of the set that lie on or next to it."""
        # A 3×3 window has few possible contents, so each is taken apart only once.
        reach, window, members = self.stride + 1, self._window, self._window_members
        padded = squares << reach
        return [
            [centre - reach + offset for offset in members(padded >> centre & window)]
            for centre in centres
        ]

    def flood(self, start: Squares, within: Squares) -> Squares:
        """All of `within` that is connected to `start`, diagonals included."""
        reached = start & within
        while (grown := self.near(reached) & within) != reached:
            reached = grown
        return reached

    def regions(self, squares: Squares) -> Iterator[Squares]:
        """The connected parts of a set."""
        while squares:
            region = self.flood(lowest(squares), squares)
            squares ^= region
            yield region

    def count_near(self, squares: Squares) -> bytes:
        """For each index, how many members of the set lie on or next to it."""
        ones = as_bytes(squares)  # adding shifted copies then counts everywhere at once
        wide = ones + (ones << 8) + (ones >> 8)
        row = 8 * self.stride
        counts = wide + (wide << row) + (wide >> row)
        return counts.to_bytes(self.stride * (self.height + 1), "little")

    @cached_property
    def squares(self) -> list[Square]:
        """`square` as a table, for looking up many."""
        return [(x, y) for y in range(self.height) for x in range(self.stride)]

    @cached_property
    def rows(self) -> list[range]:
        """The indices of each row."""
        return [range(y * self.stride, y * self.stride + self.width) for y in range(self.height)]


_shared_grid = lru_cache(maxsize=16)(Grid)


def grid_of(width: int, height: int) -> Grid:
    """The grid of this size."""
    if not all(is_whole(side) and 1 <= side <= MAX_SIDE for side in (width, height)):
        raise BoardError(say("board.size", width=repr(width), height=repr(height), most=MAX_SIDE))
    return _shared_grid(width, height)
