"""A position with no safe square, counted so that "suppose that..." is cheap to ask."""

from typing import NamedTuple

from ..grid import Index, Squares, from_indices, indices
from ..logic.analysis import Analysis
from ..logic.census import Census, Counted
from ..logic.frontier import Need, Stretch, stretches
from ..logic.simplify import simplify
from ..logic.work import Work
from ..position import Position


class Part(NamedTuple):
    """A stretch, with what it was made from and its counts."""

    stretch: Stretch
    squares: list[Index]
    clues: list[Need]
    counted: Counted


class Supposed(NamedTuple):
    census: Census
    outside: int  # how many squares still touch no clue


class Outlook:
    """The undecided squares, the layouts that fit them, and the chance that each is safe."""

    def __init__(self, position: Position, analysis: Analysis, mines: Squares, work: Work) -> None:
        """`mines` are known ones. Any beyond those of the analysis cost a second walk."""
        self.grid = grid = position.grid
        clues, self.frontier = analysis.clues, analysis.frontier
        if mines != analysis.mines:  # without these, the stretches fall into smaller ones
            clues = simplify(grid, position.closed_bits, position.counts, mines).clues
            self.frontier = stretches(clues, work)
        self.undecided = position.closed_bits ^ mines
        self.outside = analysis.outside & self.undecided
        self.mines_left = position.known_count - mines.bit_count()
        self._neighbours: dict[Index, list[Index]] = {}
        self.parts = [
            Part(each, [at for box, _, _ in each.layers for at in box], [], Counted(each, work))
            for each in self.frontier
        ]
        self._place_of = {at: place for place, part in enumerate(self.parts) for at in part.squares}
        for clue in clues:
            self.parts[self._place_of[min(clue[0])]].clues.append(clue)

        counted = [part.counted for part in self.parts]
        census = Census(counted, self.outside.bit_count(), self.mines_left, work)
        self.layouts = census.layouts()
        self.risk: dict[Index, float] = {}  # the chance of a mine
        self.boxes: list[list[Index]] = []
        for box, chance in census.box_chances():
            self.boxes.append(box)
            self.risk.update(dict.fromkeys(box, chance))
        if self.outside:
            self.risk.update(dict.fromkeys(indices(self.outside), census.outside_chance()))
        # Every supposition takes the chance of each box again, and one long binomial.
        self._least_work = 200 + 8 * len(self.boxes) + (self.layouts.bit_length() // 150) ** 2

    def safety(self, square: Index) -> float:
        return 1 - self.risk[square]

    def safest(self) -> Index:
        return min(sorted(self.risk), key=self.risk.__getitem__)

    def neighbours(self, square: Index) -> list[Index]:
        """The undecided squares next to one."""
        if square not in self._neighbours:
            [block] = self.grid.neighbours_in(self.undecided, [square])
            self._neighbours[square] = [at for at in block if at != square]
        return self._neighbours[square]

    def is_sealed(self, part: Part) -> bool:
        """Whether no play elsewhere, nor the mine count, can ever tell anything about it."""
        squares = from_indices(part.squares)
        is_walled_in = self.grid.near(squares) & self.undecided == squares
        return is_walled_in and len(part.counted.layouts) == 1

    def suppose(self, extra: list[Need], work: Work) -> Supposed | None:
        """The count under more clues, or None if they conflict with the numbers.

        Only the stretches that they touch are walked again.
        """
        place_of = self._place_of
        named = {square for squares, _ in extra for square in squares}
        touched = sorted({place_of[square] for square in named if square in place_of})
        clues = [clue for place in touched for clue in self.parts[place].clues]
        work.spend(self._least_work + 20 * len(clues))
        walked = stretches(extra + clues, work)
        if not all(stretch.totals for stretch in walked):
            return None
        counted = [part.counted for place, part in enumerate(self.parts) if place not in touched]
        counted += [Counted(stretch, work) for stretch in walked]
        outside = self.outside.bit_count() - len(named.difference(place_of))
        return Supposed(Census(counted, outside, self.mines_left, work), outside)
