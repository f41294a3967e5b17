"""One try at a puzzle. Only a square that can be proved safe opens."""

from dataclasses import dataclass
from functools import lru_cache

from ...clue import Clue
from ...grid import Squares, lowest
from ...logic.deduce import Certain, certain
from ...position import Position
from ...puzzle_board import Puzzle

MOST_STARS = 3
_LAPSES_FOR_TWO_STARS = 2


@dataclass
class Attempt:
    puzzle: Puzzle
    opened: Squares
    buoys: Squares = 0
    slipped: Squares = 0
    hints: int = 0
    hinted_at: Squares = 0  # what was open at the last hint

    @staticmethod
    def fresh(puzzle: Puzzle) -> "Attempt":
        return Attempt(puzzle, puzzle.given_bits)

    @property
    def is_begun(self) -> bool:
        return self != Attempt.fresh(self.puzzle)

    @property
    def is_solved(self) -> bool:
        return self.opened == self.puzzle.safe_bits

    @property
    def stars(self) -> int:
        """What finishing now would earn."""
        lapses = self.slipped.bit_count() + self.hints
        return MOST_STARS - (lapses > 0) - (lapses > _LAPSES_FOR_TWO_STARS)

    @property
    def closed(self) -> Squares:
        return self.puzzle.sea_bits ^ self.opened

    @property
    def proven(self) -> Certain:
        return _proven(self.puzzle, self.opened)

    def position(self) -> Position:
        return self.puzzle.seen(self.opened, self.buoys)

    def unmarked(self, clue: Clue) -> int:
        return clue.count - (clue.bits & self.buoys).bit_count()

    def left_by(self, clue: Clue) -> Squares:
        """What a chord would open."""
        return clue.bits & self.closed & ~self.buoys

    def open(self, squares: Squares) -> Squares:
        """Open all of them or none. Gives the square that it slipped on, if it did."""
        if unproven := squares & ~self.proven.safe:
            slip = lowest(unproven & self.slipped or unproven)
            self.slipped |= slip
            return slip
        self.opened = self.puzzle.spread(self.opened | squares)
        self.buoys = self.puzzle.mine_bits if self.is_solved else self.buoys & ~self.opened
        return 0

    def note_hint(self) -> None:
        """A hint leads to one opening, and all help on the way there counts once."""
        if not self.hints or self.hinted_at != self.opened:
            self.hints, self.hinted_at = self.hints + 1, self.opened


@lru_cache(maxsize=1)
def _proven(puzzle: Puzzle, opened: Squares) -> Certain:
    return certain(puzzle.seen(opened))
