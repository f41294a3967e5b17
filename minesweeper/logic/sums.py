"""The fewest clues that decide a square, when some are added up and the others subtracted.

Each square is then counted some whole number of times. If every mine comes out at 0 or more, and
every safe square at 0 or less, the total is as large as it can be, so each square that is counted
at all is forced. One layout that fits is enough to tell, and any will do. That guides the search:
a square on the wrong side names the few clues that could come next.

Sets here are `Wide`, with four bits for each square, so that one addition counts on all at once.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..grid import Squares

Wide = int


class Sum(NamedTuple):
    clues: tuple[int, ...]  # by their places in the list
    decided: Wide


def widen(squares: Squares) -> Wide:
    return int(f"{squares:b}", 16)


def narrow(squares: Wide) -> Squares:
    return int(f"{squares:x}", 2)


def smallest_sum(clues: Sequence[Wide], undecided: Wide, mines: Wide, most: int) -> Sum | None:
    """Of two to `most` clues, each given as its undecided squares. `most` is at most 7."""
    signed = [2 * (clue & mines) - clue for clue in clues]  # 1 for a mine, -1 for a safe square
    level = undecided << 3  # each square starts at 8, so one that falls short loses its top bit
    holders: dict[Wide, list[int]] = {}

    def grow(total: Wide, used: tuple[int, ...], left: int) -> Sum | None:
        if not (short := (level & ~total) >> 3):
            over = total ^ level
            return Sum(used, (over | over >> 1 | over >> 2) & undecided) if over else None
        if not left:
            return None
        square = short & -short
        if square not in holders:
            holders[square] = [at for at, clue in enumerate(clues) if clue & square]
        adds = square & mines
        for at in holders[square]:
            is_repeat = at in used or (adds and at < used[0])
            if is_repeat or (left == 1 and short & ~clues[at]):
                continue
            onward = total + signed[at] if adds else total - signed[at]
            if found := grow(onward, (*used, at), left - 1):
                return found
        return None

    for others in range(1, most):
        for first, counts in enumerate(signed):
            if found := grow(level + counts, (first,), others):
                return found
    return None
