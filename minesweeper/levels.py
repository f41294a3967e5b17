"""The standard levels, and the limits of a custom one."""

from typing import Literal, NamedTuple, get_args

DailyLevel = Literal["easy", "pocket", "medium", "hard"]
StandardLevel = DailyLevel | Literal["evil"]
Level = StandardLevel | Literal["custom"]


class Size(NamedTuple):
    width: int
    height: int
    mines: int


LEVELS: dict[StandardLevel, Size] = {
    "easy": Size(9, 9, 10),
    "pocket": Size(10, 15, 24),
    "medium": Size(16, 16, 40),
    "hard": Size(30, 16, 99),
    "evil": Size(30, 20, 130),
}

DAILY_LEVELS: tuple[DailyLevel, ...] = get_args(DailyLevel)

MIN_CUSTOM_SIDE = 5
MAX_PLAYED_SIDE = 100
SAFE_START_AREA = 9  # the first square and its neighbours never hold a mine


def level_of(size: Size) -> Level:
    return next((level for level, standard in LEVELS.items() if standard == size), "custom")
