"""A game's statistics in words, whether it has ended or is partway through its review."""

from ...replay import Replay
from ...texts import Message, decimal, joined, say
from ..games.clock import format_time


def headline(replay: Replay) -> Message:
    solved, rate = replay.solved_bbbv, replay.bbbv_per_second
    return say(
        "result.statistics",
        bbbv=solved if replay.result == "won" else f"{solved}/{replay.board.bbbv}",
        rate="–" if rate is None else decimal(rate, 2),
        clicks=replay.clicks,
        efficiency=round(100 * (replay.efficiency or 0)),
    )


def details(replay: Replay) -> Message:
    board = replay.board
    parts = [
        say(
            "result.more-statistics",
            left=replay.left_clicks,
            right=replay.right_clicks,
            chords=replay.chord_clicks,
            zini=board.zini,
            openings=board.openings,
            islands=board.islands,
        )
    ]
    if replay.result != "won" and (estimate := replay.estimated_time):
        parts.append(say("result.estimate", time=format_time(round(1000 * estimate))))
    return joined("list.dots", parts)
