"""What our solvers, and another program's, say of a board or a position."""

import ms_toollib

from minesweeper.dealing.solver import Rule, Solver
from minesweeper.logic.deduce import certain
from minesweeper.logic.work import Work

from . import brute_force


def solver_for(board):
    return Solver(board.grid, board.mine_bits, board.grid.bit(board.first), Work(1e12))


def dealer_grade(board):
    if solver_for(board).clear(Rule.ONE_NUMBER):
        return "gentle"
    solver = solver_for(board)
    return None if not solver.clear() else "tricky" if solver.needed_several else "any"


def proven_safe(position):
    return position.grid.unpack(certain(position).safe)


def safe_for_ms_toollib(position):
    numbers, width, height = position.numbers, position.width, position.height
    view = [[numbers.get((x, y), 10) for x in range(width)] for y in range(height)]
    chances, _ = ms_toollib.cal_probability_onboard(view, position.mine_count)
    return [at for at in brute_force.closed_squares(position) if chances[at[1]][at[0]] < 1e-9]
