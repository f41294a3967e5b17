"""Totals, best times and recent games, in a bounded size and a form that merges.

Lists merge by the games' ids. A game's date comes from a clock that may be wrong, so one device's
games are listed as they were played, and dates only decide how two lists are put together.
"""

from binascii import crc32
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from ...board import Board
from ...levels import LEVELS
from ..moment import ID, believed
from ..protocol import Grade, TopMeasure
from ..storage.shapes import MapOf, Maybe
from . import daily_log, older, progress, stars, tallies
from .daily_log import DailyLog
from .entries import SHAPE as ENTRY
from .entries import SIZE, TOP_MEASURES, Entry
from .progress import Progress
from .stars import Stars
from .tallies import Tally

GRADES: tuple[Grade, ...] = ("no-guess", "gentle", "tricky", "random")
OTHER = "other"  # custom, daily and shared boards: recent games, but no totals


def category_of(level: str, grade: str) -> str | None:
    """Where the totals of this level and grade are kept. Only standard levels have any."""
    return f"{level}/{grade}" if level in LEVELS else None


_BESTS_KEPT = 10
_RECENT_KEPT = 50
_CUSTOM_SIZES_KEPT = 10
_BOARDS_KEPT = 500

_CATEGORY = "|".join(f"{level}/{grade}" for level in LEVELS for grade in GRADES)
_ENTRIES = [ENTRY]
SHAPE = {
    "last_game": Maybe(ID),
    "tallies": MapOf(_CATEGORY, tallies.SHAPE),
    "bests": MapOf(_CATEGORY, _ENTRIES),
    "recent": MapOf(f"{_CATEGORY}|{OTHER}", _ENTRIES),
    "older": older.SHAPE,
    "tops": MapOf(_CATEGORY, MapOf("|".join(TOP_MEASURES), ENTRY)),
    "custom": MapOf(f"{SIZE}/({'|'.join(GRADES)})", (int, int)),
    "daily": daily_log.SHAPE,
    "boards": [int],
    "progress": progress.SHAPE,
    "stars": stars.SHAPE,
}


class CustomBest(NamedTuple):
    time: int
    last_played: int


