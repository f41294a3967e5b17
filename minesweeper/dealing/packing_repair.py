"""The last resort, for the densest boards: push each mine that is in the way out of sight.

It seldom fails, but packs the mines into slabs.
"""

from random import Random

from ..grid import Grid, Squares
from ..logic.work import Work
from .layout import pick, random_layout
from .solver import Rule, Solver

_MOST_PASSES = 30


def packed_layout(
    rng: Random, grid: Grid, count: int, start: Squares, logic: str, work: Work
) -> Squares:
    """A layout that needs no guess. It tries until the work runs out."""
    allowed = grid.all ^ grid.near(start)
    # Repair is stuck far more often than a draw, so it uses no dearer rule than it must.
    strongest = {"gentle": Rule.ONE_NUMBER, "any": Rule.TWO_NUMBERS}.get(logic, Rule.MINE_COUNT)
    while True:
        work.spend(40 + grid.area // 20)
        repaired = _repair(rng, grid, random_layout(rng, allowed, count), start, strongest, work)
        if repaired and (repaired[1].needed_several or logic != "tricky"):
            return repaired[0]


def _repair(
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
