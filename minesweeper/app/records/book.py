"""Totals, streaks, best times and recent games, in a bounded size and a form that merges.

Each device counts only its own games, so merging takes each device's latest count and never adds
the same game twice. Lists merge by the games' ids.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...levels import LEVELS
from ..moment import ID, time_in_id
from ..protocol import Grade
from ..storage.envelope import require
from ..storage.shapes import MapOf
from . import daily_log
from .daily_log import DailyLog

GRADES: tuple[Grade, ...] = ("no-guess", "gentle", "tricky", "random")
OTHER = "other"  # custom, daily and shared boards: recent games, but no totals


def category_of(level: str, grade: str) -> str | None:
    """Where the totals of this level and grade are kept. Only standard levels have any."""
    return f"{level}/{grade}" if level in LEVELS else None


_BESTS_KEPT = 10
_RECENT_KEPT = 50
_CUSTOM_SIZES_KEPT = 10

_CATEGORY = "|".join(f"{level}/{grade}" for level in LEVELS for grade in GRADES)
_SIZE = r"\d{1,3}x\d{1,3}x\d{1,5}"
_ENTRIES = [(ID, int, _SIZE, bool, int, int, int, bool)]
SHAPE = {
    "device": ID,
    "tallies": MapOf(_CATEGORY, MapOf(ID, (int,) * 6)),
    "bests": MapOf(_CATEGORY, _ENTRIES),
    "recent": MapOf(f"{_CATEGORY}|{OTHER}", _ENTRIES),
    "custom": MapOf(f"{_SIZE}/({'|'.join(GRADES)})", (int, int)),
    "daily": daily_log.SHAPE,
}


class Entry(NamedTuple):
    """A finished game."""

    id: str
    ended: int  # milliseconds since 1970, by the device's clock but always after the last
    size: str
    won: bool
    time: int
    bbbv: int  # the solved part, in a lost game
    clicks: int
    assisted: bool

    def date(self, wall: int) -> int:
        """When it was played. One game under a clock set ahead pushes every later `ended` there."""
        return self.ended if self.ended <= wall else min(self.ended, time_in_id(self.id))


class Tally(NamedTuple):
    revision: int = 0  # goes up with every change, so that the later of two copies is known
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0


class CustomBest(NamedTuple):
    time: int
    last_played: int


@dataclass
class Records:
    device: str
    tallies: dict[str, dict[str, Tally]] = field(default_factory=dict)  # by category, then device
    bests: dict[str, list[Entry]] = field(default_factory=dict)
    recent: dict[str, list[Entry]] = field(default_factory=dict)  # oldest first
    custom: dict[str, CustomBest] = field(default_factory=dict)
    daily: DailyLog = field(default_factory=DailyLog)

    def total(self, category: str) -> Tally:
        """All devices together. The streak is that of the one that played last."""
        tallies = list(self.tallies.get(category, {}).values()) or [Tally()]
        return max(tallies, key=lambda tally: (tally.last_played, tally))._replace(
            played=sum(tally.played for tally in tallies),
            won=sum(tally.won for tally in tallies),
            best_streak=max(tally.best_streak for tally in tallies),
        )

    def after(self, wall: int) -> int:
        """A time for a new entry that keeps them in order, even if the system's clock went back."""
        ends = [entries[-1].ended for entries in self.recent.values() if entries]
        ends += [
            tally.last_played for devices in self.tallies.values() for tally in devices.values()
        ]
        return max(wall, max(ends, default=0) + 1)

    def count(self, category: str, when: int, *, won: bool) -> None:
        streak = self.total(category).streak + 1 if won else 0
        self._change_tally(category, played=1, won=won, streak=streak, when=when)

    def uncount_loss(self, category: str, streak: int, when: int) -> None:
        """Take back the count of an abandoned game."""
        if (own := self.tallies.get(category, {}).get(self.device)) and own.played > own.won:
            self._change_tally(category, played=-1, won=0, streak=streak, when=when)

    def _change_tally(
        self, category: str, *, played: int, won: int, streak: int, when: int
    ) -> None:
        devices = self.tallies.setdefault(category, {})
        old = devices.get(self.device, Tally())
        best = max(old.best_streak, streak)
        devices[self.device] = Tally(
            old.revision + 1, old.played + played, old.won + won, streak, best, when
        )

    def add_recent(self, category: str, entries: Iterable[Entry]) -> None:
        merged = _by_id([*self.recent.get(category, []), *entries])
        merged.sort(key=lambda entry: (entry.ended, entry.id))
        self.recent[category] = merged[-_RECENT_KEPT:]

    def add_bests(self, category: str, entries: Iterable[Entry]) -> None:
        merged = _by_id([*self.bests.get(category, []), *entries])
        merged.sort(key=lambda entry: (entry.time, entry.ended, entry.id))
        self.bests[category] = merged[:_BESTS_KEPT]

    def add_custom(self, bests: dict[str, CustomBest]) -> None:
        for name, new in bests.items():
            old = self.custom.get(name, new)
            self.custom[name] = CustomBest(min(old.time, new.time), max(old[1], new[1]))
        latest = sorted(self.custom.items(), key=lambda item: (-item[1].last_played, item[0]))
        self.custom = dict(latest[:_CUSTOM_SIZES_KEPT])

    def merge(self, other: "Records") -> None:
        for category, devices in other.tallies.items():
            ours = self.tallies.setdefault(category, {})
            for device, tally in devices.items():
                ours[device] = max(tally, ours.get(device, tally))
        for category, entries in other.recent.items():
            self.add_recent(category, entries)
        for category, entries in other.bests.items():
            self.add_bests(category, entries)
        self.add_custom(other.custom)
        self.daily.merge(other.daily)

    def ids_by_worth(self) -> list[str]:
        """Every listed game, by how much its replay is worth keeping: bests, then the newest."""
        ids: dict[str, None] = {}
        for lists in (self.bests, self.recent):
            entries = [entry for entries in lists.values() for entry in entries]
            entries.sort(key=lambda entry: -entry.ended)
            ids |= dict.fromkeys(entry.id for entry in entries)
        return list(ids)

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {"daily": vars(self.daily)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Records":
        """From data that is known to fit `SHAPE`."""
        records = cls(data["device"], daily=DailyLog.from_data(data["daily"]))
        for category, devices in data["tallies"].items():
            tallies = {device: Tally(*row) for device, row in devices.items()}
            require(all(tally.won <= tally.played for tally in tallies.values()))
            records.tallies[category] = tallies
        for category, rows in data["recent"].items():
            records.add_recent(category, map(Entry._make, rows))
        for category, rows in data["bests"].items():
            records.add_bests(category, map(Entry._make, rows))
        records.add_custom({name: CustomBest(*row) for name, row in data["custom"].items()})
        return records


def _by_id(entries: list[Entry]) -> list[Entry]:
    return list({entry.id: entry for entry in reversed(entries)}.values())
