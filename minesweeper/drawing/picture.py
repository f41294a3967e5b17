"""What is to be shown, whether as SVG or as text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..board import Board
from ..clue import Clue
from ..coach.knowledge import Mark, other_clues_of
from ..grid import Index, indices
from ..position import Position
from ..puzzle_board import Puzzle


@dataclass(frozen=True)
class Picture:
    position: Position  # extended, if it has a cut side
    marks: Mapping[Index, Mark] = field(default_factory=dict)
    chances: Mapping[Index, float] = field(default_factory=dict)
    mines: frozenset[Index] = frozenset()  # those that are in plain view
    first: Index | None = None
    part: tuple[range, range] | None = None  # the columns and rows to show, if not all
    has_rulers: bool = False
    is_for_pencil: bool = False

    @classmethod
    def of(cls, subject: Board | Position | Puzzle) -> "Picture":
        """A board gives its mines away, but a puzzle is as it starts."""
        if isinstance(subject, Board):
            first = subject.first and subject.grid.index(subject.first)
            mines = frozenset(indices(subject.mine_bits))
            return cls(subject.seen(subject.safe_bits), mines=mines, first=first)
        return cls(subject.position_after() if isinstance(subject, Puzzle) else subject.extended)

    @property
    def columns(self) -> range:
        return self.part[0] if self.part else range(self.position.width)

    @property
    def rows(self) -> range:
        return self.part[1] if self.part else range(self.position.height)

    @cached_property
    def clues(self) -> dict[Index, Clue]:
        """Those that are not numbers."""
        return other_clues_of(self.position)

    @cached_property
    def zones(self) -> dict[Index, Clue]:
        return {at: clue for at, clue in self.clues.items() if clue.kind == "zone"}

    @cached_property
    def beyond(self) -> frozenset[Index]:
        return frozenset(indices(self.position.beyond_bits))

    @cached_property
    def _states(self) -> dict[Index, str]:
        position = self.position
        sets = {"buoy": position.buoy_bits, "land": position.land_bits, "fog": position.blank_bits}
        states = {at: state for state, bits in sets.items() for at in indices(bits)}
        states |= {at: "lighthouse" for at, clue in self.clues.items() if clue.square}
        return states | dict.fromkeys(position.counts, "number") | dict.fromkeys(self.mines, "mine")

    def state(self, at: Index) -> str:
        """One of closed, buoy, mine, number, lighthouse, fog and land."""
        return self._states.get(at, "closed")

    def count(self, at: Index) -> int:
        """Of the clue that this index stands for."""
        return self.clues[at].count if at in self.clues else self.position.counts[at]
