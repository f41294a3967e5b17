"""What the first release stored, and the way from there to version 2.

The shapes are frozen: they name everything in full, so that no later level or field changes them.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .envelope import Data, Migration
from .shapes import MapOf, Maybe

_ID = "[0-9a-f]{1,32}"
_DATE = r"\d{4}-\d\d-\d\d"

CHOICE_SHAPE = {
    "level": "easy|medium|hard|custom",
    "deal": "no-guess|random",
    "logic": "any|gentle|tricky",
    "custom": (int, int, int),
}
GAME_SHAPE = {
    "id": _ID,
    "tab": f"({_ID})?",
    "choice": CHOICE_SHAPE,
    "origin": "dealt|again|daily|shared",
    "assisted": bool,
    "practice": bool,
    "date": Maybe(_DATE),
    "time_to_beat": Maybe(int),
    "mines": Maybe("[0-9a-f]+"),
    "first": Maybe((int, int)),
    "moves": "[obc0-9.]*",
}
_CATEGORY = "(easy|medium|hard)/(no-guess|gentle|tricky|random)"
_SIZE = r"\d{1,3}x\d{1,3}x\d{1,5}"
_ENTRIES = [(_ID, int, _SIZE, bool, int, int, int, bool)]
_RECORDS = {
    "device": _ID,
    "tallies": MapOf(_CATEGORY, MapOf(_ID, (int,) * 6)),
    "bests": MapOf(_CATEGORY, _ENTRIES),
    "recent": MapOf(f"{_CATEGORY}|other", _ENTRIES),
    "custom": MapOf(f"{_SIZE}/(no-guess|gentle|tricky|random)", (int, int)),
    "daily": {
        "attempts": MapOf(
            f"{_DATE}/(easy|medium|hard)", (_ID, int, "unfinished|won|lost", int, bool)
        ),
        "runs": [(int, int)],
    },
}
_BACKUP = {"records": _RECORDS, "replays": MapOf(_ID, str)}


class _Tally(NamedTuple):
    revision: int
    played: int
    won: int
    streak: int
    best_streak: int
    last_played: int


def is_reordered_backup(envelope: Data) -> bool:
    """Its checksum needs the keys as they were written, in an order that cannot be worked out."""
    data = envelope["data"]
    as_written = [*_BACKUP, *_RECORDS]
    return envelope["version"] == 1 and [*data, *data["records"]] != as_written


def is_unmarked_repeat(id: str, replays: Mapping[str, str]) -> bool:
    """A second attempt at a board was not marked as assisted. Only the other replays tell."""
    mines = replays[id].startswith('{"version":1,') and re.search(r'"mines":"\w+"', replays[id])
    return any(mines and other < id and mines[0] in text for other, text in replays.items())


def _next_game(game: Data) -> Data:
    added = {"started": True, "buoying": False, "taken_back": [], "notes": "0"}
    return game | added


def _next_records(records: Data) -> Data:
    dailies = {id for id, *_ in records["daily"]["attempts"].values()}

    def with_origins(lists: Data) -> Data:
        def origin(category: str, id: str) -> str | None:
            return "dealt" if category != "other" else "daily" if id in dailies else None

        return {name: [[*row, origin(name, row[0])] for row in lists[name]] for name in lists}

    ends = [(ended, id) for rows in records["recent"].values() for id, ended, *_ in rows]
    return records | {
        "last_game": max(ends)[1] if ends else None,
        "tallies": {name: _next_tally(rows) for name, rows in records["tallies"].items() if rows},
        "bests": with_origins(records["bests"]),
        "recent": with_origins(records["recent"]),
        "boards": [],
        "progress": {"lessons": [], "answers": {}, "rush": 0, "positions": []},
    }


def _next_tally(rows: Data) -> Data:
    devices = {device: _Tally(*row) for device, row in rows.items()}
    last = max(devices.values(), key=lambda tally: (tally.last_played, tally))
    return {
        "devices": {name: [one.revision, one.played, one.won, {}] for name, one in devices.items()},
        "streak": last.streak,
        "best_streak": max(tally.best_streak for tally in devices.values()),
        "last_played": last.last_played,
    }


def _next_backup(backup: Data) -> Data:
    return backup | {"records": _next_records(backup["records"])}


CHOICE = Migration(CHOICE_SHAPE, lambda choice: choice)
GAME = Migration(GAME_SHAPE, _next_game)
RECORDS = Migration(_RECORDS, _next_records)
BACKUP = Migration(_BACKUP, _next_backup)
