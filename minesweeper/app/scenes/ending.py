"""What is said of the player's game: its caption and, once it is over, its result."""

from ...coach.verdict import Verdict
from ...levels import DAILY_LEVELS
from ...replay import Replay
from ...texts import Figure, Message, decimal, joined, say
from ..games.clock import format_seconds, format_time
from ..games.timed_game import DailyBoard, TimedGame
from ..protocol import Ending, EndingAction
from ..records import dailies
from ..records.logbook import Logbook
from . import statistics

_ORIGINS = {"again": "caption.again", "daily": "caption.daily", "shared": "caption.shared"}
_MEASURES = {
    "rate": "measure.rate",
    "efficiency": "measure.efficiency",
    "buoyless": "measure.buoyless",
}
_WINS_WORTH_SAYING = 3

# By whether it was won, and was a day's first try: what is in sight, and what is behind More.
_ACTIONS: dict[tuple[bool, bool], tuple[list[EndingAction], list[EndingAction]]] = {
    (True, False): (["new-game", "share", "review"], ["report"]),
    (True, True): (["share", "today", "new-game"], ["review", "report"]),
    (False, False): (["try-again", "new-game", "why"], ["take-back", "review", "report"]),
    (False, True): (["try-again", "today", "why"], ["take-back", "review", "report", "share"]),
}
_SECOND_TRY: tuple[list[EndingAction], list[EndingAction]]
_SECOND_TRY = ["today", "new-game", "review"], ["report"]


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
    timed: TimedGame, verdict: Verdict | None, logbook: Logbook, today: str, *, is_best: bool
) -> Ending:
    won = timed.game.result == "won"
    daily = timed.daily if logbook.counts_for_daily(timed) else None
    praises = _praises(timed, logbook, daily, today, is_best=is_best) if won else []
    facts = _daily_facts(timed, logbook, daily, today, praises[:1]) if won and daily else []
    bests = [one for one in praises[1:] if one.key in ("result.best", "result.bests")]
    actions = _ACTIONS[won, bool(daily)]
    if won and not daily and _is_still_to_do(timed, logbook, today):
        facts, actions = [say("result.still-to-do")], _SECOND_TRY
    return {
        "actions": actions,
        "isWon": won,
        "best": is_best or bool(logbook.tops_of(timed)),
        "title": say("result.won" if won else "result.lost", time=format_time(timed.clock.banked)),
        "text": verdict.text if verdict else next(iter(praises), None),
        "facts": [*_comparison(timed, praises[:1]), *bests, *facts] if won else [],
        "notes": _notes(timed, is_first_try=bool(daily)),
        "statistics": statistics.headline(Replay.of_game(timed.board, timed.game)),
        "share": daily and dailies.shareable(logbook.records, daily.date, today, daily.level),
    }


def _is_still_to_do(timed: TimedGame, logbook: Logbook, today: str) -> bool:
    """Whether this was one of today's boards, on a day that has no win yet."""
    log, boards = logbook.records.daily, [DailyBoard(today, level) for level in DAILY_LEVELS]
    tried = [dailies.board_and_par(one)[0] for one in boards if one.name in log.attempts]
    return not log.is_kept(today) and timed.board in tried


def _praises(
    timed: TimedGame, logbook: Logbook, daily: DailyBoard | None, today: str, *, is_best: bool
) -> list[Message]:
    """The true things to say of a win, the best first. Without any, the report finds one."""
    book, category = logbook.records, logbook.category_of(timed)
    is_on_time = daily and book.daily.outcome(daily.date, daily.level) == "won"
    streak = book.daily.streak(today) if is_on_time else 0
    wins = book.tally(category).streak if category else 0
    is_first = bool(category) and book.played_and_won(category or "")[1] == 1
    time, is_own = timed.clock.banked, timed.has_earned_time
    tops = [_MEASURES[measure] for measure in logbook.tops_of(timed)]
    said = [
        (is_own and time < (timed.time_to_beat or 0), _beside(time, timed.time_to_beat or 0)),
        (is_best and not (is_first or tops), say("result.best")),
        (tops and not is_first, _bests(["measure.time"] * is_best + tops)),
        (streak > 1, say("result.streak", streak=say("today.streak", count=streak))),
        (daily and is_own and time < dailies.board_and_par(daily)[1], say("result.under-par")),
        (streak == 1, say("result.daily-done")),
        (is_first and not timed.helped, say("result.first-win")),
        (wins >= _WINS_WORTH_SAYING and not timed.helped, say("result.wins", wins=wins)),
    ]
    return [text for is_true, text in said if is_true]


def _bests(keys: list[str]) -> Message:
    return say("result.bests", measures=joined("list.commas", [*map(say, keys)]) if keys else "")


def _beside(time: int, other: int) -> Message:
    gap = decimal(abs(time // 10 - other // 10) / 100, 2)
    key = "result.beaten" if time < other else "result.not-beaten"
    return say(key, time=format_time(other), gap=gap)


def _comparison(timed: TimedGame, said: list[Message]) -> list[Message]:
    if timed.time_to_beat is None or any(one.key == "result.beaten" for one in said):
        return []
    return [_beside(timed.clock.banked, timed.time_to_beat)]


def _daily_facts(
    timed: TimedGame, logbook: Logbook, daily: DailyBoard, today: str, said: list[Message]
) -> list[Message]:
    log, facts = logbook.records.daily, []
    facts.append(say("today.par", time=format_seconds(dailies.board_and_par(daily)[1])))
    if usual := dailies.usual_time(logbook.records, daily.level, but=timed.id):
        facts.append(say("today.usual", time=format_seconds(usual)))
    if log.outcome(daily.date, daily.level) == "late":
        facts.append(say("today.is-late"))
    elif not any(one.key == "result.streak" for one in said):
        facts.append(say("today.streak", count=log.streak(today)))
    return facts


def _notes(timed: TimedGame, *, is_first_try: bool) -> list[Message]:
    """The small print."""
    notes = []
    if timed.is_won_at_once and timed.origin == "dealt":
        notes.append(say("result.at-once"))
    if timed.practice:
        notes.append(say("result.practice" if timed.taken_back else "result.played-on"))
    elif timed.assisted and not timed.game.hit:
        notes.append(say("result.no-best"))
    if timed.date and not (is_first_try or timed.practice):
        notes.append(say("result.not-first"))
    return notes


def all_statistics(timed: TimedGame) -> Message:
    """ZiNi takes too long for the move that ends a game, so the result begins without it."""
    played = Replay.of_game(timed.board, timed.game)
    return joined("list.dots", [statistics.headline(played), statistics.details(played)])
