"""List every layout, where the count has shown that they are few."""

from collections.abc import Sequence
from itertools import combinations

from ..grid import Index
from ..logic.frontier import Stretch, members, running_totals

Layout = tuple[Index, ...]  # its mines


def every_layout(frontier: Sequence[Stretch], outside: list[Index], mines: int) -> list[Layout]:
    """Each way to lay exactly this many mines. No part is built that cannot be completed."""
    *before_each, in_all = running_totals(frontier)
    layouts: list[Layout] = [
        laid
        for total in members(in_all)
        if total <= mines
        for laid in combinations(outside, mines - total)
    ]
    for stretch, before in zip(frontier[::-1], before_each[::-1], strict=True):
        longer = []
        for total in members(stretch.totals):
            if starts := [laid for laid in layouts if before << total >> mines - len(laid) & 1]:
                longer += [laid + more for more in _holding(stretch, total) for laid in starts]
        layouts = longer
    return layouts


def _holding(stretch: Stretch, total: int) -> list[Layout]:
    """The layouts of one stretch that have this many mines, from its last box to its first."""
    ending_in: dict[int, list[Layout]] = {0: [()]}
    for box, reached, edges in reversed(stretch.layers):
        earlier: dict[int, list[Layout]] = {}
        for before, mines, after in edges:
            for laid in ending_in.get(after, ()):
                if reached[before] << mines >> total - len(laid) & 1:
                    ways = [laid + more for more in combinations(box, mines)]
                    earlier.setdefault(before, []).extend(ways)
        ending_in = earlier
    return [laid for layouts in ending_in.values() for laid in layouts]
