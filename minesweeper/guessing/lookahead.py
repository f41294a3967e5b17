"""Estimate a guess by the chance of surviving both it and the move after it."""

from typing import NamedTuple

from ..grid import Index, indices
from ..logic.work import Work
from .outlook import Outlook, Supposed
from .pairs import coin_flip_risks

_LEAST_SAFETY = 0.9  # of the safest square's
_OUTSIDE_TRIED = 6
# A second good square is worth a little, because the first may lead nowhere.
_NEXT_MOVE, _SPARE_MOVE = 0.8, 0.2


class Scored(NamedTuple):
    square: Index
    score: float


class Lookahead:
    def __init__(self, outlook: Outlook, work: Work) -> None:
        self._outlook, self._work = outlook, work
        # Dying in a layout that holds a 50/50 costs only half a game, so such squares gain.
        self._gains = {at: 1 / (1 - risk) for at, risk in coin_flip_risks(outlook, work).items()}

    def best(self) -> Scored:
        """The square with the highest score, or the safest if no candidate can tell anything."""
        best = Scored(self._outlook.safest(), 0.0)
        for square in self._candidates():
            if self._ceiling(square) <= best.score:
                break
            if (score := self.score(square, best.score)) > best.score:
                best = Scored(square, score)
        return best

    def score(self, square: Index, to_beat: float = 0.0) -> float:
        """The estimate, or 0 if it cannot beat `to_beat` or the number is known in advance."""
        outlook = self._outlook
        neighbours = outlook.neighbours(square)
        gain = self._gains.get(square, 1.0)
        untried = outlook.safety(square)
        score, outcomes = 0.0, 0
        for mines in range(len(neighbours) + 1 if neighbours else 0):
            supposed = outlook.suppose([([square], 0), (neighbours, mines)], self._work)
            if not supposed or not (layouts := supposed.census.layouts()):
                continue
            chance = layouts / outlook.layouts
            score += chance * _prospect(supposed, square)
            untried -= chance
            outcomes += 1
            if (score + untried) * gain <= to_beat:
                return 0.0
            if untried < 1e-9:  # all but rounding
                break
        return score * gain if outcomes > 1 else 0.0

    def _ceiling(self, square: Index) -> float:
        return self._outlook.safety(square) * self._gains.get(square, 1.0)

    def _candidates(self) -> list[Index]:
        """The most promising first, so that the rest can be cut short."""
        outlook = self._outlook
        squares = self._outside_candidates() + sorted(at for box in outlook.boxes for at in box)
        squares.sort(key=self._ceiling, reverse=True)
        least = _LEAST_SAFETY * outlook.safety(outlook.safest())
        return [square for square in squares if self._ceiling(square) >= least]

    def _outside_candidates(self) -> list[Index]:
        """Those with the fewest unseen neighbours: their numbers prove the most."""
        grid, outside = self._outlook.grid, self._outlook.outside
        self._work.spend(grid.area)
        frontier = self._outlook.undecided ^ outside
        unseen = grid.count_near(outside)
        inland = outside & ~grid.near(frontier)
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
