"""The records, as the Records and Daily dialogs show them."""

from ...levels import LEVELS, StandardLevel
from ...texts import Figure, Message, say
from ..games.choice import Choice
from ..games.clock import format_time
from ..games.timed_game import DailyBoard, TimedGame
from ..protocol import (
    Daily,
    DailyPage,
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

_LEVEL_NAMES: dict[StandardLevel, str] = {
    "easy": "level.easy",
    "pocket": "level.pocket",
    "medium": "level.medium",
    "hard": "level.hard",
}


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

    is_other = category == OTHER
    return {
        "level": level,
        "levels": [*LEVELS, "other"],
        "grade": grade,
        "grades": [] if is_other else list(GRADES),
        "total": None if is_other else _totals(book, category),
        "bests": [row(entry) for entry in book.bests.get(category, [])],
        "recent": [row(entry) for entry in reversed(book.recent.get(category, []))],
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


def daily_page(logbook: Logbook, date: str, current: TimedGame) -> DailyPage:
    log = logbook.records.daily

    def row(level: StandardLevel) -> Daily:
        board = DailyBoard(date, level)
        attempt = log.attempts.get(board.name)
        is_on = current.in_progress and current.daily == board
        is_finished = attempt and attempt.result != "unfinished"
        return {
            "level": level,
            "action": "continue" if is_on else "repeat" if attempt else "start",
            "status": _daily_status(logbook, board),
            "share": daily_result(logbook, board) if is_finished else None,
        }

    streak = say("daily.streak", count=log.streak(date), best=log.best_streak)
    stars = logbook.records.stars.of(date)
    return {"levels": list(map(row, LEVELS)), "streak": streak, "stars": stars}


def daily_result(logbook: Logbook, board: DailyBoard) -> Message:
    """A result to pass on, which gives away nothing about the board."""
    return say(
        "daily.share",
        date=Figure("date", board.date),
        level=say(_LEVEL_NAMES[board.level]),
        status=_daily_status(logbook, board),
        count=logbook.records.daily.streak(board.date),
    )


def _daily_status(logbook: Logbook, board: DailyBoard) -> Message:
    if not (attempt := logbook.records.daily.attempts.get(board.name)):
        return say("daily.untried")
    if attempt.result == "unfinished":
        return say("daily.unfinished")
    result = say(
        "result.won" if attempt.result == "won" else "result.lost", time=format_time(attempt.time)
    )
    return say("daily.assisted", result=result) if attempt.assisted else result
