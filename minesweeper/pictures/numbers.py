"""Chooses the lattice on which numbers can be read, and finds the numbers that belong together."""

from statistics import median

from ..grid import Square
from .lattice import Proposal, proposals
from .pixels import Planes
from .sheet import Sheet, around, clumps

_SAMPLED = 48
_PLENTY = 12  # so many clear numbers are not met by chance


def best_sheet(planes: Planes) -> tuple[Sheet | None, set[Square]]:
    """With some of the squares that clearly hold a number."""
    best: Sheet | None = None
    most: set[Square] = set()
    for proposal in proposals(planes):
        sheet = Sheet(planes, proposal.frame)
        found = {square for square in _promising(sheet, proposal) if _is_number(sheet, square)}
        if _worth(found) > 1.2 * _worth(most):
            best, most = sheet, found
        if _worth(most) >= 2 * _PLENTY:
            break
    return best, most


def _worth(numbers: set[Square]) -> float:
    """A board's numbers touch each other. Those that a wrong lattice finds seldom do."""
    return sum(0.3 if numbers.isdisjoint(around(square)) else 1 for square in numbers)


def _is_number(sheet: Sheet, square: Square) -> bool:
    return (mark := sheet.mark(square)) is not None and mark.is_clear_digit


def _promising(sheet: Sheet, proposal: Proposal) -> list[Square]:
    """Squares with something in the middle, where the picture repeats most."""
    x, y, across, down, width, height = sheet.frame
    grey, length = sheet.planes.grey, sheet.planes.width
    lefts = [max(0, round(x + at * across)) for at in range(width + 1)]
    tops = [max(0, round(y + at * down)) for at in range(height + 1)]
    columns = [sum(proposal.columns[lefts[at] : lefts[at + 1]]) for at in range(width)]
    rows = [sum(proposal.rows[tops[at] : tops[at + 1]]) for at in range(height)]
    ranked = [(a * b, x, y) for x, a in enumerate(columns) for y, b in enumerate(rows) if a * b]
    found = []
    for _, column, row in sorted(ranked, reverse=True):
        start = int(y + (row + 0.5) * down) * length + lefts[column]
        middle = grey[start + round(0.28 * across) : start + round(0.72 * across)]
        if middle and max(middle) - min(middle) > 20:
            found.append((column, row))
            if len(found) == _SAMPLED:
                break
    return found


def spread(sheet: Sheet, numbers: set[Square]) -> set[Square]:
    """These and those that they lead to, without strays such as a clock's digits."""
    usual = median(mark.ink.height for mark in map(sheet.mark, numbers) if mark)

    def belongs(square: Square) -> bool:
        mark = sheet.mark(square) if square in sheet else None
        return mark is not None and mark.is_clear_digit and abs(mark.ink.height / usual - 1) < 0.22

    found = list(filter(belongs, numbers)) or list(numbers)
    seen = set(found)
    for square in found:
        fresh = set(around(square)) - seen
        seen |= fresh
        found += filter(belongs, fresh)
    groups = sorted(clumps(set(found)), key=len, reverse=True)
    return groups[0].union(*(group for group in groups if len(group) >= 5))
