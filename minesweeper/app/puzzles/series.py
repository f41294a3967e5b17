"""What a puzzle belongs to: the Voyage, a day, Endless or a link."""

from abc import ABC, abstractmethod
from binascii import crc32
from collections.abc import Callable, Sequence
from copy import deepcopy
from datetime import date
from typing import ClassVar

from ...formats.puzzle_link import from_code, to_code, write_set
from ...puzzle_board import Puzzle
from ...puzzles.campaign import CHAPTER_NAMES, daily_puzzle, voyage_code
from ...texts import Figure, Message, say, sentences
from ..games.saves import day_number
from ..protocol import PuzzleAction, Shareable
from ..records import dailies
from ..records.book import Records
from ..records.daily_log import is_late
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


class SeriesPuzzle(ABC):
    """One puzzle in its series."""

    is_on_chart: ClassVar[bool] = False
    makes_ahead: ClassVar[bool] = False

    def __init__(self, code: str, source: str) -> None:
        self.code, self.puzzle = code, from_code(code)
        self.opens_solved = False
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
        return next(
            (say(key) for stop, _, key in _TEACHING if voyage_code(*stop) == self.code), None
        )

    def rules(self) -> list[Message]:
        own = [say(key) for _, rule, key in _TEACHING if rule in self.puzzle.rules]
        return [*own, sentences(say("rule.plain"), say("rule.stars"))]

    def has_new_rules(self, stars: Stars) -> bool:
        met = {stop.chapter for stop in route.solved(stars)}
        needed = {stop.chapter for stop, rule, _ in _TEACHING if rule in self.puzzle.rules}
        return not (needed <= met or self.teaching())

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        """Once it is solved, the main one first."""
        return ["chart", "try-again", "share"]

    def following(self, stars: Stars) -> "SeriesPuzzle | None":
        return None

    def stop_after(self, stars: Stars) -> Stop | None:
        return None

    def record(self, records: Records, stars: int, today: str) -> list[Message]:
        """Enter it as solved, and say what that has brought about."""
        records.stars.note(self.id, stars)
        return []

    def shareable(self, records: Records, today: str) -> Shareable | None:
        """A result to pass on, if there is more to it than the link."""
        return None

    def summary(self, stars: Stars) -> Message | None:
        return None


class OnVoyage(SeriesPuzzle):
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

    def following(self, stars: Stars) -> SeriesPuzzle | None:
        return OnVoyage(stop) if (stop := self.stop_after(stars)) else None

    def record(self, records: Records, stars: int, today: str) -> list[Message]:
        before, after = deepcopy(records.stars), records.stars
        super().record(records, stars, today)
        if len(route.solved(before)) < len(route.solved(after)) == len(route.STOPS):
            return [say("puzzle.voyage-done")]
        opened = CHAPTER_NAMES[route.open_chapters(before) : route.open_chapters(after)]
        return [say("puzzle.new-chapter", chapter=say(name)) for name in opened]


class OfDay(SeriesPuzzle):
    def __init__(self, day: str, *, late: bool) -> None:
        code = to_code(daily_puzzle(date.fromordinal(day_number(day))))
        super().__init__(code, f"{day} late" if late else day)
        self._day, self._late = day, late

    @property
    def id(self) -> str:
        return self._day

    def caption(self) -> Message:
        return say("caption.daily-puzzle", date=Figure("date", self._day))

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        return ["share", "today", "try-again"]

    def record(self, records: Records, stars: int, today: str) -> list[Message]:
        super().record(records, stars, today)
        late = self._late or is_late(self._day, today, was_begun=True)
        records.daily.win(self._day, "puzzle", late=late)
        if records.daily.outcome(self._day, "puzzle") == "late":
            return [say("today.is-late")]
        streak = say("today.streak", count=(days := records.daily.streak(today)))
        return [say("result.streak", streak=streak) if days > 1 else say("result.daily-done")]

    def shareable(self, records: Records, today: str) -> Shareable | None:
        return dailies.shareable(records, self._day, today, "puzzle")


class Endless(SeriesPuzzle):
    makes_ahead = True

    def __init__(self, puzzle: Puzzle, make_next: Callable[[], Puzzle]) -> None:
        super().__init__(to_code(puzzle), "endless")
        self._make_next = make_next

    def caption(self) -> Message:
        return say("endless.title")

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        return ["onward", "chart", "try-again", "share"]

    def following(self, stars: Stars) -> SeriesPuzzle:
        return Endless(self._make_next(), self._make_next)


class Shared(SeriesPuzzle):
    def __init__(self, code: str) -> None:
        super().__init__(code, "shared")

    def caption(self) -> Message:
        return say("caption.shared-puzzle")


class InSet(Shared):
    def __init__(self, codes: Sequence[str], at: int) -> None:
        super().__init__(codes[at])
        self._codes, self._at = codes, at

    @staticmethod
    def first_unsolved(codes: Sequence[str], stars: Stars) -> "InSet":
        earned = [stars.of(_fingerprint(code)) for code in codes]
        first = InSet(codes, earned.index(0) if 0 in earned else len(codes) - 1)
        first.opens_solved = all(earned)  # its summary may still want copying
        return first

    @property
    def link(self) -> str:
        return write_set(self._codes).strip()

    def caption(self) -> Message:
        return say("caption.set", number=self._at + 1, total=len(self._codes))

    def actions(self, stars: Stars) -> list[PuzzleAction]:
        if not self.summary(stars):
            return ["onward", "try-again"]
        return ["copy", "try-again", "onward" if self.following(stars) else "chart"]

    def following(self, stars: Stars) -> SeriesPuzzle | None:
        """The next that is unsolved or, failing that, short of a star."""
        earned = [stars.of(_fingerprint(code)) for code in self._codes]
        others = [*range(self._at + 1, len(earned)), *range(self._at)]
        lacking = [at for at in others if earned[at] < (MOST_STARS if all(earned) else 1)]
        return InSet(self._codes, lacking[0]) if lacking else None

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
