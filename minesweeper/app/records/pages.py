"""The records, as the Records dialog shows them."""

from ...levels import LEVELS
from ...texts import Message, say
from ..games.choice import Choice
from ..games.clock import format_time
from ..protocol import (
    GameTotals,
    Grade,
    PlayedGame,
    RecordsFilter,
    RecordsLevel,
    RecordsPage,
)
from .book import GRADES, OTHER, Entry, Records, category_of
from .logbook import Logbook
from .tallies import Tally


def records_page(logbook: Logbook, level: RecordsLevel, grade: Grade, wall: int) -> RecordsPage:
    book, category = logbook.records, category_of(level, grade) or OTHER

    def row(entry: Entry) -> PlayedGame:
        return {
            "id": entry.id,
            "ended": entry.ended,
            "size": entry.size,
            "won": entry.won,
            "assisted": entry.assisted,
            "origin": entry.origin,
            "replay": entry.id in logbook.replays,
            "time": format_time(entry.time).text,
            "seconds": entry.time / 1000,
            "bbbv": entry.bbbv,
            "rate": round(1000 * entry.bbbv / entry.time, 2) if entry.time else None,
            "clicks": entry.clicks,
        }

    is_other, log = category == OTHER, book.daily
    return {
        "level": level,
        "levels": [*LEVELS, "other"],
        "grade": grade,
        "grades": [] if is_other else list(GRADES),
        "total": None if is_other else _totals(book, category),
        "bests": [row(entry) for entry in book.bests.get(category, [])],
        "recent": [row(entry) for entry in reversed(book.recent.get(category, []))],
        "habit": say(
            "today.totals", days=log.days_won, best=log.best_streak, stars=book.stars.total
        ),
        "custom": _custom_bests(book, wall) if is_other else [],
    }


def best_time(logbook: Logbook, choice: Choice) -> Message | None:
    bests = logbook.records.bests.get(category_of(choice.level, choice.grade) or OTHER)
    return say("records.your-best", time=format_time(bests[0].time)) if bests else None


def page_of(category: str) -> RecordsFilter:
    """What to ask for, to be shown this category."""
    for level in LEVELS:
        for grade in GRADES:
            if category_of(level, grade) == category:
                return {"level": level, "grade": grade}
    return {"level": "other"}


def _totals(book: Records, category: str) -> GameTotals:
    tally = book.tallies.get(category, Tally())
    played, won = book.played_and_won(category)
    return {
        "played": played,
        "won": won,
        "wonPercent": round(100 * won / played) if played else 0,
        "streak": tally.streak,
        "bestStreak": tally.best_streak,
    }


def _custom_bests(book: Records, wall: int) -> list[tuple[str, Grade, str]]:
    return [
        (name.partition("/")[0], grade, format_time(best.time).text)
        for name, best in book.latest_custom(wall)
        for grade in GRADES
        if name.endswith(f"/{grade}")
    ]
