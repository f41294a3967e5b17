"""Which numbers are to blame when no layout fits.

The search starts small and grows, so a small conflict is cheap to find on any board. When the work
runs out, the answer is a larger set of numbers, which still cannot all be met.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..errors import WorkLimitError
from ..grid import Index, Squares, indices
from ..position import Position
from .analysis import Analysis, DeadEnd, fits_count
from .frontier import Need, stretches
from .shrink import shrink_while_work_lasts
from .work import Work


class Conflict(NamedTuple):
    numbers: list[Index]
    uses_count: bool


class Checker:
    """Tries a few numbers at a time, at a cost that follows them and not the board."""

    def __init__(self, position: Position, assumed: Squares, work: Work) -> None:
        self._position, self._work = position, work
        self._free = position.closed_bits & ~assumed
        self._assumed_near = position.grid.count_near(assumed)
        self._free_count = self._free.bit_count()
        self._mines_left = (position.mine_count or 0) - assumed.bit_count()
        self._clues: dict[Index, Need] = {}

    def fails(self, numbers: list[Index], *, with_count: bool) -> bool:
        """Whether no layout meets these numbers."""
        self._work.spend(10 + len(numbers))
        clues = self._clues_of(numbers)
        if not all(0 <= need <= len(squares) for squares, need in clues):
            return True
        frontier = stretches([clue for clue in clues if clue[0]], self._work)
        if not with_count:
            return not all(stretch.totals for stretch in frontier)
        touched = {square for squares, _ in clues for square in squares}
        return not fits_count(frontier, self._free_count - len(touched), self._mines_left)

    def _clues_of(self, numbers: list[Index]) -> list[Need]:
        grid, values = self._position.grid, self._position.counts
        new = [at for at in numbers if at not in self._clues]
        self._work.spend(3 * len(new))
        for at, squares in zip(new, grid.neighbours_in(self._free, new), strict=True):
            self._clues[at] = squares, values[at] - self._assumed_near[at]
        return [self._clues[at] for at in numbers]


def find_conflict(
    position: Position, walked: Analysis | DeadEnd, work: Work, assumed: Squares = 0
) -> Conflict:
    """Numbers that cannot all be met, given a walk that no layout came out of."""
    checker, uses_count = Checker(position, assumed, work), isinstance(walked, Analysis)

    def fails(numbers: list[Index]) -> bool:
        return checker.fails(numbers, with_count=uses_count)

    if isinstance(walked, DeadEnd):
        *smaller, whole = _linked_to(position, walked.numbers)
    else:
        *smaller, whole = _ever_more_numbers(position)
    suspects = whole
    with suppress(WorkLimitError):
        suspects = next((some for some in smaller if fails(indices(some))), whole)
    return Conflict(shrink_while_work_lasts(indices(suspects), fails), uses_count)


def separate_numbers(position: Position, most: int, *, too_few_mines: bool) -> list[Index]:
    """Numbers that share no square and need more mines than there are, or more safe squares.

    It takes the neediest first, so none can be left out. Empty if `most` of them are not enough.
    """
    grid, closed, clues = position.grid, position.closed_bits, position.counts
    touching = indices(position.open_bits & grid.near(closed))
    if too_few_mines:
        needs, supply = clues, position.known_count
    else:
        room = grid.count_near(closed)
        needs = {at: room[at] - clues[at] for at in touching}
        supply = closed.bit_count() - position.known_count
    chosen: list[Index] = []
    taken = 0
    for at in sorted(touching, key=needs.__getitem__, reverse=True):
        if len(chosen) >= most:
            break
        if not (squares := grid.around(at) & closed) & taken:
            chosen.append(at)
            taken |= squares
            supply -= needs[at]
            if supply < 0:
                return sorted(chosen)
    return []


def _linked_to(position: Position, numbers: Squares) -> Iterator[Squares]:
    """The numbers within 0, 1, 2, 4... shared closed squares of these, and last all the linked."""
    near, closed, opened = position.grid.near, position.closed_bits, position.open_bits
    links = 0
    while (grown := numbers | near(near(numbers) & closed) & opened) != numbers:
        if links.bit_count() <= 1:
            yield numbers
        numbers, links = grown, links + 1
    yield numbers


def _ever_more_numbers(position: Position) -> Iterator[Squares]:
    """The last 16, 64, 256... of the numbers that touch a closed square, and then all of them."""
    touching = position.open_bits & position.grid.near(position.closed_bits)
    centres, taken = indices(touching), 16
    while taken < len(centres):
        yield touching >> centres[-taken] << centres[-taken]
        taken *= 4
    yield touching
