"""For boards that drawing again and again would never find: move mines to unstick the solver."""

from random import Random

from ..grid import Grid, Squares
from ..logic.work import Work
from .layout import pick
from .solver import Rule, Solver

_MOST_PASSES = 30


def repair(
    rng: Random, grid: Grid, mines: Squares, start: Squares, strongest: Rule, work: Work
) -> tuple[Squares, Solver] | None:
    """A nearby layout, with the solver that cleared it in one pass in which no mine moved."""
    allowed = grid.all ^ grid.near(start)
    for _ in range(_MOST_PASSES):
        solver = Solver(grid, mines, start, work)
        before, moved = mines, False
        while not solver.clear(strongest):
            work.spend(20 + grid.area // 60)
            moved = True
            seen = grid.near(solver.opened)
            source = pick(rng, solver.mines & seen or _wall(grid, solver, mines & allowed))
            # Out of sight, a mine changes no number that the solver has used, so it can carry on.
            unseen = solver.safe & ~seen
            target = pick(rng, unseen or allowed & ~mines)
            mines ^= source | target
            if not unseen:
                break
            solver.mines = solver.mines & ~source | target
            solver.safe ^= source | target
        if not moved:
            return before, solver
    return None


def _wall(grid: Grid, solver: Solver, mines: Squares) -> Squares:
    """The found mines that shut the open water off from the undecided squares."""
    return mines & grid.near(solver.opened) & grid.near(solver.safe | solver.mines)
