"""`minesweeper bench`: how often a function from a Position to a square wins Random games."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import islice
from multiprocessing import active_children
from pathlib import Path
from typing import Any

from ..formats.source import visible
from . import output, terminal
from .commands import chosen_size
from .intervals import paired_interval, wilson_interval
from .match import Match, PlayerError, Score

_GAMES_AHEAD = 20  # for each worker, so that one long game leaves none of them idle

Facts = dict[str, Any]


def bench(options: Namespace) -> None:
    size, folder = chosen_size(options), Path.cwd()
    first = options.first or (size.width // 2, size.height // 2)
    matches = [
        Match(player, size, first, options.classic_start, folder, bool(options.lost))
        for player in options.player or [None]
    ]
    matches[0].board(options.seed)  # these two refuse a mistake before any game starts
    _check_players(matches)
    seeds = range(options.seed, options.seed + options.games)
    results = []
    for number, match in enumerate(matches, 1):
        own_folder = f"player-{number}" if len(matches) > 1 else ""
        try:
            results.append(_play(match, seeds, options.lost and folder / options.lost / own_folder))
        except PlayerError as error:
            raise PlayerError(f"{match.name}: {error}" if len(matches) > 1 else error) from None
    facts: Facts = {
        **size._asdict(),
        "first": first,
        "classic_start": options.classic_start,
        "seed": options.seed,
        "games": options.games,
        **_figures(results[0]),
    }
    if len(matches) > 1:
        named = [({"player": one.name}, own) for one, own in zip(matches, results, strict=True)]
        facts["players"] = [name | _figures(own) for name, own in named]
        facts["differences"] = [name | _difference(own, results[0]) for name, own in named[1:]]
    print(json.dumps(facts) if options.json else "\n".join(_summary(facts)))


def _check_players(matches: list[Match]) -> None:
    """Several are each loaded apart, since two versions of a bot may share their modules' names."""
    if len(matches) == 1:
        matches[0].check()
        return
    for match in matches:
        with ProcessPoolExecutor(1, initializer=_prepare_worker) as pool:
            try:
                pool.submit(match.check).result()
            except BrokenProcessPool:
                raise PlayerError(f"The player {match.name} ended its process.") from None


def _play(match: Match, seeds: range, lost: Path | None) -> list[Score]:
    if lost:
        lost.mkdir(parents=True, exist_ok=True)
    scores = _scores(match, seeds)
    shown = terminal.tracked("Playing", scores, len(seeds), forks=True)
    played: list[Score] = []
    try:
        with closing(shown), closing(scores):
            for seed, score in zip(seeds, shown, strict=True):
                if lost and score.replay:
                    output.send([score.replay.encode()], str(lost / f"seed-{seed}.rawvf"))
                played.append(score._replace(replay=None))
    except KeyboardInterrupt:  # the only way to learn where a player hangs
        print(f"Stopped while waiting for seed {seeds.start + len(played)}.", file=sys.stderr)
        raise
    return played


def _figures(scores: list[Score]) -> Facts:
    wins, moves = sum(score.won for score in scores), sum(score.moves for score in scores)
    return {
        "wins": wins,
        "win_rate": wins / len(scores),
        "interval": wilson_interval(wins, len(scores)),
        "moves": moves,
        "ms_per_move": sum(score.nanoseconds for score in scores) / moves / 1e6 if moves else None,
    }


def _difference(scores: list[Score], firsts: list[Score]) -> Facts:
    changes = [own.won - first.won for own, first in zip(scores, firsts, strict=True)]
    gained, lost = changes.count(1), changes.count(-1)
    return {
        "difference": (gained - lost) / len(changes),
        "interval": paired_interval(gained, lost, len(changes)),
        "gained": gained,
        "lost": lost,
    }


def _summary(facts: Facts) -> Iterator[str]:
    start = "classic start" if facts["classic_start"] else "start"
    yield "{width}x{height}, mines: {mines}, {} at {},{}".format(start, *facts["first"], **facts)
    if "players" not in facts:
        yield from _player_lines(facts)
        return
    for player, against in zip(facts["players"], [None, *facts["differences"]], strict=True):
        yield visible(player["player"])
        yield from (f"  {line}" for line in _player_lines(facts | player))
        if against:
            yield from (f"  {line}" for line in _difference_lines(against))


def _player_lines(facts: Facts) -> Iterator[str]:
    interval = " (95% interval: {:.1%} to {:.1%})".format(*facts["interval"])
    yield "won {wins} of {games} from seed {seed}: {win_rate:.1%}".format_map(facts) + interval
    if facts["moves"]:
        yield "{ms_per_move:.3f} ms a move, over {moves} moves".format_map(facts)


def _difference_lines(facts: Facts) -> Iterator[str]:
    low, high = facts["interval"]
    verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
    points = (100 * share for share in (facts["difference"], low, high))
    figures = "{:+.1f} points (95% interval: {:+.1f} to {:+.1f})".format(*points)
    yield f"against the first: {figures}, {verdict}"
    yield "won {gained} that the first lost, and lost {lost} that it won".format_map(facts)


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
