"""How often `best_guess` wins Random Hard games, and how long it takes under the shipped Pyodide.

python -m tests.benchmarks.guessing [GAMES]
"""

import sys
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory

from minesweeper import best_guess, deal, odds, write
from tests.conftest import build_site
from tests.pyodide import shipped_python

from .engine import BATCH, HARD, TIMED, rng, solver_from
from .figures import heading, row, spread

FIRST = (3, 3)
POSITIONS_TIMED = 2000
# Boards on which a guess may use all the work that it is allowed.
LARGER = [(30, 16, 150), (50, 50, 600), (100, 100, 2200), (255, 255, 14000)]


def first_safest(position):
    """Row order favours the top edge and its corner, which are better than most squares."""
    chances = odds(position)
    return min(chances, key=chances.get)


def any_safest(position):
    chances = odds(position)
    least = min(chances.values())
    return rng.choice([square for square, chance in chances.items() if chance == least])


def wins(board, guess):
    """The dealer's solver opens just what is provably safe, and is far quicker than asking."""
    solver = solver_from(board, board.grid.bit(board.first))
    while not solver.clear():
        square = board.grid.bit(guess(board.seen(solver.opened)))
        if square & board.mine_bits:
            return False
        solver.opened |= square
        solver.safe ^= square
    return True


def noting(positions):
    def guess(position):
        if len(positions) < POSITIONS_TIMED:
            positions.append(position)
        return best_guess(position).square

    return guess


def with_error(values):
    return f"{100 * mean(values):.2f} ± {100 * stdev(values) / len(values) ** 0.5:.2f}"


def compare_players(games):
    """Gives some of the positions that called for a guess."""
    positions = []
    boards = [deal(*HARD, FIRST, no_guess=False, seed=seed) for seed in range(games)]
    heading(f"{games} Random Hard games: % ± one standard error", "won", "best_guess's lead")
    ours = [int(wins(board, noting(positions))) for board in boards]
    row("best_guess", with_error(ours))
    for name, guess in (("any", any_safest), ("the first in row order", first_safest)):
        theirs = [int(wins(board, guess)) for board in boards]
        leads = [a - b for a, b in zip(ours, theirs, strict=True)]
        row(f"The safest square: {name}", with_error(theirs), with_error(leads))
    return positions


def time_guesses(python, name, positions):
    guesses, counts = [], []
    for start in range(0, len(positions), BATCH):
        texts = [write(position, "mine") for position in positions[start : start + BATCH]]
        for function, times in (("best_guess", guesses), ("odds", counts)):
            times += python(f"json.dumps([timed({function}, read(text)) for text in {texts}])")
    ratio = f"{median(guesses) / median(counts):.1f}x"
    row(f"{name}: {len(positions)}", spread(guesses), spread(counts), ratio, f"{max(guesses):.0f}")


def main(games=10_000):
    positions = compare_players(games)
    with TemporaryDirectory() as folder, shipped_python(build_site(Path(folder))) as python:
        python("from minesweeper import best_guess" + TIMED)
        heading("Positions: ms, median / p99", "best_guess", "odds", "ratio", "slowest guess")
        time_guesses(python, "{}x{}/{}".format(*HARD), positions)
        for size in LARGER:
            positions = []
            for seed in range(max(3, 20_000 // (size[0] * size[1]))):
                wins(deal(*size, FIRST, no_guess=False, seed=seed), noting(positions))
            time_guesses(python, "{}x{}/{}".format(*size), positions)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
