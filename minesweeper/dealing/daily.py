"""The daily boards. A date must give the same board in every release, so nothing here is tuned.

Layouts come from SHA-256 alone, and the first that needs no guess is the day's board. Whether a
layout needs a guess is a fact about the layout, so a faster solver cannot change the outcome.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from struct import unpack

from ..board import Board
from ..grid import from_indices, grid_of, indices
from ..levels import LEVELS, StandardLevel
from ..logic.work import Work
from .starts import needs_no_guess


def daily_board(date: str, level: StandardLevel) -> Board:
    """The board for a date, written YYYY-MM-DD, at a standard level."""
    width, height, mine_count = LEVELS[level]
    grid = grid_of(width, height)
    numbers = _numbers(f"sea-mines daily {date} {level}")
    first = next(numbers) % width, next(numbers) % height
    allowed = indices(grid.all ^ grid.near(grid.bit(first)))
    while True:
        pool = allowed.copy()
        mines = from_indices(pool.pop(next(numbers) % len(pool)) for _ in range(mine_count))
        board = Board.from_bits(grid, mines, first)
        if needs_no_guess(board, first, Work(float("inf"))):
            return board


def _numbers(seed: str) -> Iterator[int]:
    """An endless stream of 64-bit numbers."""
    for block in count():
        yield from unpack(">4Q", sha256(f"{seed} {block}".encode()).digest())
