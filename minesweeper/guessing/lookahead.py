"""Estimate a guess by the chance of surviving both it and the moves after it."""

from itertools import islice
from math import prod
from typing import NamedTuple

from ..grid import Index, indices
from ..logic.work import Work
from .outlook import Outlook, Supposed

_LEAST_SAFETY = 0.9  # of the safest square's
_OUTSIDE_TRIED = 6
# How likely we are to need the safest square afterwards, the next safest, and so on: each may lead
# nowhere.
_NEEDED = (0.7, 0.3, 0.2, 0.1)


class Scored(NamedTuple):
    square: Index
    score: float


def best_by_lookahead(outlook: Outlook, work: Work) -> Scored:
    """The square with the highest score, or the safest if no candidate can tell anything."""
    best = Scored(outlook.safest(), 0.0)
    for square in _candidates(outlook, work):
        if outlook.safety(square) <= best.score:
            break
        if (estimate := score(outlook, square, work, best.score)) > best.score:
            best = Scored(square, estimate)
    return best


def score(outlook: Outlook, square: Index, work: Work, to_beat: float = 0.0) -> float:
    """The estimate, or 0 if it cannot beat `to_beat` or the square's number is known in advance."""
    neighbours = outlook.neighbours(square)
    if not neighbours:
        return 0.0
    estimate, untried, outcomes = 0.0, outlook.safety(square), 0
    for mines in range(len(neighbours) + 1):
        supposed = outlook.suppose([([square], 0), (neighbours, mines)], work)
        if not supposed or not (layouts := supposed.census.layouts()):
            continue
        chance = layouts / outlook.layouts
        estimate += chance * _safety_afterwards(outlook, supposed, square)
        untried -= chance
        outcomes += 1
        if estimate + untried <= to_beat:
            return 0.0
        if untried < 1e-9:  # nothing is left but rounding
            break
    return estimate if outcomes > 1 else 0.0


def _candidates(outlook: Outlook, work: Work) -> list[Index]:
    """The safest first, so that the rest can be cut short."""
    work.spend(outlook.grid.area)
    squares = _outside_candidates(outlook) + sorted(at for box in outlook.boxes for at in box)
    least = _LEAST_SAFETY * outlook.safety(outlook.safest())
    return sorted(
        (at for at in squares if outlook.safety(at) >= least), key=outlook.risk.__getitem__
    )


def _outside_candidates(outlook: Outlook) -> list[Index]:
    """Those with the fewest unseen neighbours, whose numbers prove the most."""
    grid, outside = outlook.grid, outlook.outside
    unseen = grid.count_near(outside)
    far_outside = outside & ~grid.near(outlook.undecided ^ outside)
    # Away from the frontier, squares with as many neighbours as each other score the same.
    one_of_each = {unseen[square]: square for square in reversed(indices(far_outside))}
    squares = [*one_of_each.values(), *indices(outside ^ far_outside)]
    return sorted(squares, key=unseen.__getitem__)[:_OUTSIDE_TRIED]


def _safety_afterwards(outlook: Outlook, supposed: Supposed, opened: Index) -> float:
    """How safe the next moves are, once this square has shown its number."""
    census, outside = supposed
    boxes = sorted((risk, box) for box, risk in census.box_chances())
    settled = {square for risk, box in boxes if risk in (0, 1) for square in box}
    choices = [(risk, box) for risk, box in boxes if risk < 1 and box[0] != opened]
    useful = (
        risk
        for risk, box in choices
        for square in box
        if _may_tell(outlook.neighbours(square), box, settled)
    )
    risks = list(islice(useful, len(_NEEDED)))
    if outside and (outside_risk := census.outside_chance()) < 1:
        risks += [outside_risk] * min(len(_NEEDED), outside)
    risks = sorted(risks or [risk for risk, _ in choices])
    return prod(1 - needed * risk for needed, risk in zip(_NEEDED, risks, strict=False))


def _may_tell(neighbours: list[Index], box: list[Index], settled: set[Index]) -> bool:
    """Roughly, whether a square's number could be news. Its own box's mines are mostly known."""
    return any(square not in settled and square not in box for square in neighbours)
