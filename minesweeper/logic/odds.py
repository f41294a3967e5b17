"""The exact chance of a mine on every closed square, by counting layouts in whole numbers.

A `Ways` is a polynomial held in one int: its nth field of bits counts the layouts with n mines.
Shifting by a field adds a mine, and multiplying two joins the layouts of two parts.
"""

from itertools import repeat
from math import comb, nextafter, prod
from operator import mul

from ..grid import Index, Square, indices, lowest
from ..position import Position
from .deduce import analyse
from .frontier import State, Stretch
from .work import Work

Ways = int

_BINOMIALS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]


def odds(position: Position) -> dict[Square, float]:
    """The chance of a mine on each square that is not open. Only certainty is 0.0 or 1.0.

    Raises `ImpossiblePositionError` if no layout fits, and `WorkLimitError` if the position is too
    tangled to count exactly.
    """
    work = Work()
    safe, mines, frontier, outside, mines_left = analyse(position, work)
    counted = [_Counted(stretch, work) for stretch in frontier]
    mines_left -= sum(stretch.fewest for stretch in counted)

    # From here on, lists of counts are indexed by the mines above the fewest possible.
    spread = sum(len(stretch.layouts) - 1 for stretch in counted)
    work.spend(len(counted) * spread * (1 + spread * spread // 4000))
    ways_before = [[1]]
    for stretch in counted:
        ways_before.append(_convolve(ways_before[-1], stretch.layouts))
    outside_size = outside.bit_count()
    ways_after = _outside_weights(outside_size, mines_left, spread)
    by_total = list(map(mul, ways_before.pop(), ways_after))
    total = sum(by_total)

    chances: dict[Index, float] = dict.fromkeys(indices(safe), 0.0)
    chances.update(zip(indices(mines), repeat(1.0)))
    if outside:
        mines_outside = sum(ways * (mines_left - extra) for extra, ways in enumerate(by_total))
        chances.update(zip(indices(outside), repeat(_chance(mines_outside, total * outside_size))))
    for stretch, before in zip(reversed(counted), reversed(ways_before), strict=True):
        elsewhere = _slide(before, ways_after)
        ways_after = _slide(stretch.layouts, ways_after)
        stretch.add_chances(chances, elsewhere, total)
    squares = position.grid.squares
    return {squares[index]: chances[index] for index in sorted(chances)}


class _Counted:
    """The layouts of one stretch, counted forward and then backward."""

    def __init__(self, stretch: Stretch, work: Work) -> None:
        self._layers = stretch.layers
        # No count, even multiplied by the mines in a box, overflows a field this wide.
        self._field = field = sum([len(box) for box, _, _ in stretch.layers]) + 3
        self._most = stretch.totals.bit_length() - 1
        self.fewest = lowest(stretch.totals).bit_length() - 1
        digits = field * self._most // 30
        edge_count = sum([len(edges) for _, _, edges in stretch.layers])
        work.spend(edge_count * (1 + digits // 60 + digits * digits // 40_000))

        self._forward: list[dict[State, Ways]] = []
        ways = dict.fromkeys(stretch.layers[0][1], 1)
        for box, _, edges in stretch.layers:
            self._forward.append(ways)
            choices = _BINOMIALS[len(box)]
            onward: dict[State, Ways] = {}
            for before, mines, after in edges:
                laid = ways[before] * choices[mines] << mines * field if mines else ways[before]
                onward[after] = onward.get(after, 0) + laid
            ways = onward
        self.layouts = self._unpack(ways[0])

    def add_chances(self, chances: dict[Index, float], elsewhere: list[int], total: int) -> None:
        """Fill in this stretch, given the weight that the rest of the board gives each total."""
        field = self._field
        ways: dict[State, Ways] = {0: 1}
        for (box, _, edges), forward in zip(self._layers[::-1], self._forward[::-1], strict=True):
            choices = _BINOMIALS[len(box)]
            backward: dict[State, Ways] = {}
            mines_here = 0
            for before, mines, after in edges:
                if laid := ways.get(after):
                    if mines:
                        laid *= choices[mines]
                        mines_here += forward[before] * laid * mines << mines * field
                        laid <<= mines * field
                    backward[before] = backward.get(before, 0) + laid
            ways = backward
            chance = _chance(sum(map(mul, self._unpack(mines_here), elsewhere)), total * len(box))
            for square in box:
                chances[square] = chance

    def _unpack(self, ways: Ways) -> list[int]:
        field = self._field
        mask = (1 << field) - 1
        return [ways >> mines * field & mask for mines in range(self.fewest, self._most + 1)]


def _outside_weights(size: int, mines: int, spread: int) -> list[int]:
    """Numbers in the ratio of comb(size, mines - extra), for each extra from 0 to `spread`."""
    # The binomials themselves run to thousands of digits; their ratios are short.
    first, last = max(0, mines - size), min(spread, mines)
    weights = [0] * (spread + 1)
    weights[first] = prod(range(size - mines + first + 1, size - mines + last + 1))
    for extra in range(first, last):
        weights[extra + 1] = weights[extra] * (mines - extra) // (size - mines + extra + 1)
    return weights


def _convolve(a: list[int], b: list[int]) -> list[int]:
    joined = [0] * (len(a) + len(b) - 1)
    for shift, factor in enumerate(b):
        for position, value in enumerate(a, shift):
            joined[position] += value * factor
    return joined


def _slide(short: list[int], long: list[int]) -> list[int]:
    """The dot product at each offset where the short list fits inside the long one."""
    return [sum(map(mul, short, long[start:])) for start in range(len(long) - len(short) + 1)]


def _chance(part: int, whole: int) -> float:
    chance = part / whole
    if chance in (0.0, 1.0) and 0 < part < whole:
        return nextafter(chance, 0.5)  # rounding must not pass for certainty
    return chance
