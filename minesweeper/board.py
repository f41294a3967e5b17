"""Where the mines are, and what follows from that: the numbers, the openings and 3BV."""

from collections.abc import Iterable
from functools import cached_property

from .errors import BoardError
from .grid import Grid, Square, Squares, grid_of, indices
from .levels import Size
from .position import Position
from .texts import say
from .zini import greedy_zini


class Board:
    """A layout of mines and, where it is known, the square to open first."""

    def __init__(
        self, width: int, height: int, mines: Iterable[Square], first: Square | None = None
    ) -> None:
        self.grid = grid_of(width, height)
        self.mine_bits = self.grid.pack(mines)
        self.first = None if first is None else self.grid.square(self.grid.index(first))

    @classmethod
    def from_bits(cls, grid: Grid, mine_bits: Squares, first: Square | None = None) -> "Board":
        """A board from parts that are already checked."""
        board = cls.__new__(cls)
        board.grid, board.mine_bits, board.first = grid, mine_bits, first
        return board

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def mine_count(self) -> int:
        return self.mine_bits.bit_count()

    @property
    def size(self) -> Size:
        return Size(self.width, self.height, self.mine_count)

    @cached_property
    def mines(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.mine_bits))

    @cached_property
    def safe_bits(self) -> Squares:
        return self.grid.all ^ self.mine_bits

    @cached_property
    def zero_bits(self) -> Squares:
        return self.grid.all ^ self.grid.near(self.mine_bits)

    @cached_property
    def counts(self) -> bytes:
        """The number on each safe square, by index."""
        return self.grid.count_near(self.mine_bits)

    @cached_property
    def openings(self) -> int:
        """How many connected stretches of zeros there are."""
        return len(self._zero_regions)

    @cached_property
    def islands(self) -> int:
        """How many connected groups of numbers touch no zero."""
        return sum(1 for _ in self.grid.regions(self._lone_numbers))

    @cached_property
    def zini(self) -> int:
        """Greedy ZiNi: about the fewest clicks that clear the board with flags and chords."""
        return greedy_zini(self.grid, self.mine_bits)

    @property
    def bbbv(self) -> int:
        """3BV: the fewest clicks that clear the board without chording."""
        return self.openings + self._lone_numbers.bit_count()

    def solved_bbbv(self, opened: Squares) -> int:
        """The part of 3BV that these open squares have uncovered."""
        done = sum(not zeros & ~opened for zeros in self._zero_regions)
        return done + (self._lone_numbers & opened).bit_count()

    @cached_property
    def _zero_regions(self) -> list[Squares]:
        return list(self.grid.regions(self.zero_bits))

    @property
    def _lone_numbers(self) -> Squares:
        return self.safe_bits & ~self.grid.near(self.zero_bits)

    def spread(self, start: Squares, blocked: Squares = 0) -> Squares:
        """What opens with the safe squares `start`, when water cannot enter `blocked`."""
        water = self.grid.flood(start, self.zero_bits & ~blocked)
        return start | self.grid.near(water) & ~blocked

    def seen(self, opened: Squares, buoys: Squares = 0) -> Position:
        """The position in which exactly these safe squares are open."""
        counts = self.counts
        clues = {index: counts[index] for index in indices(opened)}
        return Position(self.grid, self.mine_count, clues, buoys)

    def position_after(self, squares: Iterable[Square]) -> Position:
        """What a player sees after opening these squares, none of which may be a mine."""
        start = self.grid.pack(squares)
        if hit := self.grid.unpack(start & self.mine_bits):
            raise BoardError(say("board.is-a-mine", x=hit[0][0], y=hit[0][1]))
        return self.seen(self.spread(start))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[Grid, Squares, Square | None]:
        return self.grid, self.mine_bits, self.first

    def __str__(self) -> str:
        from .drawing.picture import Picture
        from .drawing.text import text_of

        return text_of(Picture.of(self))

    def _repr_svg_(self) -> str:
        from .drawing import draw

        return draw(self)

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height}, {self.mine_count} mines, first={self.first}>"
