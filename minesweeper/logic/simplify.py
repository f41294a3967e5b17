"""Settle what single numbers decide, on the whole board at once, and list the clues that remain."""

from collections.abc import Mapping
from typing import NamedTuple

from ..grid import Grid, Index, Squares, indices
from ..position import Position
from .frontier import Need

# A count for every square, held as four sets: the squares whose count has the 1, 2, 4 or 8 bit.
Counts = tuple[Squares, Squares, Squares, Squares]

_NO_NUMBER = 16
_BIT_AS_DIGIT = [bytes(b"01"[value >> bit & 1] for value in range(256)) for bit in range(5)]


class Simplified(NamedTuple):
    safe: Squares
    mines: Squares
    clues: list[Need]
    outside: Squares  # undecided, and next to no number
    unmet: Squares = 0  # numbers that cannot be met; if there are any, the rest means nothing


def settle(position: Position, assumed: Squares = 0) -> Simplified:
    """What one clue at a time decides, of whatever kind, if the `assumed` squares are mines."""
    grid, closed = position.grid, position.closed_bits
    easy = simplify(grid, closed, position.counts, assumed)
    while position.other_clues and not easy.unmet:
        safe, mines, needs, outside, _ = easy
        for clue in position.other_clues:
            squares = clue.bits & closed & ~(safe | mines)
            need = clue.count - (clue.bits & mines).bit_count()
            if not 0 <= need <= squares.bit_count():
                return Simplified(0, 0, [], 0, unmet=clue.bits)
            if need == 0:
                safe |= squares
            elif need == squares.bit_count():
                mines |= squares
            else:
                needs.append((indices(squares), need))
                outside &= ~squares
        if (safe, mines) == easy[:2]:
            return easy._replace(outside=outside)
        easy = simplify(grid, closed ^ safe, position.counts, mines)
        easy = easy._replace(safe=easy.safe | safe)
    return easy


def simplify(
    grid: Grid, closed: Squares, numbers: Mapping[Index, int], assumed: Squares = 0
) -> Simplified:
    """What one number at a time decides, if the `assumed` squares are mines."""
    numbered, wanted = _as_counts(grid, numbers)
    undecided, mines = closed ^ assumed, assumed
    while True:
        satisfied = numbered & ~_differences(_counts(grid, mines), wanted)
        full = numbered & ~_differences(_counts(grid, mines | undecided), wanted)
        new_mines = grid.near(full) & undecided
        decided = new_mines | grid.near(satisfied) & undecided
        if not decided:
            break
        mines |= new_mines
        undecided ^= decided
    unfinished = numbered & grid.near(undecided)
    if unmet := numbered & ~(unfinished | satisfied):
        return Simplified(0, 0, [], 0, unmet)
    centres = indices(unfinished)
    mines_near = grid.count_near(mines)
    clues: list[Need] = []
    for centre, squares in zip(centres, grid.neighbours_in(undecided, centres), strict=True):
        need = numbers[centre] - mines_near[centre]
        if not 0 <= need <= len(squares):
            return Simplified(0, 0, [], 0, unmet=1 << centre)
        clues.append((squares, need))
    return Simplified(closed ^ undecided ^ mines, mines, clues, undecided & ~grid.near(unfinished))


def _as_counts(grid: Grid, numbers: Mapping[Index, int]) -> tuple[Squares, Counts]:
    """The squares that have a number, and those numbers."""
    values = bytearray([_NO_NUMBER]) * (grid.stride * grid.height)
    for index, number in numbers.items():
        values[index] = number
    values.reverse()
    ones, twos, fours, eights, blank = (int(values.translate(table), 2) for table in _BIT_AS_DIGIT)
    return grid.all & ~blank, (ones, twos, fours, eights)


def _counts(grid: Grid, squares: Squares) -> Counts:
    """How many members lie on or next to each square: three across, then three such rows."""
    stride = grid.stride
    row_ones, row_twos = _add(squares << 1, squares, squares >> 1)
    ones, carried_twos = _add(row_ones << stride, row_ones, row_ones >> stride)
    twos, fours = _add(row_twos << stride, row_twos, row_twos >> stride)
    carried_fours = twos & carried_twos
    return ones, twos ^ carried_twos, fours ^ carried_fours, fours & carried_fours


def _add(a: Squares, b: Squares, c: Squares) -> tuple[Squares, Squares]:
    """A full adder on every square at once: the sum and the carry."""
    either = a ^ b
    return either ^ c, a & b | either & c


def _differences(a: Counts, b: Counts) -> Squares:
    return a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3]
