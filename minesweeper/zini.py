"""Greedy ZiNi: about how few clicks clear a board, with flags and chords, if the mines are known.

A number's premium is what a chord on it would save: the 3BV that it uncovers, less the clicks that
it takes. The best premium is played while there is one of 0 or more, and a plain click otherwise.
"""

from .grid import Grid, Index, Squares, grid_of, indices

# Premiums are bytes, so that `find` gives the first square with each. Squares that cannot be
# chorded start so far below _EVEN that they never reach it.
_EVEN, _NEVER, _BEST = 128, 64, 136


def greedy_zini(grid: Grid, mines: Squares) -> int:
    # Ties go to the first square in column order, which is the row order of the turned board.
    turned = grid_of(grid.height, grid.width)
    return _Clearing(turned, turned.pack((y, x) for x, y in grid.unpack(mines))).clicks()


class _Clearing:
    def __init__(self, grid: Grid, mines: Squares) -> None:
        zeros = grid.all ^ grid.near(mines)
        islands = grid.all & ~mines & ~grid.near(zeros)
        # Off the board, these lead to the spare column or, from either end, to a spare last row.
        self._around = [y * grid.stride + x for y in (-1, 0, 1) for x in (-1, 0, 1)]
        self._unflagged = set(indices(mines))
        self._closed = set(indices(grid.all ^ mines))
        self._islands = set(indices(islands))
        self._worth_a_click = indices(zeros | islands)

        gains, flags = grid.count_near(islands), grid.count_near(mines)
        self._premiums = bytearray([_NEVER]) * len(gains)
        for index in indices(grid.all ^ mines ^ zeros):
            self._premiums[index] = _EVEN + gains[index] - flags[index] - 2
        self._openings: dict[Index, list[Index]] = {}  # by each of its zeros
        for region in grid.regions(zeros):
            opening = indices(grid.near(region))
            self._openings |= dict.fromkeys(indices(region), opening)
            for index in opening:
                self._premiums[index] += 1

    def clicks(self) -> int:
        count = 0
        for plain in self._worth_a_click:
            while plain in self._closed:
                if (best := self._best()) is not None:
                    count += self._chord(best)
                else:
                    self._open(plain)
                    count += 1
        return count

    def _best(self) -> Index | None:
        for premium in range(_BEST, _EVEN - 1, -1):
            if (index := self._premiums.find(premium)) >= 0:
                return index
        return None

    def _chord(self, centre: Index) -> int:
        """Open it if need be, flag its mines and chord. Gives the clicks that this took."""
        count = 1 + (centre in self._closed)
        for offset in self._around:
            index = centre + offset
            if index in self._unflagged:
                self._unflagged.remove(index)
                self._add_around(index, 1)
                count += 1
            elif index in self._closed:
                self._open(index)
        return count

    def _open(self, index: Index) -> None:
        closed, premiums = self._closed, self._premiums
        if opening := self._openings.get(index):
            for member in opening:
                # An open one has an opening less to gain. For a closed one, that saves a click too.
                premiums[member] -= member not in closed
            closed.difference_update(opening)
            return
        closed.remove(index)
        premiums[index] += 1
        if index in self._islands:
            self._add_around(index, -1)

    def _add_around(self, centre: Index, change: int) -> None:
        premiums = self._premiums
        for offset in self._around:
            premiums[centre + offset] += change