@dataclass
class Records:
    last_game: str | None = None  # the id of the last that was finished here
    tallies: dict[str, Tally] = field(default_factory=dict)  # by category, like the next three
    bests: dict[str, list[Entry]] = field(default_factory=dict)
    recent: dict[str, list[Entry]] = field(default_factory=dict)  # oldest first
    tops: dict[str, dict[TopMeasure, Entry]] = field(default_factory=dict)
    older: str = ""
    custom: dict[str, CustomBest] = field(default_factory=dict)
    daily: DailyLog = field(default_factory=DailyLog)
    boards: list[int] = field(default_factory=list)  # fingerprints of those played, oldest first
    progress: Progress = field(default_factory=Progress)
    stars: Stars = field(default_factory=Stars)

    def tally(self, category: str) -> Tally:
        return self.tallies.setdefault(category, Tally())

    def played_and_won(self, category: str) -> tuple[int, int]:
        """Never fewer than are listed, whatever was merged."""
        played, won = self.tallies.get(category, Tally()).played_and_won
        listed = [entry.won for entry in self.recent.get(category, [])]
        won, lost = max(won, listed.count(True)), max(played - won, listed.count(False))
        return won + lost, won

    def entries(self) -> dict[str, Entry]:
        """Every listed game, by id."""
        return {one.id: one for one in _flat(self.recent) + _flat(self.bests) + self._all_tops()}

    def _all_tops(self) -> list[Entry]:
        return [entry for tops in self.tops.values() for entry in tops.values()]

    def history(self) -> list[tuple[str, Entry]]:
        """Every game that is known, with its category, oldest first."""
        tops = {category: [*tops.values()] for category, tops in self.tops.items()}
        lists = [pair for part in (self.recent, self.bests, tops) for pair in part.items()]
        games = [*older.games_in(self.older), *((name, one) for name, row in lists for one in row)]
        by_id = {entry.id: (category, entry) for category, entry in games}
        return sorted(by_id.values(), key=lambda game: game[1].ended // 1000)

    def wins_in(self, category: str) -> list[Entry]:
        """The unassisted ones on a standard level, oldest first."""
        rows = [row for name, row in older.games_in(self.older) if name == category]
        return [
            one
            for one in rows + self.recent.get(category, [])
            if one.is_earned and category != OTHER
        ]

    def add_recent(self, category: str, entry: Entry) -> None:
        entries = [*self.recent.get(category, []), entry]
        self.older = older.with_added(self.older, category, entries[:-_RECENT_KEPT])
        self.recent[category] = entries[-_RECENT_KEPT:]

    def offer_tops(self, category: str, entries: Iterable[Entry]) -> None:
        for entry, measure in product(entries, TOP_MEASURES):
            if entry.is_earned and entry.score(measure) is not None:
                tops = self.tops.setdefault(category, {})
                both = tops.get(measure, entry), entry
                tops[measure] = min(both, key=lambda one: (one.score(measure), one.ended, one.id))

    def work_out_tops(self, is_buoyless: Callable[[str], bool | None]) -> None:
        """From the listed games, some of which an earlier release may have stored."""
        for category, entries in [*self.bests.items(), *self.recent.items()]:
            for at, entry in enumerate(entries):
                if entry.buoyless is None:
                    entries[at] = entry._replace(buoyless=is_buoyless(entry.id))
            self.offer_tops(category, entries if category != OTHER else [])

    def add_bests(self, category: str, entries: Iterable[Entry]) -> None:
        merged = _by_id([*self.bests.get(category, []), *entries])
        merged.sort(key=lambda entry: (entry.time, entry.ended, entry.id))
        self.bests[category] = merged[:_BESTS_KEPT]

    def add_custom(self, bests: dict[str, CustomBest], wall: int) -> None:
        for name, new in bests.items():
            old = self.custom.get(name, new)
            last = max(new.last_played, old.last_played, key=lambda time: believed(time, wall))
            self.custom[name] = CustomBest(min(old.time, new.time), last)
        self.custom = dict(self.latest_custom(wall)[:_CUSTOM_SIZES_KEPT])

    def latest_custom(self, wall: int) -> list[tuple[str, CustomBest]]:
        def age(item: tuple[str, CustomBest]) -> tuple[int, int, str]:
            name, best = item
            return -believed(best.last_played, wall), -best.last_played, name

        return sorted(self.custom.items(), key=age)

    def has_seen(self, board: Board) -> bool:
        return _fingerprint(board) in self.boards

    def add_board(self, board: Board) -> None:
        if not self.has_seen(board):
            self.boards = [*self.boards, _fingerprint(board)][-_BOARDS_KEPT:]

    def merge(self, other: "Records", wall: int) -> None:
        known_games = {game[1].id: game for game in other.history() + self.history()}
        for category, tally in other.tallies.items():
            later = other._last_played(category, wall) > self._last_played(category, wall)
            self.tally(category).merge(tally, wall, played_later=later)
        for category, entries in other.recent.items():
            self.recent[category] = _interleaved(self.recent.get(category, []), entries, wall)
        for category, entries in other.bests.items():
            self.add_bests(category, entries)
        for category, tops in other.tops.items():
            self.offer_tops(category, tops.values())
        recent = {entry.id for entry in _flat(self.recent)}
        gone = [game for id, game in known_games.items() if id not in recent]
        self.older = older.of_games(
            sorted(gone, key=lambda game: (game[1].ended // 1000, game[1].id))
        )
        self.add_custom(other.custom, wall)
        self.daily.merge(other.daily)
        self.progress.merge(other.progress, wall)
        self.stars.merge(other.stars)
        known = set(self.boards)
        news = [board for board in other.boards if board not in known]
        self.boards = (news + self.boards)[-_BOARDS_KEPT:]

    def _last_played(self, category: str, wall: int) -> int:
        dates = [believed(entry.ended, wall) for entry in self.recent.get(category, [])]
        return believed(self.tally(category).last_played, wall) or max(dates, default=0)

    def ids_by_worth(self, wall: int) -> list[str]:
        """Every listed game, by how much its replay is worth keeping: bests, then the newest."""
        places = [(at, best.id) for row in self.bests.values() for at, best in enumerate(row)]
        places += [(0, top.id) for top in self._all_tops()]
        bests = [id for _, id in sorted(places)]
        dates = [(entry.ended, entry.id) for entry in _flat(self.recent)]
        dates.sort(key=lambda item: (item[1] == self.last_game, believed(item[0], wall), item))
        return list(dict.fromkeys(bests + [id for _, id in reversed(dates)]))

    def to_data(self) -> dict[str, Any]:
        counts = {category: tally.to_data() for category, tally in self.tallies.items()}
        return vars(self) | {
            "tallies": counts,
            "daily": vars(self.daily),
            "progress": vars(self.progress),
            "stars": self.stars.to_data(),
        }

    def copy(self) -> "Records":
        return Records.from_data(self.to_data())

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Records":
        """From data that is known to fit `SHAPE`."""
        records = cls(
            data["last_game"],
            tallies={category: Tally.from_data(one) for category, one in data["tallies"].items()},
            custom={name: CustomBest(*row) for name, row in data["custom"].items()},
            daily=DailyLog.from_data(data["daily"]),
            boards=data["boards"],
            older=data["older"],
            progress=Progress.from_data(data["progress"]),
            stars=Stars.from_data(data["stars"]),
        )
        for category, rows in data["recent"].items():
            records.recent[category] = _by_id(list(map(Entry._make, rows)))[-_RECENT_KEPT:]
        for category, rows in data["bests"].items():
            records.add_bests(category, map(Entry._make, rows))
        for category, tops in data["tops"].items():
            records.tops[category] = {measure: Entry(*row) for measure, row in tops.items()}
        return records


def _interleaved(ours: list[Entry], theirs: list[Entry], wall: int) -> list[Entry]:
    """The latest of both. A game that is dated in the future stays beside the one before it."""
    dates: dict[str, int] = {}
    for entries in (ours, theirs):
        date = 0
        for entry in entries:
            date = believed(entry.ended, wall) or date
            date = dates.setdefault(entry.id, date)
    merged = sorted(_by_id(ours + theirs), key=lambda entry: dates[entry.id])[-_RECENT_KEPT:]
    return ours if set(merged) <= set(ours) else merged


def _by_id(entries: list[Entry]) -> list[Entry]:
    """The first with each id."""
    firsts: dict[str, Entry] = {}
    for entry in entries:
        firsts.setdefault(entry.id, entry)
    return list(firsts.values())


def _flat(lists: dict[str, list[Entry]]) -> list[Entry]:
    return [entry for entries in lists.values() for entry in entries]


def _fingerprint(board: Board) -> int:
    """Of the mines alone: another first square does not make them new."""
    return crc32(f"{board.width}x{board.height} {board.mine_bits:x}".encode())
