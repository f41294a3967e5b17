"""What is said of the player's game: its caption and, once it is over, its result."""

from ...coach.verdict import Verdict
from ...replay import Replay
from ...texts import Figure, Message, joined, say, sentences
from ..games.clock import format_time
from ..games.timed_game import TimedGame
from ..protocol import Ending, EndingAction
from . import statistics

_ORIGINS = {"again": "caption.again", "daily": "caption.daily", "shared": "caption.shared"}


def caption(timed: TimedGame) -> Message | None:
    """What sets this game apart from an ordinary one."""
    parts = []
    if timed.origin in _ORIGINS:
        parts.append(say(_ORIGINS[timed.origin], date=Figure("date", timed.date or "")))
    if timed.time_to_beat is not None:
        parts.append(say("caption.beat", time=format_time(timed.time_to_beat)))
    if timed.practice:
        parts.append(say("caption.practice"))
    return joined("list.dots", parts) if parts else None


def result(
    timed: TimedGame, verdict: Verdict | None, daily: Message | None, *, is_best: bool
) -> Ending:
    won, time = timed.game.result == "won", timed.clock.banked
    remarks = [verdict.text] if verdict else []
    if is_best:
        remarks.append(say("result.best"))
    if timed.is_won_at_once and timed.origin == "dealt":
        remarks.append(say("result.at-once"))
    if timed.time_to_beat is not None and won:
        key = "result.beaten" if time < timed.time_to_beat else "result.not-beaten"
        remarks.append(say(key, time=format_time(timed.time_to_beat)))
    if timed.assisted:
        practice = "result.practice" if timed.taken_back else "result.played-on"
        remarks.append(say(practice if timed.practice else "result.assisted"))
    if timed.date and not (daily or timed.practice):
        remarks.append(say("result.not-first"))
    main: list[EndingAction] = ["new-game"] if won else ["try-again", "new-game"]
    return {
        "actions": (
            [*main, "copy"] if daily else main,
            ["review", "statistics", "report", "share"]
            if won
            else ["why", "take-back", "review", "statistics", "report"],
        ),
        "best": is_best,
        "title": say("result.won" if won else "result.lost", time=format_time(time)),
        "text": sentences(*remarks) if remarks else None,
        "statistics": statistics.headline(Replay.of_game(timed.board, timed.game)),
        "daily": daily,
    }


def all_statistics(timed: TimedGame) -> Message:
    """ZiNi takes too long for the move that ends a game, so the result begins without it."""
    played = Replay.of_game(timed.board, timed.game)
    return joined("list.dots", [statistics.headline(played), statistics.details(played)])
