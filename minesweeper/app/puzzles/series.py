"""What a puzzle belongs to: the Voyage, a day, Endless or a link."""

from abc import ABC, abstractmethod
from binascii import crc32
from collections.abc import Callable, Sequence
from datetime import date
from typing import ClassVar

from ...formats.puzzle_link import from_code, to_code, write_set
from ...puzzle_board import Puzzle
from ...puzzles.campaign import CHAPTER_NAMES, daily_puzzle, voyage_code
from ...texts import Figure, Message, say, sentences
from ..games.saves import day_number
from ..protocol import PuzzleAction
from ..records.stars import PuzzleId, Stars
from . import route
from .attempt import MOST_STARS
from .route import Stop

_TEACHING = [
    (Stop(0, 0), None, "rule.plain"),
    (Stop(1, 0), "land", "rule.land"),
    (Stop(2, 0), "fog", "rule.fog"),
    (Stop(3, 0), "lines", "rule.lines"),
    (Stop(4, 0), "zones", "rule.zones"),
    (Stop(5, 0), "lighthouses", "rule.lighthouses"),
]


class Entry(ABC):
    """One puzzle in its series."""

    is_on_chart: ClassVar[bool] = False
    makes_ahead: ClassVar[bool] = False

    def __init__(self, code: str, source: str) -> None:
        self.code, self.puzzle = code, from_code(code)
        self.source = source  # is stored with an attempt, to name it again

    @property
    def id(self) -> PuzzleId:
        return _fingerprint(self.code)

    @property
    def link(self) -> str:
        return write_set([self.code]).strip()

    @abstractmethod
    def caption(self) -> Message: ...

    def teaching(self) -> Message | None:
        """The rule that this puzzle is there to teach."""
        return next((say(key) for stop, _, key in _TEACHING if stop.id == self.id), None)

    def rules(self) -> list[Message]:
        own = [say(key) for _, rule, key in _TEACHING if rule in self.puzzle.rules]
        return [*own, sentences(say("rule.plain"), say("rule.stars"))]

    def has_new_rules(self, stars: Stars) -> bool:
        met = {stop.chapter for stop in route.solved(stars)}
        needed = {stop.chapter for stop, rule, _ in _TEACHING if rule in self.puzzle.rules}
        return not (needed <= met or self.teaching())

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        """Once it is solved, the main one first."""
        return ["share", "try-again", "chart"]

    def following(self, stars: Stars) -> "Entry | None":
        return None

    def stop_after(self, stars: Stars) -> Stop | None:
        return None

    def news(self, before: Stars, after: Stars) -> list[Message]:
        """What solving it has brought about."""
        return []

    def summary(self, stars: Stars) -> Message | None:
        return None


class OnVoyage(Entry):
    is_on_chart = True

    def __init__(self, stop: Stop) -> None:
        super().__init__(voyage_code(*stop), stop.id)
        self._stop = stop

    @property
    def id(self) -> str:
        return self.source

    def caption(self) -> Message:
        return self._stop.title

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        others: list[PuzzleAction] = ["chart", "try-again", "share"]
        return ["onward", *others] if self.stop_after(stars) else others

    def stop_after(self, stars: Stars) -> Stop | None:
        return route.next_stop(stars, self._stop)

    def following(self, stars: Stars) -> Entry | None:
        return OnVoyage(stop) if (stop := self.stop_after(stars)) else None

    def news(self, before: Stars, after: Stars) -> list[Message]:
        if len(route.solved(before)) < len(route.solved(after)) == len(route.STOPS):
            return [say("puzzle.voyage-done")]
        opened = CHAPTER_NAMES[route.open_chapters(before) : route.open_chapters(after)]
        return [say("puzzle.new-chapter", chapter=say(name)) for name in opened]


class OfDay(Entry):
    def __init__(self, day: str) -> None:
        super().__init__(to_code(daily_puzzle(date.fromordinal(day_number(day)))), day)

    @property
    def id(self) -> str:
        return self.source

    def caption(self) -> Message:
        return say("caption.daily-puzzle", date=Figure("date", self.source))


class Endless(Entry):
    makes_ahead = True

    def __init__(self, puzzle: Puzzle, make_next: Callable[[], Puzzle]) -> None:
        super().__init__(to_code(puzzle), "endless")
        self._make_next = make_next

    def caption(self) -> Message:
        return say("endless.title")

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        return ["onward", "chart", "try-again", "share"]

    def following(self, stars: Stars) -> Entry:
        return Endless(self._make_next(), self._make_next)


class Shared(Entry):
    def __init__(self, code: str) -> None:
        super().__init__(code, "shared")

    def caption(self) -> Message:
        return say("caption.shared-puzzle")

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        return ["chart", "try-again", "share"]


class InSet(Shared):
    def __init__(self, codes: Sequence[str], at: int) -> None:
        super().__init__(codes[at])
        self._codes, self._at = codes, at

    @staticmethod
    def first_unsolved(codes: Sequence[str], stars: Stars) -> "InSet":
        earned = [stars.of(_fingerprint(code)) for code in codes]
        return InSet(codes, earned.index(0) if 0 in earned else len(codes) - 1)

    @property
    def link(self) -> str:
        return write_set(self._codes).strip()

    def caption(self) -> Message:
        return say("caption.set", number=self._at + 1, total=len(self._codes))

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        return ["copy", "try-again", "chart"] if self.summary(stars) else ["onward", "try-again"]

    def following(self, stars: Stars) -> Entry:
        return InSet.first_unsolved(self._codes, stars)

    def summary(self, stars: Stars) -> Message | None:
        if not all(earned := [stars.of(_fingerprint(code)) for code in self._codes]):
            return None
        each = " ".join(f"{at}:{'★' * count}" for at, count in enumerate(earned, 1))
        most = MOST_STARS * len(earned)
        return say(
            "puzzle.set-summary", name=self.link[-4:], stars=sum(earned), most=most, each=each
        )


def _fingerprint(code: str) -> int:
    return crc32(code.encode())
