"""Open squares until a puzzle can be solved, then take back all that it can do without."""

from collections.abc import Collection, Generator
from dataclasses import replace
from random import Random

from ..clue import Clue
from ..dealing.layout import pick
from ..grid import Squares, indices
from ..logic.sums import Wide, narrow, smallest_sum, widen
from ..puzzle_board import Puzzle, PuzzleRule

_COUNT = -1  # the mine count, among the clues' numbers

Uses = dict[int, Wide]  # for each clue that a solve used, what was undecided when it first did


class Solver:
    """It knows the mines, so it need not count them. A step takes at most so many clues."""

    def __init__(self, puzzle: Puzzle, most: int) -> None:
        self.sea, self._mines, self._most = widen(puzzle.sea_bits), widen(puzzle.mine_bits), most
        self.clues = {
            at: (widen(clue.bits), widen(clue.shown_by)) for at, clue in enumerate(puzzle.clues)
        }
        self.clues[_COUNT] = self.sea, 0
        self.hard_steps = 0  # those of the last solve that took several clues

    def left_over(self, undecided: Wide, uses: Uses) -> Wide:
        """What it cannot decide, or nothing if every safe square opens."""
        mines, pending = self._mines, [(at, *clue) for at, clue in self.clues.items()]
        self.hard_steps = 0
        while undecided & ~mines:
            before, in_view, waiting = undecided, {}, []
            for clue in pending:
                at, squares, shown_by = clue
                if not (part := squares & undecided):
                    continue
                if not shown_by & undecided:
                    if (held := part & mines) == part or not held:
                        uses.setdefault(at, undecided)
                        undecided ^= part
                        continue
                    in_view[at] = part
                waiting.append(clue)
            pending = waiting
            if undecided == before:
                if not (step := smallest_sum([*in_view.values()], undecided, mines, self._most)):
                    return undecided
                for place, at in enumerate(in_view):
                    if place in step.clues:
                        uses.setdefault(at, undecided)
                undecided ^= step.decided
                self.hard_steps += 1
        return 0


def pared(
    rng: Random, full: Puzzle, rules: Collection[PuzzleRule], most: int
) -> Generator[None, None, Puzzle]:
    """It yields between its trials, so that a caller can do other things meanwhile."""
    solver, given = Solver(full, most), pick(rng, full.safe_bits)
    left = solver.sea ^ widen(given)
    while left := solver.left_over(left, {}):
        undecided = narrow(left)
        closed = undecided & full.safe_bits
        square = pick(rng, closed & full.grid.near(full.sea_bits ^ undecided) or closed)
        given, left = given | square, left ^ widen(square)
        yield
    uses: Uses = {}
    solver.left_over(solver.sea ^ widen(given), uses)

    for square in shuffled(rng, [1 << at for at in indices(given)]):
        fresh: Uses = {}
        if given != square and not solver.left_over(solver.sea ^ widen(given ^ square), fresh):
            given, uses = given ^ square, fresh
        yield
    spare = [at for at, clue in enumerate(full.clues) if "fog" in rules or not clue.square]
    # The numbers go first, so that the puzzle comes to lean on its other kinds of clue.
    for at in sorted(shuffled(rng, spare), key=lambda at: full.clues[at].kind != "number"):
        uses = _try_without(solver, at, uses)
        yield
    gone = [clue for at, clue in enumerate(full.clues) if at not in solver.clues]
    return without(full, gone, given)


def shuffled(rng: Random, items: list[int]) -> list[int]:
    return sorted(items, key=lambda _: rng.random())  # `shuffle` may differ between Pythons


def _try_without(solver: Solver, at: int, uses: Uses) -> Uses:
    """The last solve still stands as far as this clue's first use, and is taken up from there."""
    clue = solver.clues.pop(at)
    if (start := uses.get(at)) is None:
        return uses
    earlier = {other: state for other, state in uses.items() if state & ~start}
    if solver.left_over(start, earlier):
        solver.clues[at] = clue
        return uses
    return earlier


def without(full: Puzzle, gone: list[Clue], given: Squares) -> Puzzle:
    fog = sum(clue.shown_by for clue in gone)
    margins, zones = {one.margin for one in gone}, {one.bits for one in gone if one.kind == "zone"}
    return replace(
        full,
        given_bits=given,
        fog_bits=fog,
        lighthouse_bits=full.lighthouse_bits & ~fog,
        lines=tuple(margin for margin in full.lines if margin not in margins),
        zones=tuple(zone for zone in full.zones if zone not in zones),
    ).tidied()
