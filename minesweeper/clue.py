"""A set of squares and the count of mines in it. A number is one kind."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from .grid import Grid, Square, Squares

ClueKind = Literal["number", "line", "zone", "lighthouse"]


@dataclass(frozen=True, repr=False)
class Clue:
    kind: ClueKind
    grid: Grid
    bits: Squares  # what it counts, open or not
    count: int
    square: Square | None = None  # shows it once open; None if it always shows
    # Where a line's total stands in the margin, as (-1, y) or (x, -1).
    margin: Square | None = field(default=None, compare=False)

    @cached_property
    def squares(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.bits))

    @cached_property
    def shown_by(self) -> Squares:
        """Its own square, as a set."""
        return self.grid.bit(self.square) if self.square else 0

    def __repr__(self) -> str:
        where = f" at {self.square or self.margin}" if self.square or self.margin else ""
        return f"<Clue {self.kind}{where}: {self.count} in {self.bits.bit_count()} squares>"
