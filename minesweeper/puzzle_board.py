"""A puzzle: its sea, its mines, the squares that start open, and its clues."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from .clue import Clue, ClueKind
from .errors import BoardError
from .grid import Grid, Index, Square, Squares, grid_of, indices
from .position import Position
from .texts import say

PuzzleRule = Literal["land", "fog", "lines", "zones", "lighthouses"]
RULES: tuple[PuzzleRule, ...] = get_args(PuzzleRule)
LONGEST_SIDE = 9


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A safe square has a number, unless it is fog or a lighthouse."""

    grid: Grid
    mine_bits: Squares
    given_bits: Squares  # with all that its zeros open
    land_bits: Squares = 0
    fog_bits: Squares = 0
    lighthouse_bits: Squares = 0
    lines: tuple[Square, ...] = ()  # each as its total's place, (-1, y) or (x, -1), in order
    zones: tuple[Squares, ...] = ()  # in order

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def mines(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.mine_bits))

    @property
    def land(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.land_bits))

    @property
    def given(self) -> frozenset[Square]:
        return frozenset(self.grid.unpack(self.given_bits))

    @property
    def mine_count(self) -> int:
        return self.mine_bits.bit_count()

    @property
    def sea_bits(self) -> Squares:
        return self.grid.all ^ self.land_bits

    @property
    def safe_bits(self) -> Squares:
        return self.sea_bits ^ self.mine_bits

    @property
    def rules(self) -> tuple[PuzzleRule, ...]:
        """Those that it uses."""
        parts = self.land_bits, self.fog_bits, self.lines, self.zones, self.lighthouse_bits
        return tuple(rule for rule, part in zip(RULES, parts, strict=True) if part)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """All of them, in view or not."""
        grid, sea = self.grid, self.sea_bits

        def clue(kind: ClueKind, bits: Squares, **where: Square) -> Clue:
            return Clue(kind, grid, bits, (bits & self.mine_bits).bit_count(), **where)

        numbers = indices(self.safe_bits & ~(self.fog_bits | self.lighthouse_bits))
        lighthouses = indices(self.lighthouse_bits)
        return (
            *(clue("number", grid.around(at) & sea, square=grid.square(at)) for at in numbers),
            *(clue("line", line_of(grid, margin) & sea, margin=margin) for margin in self.lines),
            *(clue("zone", zone) for zone in self.zones),
            *(clue("lighthouse", self._beams(at), square=grid.square(at)) for at in lighthouses),
        )

    def _beams(self, index: Index) -> Squares:
        lit, sea = 0, self.sea_bits
        for step in (1, -1, self.grid.stride, -self.grid.stride):
            at = index + step
            while at >= 0 and sea >> at & 1:
                lit, at = lit | 1 << at, at + step
        return lit

    def spread(self, opened: Squares) -> Squares:
        """These safe squares, and all that the zeros in view then open."""
        zeros = [clue for clue in self.clues if not clue.count]
        while fresh := [one for one in zeros if one.bits & ~opened and not one.shown_by & ~opened]:
            for clue in fresh:
                opened |= clue.bits
        return opened

    def seen(self, opened: Squares, buoys: Squares = 0) -> Position:
        """The position in which exactly these safe squares are open."""
        in_view = [clue for clue in self.clues if not clue.shown_by & ~opened]
        counts = {
            one.shown_by.bit_length() - 1: one.count for one in in_view if one.kind == "number"
        }
        others = tuple(clue for clue in in_view if clue.kind != "number")
        blank = opened & (self.fog_bits | self.lighthouse_bits)
        return Position(self.grid, self.mine_count, counts, buoys, self.land_bits, blank, others)

    def position_after(self, squares: Iterable[Square] = ()) -> Position:
        """What a player sees with the given squares and these open. None may be a mine or land."""
        start = self.grid.pack(squares)
        for key, wrong in [("board.is-a-mine", self.mine_bits), ("board.is-land", self.land_bits)]:
            for x, y in self.grid.unpack(start & wrong):
                raise BoardError(say(key, x=x, y=y))
        return self.seen(self.spread(self.given_bits | start))

    def tidied(self) -> "Puzzle":
        """In the one form that equal puzzles share."""
        ordered = replace(self, lines=tuple(sorted(self.lines)), zones=tuple(sorted(self.zones)))
        return replace(ordered, given_bits=self.spread(self.given_bits))

    def turned(self, way: int) -> "Puzzle":
        """One of its eight turnings and mirror images, by number. The first is itself."""
        width, height = self.width, self.height
        grid = grid_of(height, width) if way & 4 else self.grid

        def moved(square: Square) -> Square:
            x, y = square
            x = width - 1 - x if way & 1 and x >= 0 else x
            y = height - 1 - y if way & 2 and y >= 0 else y
            return (y, x) if way & 4 else (x, y)

        def move(bits: Squares) -> Squares:
            return grid.pack(map(moved, self.grid.unpack(bits)))

        sets = self.mine_bits, self.given_bits, self.land_bits, self.fog_bits, self.lighthouse_bits
        mines, given, land, fog, lighthouses = map(move, sets)
        lines, zones = tuple(map(moved, self.lines)), tuple(map(move, self.zones))
        return Puzzle(grid, mines, given, land, fog, lighthouses, lines, zones).tidied()

    def __str__(self) -> str:
        from .drawing.picture import Picture
        from .drawing.text import text_of

        return text_of(Picture.of(self))

    def _repr_svg_(self) -> str:
        from .drawing import draw

        return draw(self)

    def __repr__(self) -> str:
        rules = ", ".join(self.rules) or "plain"
        return f"<Puzzle {self.width}x{self.height}, {self.mine_count} mines, {rules}>"


def margins_of(grid: Grid) -> list[Square]:
    """The place of every row's and column's total, in order."""
    return [(-1, y) for y in range(grid.height)] + [(x, -1) for x in range(grid.width)]


def line_of(grid: Grid, margin: Square) -> Squares:
    x, y = margin
    if x < 0:
        return (1 << grid.width) - 1 << y * grid.stride
    return sum(1 << row * grid.stride + x for row in range(grid.height))
