"""The Level, Deal and Logic that new boards follow."""

from typing import Any, NamedTuple

from ..dealing.deal import LOGICS
from ..errors import BoardError
from ..grid import is_whole
from ..levels import LEVELS, MAX_PLAYED_SIDE, MIN_CUSTOM_SIDE, SAFE_START_AREA, Size
from ..texts import say
from .sealed import seal, unseal

SHAPE = {
    "level": "|".join([*LEVELS, "custom"]),
    "deal": "no-guess|random",
    "logic": "|".join(LOGICS),
    "custom": (int, int, int),
}


class Choice(NamedTuple):
    level: str = "medium"
    deal: str = "no-guess"
    logic: str = "any"
    custom: Size = Size(18, 24, 75)

    @property
    def size(self) -> Size:
        return LEVELS.get(self.level, self.custom)

    @property
    def grade(self) -> str:
        """Deal and Logic in one word: random, no-guess, gentle or tricky."""
        return self.deal if self.deal == "random" or self.logic == "any" else self.logic

    def changed(self, fields: dict[str, Any]) -> "Choice":
        choice = self._replace(**fields)
        return choice._replace(custom=check_custom(Size(*choice.custom)))

    def to_text(self) -> str:
        return seal(self._asdict())

    @staticmethod
    def from_text(text: str) -> "Choice":
        return Choice().changed(unseal(text, SHAPE)["data"])


def check_custom(size: Size) -> Size:
    width, height, mines = size
    if not all(is_whole(side) and MIN_CUSTOM_SIDE <= side <= MAX_PLAYED_SIDE for side in size[:2]):
        raise BoardError(say("custom.side", least=MIN_CUSTOM_SIDE, most=MAX_PLAYED_SIDE))
    most = width * height - SAFE_START_AREA
    if not (is_whole(mines) and 1 <= mines <= most):
        raise BoardError(say("custom.mines", width=width, height=height, most=most))
    return size


def describe_custom(size: Size) -> str:
    """The density of a valid custom size, and its limit."""
    width, height, mines = check_custom(size)
    area = width * height
    return say("custom.density", percent=f"{100 * mines / area:.1f}", most=area - SAFE_START_AREA)
