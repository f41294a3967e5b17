"""The puzzles that ship: the Voyage's chapters, and the pool for the daily puzzle.

`python -m minesweeper.cli.choose_puzzles` chose them. Once released, they never change.
"""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pkgutil import get_data

from ..errors import BoardError
from ..formats.puzzle_link import from_code
from ..puzzle_board import Puzzle
from ..texts import say

CHAPTER_LENGTH = 15
CHAPTER_NAMES = (
    "chapter.first-waters", "chapter.islands", "chapter.fog", "chapter.lines",
    "chapter.zones", "chapter.lighthouses", "chapter.currents", "chapter.open-sea",
)  # fmt: skip
POOL_WEEKS = 104

_FIRST_MONDAY = date(2026, 12, 28)


@dataclass(frozen=True)
class Chapter:
    name: str
    puzzles: tuple[Puzzle, ...]


@cache
def voyage() -> tuple[Chapter, ...]:
    """The eight chapters, in order."""
    puzzles = tuple(map(from_code, _codes("voyage.txt")))
    return tuple(
        Chapter(str(say(name)), puzzles[at * CHAPTER_LENGTH :][:CHAPTER_LENGTH])
        for at, name in enumerate(CHAPTER_NAMES)
    )


def voyage_code(chapter: int, number: int) -> str:
    """Both count from 0."""
    return _codes("voyage.txt")[chapter * CHAPTER_LENGTH + number]


def daily_puzzle(day: date) -> Puzzle:
    """Easy on Monday and hard at the weekend. The pool comes round turned or mirrored."""
    if not isinstance(day, date):
        raise BoardError(say("puzzle.date", kind=type(day).__name__))
    turn, place = divmod(day.toordinal() - _FIRST_MONDAY.toordinal(), 7 * POOL_WEEKS)
    return from_code(_codes("daily.txt")[place]).turned(turn % 8)


@cache
def _codes(name: str) -> list[str]:
    return (get_data(__package__, name) or b"").decode().split()
