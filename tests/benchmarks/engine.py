"""Dealing, odds and hints under the shipped Pyodide, beside native programs in the same run.

python -m tests.benchmarks.engine [BOARDS]
"""

import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from time import perf_counter

import ms_toollib

from minesweeper import deal, odds, write
from minesweeper.dealing.solver import Rule, Solver
from minesweeper.levels import LEVELS
from minesweeper.logic.work import Work
from tests.conftest import build_site
from tests.pyodide import shipped_python

from .figures import heading, p99, row, spread

BATCH = 50
HARD, MEDIUM, DENSE, LARGE = (30, 16, 99), (16, 16, 40), (30, 16, 170), (100, 100, 2000)
LAYOUTS = 20_000
# From an independent implementation, each over 20,000 layouts; the 3BV over 40,000 boards.
REFERENCE_SHARES = {
    "easy": (58.7, 83.4, 83.7, 89.9),
    "medium": (22.3, 59.2, 59.9, 69.3),
    "hard": (0.14, 9.4, 10.2, 15.1),
}
REFERENCE_3BV, REFERENCE_3BV_ERROR = 171.85, 0.1
TATHAM = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")

TIMED = """
from time import perf_counter
from minesweeper import deal, hint, odds, read

def timed(function, *arguments, **options):
    start = perf_counter()
    function(*arguments, **options)
    return 1000 * (perf_counter() - start)
"0"
"""

IMPOSSIBLE = """
from contextlib import suppress
start = perf_counter()
with suppress(ValueError):
    deal(5, 5, 16, logic="tricky")
json.dumps(perf_counter() - start)
"""

rng = Random(1)


def timed(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - start)


def first_square(size):
    return rng.randrange(size[0]), rng.randrange(size[1])


def ours(python, size):
    jobs = [(first_square(size), rng.getrandbits(64)) for _ in range(BATCH)]
    return python(f"json.dumps([timed(deal, *{size}, at, seed=seed) for at, seed in {jobs}])")


def tatham(size):
    """It picks a random first square itself, and reports the time of the generator alone."""
    command = [TATHAM, "--generate", str(BATCH), "--time-generation", "{}x{}n{}".format(*size)]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    return [1000 * float(line.split()[-1]) for line in lines]


def toollib(size):
    width, height, mines = size
    firsts = [first_square(size) for _ in range(BATCH)]
    return [timed(ms_toollib.laymine_solvable, height, width, mines, y, x) for x, y in firsts]


