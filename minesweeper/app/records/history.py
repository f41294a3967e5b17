"""Every game that is remembered: filtered and sorted for the page, or as a spreadsheet."""

import csv
from datetime import datetime, timedelta
from types import SimpleNamespace

from ...levels import LEVELS
from ..games.clock import format_time
from ..protocol import HistoryFilter, HistoryPage
from .book import GRADES
from .entries import Entry
from .logbook import Logbook
from .pages import played_game

_LATEST = datetime.max - datetime(1970, 1, 1) - timedelta(days=1)
_HEADINGS = (
    "Ended (UTC),Level,Deal,Board,Width,Height,Mines,Result,Assisted,No buoys,"
    "Seconds,3BV,3BV/s,Clicks,Efficiency"
)


def _chosen(logbook: Logbook, wanted: HistoryFilter) -> list[tuple[str, str, Entry]]:
    """Each with its level and grade, oldest first."""
    games = [(*category.partition("/")[::2], one) for category, one in logbook.records.history()]
    return [
        (level, grade, entry)
        for level, grade, entry in games
        if wanted["level"] in ("all", level)
        and wanted["grade"] in ("all", grade)
        and wanted["result"] in ("all", "won" if entry.won else "lost")
    ]


def history_page(logbook: Logbook, wanted: HistoryFilter, count: int) -> HistoryPage:
    entries, sort = [entry for *_, entry in _chosen(logbook, wanted)], wanted["sort"]
    measure = "time" if sort == "date" else sort

    def rank(entry: Entry) -> tuple[bool, bool, float]:
        score = entry.score(measure)
        return not entry.won, score is None, score or 0

    def point(entry: Entry) -> tuple[float, str]:
        value = abs(entry.score(measure) or 0)
        labels = {"rate": f"{value:.2f}", "efficiency": f"{value:.0%}"}
        return round(value, 3), labels.get(measure) or format_time(entry.time).text

    ordered = entries[::-1] if sort == "date" else sorted(entries, key=rank)
    return {
        "levels": [*LEVELS, "other"],
        "grades": list(GRADES),
        "total": len(entries),
        "games": [played_game(logbook, entry) for entry in ordered[:count]],
        "measure": measure,
        "chart": [point(one) for one in entries if one.won and one.score(measure) is not None],
    }


def as_csv(logbook: Logbook, wanted: HistoryFilter) -> str:
    lines: list[str] = []
    rows = [_cells(*game) for game in _chosen(logbook, wanted)]
    csv.writer(SimpleNamespace(write=lines.append)).writerows([_HEADINGS.split(","), *rows])
    return "".join(lines)


def _cells(level: str, grade: str, one: Entry) -> list[object]:
    """No cell is one that a spreadsheet would take for a formula, or wrongly for a date."""
    since = timedelta(seconds=min(one.ended // 1000, int(_LATEST.total_seconds())))
    truths = [{True: "yes", False: "no", None: ""}[truth] for truth in (one.assisted, one.buoyless)]
    rate, efficiency = (
        "" if part is None else f"{part:.3f}" for part in (one.rate, one.efficiency)
    )
    board = [level, grade, one.origin, *one.size.split("x")]
    figures = [f"{one.time / 1000:.3f}", one.bbbv, rate, one.clicks, efficiency]
    return [datetime(1970, 1, 1) + since, *board, "won" if one.won else "lost", *truths, *figures]
