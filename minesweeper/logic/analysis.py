"""One pass over a position: the easy part is settled, and the frontier is walked."""

from typing import NamedTuple

from ..grid import Squares, lowest
from ..position import Position
from .frontier import Need, Stretch, Totals, ending_totals, running_totals, stretches
from .simplify import settle
from .work import Work


class Analysis(NamedTuple):
    safe: Squares
    mines: Squares
    frontier: list[Stretch]
    outside: Squares
    mines_left: int
    clues: list[Need]


class DeadEnd(NamedTuple):
    """The numbers conflict among themselves. These are linked to the ones that do."""

    numbers: Squares


def walk(position: Position, work: Work, assumed: Squares = 0) -> Analysis | DeadEnd:
    """What the clues allow if the `assumed` squares are mines. The count is not checked."""
    grid = position.grid
    work.spend(100 + grid.area // 4)
    easy = settle(position, assumed)
    if easy.unmet:
        return DeadEnd(lowest(easy.unmet))
    frontier = stretches(easy.clues, work)
    for stretch in frontier:
        if not stretch.totals:
            box = next(box for box, _, ways_on in stretch.layers if not ways_on)
            return DeadEnd(grid.around(box[0]) & position.number_bits)
    mines_left = (position.mine_count or 0) - easy.mines.bit_count()
    return Analysis(easy.safe, easy.mines, frontier, easy.outside, mines_left, easy.clues)


def fits_count(frontier: list[Stretch], outside: int, mines_left: int) -> bool:
    return bool(running_totals(frontier)[-1] & ending_totals(outside, mines_left))


def fits(analysis: Analysis) -> bool:
    """Whether one of its layouts has the right number of mines."""
    return fits_count(analysis.frontier, analysis.outside.bit_count(), analysis.mines_left)


def fitting_counts(analysis: Analysis) -> Totals:
    """Every mine count that the numbers allow."""
    counts = running_totals(analysis.frontier)[-1] << analysis.mines.bit_count()
    room, step = analysis.outside.bit_count(), 1
    while room:  # each square outside may add a mine; doubling takes them many at a time
        counts |= counts << step
        room -= step
        step = min(2 * step, room)
    return counts