def compare_dealing(python, boards):
    times = defaultdict(list)
    for _ in range(4):
        ours(python, HARD)  # lets the wasm compiler finish optimising
    for _ in range(boards // BATCH):
        for size in (MEDIUM, HARD, DENSE, LARGE):
            times["ours", size] += ours(python, size)
            times["tatham", size] += tatham(size) if size != LARGE else []
            times["toollib", size] += toollib(size) if size in (MEDIUM, HARD) else []
    heading("Deal: ms, median / p99", "Sea Mines", "Tatham", "ms_toollib", "faster peer/ours")
    for size in (MEDIUM, HARD, DENSE, LARGE):
        runs = [times[who, size] for who in ("ours", "tatham", "toollib")]
        peers = [median(run) for run in runs[1:] if run]
        ratio = f"{min(peers) / median(runs[0]):.2f}x" if peers else "-"
        row("{}x{}/{}".format(*size), *(spread(run) if run else "-" for run in runs), ratio)
    peer = times["tatham", HARD]
    jobs = [(first_square(LEVELS["evil"]), seed) for seed in range(boards // 5)]
    evil = python(f"json.dumps([timed(deal, first=at, level='evil', seed=n) for at, n in {jobs}])")
    row("Evil, and over Tatham's 30x16/99", spread(evil), f"{median(evil) / median(peer):.2f}x")
    row("30x16/99: our p99 / Tatham's p99", f"{p99(times['ours', HARD]) / p99(peer):.2f}x")
    row(
        "Our 100x100/2000 / Tatham's 30x16/99",
        f"{median(times['ours', LARGE]) / median(peer):.2f}x",
    )


def solver_from(board, opened):
    return Solver(board.grid, board.mine_bits, opened, Work(float("inf")))


def stuck_positions(count):
    """Where no one or two numbers decide anything, in random Hard games with lucky guesses."""
    found = []
    while len(found) < count:
        board = deal(*HARD, first_square(HARD), no_guess=False, seed=rng.getrandbits(64))
        solver = solver_from(board, board.grid.bit(board.first))
        while not solver.clear(Rule.TWO_NUMBERS):
            found.append(board.seen(solver.opened))
            chances = odds(found[-1])
            safest = min(chances.keys() - board.mines, key=lambda at: (chances[at], at))
            solver = solver_from(board, solver.opened | board.grid.bit(safest))
    return found[:count]


def compare_advice(python, count):
    times = defaultdict(list)
    positions = stuck_positions(count)
    for start in range(0, count, BATCH):
        batch = positions[start : start + BATCH]
        texts = [write(position, "mine") for position in batch]
        for name in ("odds", "hint"):
            times[name] += python(f"json.dumps([timed({name}, read(text)) for text in {texts}])")
        for numbers in (position.numbers for position in batch):
            view = [[numbers.get((x, y), 10) for x in range(30)] for y in range(16)]
            times["toollib"].append(timed(ms_toollib.cal_probability_onboard, view, 99))
    heading("Stuck Hard positions: ms, median / p99", "odds", "hint", "ms_toollib")
    row(f"{count} positions", *(spread(times[name]) for name in ("odds", "hint", "toollib")))
    row("ms_toollib's median / ours", f"{median(times['toollib']) / median(times['odds']):.2f}x")
    row("Hint's p99 / odds' p99", f"{p99(times['hint']) / p99(times['odds']):.2f}x")


def check_fairness():
    """These do not depend on the Python that runs them. True if they agree with the reference."""
    heading("Random layouts cleared (reference)", "one number", "+ pairs", "+ several", "+ count")
    errors = []
    for level in REFERENCE_SHARES:
        size, cleared = LEVELS[level], [0] * len(Rule)
        for seed in range(LAYOUTS):
            board = deal(*size, first_square(size), no_guess=False, seed=seed)
            solver = solver_from(board, board.grid.bit(board.first))
            cleared = [n + solver.clear(rule) for n, rule in zip(cleared, Rule, strict=True)]
        pairs = list(
            zip([100 * n / LAYOUTS for n in cleared], REFERENCE_SHARES[level], strict=True)
        )
        row(level, *(f"{share:.2f}% ({reference})" for share, reference in pairs))
        errors += [abs(a - b) / (2 * b * (100 - b) / LAYOUTS) ** 0.5 for a, b in pairs]
    bbbv = [deal(*HARD, first_square(HARD), seed=seed).bbbv for seed in range(LAYOUTS)]
    error = stdev(bbbv) / LAYOUTS**0.5
    row("Mean 3BV on Hard (reference)", f"{mean(bbbv):.2f} ± {error:.2f}", f"({REFERENCE_3BV})")
    errors.append(abs(mean(bbbv) - REFERENCE_3BV) / (error**2 + REFERENCE_3BV_ERROR**2) ** 0.5)
    row("Largest gap, in standard errors", f"{max(errors):.1f}")
    return max(errors) < 4


def main(boards=1000):
    if not TATHAM:
        sys.exit("This needs Simon Tatham's Mines: apt install sgt-puzzles")
    with TemporaryDirectory() as folder, shipped_python(build_site(Path(folder))) as python:
        python(TIMED)
        compare_dealing(python, boards)
        compare_advice(python, boards)
        heading("A request that cannot be met")
        row("5x5/16, Tricky, centre: seconds", f"{python(IMPOSSIBLE):.2f}")
    if not check_fairness():
        sys.exit("The deal disagrees with the reference figures.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
