"""First attempts at the daily boards, and the streak of days won."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...levels import LEVELS
from ..games.saves import DATE, day_number
from ..moment import ID
from ..storage.envelope import require
from ..storage.shapes import MapOf

_ATTEMPTS_KEPT = 90
_RUNS_KEPT = 2000

SHAPE = {
    "attempts": MapOf(f"{DATE}/({'|'.join(LEVELS)})", (ID, int, "unfinished|won|lost", int, bool)),
    "runs": [(int, int)],
}


class DailyAttempt(NamedTuple):
    id: str
    began: int
    result: str = "unfinished"
    time: int = 0
    assisted: bool = False

    @property
    def earned_time(self) -> int | None:
        return self.time if self.result == "won" and not self.assisted and self.time else None


@dataclass
class DailyLog:
    attempts: dict[str, DailyAttempt] = field(default_factory=dict)  # by "date/level"
    runs: list[tuple[int, int]] = field(default_factory=list)  # the first and last of days won

    def note(self, name: str, attempt: DailyAttempt) -> None:
        """Keep the first attempt, and its result once it has one."""
        first = self.attempts.get(name, attempt)
        if first.id == attempt.id and first.result == "unfinished":
            first = attempt._replace(began=first.began)
        self.attempts = dict(sorted((self.attempts | {name: first}).items())[-_ATTEMPTS_KEPT:])
        if first.result == "won":
            day = day_number(name.partition("/")[0])
            self._add_runs([(day, day)])

    def streak(self, today: str) -> int:
        """Days in a row with a win. Today is not a gap until it is over."""
        day = day_number(today)
        return next((min(b, day) - a + 1 for a, b in self.runs if a <= day <= b + 1), 0)

    @property
    def best_streak(self) -> int:
        return max((last - first + 1 for first, last in self.runs), default=0)

    def merge(self, other: "DailyLog") -> None:
        for name, attempt in other.attempts.items():
            ours = self.attempts.get(name, attempt)
            if ours.id != attempt.id and attempt.began < ours.began:
                del self.attempts[name]
            self.note(name, attempt)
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
        for name in log.attempts:
            day_number(name.partition("/")[0])
        log._add_runs([(first, last) for first, last in data["runs"]])
        return log
