"""`minesweeper bench`: how often a function from a Position to a square wins Random games."""

import json
import os
import signal
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from math import sqrt
from typing import Any

from . import terminal
from .commands import chosen_size
from .match import Match, PlayerError, Score, load_player

_LARGEST_BATCH = 10  # games; few enough that the bar moves, and that a failure ends the run soon
_Z_95 = 1.96


def bench(options: Namespace) -> None:
    size = chosen_size(options)
    first = options.first or (size.width // 2, size.height // 2)
    match = Match(options.player, size, first, options.classic_start)
    match.board(options.seed)  # these two refuse a mistake before any process starts
    load_player(options.player)
    scores = _scores(match, range(options.seed, options.seed + options.games))
    wins = moves = nanoseconds = 0
    with terminal.counting("Playing", options.games) as advance:
        for score in scores:
            wins, moves = wins + score.won, moves + score.moves
            nanoseconds += score.nanoseconds
            advance()
    facts = {
        **size._asdict(),
        "first": first,
        "classic_start": options.classic_start,
        "seed": options.seed,
        "games": options.games,
        "wins": wins,
        "win_rate": wins / options.games,
        "interval": wilson_interval(wins, options.games),
        "moves": moves,
        "ms_per_move": nanoseconds / moves / 1e6 if moves else None,
    }
    print(json.dumps(facts) if options.json else _summary(facts))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the usual ±, it holds for few games or few wins."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    low, high = ((centre + side) / (games + _Z_95**2) for side in (-reach, reach))
    return low if wins else 0.0, high if wins < games else 1.0


def _summary(facts: dict[str, Any]) -> str:
    start = "classic start" if facts["classic_start"] else "start"
    lines = [
        "{width}x{height}, mines: {mines}, {} at {},{}".format(start, *facts["first"], **facts),
        "won {wins} of {games} from seed {seed}: {win_rate:.1%}".format_map(facts)
        + " (95% interval: {:.1%} to {:.1%})".format(*facts["interval"]),
    ]
    if facts["moves"]:
        lines.append("{ms_per_move:.3f} ms a move, over {moves} moves".format_map(facts))
    return "\n".join(lines)


def _scores(match: Match, seeds: range) -> Iterator[Score]:
    """In the order of the seeds, so that the failure which is reported is always the first."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(seeds))
    size = max(1, min(_LARGEST_BATCH, len(seeds) // (4 * workers)))
    waiting: deque[tuple[range, Future[list[Score]]]] = deque()
    # Ctrl+C reaches the workers too, which then end without a traceback.
    pool = ProcessPoolExecutor(workers, None, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        for start in range(0, len(seeds), size):
            batch = seeds[start : start + size]
            waiting.append((batch, pool.submit(match.play_all, batch)))
            if len(waiting) > 4 * workers:
                yield from waiting[0][1].result()
                waiting.popleft()
        while waiting:
            yield from waiting[0][1].result()
            waiting.popleft()
    except BrokenProcessPool:
        low, high = waiting[0][0][0], batch[-1]
        raise PlayerError(
            f"The player ended its process, on a seed from {low} to {high}."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
