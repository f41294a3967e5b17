"""Perfect play, by trying every move against every layout that is left.

A set of layouts is an int with a bit for each. The chance of winning is the number of layouts that
the best play clears, over the number that there are.
"""

from typing import NamedTuple

from ..grid import Index, indices
from ..logic.work import Work
from .layouts import Layout, every_layout
from .outlook import Outlook, Part

Layouts = int

_MOST_LAYOUTS = 1000
_MOST_SQUARES = 100  # each may take two calls on the stack


class _Choice(NamedTuple):
    square: Index
    safe: Layouts
    by_number: list[Layouts]  # the safe layouts, split by the number that the square shows


class Endgame:
    """Squares about which nothing else on the board can tell anything."""

    def __init__(
        self, outlook: Outlook, squares: list[Index], layouts: list[Layout], work: Work
    ) -> None:
        self.squares, self.layouts = sorted(squares), len(layouts)
        self._work = work
        self._all = (1 << len(layouts)) - 1
        self._known_wins: dict[Layouts, int] = {}
        work.spend(len(layouts) * (5 + len(layouts[0])) + 40 * len(squares))
        mined = dict.fromkeys(self.squares, 0)
        for place, layout in enumerate(layouts):
            for square in layout:
                mined[square] |= 1 << place
        self._choices = [
            _choice(
                square, self._all ^ mined[square], [mined[at] for at in outlook.neighbours(square)]
            )
            for square in self.squares
        ]

    def best(self) -> tuple[Index, int]:
        """The best square, and how many layouts are won from it."""
        square, wins = self._best_guess(self._all, _informative(self._all, self._choices))
        if square is None:  # nothing can be learnt, so any square of any one layout will do
            square = max(self._choices, key=lambda choice: choice.safe.bit_count()).square
        return square, wins

    def wins_from(self, square: Index) -> int:
        """How many layouts are won by opening this square, and then playing perfectly."""
        choice = self._choices[self.squares.index(square)]
        return sum([self._wins(part, self._choices) for part in choice.by_number])

    def _wins(self, layouts: Layouts, choices: list[_Choice]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts in self._known_wins:
            return self._known_wins[layouts]
        self._work.spend(10 + 2 * len(choices))
        choices = _informative(layouts, choices)
        parts = [layouts]
        for _, safe, by_number in choices:
            if safe & layouts == layouts:  # it costs nothing to open
                self._work.spend(2 * len(parts))
                parts = [both for part in parts for shown in by_number if (both := part & shown)]
        if len(parts) == 1:
            wins = self._best_guess(layouts, choices)[1]
        else:
            wins = 0
            for part in parts:  # `sum` would recurse through C, whose stack is small in a browser
                wins += self._wins(part, choices)
        self._known_wins[layouts] = wins
        return wins

    def _best_guess(self, layouts: Layouts, choices: list[_Choice]) -> tuple[Index | None, int]:
        best, most = None, 0
        for square, safe, by_number in sorted(
            choices, key=lambda choice: -(choice.safe & layouts).bit_count()
        ):
            wins = (safe & layouts).bit_count()  # at most; each number's losses come off it
            if wins <= most:
                break
            self._work.spend(6)
            for shown in by_number:
                if wins > most and (part := shown & layouts):
                    wins -= part.bit_count() - self._wins(part, choices)
            if wins > most:
                best, most = square, wins
        return best, max(1, most)


def _choice(square: Index, safe: Layouts, mined_neighbours: list[Layouts]) -> _Choice:
    by_number = [safe]
    for mined in mined_neighbours:
        pairs = zip([*by_number, 0], [0, *by_number], strict=True)
        by_number = [same & ~mined | one_fewer & mined for same, one_fewer in pairs]
    return _Choice(square, safe, [layouts for layouts in by_number if layouts])


def _informative(layouts: Layouts, choices: list[_Choice]) -> list[_Choice]:
    """The squares that can show more than one number. Any other may as well wait until the end."""
    found = []
    for choice in choices:
        safe = choice.safe & layouts
        for shown in choice.by_number:
            if part := shown & safe:
                if part != safe:
                    found.append(choice)
                break
    return found


def is_small(outlook: Outlook) -> bool:
    """Whether all the rest of the game can be searched."""
    return outlook.layouts <= _MOST_LAYOUTS and len(outlook.risk) <= _MOST_SQUARES


def searchable(outlook: Outlook, parts: list[Part], work: Work) -> Endgame | None:
    """The rest of the game if that is small, or else the first of these that is a game apart."""
    if not is_small(outlook):
        return next(filter(None, (sealed_endgame(outlook, part, work) for part in parts)), None)
    layouts = every_layout(outlook.frontier, indices(outlook.outside), outlook.mines_left)
    return Endgame(outlook, list(outlook.risk), layouts, work)


def sealed_endgame(outlook: Outlook, part: Part, work: Work) -> Endgame | None:
    """One stretch as a game of its own, if it is sealed off and small enough."""
    fits = part.counted.layouts[0] <= _MOST_LAYOUTS and len(part.squares) <= _MOST_SQUARES
    if not (fits and outlook.is_sealed(part)):
        return None
    layouts = every_layout([part.stretch], [], part.counted.fewest)
    return Endgame(outlook, part.squares, layouts, work)
