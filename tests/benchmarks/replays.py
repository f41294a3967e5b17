"""Reading and scoring replays: beside ms_toollib, and as the file grows.

python -m tests.benchmarks.replays
"""

import tracemalloc
from time import process_time

import ms_toollib

from minesweeper import read
from minesweeper.cli.report import report
from minesweeper.formats import MAX_BYTES
from tests.conftest import SAMPLES
from tests.engine import recordings

from .figures import heading, row
from .refusals import long_replay

PEERS = {"avf": "AvfVideo", "evf": "EvfVideo", "rmv": "RmvVideo", "mvf": "MvfVideo"}
NOT_FOR_PEER = ("mvf096", "mvf2006", "mvf2007")  # it aborts on these
TURNS = 7


def ours(path):
    return report(read(path.read_bytes()))


def theirs(path):
    video = getattr(ms_toollib, PEERS[path.suffix[1:]])(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    names = "bbbv bbbv_solved bbbv_s rtime etime left right double ioe zini op isl"
    return [getattr(video, name) for name in names.split()]


def milliseconds(function, argument):
    start = process_time()
    function(argument)
    return 1000 * (process_time() - start)


def beside_peer():
    heading("Expert replay", "ours, ms", "ms_toollib, ms", "×")
    pairs = []
    for path in sorted(SAMPLES.glob("replays/*expert*")):
        if not path.name.startswith(NOT_FOR_PEER):
            turns = [(milliseconds(ours, path), milliseconds(theirs, path)) for _ in range(TURNS)]
            pairs.append((path.name, *map(min, zip(*turns, strict=True))))
    pairs.append(("all", sum(pair[1] for pair in pairs), sum(pair[2] for pair in pairs)))
    for name, mine, peer in pairs:
        row(name, f"{mine:.1f}", f"{peer:.1f}", f"{mine / peer:.2f}")


def padded(write, length):
    """The tests' game, with as many buoys set and lifted before its end as fill this length."""
    clicks = recordings.CLICKS
    each = len(write([*clicks[:2], *clicks[1:]])) - len(write(clicks))
    return write([*clicks[:2], *[clicks[1]] * ((length - 1000) // each), *clicks[2:]])


def growth():
    heading("For each MB of a file of", "1 MB, ms", "8 MB, ms", "1 MB, peak MB", "8 MB, peak MB")
    makers = {
        "AVF": lambda length: padded(lambda clicks: recordings.avf(clicks=clicks), length),
        "RMV": lambda length: padded(lambda clicks: recordings.rmv(2, clicks=clicks), length),
        "RAWVF": lambda length: long_replay(length).encode(),
    }
    for name, make in makers.items():
        times, peaks = [], []
        for data in make(MAX_BYTES // 8), make(MAX_BYTES):
            megabytes = len(data) / 2**20
            times.append(milliseconds(lambda given: report(read(given)), data) / megabytes)
            tracemalloc.start()
            read(data)
            peaks.append(tracemalloc.get_traced_memory()[1] / len(data))
            tracemalloc.stop()
        row(name, *(f"{figure:.0f}" for figure in times + peaks))


if __name__ == "__main__":
    beside_peer()
    growth()
