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
        mines = random_layout(rng, allowed, count)
        for _ in range(_MOST_PASSES):
            solver = Solver(grid, mines, start, work)
            if solver.clear(strongest):  # in one pass, in which no mine has moved
                if solver.needed_several or logic != "tricky":
                    return mines
                break
            mines = _repaired(rng, solver, mines, allowed, strongest)


def _repaired(
    rng: Random, solver: Solver, mines: Squares, allowed: Squares, strongest: Rule
) -> Squares:
    """The layout, with a mine moved each time that the solver is stuck, as it is now."""
    while True:
        solver.work.spend(20 + solver.grid.area // 60)
        source = pick(rng, solver.blocking(mines & allowed))
        # Out of sight, a mine changes no number that the solver has used, so it can carry on.
        unseen = solver.safe & ~solver.grid.near(solver.opened)
        target = pick(rng, unseen or allowed & ~mines)
        mines ^= source | target
        solver.mines = solver.mines & ~source | target
        solver.safe ^= source | target
        if not unseen or solver.clear(strongest):
            return mines
