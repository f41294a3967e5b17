"""What a player can see. All advice starts from here, so none of it can peek at the mines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from .clue import Clue
from .errors import BoardError
from .grid import Grid, Index, Square, Squares, grid_of, is_whole
from .texts import say

Side = Literal["left", "right", "top", "bottom"]
SIDES: tuple[Side, ...] = get_args(Side)


@dataclass(frozen=True, repr=False)
class Position:
    """The clues in view, the player's buoys and the total number of mines, if that is known."""

    grid: Grid
    mine_count: int | None
    counts: Mapping[Index, int]  # the number on each open square that has one
    buoy_bits: Squares = 0
    # Only a puzzle's position has these.
    land_bits: Squares = 0
    blank_bits: Squares = 0  # open with no number: fog and lighthouses
    other_clues: tuple[Clue, ...] = ()
    cut: frozenset[Side] = frozenset()  # unknown squares lie beyond these sides
    # Only an `extended` position has these: the squares out of view, and where the others begin.
    beyond_bits: Squares = 0
    origin: Square = (0, 0)

    @classmethod
    def from_numbers(
        cls,
        width: int,
        height: int,
        mines: int | None,
        numbers: Mapping[Square, int],
        buoys: Iterable[Square] = (),
        *,
        cut: Iterable[Side] = (),
    ) -> "Position":
        """A position from the number on each open square. Whether a layout fits is not checked."""
        grid = grid_of(width, height)
        if not isinstance(numbers, Mapping):
            raise BoardError(say("board.not-numbers", kind=type(numbers).__name__))
        clues = {grid.index(square): number for square, number in numbers.items()}
        for (x, y), number in numbers.items():
            if not (is_whole(number) and 0 <= number <= 8):
                raise BoardError(say("board.not-a-number", x=x, y=y, value=repr(number)))
        closed = grid.area - len(clues)
        if not (mines is None or (is_whole(mines) and 0 <= mines <= closed)):
            raise BoardError(say("board.mine-count", most=closed, value=repr(mines)))
        sides = list(cut) if isinstance(cut, Iterable) else [cut]
        if not all(side in SIDES for side in sides):
            raise BoardError(say("board.cut", value=repr(cut)))
        if sides and mines is not None:
            raise BoardError(say("board.cut-count"))
        counts = dict(sorted(clues.items()))
        position = cls(grid, mines, counts, grid.pack(buoys), cut=frozenset(sides))
        for x, y in grid.unpack(position.buoy_bits & position.open_bits):
            raise BoardError(say("board.buoy-on-open", x=x, y=y))
        return position

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def numbers(self) -> dict[Square, int]:
        """The number on each open square, by (x, y)."""
        return {self.grid.square(index): number for index, number in self.counts.items()}

    @property
    def buoys(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.buoy_bits))

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Every clue in view: the numbers in row order, and then the others."""
        return (*map(self.number_at, self.counts), *self.other_clues)

    def number_at(self, index: Index) -> Clue:
        around = self.grid.around(index) & ~self.land_bits
        return Clue("number", self.grid, around, self.counts[index], self.grid.square(index))

    @property
    def is_plain(self) -> bool:
        """Whether it has only what an ordinary board has."""
        return not (self.land_bits or self.blank_bits or self.other_clues)

    @property
    def open_bits(self) -> Squares:
        return self.number_bits | self.blank_bits

    @cached_property
    def number_bits(self) -> Squares:
        digits = bytearray(b"0" * (self.grid.stride * self.grid.height))
        for index in self.counts:
            digits[index] = 49  # the digit 1
        return int(digits[::-1], 2)

    @property
    def closed_bits(self) -> Squares:
        """Every square of the sea that is not open, buoyed or not."""
        return self.grid.all ^ self.open_bits ^ self.land_bits

    @property
    def known_count(self) -> int:
        """For what cannot be worked out without it."""
        if self.mine_count is None:
            is_part = self.cut or self.beyond_bits
            raise BoardError(say("logic.needs-whole" if is_part else "logic.needs-count"))
        return self.mine_count

    @property
    def extended(self) -> "Position":
        """With a row of closed squares beyond each cut side, which is all that logic needs."""
        if not self.cut:
            return self
        left, right, top, bottom = (int(side in self.cut) for side in SIDES)
        grid = Grid(self.width + left + right, self.height + top + bottom)

        def moved(squares: Squares) -> Squares:
            return grid.pack((x + left, y + top) for x, y in self.grid.unpack(squares))

        counts = {grid.index((x + left, y + top)): count for (x, y), count in self.numbers.items()}
        buoys, beyond = moved(self.buoy_bits), grid.all ^ moved(self.grid.all)
        return Position(grid, None, counts, buoys, beyond_bits=beyond, origin=(left, top))

    def square_of(self, index: Index) -> Square:
        """As it was named before the position was extended."""
        x, y = self.grid.square(index)
        return x - self.origin[0], y - self.origin[1]

    def __hash__(self) -> int:
        return hash((self.grid, self.mine_count, self.open_bits, self.buoy_bits))

    def __str__(self) -> str:
        from .drawing.picture import Picture
        from .drawing.text import text_of

        return text_of(Picture(self))

    def _repr_svg_(self) -> str:
        from .drawing import draw

        return draw(self)

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height}"
        count = "?" if self.mine_count is None else self.mine_count
        return f"<Position {size}, {count} mines, {self.open_bits.bit_count()} open>"
