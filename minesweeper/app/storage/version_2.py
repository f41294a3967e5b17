"""Version 2 of the game, the choice and the records, and the way from there to version 3.

The shapes are frozen: they name everything in full, so that no later level or field changes them.
"""

from . import version_1
from .envelope import Data, Migration
from .shapes import MapOf, Maybe

_ID = "[0-9a-f]{1,32}"
_DAY = 24 * 60 * 60 * 1000
_LEVEL, _GRADE = "(easy|pocket|medium|hard)", "(no-guess|gentle|tricky|random)"
_SKILL = r"all-mines|satisfied|1-1|1-2|1-2-1|1-2-2-1|reduced|corner|groups|supposing|mine-count"
_CATEGORY, _SIZE, _BITS = f"{_LEVEL}/{_GRADE}", r"\d{1,3}x\d{1,3}x\d{1,5}", "[0-9a-f]{1,70}"
_ENTRIES = [(_ID, int, _SIZE, bool, int, int, int, bool, Maybe("dealt|again|daily|shared"))]

_CHOICE = version_1.CHOICE_SHAPE | {"level": f"{_LEVEL}|custom"}
_GAME = version_1.GAME_SHAPE | {
    "choice": _CHOICE,
    "taken_back": [(int, "o|c", (int, int), int)],
    "started": bool,
    "buoying": bool,
    "notes": "[0-9a-f]+",
}
_TALLY = {
    "devices": MapOf(_ID, (int, int, int, MapOf(_ID, (int, int, "won|lost|dropped|undone")))),
    "streak": int,
    "best_streak": int,
    "last_played": int,
}
_RECORDS = {
    "device": _ID,
    "last_game": Maybe(_ID),
    "tallies": MapOf(_CATEGORY, _TALLY),
    "bests": MapOf(_CATEGORY, _ENTRIES),
    "recent": MapOf(f"{_CATEGORY}|other", _ENTRIES),
    "custom": MapOf(f"{_SIZE}/{_GRADE}", (int, int)),
    "daily": {
        "attempts": MapOf(
            rf"\d{{4}}-\d\d-\d\d/{_LEVEL}", (_ID, int, "unfinished|won|lost", int, bool)
        ),
        "runs": [(int, int)],
    },
    "boards": [int],
    "progress": {
        "lessons": ["[a-z_]{1,30}"],
        "answers": MapOf(_SKILL, [(int, bool, int)]),
        "rush": int,
        "positions": [("[0-9a-f.]{1,40}", _SKILL, int, int, _BITS, _BITS, _BITS, int)],
    },
}


def _mend_dates(records: Data) -> None:
    """In version 1, a clock that was once set ahead pushed every later date there, 1 ms apart."""
    entries = [
        row for part in ("recent", "bests") for rows in records[part].values() for row in rows
    ]
    attempts = [*records["daily"]["attempts"].values()]
    dates = {date: id for id, date, *_ in entries + attempts}
    for row in entries + attempts:
        id, date = row[:2]
        made = 1000 * int(id[:9], 16)
        beside = (other for near, other in dates.items() if abs(near - date) < 1000)
        if date > made + _DAY and any(other != id for other in beside):
            row[1] = made


def _next_records(records: Data) -> Data:
    _mend_dates(records)
    tallies = {name: _next_tally(tally) for name, tally in records["tallies"].items()}
    kept = {name: part for name, part in records.items() if name != "device"}
    for part in ("recent", "bests"):  # only a replay can tell whether a game had no buoy
        kept[part] = {name: [[*row, None] for row in rows] for name, rows in kept[part].items()}
    added = {"stars": {"named": {}, "others": []}, "tops": {}, "older": ""}
    return kept | added | {"tallies": tallies, "daily": _next_daily(records["daily"])}


def _next_daily(daily: Data) -> Data:
    """No earlier day could be played, so nothing was late."""
    wins: Data = {}
    for name, row in sorted(daily["attempts"].items()):
        date, _, level = name.partition("/")
        if row[2] == "won":
            wins[date] = wins.get(date, "") + level[0]
    attempts = {name: [*row, False, ""] for name, row in daily["attempts"].items()}
    return daily | {"attempts": attempts, "wins": wins}


def _next_tally(tally: Data) -> Data:
    """Each device's games count as those of one visit."""
    devices = tally.pop("devices")
    return tally | {
        "folded": "".join("{}.{}.{}.{} ".format(name, *row[:3]) for name, row in devices.items()),
        "latest": {name: row[3] for name, row in devices.items() if row[3]},
    }


CHOICE = Migration(_CHOICE, lambda choice: choice)
GAME = Migration(_GAME, lambda game: game | {"helped": []})
RECORDS = Migration(_RECORDS, _next_records)
BACKUP = Migration(
    {"records": _RECORDS, "replays": MapOf(_ID, str)},
    lambda backup: backup | {"records": _next_records(backup["records"])},
)
