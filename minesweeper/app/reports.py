"""Results and records, worded for the page."""

from typing import Any

from ..levels import LEVELS
from ..texts import say
from .clock import format_time
from .logbook import Logbook
from .play import Play
from .records import GRADES, OTHER, Entry, category_of


def result_title(play: Play) -> str:
    return say(f"result.{play.game.result}", time=format_time(play.clock.banked))


def result_remarks(play: Play, *, is_best: bool, counts_for_daily: bool) -> list[str]:
    remarks = [say("result.best")] if is_best else []
    if play.time_to_beat is not None and play.game.result == "won":
        key = "result.beaten" if play.clock.banked < play.time_to_beat else "result.not_beaten"
        remarks.append(say(key, time=format_time(play.time_to_beat)))
    if play.assisted:
        remarks.append(say("result.practice" if play.practice else "result.assisted"))
    if play.date and not (counts_for_daily or play.practice):
        remarks.append(say("result.not_first"))
    return remarks


def statistics(play: Play) -> str:
    game, board = play.game, play.board
    solved, clicks = board.solved_bbbv(game.opened), len(game.moves)
    seconds = (play.last_move_time - game.start_time) / 1000
    return say(
        "result.statistics",
        bbbv=solved if game.result == "won" else f"{solved}/{board.bbbv}",
        rate=f"{solved / seconds:.2f}" if seconds else "–",
        clicks=clicks,
        efficiency=round(100 * solved / clicks),
    )


def caption(play: Play) -> str:
    """What sets this game apart from an ordinary one."""
    parts = [] if play.origin == "dealt" else [say(f"caption.{play.origin}", date=play.date)]
    if play.time_to_beat is not None:
        parts.append(say("caption.beat", time=format_time(play.time_to_beat)))
    if play.practice:
        parts.append(say("caption.practice"))
    return " · ".join(parts)


def records_page(logbook: Logbook, level: str, grade: str, wall: int) -> dict[str, Any]:
    book, category = logbook.records, category_of(level, grade) or OTHER

    def row(entry: Entry) -> dict[str, Any]:
        shown = {"time": format_time(entry.time), "replay": logbook.has_replay(entry.id)}
        return entry._asdict() | shown | {"seconds": entry.time / 1000, "ended": entry.date(wall)}

    custom = [[*name.split("/"), format_time(best.time)] for name, best in book.custom.items()]
    total = book.total(category)
    return {
        "level": OTHER if category == OTHER else level,
        "levels": [*LEVELS, OTHER],
        "grade": grade,
        "grades": [] if category == OTHER else GRADES,
        "total": None if category == OTHER else total._asdict(),
        "wonPercent": round(100 * total.won / total.played) if total.played else 0,
        "bests": [row(entry) for entry in book.bests.get(category, [])],
        "recent": [row(entry) for entry in reversed(book.recent.get(category, []))],
        "custom": custom if category == OTHER else [],
    }


def daily_page(logbook: Logbook, date: str, current: Play) -> dict[str, Any]:
    log = logbook.records.daily
    levels = []
    for level in LEVELS:
        attempt = log.attempts.get(f"{date}/{level}")
        finished = attempt and attempt.result != "unfinished"
        action = "again" if attempt else "start"
        levels.append(
            {
                "level": level,
                "action": "continue" if current.is_daily_in_progress(date, level) else action,
                "status": _daily_status(logbook, date, level),
                "share": daily_result(logbook, date, level) if finished else None,
            }
        )
    streak = say("daily.streak", count=log.streak(date), best=log.best_streak)
    return {"levels": levels, "streak": streak}


def daily_result(logbook: Logbook, date: str, level: str) -> str:
    """A result to pass on, which gives away nothing about the board."""
    return say(
        "daily.share",
        date=date,
        level=say(f"level.{level}"),
        status=_daily_status(logbook, date, level),
        count=logbook.records.daily.streak(date),
    )


def _daily_status(logbook: Logbook, date: str, level: str) -> str:
    if not (attempt := logbook.records.daily.attempts.get(f"{date}/{level}")):
        return say("daily.untried")
    status = say(f"daily.{attempt.result}", time=format_time(attempt.time))
    return say("daily.assisted", status=status) if attempt.assisted else status
