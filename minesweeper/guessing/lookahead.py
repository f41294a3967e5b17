"""Estimate a guess by the chance of surviving both it and the move after it."""

from typing import NamedTuple

from ..grid import Index, indices
from ..logic.work import Work
from .outlook import Outlook, Supposed

_LEAST_SAFETY = 0.9  # of the safest square's
_OUTSIDE_TRIED = 6
# A second good square is worth a little, because the first may lead nowhere.
_NEXT_MOVE, _SPARE_MOVE = 0.8, 0.2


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
        estimate += chance * _prospect(supposed, square)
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
    inland = outside & ~grid.near(outlook.undecided ^ outside)
    # Away from the frontier, squares with as many neighbours as each other score the same.
    one_of_each = {unseen[square]: square for square in reversed(indices(inland))}
    squares = [*one_of_each.values(), *indices(outside ^ inland)]
    return sorted(squares, key=unseen.__getitem__)[:_OUTSIDE_TRIED]


def _prospect(supposed: Supposed, opened: Index) -> float:
    """How safe the next move is, once this square has shown its number."""
    census, outside = supposed
    risks = [census.outside_chance()] * min(2, outside) if outside else []
    for box, chance in census.box_chances():
        if box[0] != opened:
            risks += [chance] * len(box)
    risks = sorted(risk for risk in risks if risk < 1)[:2]
    return 1 - _NEXT_MOVE * risks[0] - _SPARE_MOVE * risks[-1] if risks else 1.0
