"""Move mines to unstick the solver, while the board still looks as if it were drawn at random.

What one or two numbers have decided stays decided when an undecided square changes. So a mine moves
between undecided squares where it can, and the solver carries on from where it was.
"""

from contextlib import suppress
from random import Random

from ..board import Board
from ..errors import WorkLimitError
from ..grid import Grid, Squares
from ..logic.work import Work
from .layout import pick, random_layout
from .solver import Rule, Solver

_MOST_FAILURES = 6
# Up to this density, repair fails often only on narrow boards, and there it pays to keep trying.
_DENSEST_PERSISTED_WITH = 0.36
_MOST_PASSES = 80
# After this many passes, each lets the unseen part of the board be a little denser than the rest.
_STRICT_PASSES, _SLACK_A_PASS = 20, 0.02
_MOST_TRICKY_STEPS = 4  # looking for one costs as much as dozens of moves
_LEAST_3BV = 0.88  # of a random board's
_SQUARES_SAMPLED = 1000


def even_layout(
    rng: Random, grid: Grid, count: int, start: Squares, logic: str, work: Work, *, may_bury: bool
) -> Squares | None:
    """A layout that needs no guess, or None if this way of repairing finds none.

    A buried mine touches no safe square. Avoiding those can keep a very dense board from settling.
    """
    allowed = grid.all ^ grid.near(start)
    # On a small board, one large opening can give most of the game away.
    samples = [random_layout(rng, allowed, count) for _ in range(_SQUARES_SAMPLED // grid.area)]
    least_bbbv = _LEAST_3BV * sum(_bbbv(grid, mines) for mines in samples) / max(1, len(samples))
    persists = not may_bury and count <= _DENSEST_PERSISTED_WITH * grid.area
    failures, passed_over = 0, None
    with suppress(WorkLimitError):
        while persists or failures < _MOST_FAILURES:
            work.spend(100 + grid.area // 20)
            repair = _Repair(rng, grid, random_layout(rng, allowed, count), start, work)
            if not (solver := repair.run(logic, may_bury=may_bury)):
                failures += 1
            elif solver.needed_several or logic != "tricky":
                if not samples or _bbbv(grid, repair.mines) >= least_bbbv:
                    return repair.mines
                passed_over = repair.mines
                least_bbbv *= 0.99  # there may be no such board
    return passed_over


def _bbbv(grid: Grid, mines: Squares) -> int:
    return Board.from_bits(grid, mines).bbbv


class _Repair:
    def __init__(self, rng: Random, grid: Grid, mines: Squares, start: Squares, work: Work) -> None:
        self.mines = self._drawn = mines
        self._rng, self._grid, self._start, self._work = rng, grid, start, work
        self._allowed = grid.all ^ grid.near(start)
        self._densest_unseen = mines.bit_count() / max(1, self._allowed.bit_count())
        # Left alone, mines drift away from the first square, and gather on the edge.
        edge = grid.all ^ (grid.all & grid.all << grid.stride + 1 & grid.all >> grid.stride + 1)
        close = grid.near(grid.near(start))
        middling = grid.near(grid.near(close))
        self._zones = [edge, close & ~edge, middling & ~close & ~edge, ~middling & ~edge]
        self._may_bury = False
        self._zeros = self._count_zeros()

    def run(self, logic: str, *, may_bury: bool) -> Solver | None:
        """The solver that cleared `mines` in one pass in which no mine moved, if one did."""
        for passes in range(_MOST_PASSES):
            solver = Solver(self._grid, self.mines, self._start, self._work)
            if self._is_clean_pass(solver, logic):
                return solver
            if passes >= _STRICT_PASSES:
                self._densest_unseen += _SLACK_A_PASS
                self._may_bury = may_bury
        return None

    def _is_clean_pass(self, solver: Solver, logic: str) -> bool:
        strongest = Rule.ONE_NUMBER if logic == "gentle" else Rule.TWO_NUMBERS
        tricky_steps = _MOST_TRICKY_STEPS if logic == "tricky" else 0
        is_clean = True
        while not solver.clear(strongest):
            if tricky_steps and solver.step_by_several():
                tricky_steps -= 1
                continue
            is_clean = False
            self._work.spend(30 + self._grid.area // 40)
            source = self._source(solver)
            target = self._target(solver, source)
            self.mines ^= source | target
            if not (source & solver.mines and target & solver.safe):
                break
            solver.mines ^= source | target
            solver.safe ^= source | target
        return is_clean

    def _source(self, solver: Solver) -> Squares:
        """A mine whose going opens something, and leaves no more zeros than were drawn."""
        grid = self._grid
        stuck = solver.blocking(self.mines & self._allowed)
        freeing = grid.near(solver.opened & _near_just_one(grid, solver.mines))
        has_more_zeros = self._count_zeros() > self._zeros
        keeps_numbers = ~grid.near(_near_just_one(grid, self.mines)) if has_more_zeros else stuck
        return pick(self._rng, _narrowed(stuck, freeing, keeps_numbers, ~self._thinned(self.mines)))

    def _target(self, solver: Solver, source: Squares) -> Squares:
        """A safe square that keeps the density even, and whose filling buries no mine."""
        grid = self._grid
        seen = grid.near(solver.opened)
        safe = grid.all ^ self.mines
        buries_none = ~grid.near(_near_just_one(grid, safe))
        unseen_mines = (solver.mines & ~seen).bit_count()
        unseen = unseen_mines + (solver.safe & ~seen).bit_count()
        has_room = unseen_mines + 1 <= self._densest_unseen * unseen
        apart = ~grid.near(grid.near(source))  # or the same numbers would be stuck again
        even = solver.safe & (~seen if has_room else seen & apart)
        thinned = self._thinned(self.mines ^ source)
        preferences = (even, buries_none) if self._may_bury else (buries_none, even)
        return pick(self._rng, _narrowed(safe & self._allowed, *preferences, thinned))

    def _thinned(self, mines: Squares) -> Squares:
        """The zones that hold fewer mines than were drawn there."""
        thinned = 0
        for zone in self._zones:
            if (mines & zone).bit_count() < (self._drawn & zone).bit_count():
                thinned |= zone
        return thinned

    def _count_zeros(self) -> int:
        return self._grid.area - self._grid.near(self.mines).bit_count()


def _narrowed(squares: Squares, *preferences: Squares) -> Squares:
    """Those that meet each preference in turn, passing over any that would leave none."""
    for preferred in preferences:
        squares = squares & preferred or squares
    return squares


def _near_just_one(grid: Grid, squares: Squares) -> Squares:
    """The squares that have exactly one member on or next to them."""
    some, several = squares, 0
    for step in (1, grid.stride):
        before, after = some << step, some >> step
        several |= several << step | several >> step | before & after | some & (before | after)
        some = (some | before | after) & grid.all
    return some & ~several
