"""First attempts at the daily boards, what was won on each day, and the streak."""

import datetime
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, cast

from ...levels import DAILY_LEVELS, DailyLevel
from ..games.saves import DATE, day_number
from ..moment import ID
from ..storage.envelope import require
from ..storage.shapes import MapOf

_ATTEMPTS_KEPT = 90
_RUNS_KEPT = 2000
_ATTEMPT = (ID, int, "unfinished|won|lost", int, bool, bool, "[fshx-]{0,10}")

DailyKind = DailyLevel | Literal["puzzle"]
# A day's wins are these letters, with a capital for one that was late.
_LETTERS: dict[DailyKind, str] = {
    "easy": "e",
    "pocket": "p",
    "medium": "m",
    "hard": "h",
    "puzzle": "z",
}

SHAPE = {
    "attempts": MapOf(f"{DATE}/({'|'.join(DAILY_LEVELS)})", _ATTEMPT),
    "wins": MapOf(DATE, "[epmhzEPMHZ]{1,5}"),
    "runs": [(int, int)],
}


class DailyAttempt(NamedTuple):
    id: str
    began: int
    result: str = "unfinished"
    time: int = 0
    assisted: bool = False
    late: bool = False
    pace: str = ""  # see `pace_of`

    @property
    def earned_time(self) -> int | None:
        return self.time if self.result == "won" and not self.assisted and self.time else None


@dataclass
class DailyLog:
    attempts: dict[str, DailyAttempt] = field(default_factory=dict)  # by "date/level"
    wins: dict[str, str] = field(default_factory=dict)  # by date
    runs: list[tuple[int, int]] = field(default_factory=list)  # of days won on time: first, last

    def note(self, name: str, attempt: DailyAttempt) -> None:
        """Keep the first attempt, and its result once it has one."""
        first = self.attempts.get(name, attempt)
        if first.id == attempt.id and first.result == "unfinished":
            first = attempt._replace(began=first.began, late=first.late or attempt.late)
        # The latest to be played stay, whichever days they are of.
        others = sorted(self.attempts.items() - {(name, self.attempts.get(name))}, key=_age)
        self.attempts = dict([*others[1 - _ATTEMPTS_KEPT :], (name, first)])
        if first.result == "won":
            date, _, level = name.partition("/")
            self.win(date, cast(DailyLevel, level), late=first.late)

    def win(self, date: str, kind: DailyKind, *, late: bool) -> None:
        self._add_wins(date, _LETTERS[kind].upper() if late else _LETTERS[kind])
        if not late:
            self._add_runs([(day_number(date), day_number(date))])

    def _add_wins(self, date: str, letters: str) -> None:
        both = {*self.wins.get(date, ""), *letters}
        kept = (one for one in both if one.islower() or one.lower() not in both)
        self.wins[date] = "".join(sorted(kept))

    def outcome(self, date: str, kind: DailyKind | None = None) -> Literal["won", "late"] | None:
        """Of one of the day's games, or of the whole day."""
        letters = self.wins.get(date, "")
        if kind is None:
            return "won" if self.is_kept(date) else "late" if letters else None
        letter = _LETTERS[kind]
        return "won" if letter in letters else "late" if letter.upper() in letters else None

    def is_kept(self, date: str) -> bool:
        """Whether that day counts for a streak."""
        day = day_number(date)
        return any(first <= day <= last for first, last in reversed(self.runs))

    @property
    def days_won(self) -> int:
        late = sum(not self.is_kept(date) for date in self.wins)
        return late + sum(last - first + 1 for first, last in self.runs)

    def streak(self, today: str) -> int:
        """Days in a row with a win. Today is not a gap until it is over."""
        day = day_number(today)
        latest = day + 1  # after a flight west, it may have been won already
        return next(
            (min(b, latest) - a + 1 for a, b in reversed(self.runs) if a <= latest <= b + 2), 0
        )

    @property
    def best_streak(self) -> int:
        return max((last - first + 1 for first, last in self.runs), default=0)

    def merge(self, other: "DailyLog") -> None:
        both = dict(self.attempts)
        for name, theirs in other.attempts.items():
            ours = both.get(name, theirs)
            is_same = ours.id == theirs.id
            if (ours.result == "unfinished") if is_same else (theirs.began < ours.began):
                ours = theirs
            both[name] = ours
        self.attempts = dict(sorted(both.items(), key=_age)[-_ATTEMPTS_KEPT:])
        for date, letters in other.wins.items():
            self._add_wins(date, letters)
        self._add_runs(other.runs)

    def _add_runs(self, runs: list[tuple[int, int]]) -> None:
        joined: list[tuple[int, int]] = []
        for first, last in sorted(self.runs + runs):
            if joined and first <= joined[-1][1] + 1:
                joined[-1] = joined[-1][0], max(last, joined[-1][1])
            else:
                joined.append((first, last))
        if len(joined) > _RUNS_KEPT:  # only the longest of the old ones still shows anywhere
            old, joined = joined[: 1 - _RUNS_KEPT], joined[1 - _RUNS_KEPT :]
            joined.insert(0, max(old, key=lambda run: run[1] - run[0]))
        self.runs = joined

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "DailyLog":
        require(all(first <= last for first, last in data["runs"]))
        log = cls({name: DailyAttempt(*row) for name, row in data["attempts"].items()})
        log.wins = dict(data["wins"])
        for name in [*log.attempts, *log.wins]:
            day_number(name.partition("/")[0])
        log._add_runs([(first, last) for first, last in data["runs"]])
        return log


def _age(item: tuple[str, DailyAttempt]) -> tuple[str, str]:
    return item[1].id, item[0]


def is_late(date: str, today: str, *, was_begun: bool = False) -> bool:
    """What was begun on its own day may be finished after midnight."""
    return day_number(today) - day_number(date) > was_begun


def recent_days(today: str) -> list[str]:
    """Those whose games a friend's link may well be of."""
    return [today, str(datetime.date.fromordinal(day_number(today) - 1))]
