"""Which undecided squares could be otherwise than they are, for a solver that knows the layout.

This is the walk of `logic.frontier`, a square at a time. Knowing the layout, one pass forward is
enough: each state carries the squares that differ from it in some way of reaching that state.

A state is one int. Each number has a field in it, whose low half counts the mines that the number
still needs and whose high half the safe squares. So laying a square is a single subtraction, and a
half that goes below zero sets its sign bit. Above all the fields, a state counts its extra mines.
"""

from ..grid import Grid, Index, Squares, indices
from ..logic.work import Work

# For each count of mines more than there really are, the squares that differ in such a layout.
Doubts = dict[int, Squares]

_HALF = 5
_FIELD = 2 * _HALF


def doubts_by_stretch(
    grid: Grid, numbers: Squares, safe: Squares, mines: Squares, work: Work, *, counting: bool
) -> list[Doubts]:
    """Every way to meet the numbers. Without `counting`, all are filed under no extra mines."""
    squares_of = grid.neighbours_in(safe | mines, indices(numbers))
    work.spend(8 * len(squares_of))
    fields_of = _fields_by_square(squares_of)
    top = _FIELD * len(squares_of)
    ones = ((1 << top) - 1) // ((1 << _FIELD) - 1)
    signs = (ones | ones << _HALF) << _HALF - 1
    one_extra = counting << top
    true_mines = {square for square in fields_of if mines >> square & 1}
    room = sum(fields_of.values())  # each number's squares still to come
    mines_needed = sum([fields_of[square] for square in true_mines])
    needs = mines_needed | room - mines_needed << _HALF
    fifteens = 15 * ones  # adding these carries a bit out of each count that is not zero

    found = []
    while room:
        states = {needs: 0}
        begun = latest = 1 << room.bit_length() // _FIELD * _FIELD
        while half_done := begun & room + fifteens >> _HALF - 1:
            # Keeping to the numbers that were just touched leaves few of them half done.
            for square in squares_of[(latest & half_done or half_done).bit_length() // _FIELD]:
                if square not in fields_of:
                    continue
                latest = fields_of.pop(square)
                begun |= latest
                room -= latest
                if square in true_mines:
                    as_it_is, otherwise = latest, (latest << _HALF) + one_extra
                else:
                    as_it_is, otherwise = latest << _HALF, latest - one_extra
                needs -= as_it_is
                if len(states) > 16:
                    work.spend(len(states) * (1 + top // 2000))
                before, states, differs = states, {}, 1 << square
                for state, doubt in before.items():
                    if not (after := state - as_it_is) & signs:
                        states[after] = states[after] | doubt if after in states else doubt
                    if not (after := state - otherwise) & signs:
                        doubt |= differs
                        states[after] = states[after] | doubt if after in states else doubt
        found.append({state >> top: doubt for state, doubt in states.items()})
    return found


def _fields_by_square(squares_of: list[list[Index]]) -> dict[Index, int]:
    """For each square, a 1 in the field of every number that it touches."""
    fields_of: dict[Index, int] = {}
    field = 1
    for squares in squares_of:
        for square in squares:
            fields_of[square] = fields_of[square] + field if square in fields_of else field
        field <<= _FIELD
    return fields_of


def doubt_under_count(
    stretches: list[Doubts], safe_outside: Squares, mines_outside: Squares, work: Work
) -> Squares:
    """The squares that differ in some layout with the right number of mines."""
    together: Doubts = {0: 0}
    for doubts in stretches:
        work.spend(len(together) * len(doubts) // 2)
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
