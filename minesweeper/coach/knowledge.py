"""What a line of reasoning has established so far, and the pieces that such a line is made of."""

from collections.abc import Callable, Collection, Iterable
from copy import copy
from string import ascii_uppercase
from typing import Literal, NamedTuple

from ..clue import Clue
from ..grid import Index, indices
from ..logic.frontier import Need
from ..position import Position
from ..texts import Message
from .skills import Skill

Cells = frozenset[Index]
NOTHING: Cells = frozenset()

MarkKind = Literal[
    "number",  # takes part in the reason
    "broken",  # a number that cannot be met
    "known",  # a mine that was proved earlier
    "shared",
    "group",
    "safe",
    "mine",
    "if-safe",  # holds only under a supposition
    "if-mine",
    "faint",  # a supposed mine that is beside the point
    "wrong",  # a buoy on a safe square
    "doubt",  # a square of a picture that may be misread
    "odds",
    "move",  # where a replay's next move lands
]


class Mark(NamedTuple):
    kind: MarkKind
    label: str = ""


class Frame(NamedTuple):
    """One picture of an explanation. The text refers to the marks, never to a direction."""

    text: Message
    marks: dict[Index, Mark]
    skill: Skill | None = None  # the way of reasoning that it is part of


def marked(cells: Iterable[Index], kind: MarkKind, label: str = "") -> dict[Index, Mark]:
    return dict.fromkeys(cells, Mark(kind, label))


def marked_as_proved(safe: Iterable[Index], mines: Iterable[Index]) -> dict[Index, Mark]:
    """The marks for what earlier steps have decided."""
    return marked(safe, "safe") | marked(mines, "known")


class Deduction(NamedTuple):
    """A conclusion and its grounds. One with no conclusion reports a contradiction."""

    numbers: Cells
    safe: Cells
    mines: Cells
    relies_on: Cells  # squares that earlier deductions decided
    # Most deductions are never shown, so they are worded on demand.
    frames: Callable[[], list[Frame]]
    skill: Skill
    pointer: str | None = None  # that of its one clue

    @property
    def uses_count(self) -> bool:
        return self.skill == "mine-count"

    @property
    def decided(self) -> Cells:
        return self.safe | self.mines


class Number(NamedTuple):
    """A clue of any kind, with its closed squares sorted by what is known of them."""

    at: Index  # its square or, if it has none, an index past the board
    value: int
    undecided: Cells
    mines: Cells = NOTHING
    safe: Cells = NOTHING
    pointer: str | None = None  # the key of the words that point to it, if it is no number

    @property
    def need(self) -> int:
        return self.value - len(self.mines)

    @property
    def known(self) -> Cells:
        return self.mines | self.safe


def lit(number: Number, label: str = "") -> dict[Index, Mark]:
    """The marks for a number, and for what is known of its neighbours."""
    return marked_as_proved(number.safe, number.mines) | marked([number.at], "number", label)


def letter(place: int) -> str:
    return ascii_uppercase[place % 26] + "'" * (place // 26)


def other_clues_of(position: Position) -> dict[Index, Clue]:
    """The clues that are not numbers, by the index that stands for each in marks and steps."""
    past = position.grid.stride * position.height
    return {
        clue.shown_by.bit_length() - 1 if clue.square else past + place: clue
        for place, clue in enumerate(position.other_clues)
    }


def _pointer(clue: Clue) -> str:
    if clue.margin:
        return "clue.look-row" if clue.margin[0] < 0 else "clue.look-column"
    return "clue.look-zone" if clue.kind == "zone" else "clue.look-lighthouse"


class Knowledge:
    """The clues that count closed squares, and what has been proved about those squares."""

    def __init__(self, position: Position) -> None:
        grid, closed = position.grid, position.closed_bits
        centres = indices(position.number_bits & grid.near(closed))
        self.numbers: dict[Index, Number] = {}
        self._touching: dict[Index, list[Index]] = {}
        for centre, cells in zip(centres, grid.neighbours_in(closed, centres), strict=True):
            self.numbers[centre] = Number(centre, position.counts[centre], frozenset(cells))
        for at, clue in other_clues_of(position).items():
            if clue.bits & closed:
                cells = indices(clue.bits & closed)
                self.numbers[at] = Number(at, clue.count, frozenset(cells), pointer=_pointer(clue))
        for at, number in self.numbers.items():
            for cell in number.undecided:
                self._touching.setdefault(cell, []).append(at)
        self.stride = grid.stride
        self._closed = frozenset(indices(closed))
        self._position = position
        self.mines: set[Index] = set()
        self.safe: set[Index] = set()

    def only(self, centres: Iterable[Index]) -> "Knowledge":
        """An independent copy that heeds only these numbers."""
        other = copy(self)
        other.numbers = {centre: self.numbers[centre] for centre in centres}
        other.mines, other.safe = set(self.mines), set(self.safe)
        return other

    def learn(self, safe: Cells, mines: Cells) -> None:
        self.safe |= safe
        self.mines |= mines
        for at, value, undecided, old_mines, old_safe, pointer in self.touching(safe | mines):
            self.numbers[at] = Number(
                at,
                value,
                undecided - safe - mines,
                old_mines | undecided & mines,
                old_safe | undecided & safe,
                pointer,
            )

    @property
    def undecided(self) -> Cells:
        return self._closed - self.mines - self.safe

    @property
    def decided(self) -> Cells:
        return frozenset(self.mines | self.safe)

    @property
    def mines_left(self) -> int:
        return self._position.known_count - len(self.mines)

    def unfinished(self) -> list[Number]:
        return [number for number in self.numbers.values() if number.undecided]

    def touching(self, cells: Iterable[Index]) -> list[Number]:
        centres = {centre for cell in cells for centre in self._touching.get(cell, ())}
        return [self.numbers[centre] for centre in sorted(centres) if centre in self.numbers]

    def spreading_from(self, cells: Iterable[Index]) -> list[Number]:
        """The numbers linked to these squares through undecided ones, closest link first."""
        queue = self.touching(cells)
        queued = {number.at for number in queue}
        for number in queue:
            linked = [other for other in self.touching(number.undecided) if other.at not in queued]
            queued.update(other.at for other in linked)
            queue += linked
        return queue


def as_clues(numbers: Collection[Number]) -> list[Need]:
    return [(sorted(number.undecided), number.need) for number in numbers]


def grounds_for(needed: Cells, earlier: list[Deduction], given: Cells = NOTHING) -> list[Deduction]:
    """The earlier deductions, in order, that it takes to decide the needed squares."""
    first_to_decide: dict[Index, int] = {}
    for place, deduction in enumerate(earlier):
        for cell in deduction.decided - given:
            first_to_decide.setdefault(cell, place)
    used: set[int] = set()
    pending = list(needed)
    while pending:
        source = first_to_decide.get(pending.pop())
        if source is not None and source not in used:
            used.add(source)
            pending += earlier[source].relies_on
    return [earlier[place] for place in sorted(used)]
