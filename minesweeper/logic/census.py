"""Count the layouts that fit, in whole numbers: those of each stretch, then of the whole board.

A `Ways` is a polynomial held in one int: its nth field of bits counts the layouts with n mines.
Shifting by a field adds a mine, and multiplying two joins the layouts of two parts.
Lists of counts are indexed by the mines above the fewest possible.
"""

from collections.abc import Iterator
from functools import cache
from math import comb, nextafter, prod
from operator import mul

from ..grid import Index, lowest
from .frontier import State, Stretch
from .work import Work

Ways = int


@cache
def _binomials(size: int) -> list[int]:
    return [comb(size, mines) for mines in range(size + 1)]


class Counted:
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
            choices = _binomials(len(box))
            onward: dict[State, Ways] = {}
            for before, mines, after in edges:
                laid = ways[before] * choices[mines] << mines * field if mines else ways[before]
                onward[after] = onward.get(after, 0) + laid
            ways = onward
        self.layouts = self._unpack(ways[0])
        self._mines_by_box: list[tuple[list[Index], list[int]]] = []

    def mines_by_box(self) -> list[tuple[list[Index], list[int]]]:
        """Each box, with the mines that it holds over all the layouts of each total."""
        if not self._mines_by_box:
            self._count_backward()
        return self._mines_by_box

    def _count_backward(self) -> None:
        field = self._field
        ways: dict[State, Ways] = {0: 1}
        for (box, _, edges), forward in zip(self._layers[::-1], self._forward[::-1], strict=True):
            choices = _binomials(len(box))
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
            self._mines_by_box.append((box, self._unpack(mines_here)))

    def _unpack(self, ways: Ways) -> list[int]:
        field = self._field
        mask = (1 << field) - 1
        return [ways >> mines * field & mask for mines in range(self.fewest, self._most + 1)]


class Census:
    """The layouts of all the stretches and the squares outside them, under one mine count."""

    def __init__(self, counted: list[Counted], outside: int, mines: int, work: Work) -> None:
        self._counted, self._outside = counted, outside
        self._spare = mines - sum([stretch.fewest for stretch in counted])
        spread = sum([len(stretch.layouts) - 1 for stretch in counted])
        work.spend(len(counted) * spread * (1 + spread * spread // 4000))
        self._ways_before = [[1]]
        for stretch in counted:
            self._ways_before.append(_convolve(self._ways_before[-1], stretch.layouts))
        self._weights = _outside_weights(outside, self._spare, spread)
        self._by_total = list(map(mul, self._ways_before.pop(), self._weights))
        self._total: int = sum(self._by_total)

    def layouts(self) -> int:
        """How many there are. If there are none, there are no chances either."""
        if not self._total:
            return 0
        extra = max(0, self._spare - self._outside)
        return self._total * comb(self._outside, self._spare - extra) // self._weights[extra]

    def outside_chance(self) -> float:
        """The chance of a mine on each square outside, of which there must be some."""
        mines = sum([ways * (self._spare - extra) for extra, ways in enumerate(self._by_total)])
        return _chance(mines, self._total * self._outside)

    def box_chances(self) -> Iterator[tuple[list[Index], float]]:
        """Each box, with the chance of a mine on each of its squares."""
        ways_after, total = self._weights, self._total
        for stretch, before in zip(self._counted[::-1], self._ways_before[::-1], strict=True):
            elsewhere = _slide(before, ways_after)
            ways_after = _slide(stretch.layouts, ways_after)
            for box, mines in stretch.mines_by_box():
                yield box, _chance(sum(map(mul, mines, elsewhere)), total * len(box))


def _outside_weights(size: int, mines: int, spread: int) -> list[int]:
    """Numbers in the ratio of comb(size, mines - extra), for each extra from 0 to `spread`."""
    # The binomials themselves run to thousands of digits; their ratios are short.
    first, last = max(0, mines - size), min(spread, mines)
    weights = [0] * (spread + 1)
    if first > last:
        return weights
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
