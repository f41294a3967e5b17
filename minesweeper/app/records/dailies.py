"""A day's games: as the Today page lists them, and as a few lines for a chat."""

from datetime import date, timedelta
from functools import lru_cache

from ...board import Board
from ...dealing.daily import daily_board
from ...dealing.par import par
from ...formats import link, puzzle_link
from ...levels import DAILY_LEVELS, DailyLevel
from ...puzzles.campaign import daily_puzzle
from ...texts import Figure, Message, joined, say
from ..games.clock import format_seconds, format_time
from ..games.saves import day_number
from ..games.timed_game import DailyBoard, TimedGame
from ..protocol import DailyTile, Shareable, TodayPage
from .book import Records, category_of
from .daily_log import DailyKind

_LEVEL_NAMES: dict[DailyLevel, str] = {
    "easy": "level.easy",
    "pocket": "level.pocket",
    "medium": "level.medium",
    "hard": "level.hard",
}
_PARTS = 10
_PICTURES = str.maketrans({"f": "🟩", "s": "🟦", "h": "🟨", "x": "💥", "-": "⬜"})
_FEWEST_FOR_USUAL, _LATEST_FOR_USUAL = 2, 12


@lru_cache(maxsize=8)
def board_and_par(daily: DailyBoard) -> tuple[Board, int]:
    board = daily_board(*daily)
    return board, par(board)


def pace_of(timed: TimedGame, par: int) -> str:
    """A letter for each tenth of the board: faster or slower than par, helped, or the end."""
    replay = timed.replay()
    game, pace, since, is_helped = replay.after(0), "", 0, False
    for number, move in enumerate(replay.game.moves):
        game.play(move)
        is_helped |= number in timed.helped
        if parts := _PARTS * timed.board.solved_bbbv(game.opened) // timed.board.bbbv - len(pace):
            is_fast = (move.time - since) * _PARTS <= parts * par
            pace += parts * ("h" if is_helped else "f" if is_fast else "s")
            since, is_helped = move.time, False
    return (pace[: _PARTS - 1] + "x").ljust(_PARTS, "-") if game.hit else pace


def usual_time(records: Records, level: DailyLevel, but: str) -> int | None:
    """The median of the latest unassisted wins on such boards, apart from one game."""
    listed = records.recent.get(category_of(level, "no-guess") or "", [])
    wins = [one.time for one in listed if one.won and not one.assisted and one.id != but]
    times = sorted(filter(None, wins[-_LATEST_FOR_USUAL:]))
    return times[len(times) // 2] if len(times) >= _FEWEST_FOR_USUAL else None


def today_page(records: Records, day: str, today: str, current: TimedGame) -> TodayPage:
    log, shown = records.daily, date.fromordinal(day_number(day))
    first = shown.replace(day=1)
    month = [one for days in range(31) if (one := first + timedelta(days)).month == first.month]
    following = str(month[-1] + timedelta(1))

    def tile(level: DailyLevel) -> DailyTile:
        daily = DailyBoard(day, level)
        attempt, outcome = log.attempts.get(daily.name), log.outcome(day, level)
        status = say("today.par", time=format_seconds(board_and_par(daily)[1]))
        if attempt and attempt.result == "won":
            status = say("list.plain", text=format_seconds(attempt.time))
        elif attempt or outcome:
            is_on = current.in_progress and attempt and current.id == attempt.id
            status = say("today.won" if outcome else "today.going" if is_on else "today.lost")
        return {"level": level, "status": status, "outcome": outcome}

    return {
        "date": day,
        "isPast": day < today,
        "streak": log.streak(today),
        "bestStreak": log.best_streak,
        "stars": records.stars.of(day),
        "puzzle": log.outcome(day, "puzzle"),
        "boards": list(map(tile, DAILY_LEVELS)),
        "month": [(str(one), log.outcome(str(one)), str(one) <= today) for one in month],
        "earlier": str(first - timedelta(1)),
        "later": min(today, following) if following <= today else None,
        "share": shareable(records, day, today),
    }


def shareable(
    records: Records, day: str, today: str, only: DailyKind | None = None
) -> Shareable | None:
    """What was finished of a day, with the link to the last of it. It tells of no square."""
    lines, address, log = [], "", records.daily

    def remarks(kind: DailyKind, *, helped: bool = False) -> list[Message]:
        late = log.outcome(day, kind) == "late"
        return [say("today.helped")] * helped + [say("today.late")] * late

    if only in (None, "puzzle") and (stars := records.stars.of(day)):
        parts = [say("daily.puzzle"), _plain("⭐" * stars), *remarks("puzzle")]
        lines.append(joined("list.dots", parts))
        address = puzzle_link.write(daily_puzzle(date.fromordinal(day_number(day))))
    for level in DAILY_LEVELS:
        attempt = log.attempts.get((daily := DailyBoard(day, level)).name)
        if only in (None, level) and attempt and attempt.result != "unfinished":
            board, par = board_and_par(daily)
            key = "result.won" if attempt.result == "won" else "result.lost"
            parts = [say(_LEVEL_NAMES[level]), say(key, time=format_time(attempt.time))]
            parts += [say("today.par", time=format_seconds(par))]
            lines.append(joined("list.dots", parts + remarks(level, helped=attempt.assisted)))
            lines += [_plain(attempt.pace.translate(_PICTURES))] if attempt.pace else []
            address = link.write(board, attempt.earned_time)
    if not lines:
        return None
    heading = joined("list.dots", [say("app.name"), _plain(Figure("date", day))])
    if streak := log.streak(today):
        week = [str(date.fromordinal(day_number(today) - back)) for back in range(6, -1, -1)]
        boats = _plain("".join("⛵" if log.is_kept(one) else "🌊" for one in week))
        lines.append(joined("list.sentences", [boats, say("today.streak", count=streak)]))
    return {"text": joined("list.lines", [heading, *lines]), "link": address.strip()}


def _plain(text: str | Figure) -> Message:
    return say("list.plain", text=text)
