"""Which undecided squares could be otherwise than they are, for a solver that knows the layout.

This is the walk of `logic.frontier`, a square at a time. Knowing the layout, one pass forward is
enough: each state carries the squares that differ in some way of reaching it. Every number has a
field of five bits in one int, so a mine changes all of its numbers in a single subtraction.
"""

from ..grid import Grid, Index, Squares, indices
from ..logic.work import Work

# For each count of mines more than there really are, the squares that differ in such a layout.
Doubts = dict[int, Squares]

_FIELD_BITS = 5


def doubts_by_stretch(
    grid: Grid, numbers: Squares, safe: Squares, mines: Squares, work: Work, *, counting: bool
) -> list[Doubts]:
    """Every way to meet the numbers. Without `counting`, all are filed under no extra mines."""
    squares_of = grid.neighbours_in(safe | mines, indices(numbers))
    work.spend(8 * len(squares_of))
    fields_of: dict[Index, int] = {}  # a 1 in the field of each number that a square touches
    field = 1
    for squares in squares_of:
        for square in squares:
            fields_of[square] = fields_of[square] + field if square in fields_of else field
        field <<= _FIELD_BITS
    ones = (field - 1) // ((1 << _FIELD_BITS) - 1)
    signs = ones << _FIELD_BITS - 1  # set in a field that goes below zero
    one_mine = field if counting else 0  # above all the numbers, a state counts its mines
    room = sum(fields_of.values())  # each number's squares still to come
    needs = sum([fields for square, fields in fields_of.items() if mines >> square & 1])

    found = []
    while room:
        states, true_mines = {needs: 0}, 0
        begun = latest = 1 << (room.bit_length() - 1) // _FIELD_BITS * _FIELD_BITS
        while half_done := begun & (room + signs - ones) >> _FIELD_BITS - 1:
            for square in squares_of[(latest & half_done or half_done).bit_length() // _FIELD_BITS]:
                if square not in fields_of:
                    continue
                latest = fields_of.pop(square)
                begun |= latest
                room -= latest
                if_mine, if_safe = 1 << square, 0
                if if_mine & mines:
                    if_mine, if_safe = if_safe, if_mine
                    needs -= latest
                    true_mines += 1
                if len(states) > 16:
                    work.spend(len(states) * (1 + len(squares_of) // 300))
                after: dict[int, Squares] = {}
                lay = one_mine - latest
                for state, doubt in states.items():
                    if not room - state & signs:
                        after[state] = (
                            after[state] | doubt | if_safe if state in after else doubt | if_safe
                        )
                    if not (state := state + lay) & signs:
                        after[state] = (
                            after[state] | doubt | if_mine if state in after else doubt | if_mine
                        )
                states = after
        found.append(
            {state // field - true_mines * counting: doubt for state, doubt in states.items()}
        )
    return found


def doubt_under_count(
    stretches: list[Doubts], safe_outside: Squares, mines_outside: Squares
) -> Squares:
    """The squares that differ in some layout with the right number of mines."""
    together: Doubts = {0: 0}
    for doubts in stretches:
        before, together = together, {}
        for extra, doubt in doubts.items():
            for so_far, earlier in before.items():
                together[so_far + extra] = together.get(so_far + extra, 0) | earlier | doubt
    outside = safe_outside | mines_outside
    in_doubt = outside if safe_outside and mines_outside else 0
    fewest, most = -safe_outside.bit_count(), mines_outside.bit_count()
    for extra, doubt in together.items():
        if fewest <= extra <= most:
            in_doubt |= doubt | outside if extra else doubt
    return in_doubt
