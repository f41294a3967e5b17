"""The records, as the Records dialog shows them."""

from functools import partial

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
from .book import GRADES, OTHER, Records, category_of
from .entries import TOP_MEASURES, Entry
from .logbook import Logbook
from .tallies import Tally

_MEANS_OF = (5, 12)


def records_page(logbook: Logbook, level: RecordsLevel, grade: Grade, wall: int) -> RecordsPage:
    if level != "other" and grade not in Choice(level).grades:
        grade = "no-guess"
    book, category = logbook.records, category_of(level, grade) or OTHER

    row, recent = partial(played_game, logbook), book.recent.get(category, [])
    tops = book.tops.get(category, {})
    times = [entry.time for entry in book.wins_in(category)]
    means = [(count, sum(times[-count:]) // count) for count in _MEANS_OF if len(times) >= count]
    is_other, log = category == OTHER, book.daily
    return {
        "level": level,
        "levels": [*LEVELS, "other"],
        "grade": grade,
        "grades": [] if level == "other" else Choice(level).grades,
        "total": None if is_other else _totals(book, category),
        "bests": [row(entry) for entry in book.bests.get(category, [])],
        "tops": [(one, row(tops[one])) for one in TOP_MEASURES if one in tops],
        "means": [(count, format_time(time).text) for count, time in means],
        "recent": [row(entry) for entry in reversed(recent)],
        "habit": say(
            "today.totals", days=log.days_won, best=log.best_streak, stars=book.stars.total
        ),
        "custom": _custom_bests(book, wall) if is_other else [],
    }


def played_game(logbook: Logbook, entry: Entry) -> PlayedGame:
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
        "rate": entry.rate and round(entry.rate, 2),
        "efficiency": round(100 * (entry.efficiency or 0)),
        "clicks": entry.clicks,
    }


def best_time(logbook: Logbook, choice: Choice) -> Message | None:
    bests = logbook.records.bests.get(category_of(choice.level, choice.grade) or OTHER)
    return say("records.your-best", time=format_time(bests[0].time)) if bests else None


def first_page(book: Records, choice: Choice) -> RecordsFilter:
    """That of the choice, unless nothing has been played there: then that of the last game."""
    chosen = category_of(choice.level, choice.grade) or OTHER
    lasts = [
        name for name, games in book.recent.items() if games and games[-1].id == book.last_game
    ]
    return page_of(
        chosen if chosen in book.recent or chosen in book.tallies else [*lasts, chosen][0]
    )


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
