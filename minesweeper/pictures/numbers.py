"""Chooses the lattice on which numbers can be read, and finds the numbers that belong together."""

from collections import Counter

from ..grid import Square
from .lattice import Proposal, covering, proposals, regions
from .pixels import Planes, median
from .sheet import Sheet, around, clumps
from .signs import DIGITS

_SAMPLED = 48
_PLENTY = 16  # so many clear numbers are not met by chance


def best_sheet(planes: Planes) -> tuple[Sheet | None, set[Square], bool]:
    """With some of the squares that clearly hold a number, and whether any grid was plain."""
    best: Sheet | None = None
    most: set[Square] = set()
    highest, is_ruled = 0.0, False
    for region in regions(planes):
        for proposal in proposals(planes, *region):
            is_ruled |= proposal.is_ruled
            sheet = _centred(Sheet(planes, proposal.frame), proposal)
            found = {square for square in _promising(sheet, proposal) if _is_number(sheet, square)}
            if (worth := _worth(sheet, found)) > 1.2 * highest:
                best, most, highest = sheet, found, worth
            if highest >= _PLENTY:
                break
        if highest >= _PLENTY / 2:
            break
    return best, most, is_ruled


def _centred(sheet: Sheet, proposal: Proposal) -> Sheet:
    """A board's frame pulls the lattice aside. Its numbers show by how much."""
    marks = filter(None, map(sheet.mark, _promising(sheet, proposal)))
    offsets = [mark.ink.offset for mark in marks if mark.sign in DIGITS and mark.chance > 0.9]
    if len(offsets) < 3:
        return sheet
    # Numbers seldom sit exactly in the middle, so a little is let pass.
    a, b = (at if abs(at) > 0.06 else 0 for at in map(median, zip(*offsets, strict=True)))
    if not (a or b):
        return sheet
    x, y, across, down, _, _ = sheet.frame
    return Sheet(sheet.planes, covering(sheet.planes, x + a * across, y + b * down, across, down))


def _worth(sheet: Sheet, numbers: set[Square]) -> float:
    """A board's numbers touch each other. A wrong lattice finds strays, and takes lines for 1s."""
    total = 0.0
    for square in numbers:
        mark = sheet.mark(square)
        is_line = mark is not None and mark.sign == "1" and mark.ink.height > 0.75
        total += 0.3 if is_line or numbers.isdisjoint(around(square)) else 1
    return total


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
    found, alike = [], Counter[int]()
    for _, column, row in sorted(ranked, reverse=True):
        start = int(y + (row + 0.5) * down) * length + lefts[column]
        middle = grey[start + round(0.28 * across) : start + round(0.72 * across)]
        contrast = (max(middle) - min(middle)) // 20 if middle else 0
        alike[contrast] += 1
        if contrast and alike[contrast] <= _SAMPLED // 2:  # or patterned squares might take all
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
