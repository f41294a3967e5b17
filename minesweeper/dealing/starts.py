"""Judge and choose the first square of a board that was dealt elsewhere."""

from ..board import Board
from ..errors import WorkLimitError
from ..grid import Square, lowest
from ..logic.work import ONE_SECOND, Work
from .solver import Solver


def needs_no_guess(board: Board, first: Square, work: Work | None = None) -> bool:
    """Whether logic alone clears the board from this square. Raises if that is too hard to tell."""
    start = board.grid.bit(first)
    if start & board.mine_bits:
        return False
    return Solver(board.grid, board.mine_bits, start, work or Work(10 * ONE_SECOND)).clear()


def best_start(board: Board) -> Square:
    """A safe square from which no guess is needed or, failing that, the one that gets furthest."""
    grid = board.grid
    work = Work(4 * ONE_SECOND)
    untried = board.safe_bits
    best, furthest = lowest(board.zero_bits or untried), 0
    try:
        while untried:
            start = lowest(untried & board.zero_bits or untried)
            solver = Solver(grid, board.mine_bits, start, work)
            if solver.clear():
                best = start
                break
            # Any square that this start reaches knows no more than it did.
            untried &= ~solver.opened
            if solver.opened.bit_count() > furthest:
                best, furthest = start, solver.opened.bit_count()
    except WorkLimitError:
        pass
    return grid.unpack(best)[0]
