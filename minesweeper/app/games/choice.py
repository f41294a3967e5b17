"""The Level, Deal and Logic that new boards follow."""

from typing import NamedTuple, get_args

from ...dealing.deal import LOGICS
from ...errors import BoardError
from ...grid import is_whole
from ...levels import LEVELS, MAX_PLAYED_SIDE, MIN_CUSTOM_SIDE, SAFE_START_AREA, Level, Size
from ...texts import Message, decimal, say
from .. import protocol
from ..protocol import ChoiceChange, Deal, Grade, Logic
from ..storage import version_1, version_2
from ..storage.envelope import StoredFormat

SHAPE = {
    "level": "|".join([*LEVELS, "custom"]),
    "deal": "no-guess|random",
    "logic": "|".join(LOGICS),
    "custom": (int, int, int),
}
_DOCUMENT = StoredFormat(SHAPE, [version_1.CHOICE, version_2.CHOICE])


class Choice(NamedTuple):
    level: Level = "medium"
    deal: Deal = "no-guess"
    logic: Logic = "any"
    custom: Size = Size(18, 24, 75)

    @property
    def size(self) -> Size:
        return self.custom if self.level == "custom" else LEVELS[self.level]

    @property
    def grade(self) -> Grade:
        if self.deal == "random" or self.logic == "any" or self.level == "evil":
            return self.deal
        return self.logic

    @property
    def grades(self) -> list[Grade]:
        """Those that its level has."""
        return ["no-guess", "random"] if self.level == "evil" else list(get_args(Grade))

    def changed(self, change: ChoiceChange) -> "Choice":
        choice = Choice.from_data({**self.to_data(), **change})
        check_custom(choice.custom)
        return choice

    def to_data(self) -> protocol.ChoiceData:
        return {"level": self.level, "deal": self.deal, "logic": self.logic, "custom": self.custom}

    @staticmethod
    def from_data(data: protocol.ChoiceData) -> "Choice":
        return Choice(data["level"], data["deal"], data["logic"], Size(*data["custom"]))

    def to_text(self) -> str:
        return _DOCUMENT.write(self.to_data())

    @staticmethod
    def from_text(text: str) -> "Choice":
        return Choice().changed(_DOCUMENT.read(text)["data"])


def check_custom(size: Size) -> Size:
    width, height, mines = size
    if not all(is_whole(side) and MIN_CUSTOM_SIDE <= side <= MAX_PLAYED_SIDE for side in size[:2]):
        raise BoardError(say("custom.side", least=MIN_CUSTOM_SIDE, most=MAX_PLAYED_SIDE))
    most = width * height - SAFE_START_AREA
    if not (is_whole(mines) and 1 <= mines <= most):
        raise BoardError(say("custom.mine-range", width=width, height=height, most=most))
    return size


def as_dense_as(other: Size, width: int, height: int) -> int:
    """The mines for a board of these sides."""
    check_custom(Size(width, height, 1))
    mines = round(width * height * other.mines / (other.width * other.height))
    return max(1, min(mines, width * height - SAFE_START_AREA))


def describe_custom(size: Size) -> Message:
    """The density of a valid custom size, and its limit."""
    width, height, mines = check_custom(size)
    area = width * height
    return say(
        "custom.density", percent=decimal(100 * mines / area, 1), most=area - SAFE_START_AREA
    )
