"""The dynamic program behind complete deduction and exact odds.

Glossary:
    clue      here a `Need`: its undecided squares, and the mines that it still needs there.
    frontier  the undecided squares that touch a clue. The other undecided ones are `outside`.
    box       frontier squares that touch the same clues, and so are interchangeable.
    stretch   a part of the frontier that shares no clue with the rest.
    state     what each half-done clue still needs, packed into an int at five bits a clue,
              or more where a clue has over 15 squares.
    totals    a set of mine counts, as an int whose bit n stands for n mines.

A stretch is walked a box at a time. Layouts that lead to the same state are merged, so the cost
follows the number of half-done clues, not the number of layouts.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..grid import Index
from .work import Work

Need = tuple[Collection[Index], int]
State = int
Totals = int
Edge = tuple[State, int, State]  # the state before a box, the mines put in it, the state after

_SMALLEST_FIELD = 15  # a field that goes above its largest value or below zero sets its top bit


# A box, the states before it with the mines laid to reach each, and the ways on from those.
Layer = tuple[list[Index], dict[State, Totals], list[Edge]]


class Stretch(NamedTuple):
    layers: list[Layer]
    totals: Totals  # how many mines it can hold; none at all if its clues conflict


class Decided(NamedTuple):
    safe: list[Index]
    mines: list[Index]


def stretches(clues: Sequence[Need], work: Work) -> list[Stretch]:
    """Every way to meet the clues, stretch by stretch. Each clue must have a square."""
    work.spend(12 * len(clues))
    owners_of: dict[Index, tuple[int, ...]] = {}
    for clue, (squares, _) in enumerate(clues):
        alone = (clue,)
        for square in squares:
            owners_of[square] = owners_of[square] + alone if square in owners_of else alone
    boxes: dict[tuple[int, ...], list[Index]] = {}
    for square, owners in owners_of.items():
        boxes.setdefault(owners, []).append(square)
    walk = _Walk(clues, boxes, owners_of, work)
    return [walk.stretch_from(clue) for clue in range(len(clues)) if walk.room[clue]]


class _Walk:
    """Takes boxes in an order that keeps few clues half-done."""

    def __init__(
        self,
        clues: Sequence[Need],
        boxes: dict[tuple[int, ...], list[Index]],
        owners_of: dict[Index, tuple[int, ...]],
        work: Work,
    ) -> None:
        self.clues, self.boxes, self.owners_of, self.work = clues, boxes, owners_of, work
        self.room = [len(squares) for squares, _ in clues]  # each clue's squares still to come
        self.field_bits = max([_SMALLEST_FIELD, *self.room]).bit_length() + 1

    def stretch_from(self, start: int) -> Stretch:
        clues, boxes, owners_of, room = self.clues, self.boxes, self.owners_of, self.room
        field_of = {start: 1}  # for each half-done clue, the lowest bit of its field
        bits = self.field_bits
        next_field, full = 1 << bits, (1 << bits - 1) - 1
        states = {clues[start][1]: 1}
        layers: list[Layer] = []
        room_left = room.__getitem__
        while field_of:
            nearly_done = min(field_of, key=room_left)
            for square in clues[nearly_done][0]:
                owners = owners_of[square]
                if owners not in boxes:
                    continue
                box = boxes.pop(owners)
                size = len(box)
                new_needs = one_mine = slack = 0
                for clue in owners:
                    if (field := field_of.get(clue)) is None:
                        field = field_of[clue] = next_field
                        next_field <<= bits
                        new_needs += field * clues[clue][1]
                    room[clue] = left = room[clue] - size
                    one_mine += field
                    slack += field * (full - left)
                    if not left:
                        del field_of[clue]
                if len(states) > 16:
                    self.work.spend(len(states) * (size + 1) * (1 + len(layers) // 150))
                after, edges = _fill_box(states, size, new_needs, one_mine, slack, bits)
                layers.append((box, states, edges))
                states = after
        return Stretch(layers, states.get(0, 0))


def _fill_box(
    states: dict[State, Totals], size: int, new_needs: int, one_mine: int, slack: int, bits: int
) -> tuple[dict[State, Totals], list[Edge]]:
    """Try each number of mines in a box. Adding `slack` overflows a need that has no room left."""
    top_bits = one_mine << bits - 1
    after: dict[State, Totals] = {}
    edges = []
    for state, totals in states.items():
        needs = state + new_needs
        mines = 0
        while mines <= size and not needs & top_bits:
            if not needs + slack & top_bits:
                after[needs] = after[needs] | totals << mines if needs in after else totals << mines
                edges.append((state, mines, needs))
            needs -= one_mine
            mines += 1
    return after, edges


def decided_in(stretch: Stretch, allowed: Totals, found: Decided) -> None:
    """Add to `found` the squares that are the same in all layouts with an allowed total."""
    completing = {0: allowed}  # for each state, the counts so far that can end well
    for box, reached, edges in reversed(stretch.layers):
        earlier: dict[State, Totals] = {}
        possible = 0
        for before, mines, after in edges:
            if after in completing and (totals := completing[after] >> mines & reached[before]):
                earlier[before] = earlier.get(before, 0) | totals
                possible |= 1 << mines
        completing = earlier
        if possible == 1:
            found.safe.extend(box)
        elif possible == 1 << len(box):
            found.mines.extend(box)


def decided_by_numbers(frontier: Sequence[Stretch]) -> Decided | None:
    """What the clues decide without the mine count, or None if they conflict."""
    found = Decided([], [])
    for stretch in frontier:
        if not stretch.totals:
            return None
        decided_in(stretch, stretch.totals, found)
    return found


def decided_by_count(
    frontier: Sequence[Stretch], outside: Collection[Index], mines_left: int
) -> Decided | None:
    """What the clues and the mine count decide together, or None if they conflict."""
    ends = ending_totals(len(outside), mines_left)
    so_far = running_totals(frontier)
    possible = so_far.pop() & ends
    if not possible:
        return None
    found = Decided([], [])
    if possible == 1 << mines_left:
        found.safe.extend(outside)
    elif possible << len(outside) == 1 << mines_left:
        found.mines.extend(outside)
    for stretch, before in zip(reversed(frontier), reversed(so_far), strict=True):
        allowed = earlier_ends = 0
        for total in members(stretch.totals):
            earlier_ends |= ends >> total
            if before << total & ends:
                allowed |= 1 << total
        ends = earlier_ends
        decided_in(stretch, allowed, found)
    return found


def ending_totals(outside: int, mines_left: int) -> Totals:
    """The frontier totals that leave a number of mines which fits outside."""
    return (2 << mines_left) - (1 << max(0, mines_left - outside)) if mines_left >= 0 else 0


def running_totals(frontier: Sequence[Stretch]) -> list[Totals]:
    """The totals of no stretch, of the first, of the first two, and so on up to all."""
    running = [1]
    for stretch in frontier:
        combined = 0
        for total in members(stretch.totals):
            combined |= running[-1] << total
        running.append(combined)
    return running


def members(totals: Totals) -> Iterator[int]:
    while totals:
        highest = totals.bit_length() - 1
        totals ^= 1 << highest
        yield highest
