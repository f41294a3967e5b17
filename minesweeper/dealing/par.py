"""A fair time for a steady player."""

from ..board import Board
from ..logic.hardness import hard_rounds
from ..puzzle_board import Puzzle

_TO_START, _FOR_A_CLICK, _FOR_A_HARD_ROUND, _ROUNDED_TO = 5000, 1750, 10_000, 5000


def par(board: Board) -> int:
    """In milliseconds, for a board with a first square: its clicks, and its pauses for thought."""
    assert board.first is not None
    start = board.position_after([board.first]).open_bits
    rounds = hard_rounds(Puzzle(board.grid, board.mine_bits, start)) or 0
    time = _TO_START + _FOR_A_CLICK * board.bbbv + _FOR_A_HARD_ROUND * rounds
    return _ROUNDED_TO * round(time / _ROUNDED_TO)
