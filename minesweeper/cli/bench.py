"""`minesweeper bench`: how often a function from a Position to a square wins Random games."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import islice
from math import sqrt
from multiprocessing import active_children
from pathlib import Path
from typing import Any

from . import terminal
from .commands import chosen_size
from .match import Match, PlayerError, Score, load_player

_GAMES_AHEAD = 20  # for each worker, so that one long game leaves none of them idle
_Z_95 = 1.96


def bench(options: Namespace) -> None:
    size = chosen_size(options)
    first = options.first or (size.width // 2, size.height // 2)
    match = Match(options.player, size, first, options.classic_start, Path.cwd())
    match.board(options.seed)  # these two refuse a mistake before any process starts
    load_player(match.player, match.folder)
    scores = _scores(match, range(options.seed, options.seed + options.games))
    shown = terminal.tracked("Playing", scores, options.games, forks=True)
    played = wins = moves = nanoseconds = 0
    try:
        with closing(shown), closing(scores):
            for score in shown:
                played, wins, moves = played + 1, wins + score.won, moves + score.moves
                nanoseconds += score.nanoseconds
    except KeyboardInterrupt:  # the only way to learn where a player hangs
        print(f"Stopped while waiting for seed {options.seed + played}.", file=sys.stderr)
        raise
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


def _scores(match: Match, seeds: range) -> Generator[Score, None, None]:
    """In the order of the seeds, so that the failure which is reported is always the first."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(seeds))
    waiting: dict[int, Future[Score]] = {}
    with ProcessPoolExecutor(workers, initializer=_prepare_worker) as pool:
        games = ((seed, pool.submit(match.play, seed)) for seed in seeds)
        try:
            for seed in seeds:
                waiting.update(islice(games, _GAMES_AHEAD * workers - len(waiting)))
                yield waiting[seed].result()
                del waiting[seed]
        except BrokenProcessPool:
            # Games start in order, so those under way were the first that have no score.
            unscored = (str(seed) for seed, game in waiting.items() if game.exception())
            suspects = " or ".join(islice(unscored, workers)) or str(seed)
            raise PlayerError(f"Seed {suspects}: the player ended its process.") from None
        finally:
            # After a failure, a game under way may never end by itself.
            for worker in active_children() if waiting else ():
                worker.kill()


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C then ends it without a traceback
    sys.stdout = sys.stderr  # a player's own prints must not spoil the report,
    os.dup2(2, 1)  # nor those of its compiled code or child process
