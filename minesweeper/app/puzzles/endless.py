"""Fresh puzzles: which requests the page offers, and making the next one ahead of time."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...errors import DealError
from ...puzzle_board import RULES, Puzzle, PuzzleRule
from ...puzzles.making import GRADES, making
from ..moment import Moment
from ..protocol import EndlessChoice

SIDES = (6, 7, 8, 9)
SHAPE = (["|".join(RULES)], int, int)

_STEPS_IN_A_SLICE = 3


class Order(NamedTuple):
    rules: tuple[PuzzleRule, ...] = ("fog",)
    side: int = 7
    grade: int = 2

    @staticmethod
    def nearest_to(choice: EndlessChoice) -> "Order":
        """Among those that can be met without a long wait."""
        rules = tuple(rule for rule in RULES if rule in choice["rules"])
        order = Order(rules, min(SIDES, key=lambda side: abs(side - choice["side"])))
        return order._replace(grade=min(order.grades, key=lambda one: abs(one - choice["grade"])))

    @property
    def grades(self) -> list[int]:
        """Hard puzzles need fog, and room."""
        hardest = min(len(GRADES), self.side - 2) - 2 * ("fog" not in self.rules)
        return list(range(1, hardest + 1))

    def to_data(self) -> EndlessChoice:
        return {"rules": list(self.rules), "side": self.side, "grade": self.grade}


class Maker:
    """It works in slices of a few milliseconds, which fit between the player's moves."""

    def __init__(self, moment: Moment) -> None:
        self._moment = moment
        self._order = Order()
        self._steps = self._each_step()
        self.ahead: Puzzle | None = None

    def work(self, order: Order) -> None:
        if order != self._order:
            self._order, self.ahead, self._steps = order, None, self._each_step()
        self.ahead = self.ahead or next(filter(None, islice(self._steps, _STEPS_IN_A_SLICE)), None)

    def take(self, order: Order) -> Puzzle:
        self.work(order)
        made, self.ahead = self.ahead or next(filter(None, self._steps)), None
        return made

    def _each_step(self) -> Iterator[Puzzle | None]:
        rules, side, grade = self._order
        while True:
            with suppress(DealError):  # bad luck, since every order can be met
                yield from making(rules, (side, side), grade, self._moment.new_seed())
