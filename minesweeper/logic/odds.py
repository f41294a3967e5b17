"""The exact chance of a mine on every closed square."""

from itertools import repeat

from ..grid import Index, Square, indices
from ..position import Position
from .census import Census, Counted
from .deduce import analyse
from .work import Work


def odds(position: Position) -> dict[Square, float]:
    """The chance of a mine on each square that is not open. Only certainty is 0.0 or 1.0.

    Raises `ImpossiblePositionError` if no layout fits, and `WorkLimitError` if the position is too
    tangled to count exactly.
    """
    work = Work()
    safe, mines, frontier, outside, mines_left, _ = analyse(position, work)
    counted = [Counted(stretch, work) for stretch in frontier]
    census = Census(counted, outside.bit_count(), mines_left, work)
    chances: dict[Index, float] = dict.fromkeys(indices(safe), 0.0)
    chances.update(zip(indices(mines), repeat(1.0)))
    if outside:
        chances.update(zip(indices(outside), repeat(census.outside_chance())))
    for box, chance in census.box_chances():
        for square in box:
            chances[square] = chance
    squares = position.grid.squares
    return {squares[index]: chances[index] for index in sorted(chances)}
