"""The dealer's solver: complete deduction, on the whole board at once.

The dealer knows the layout, so it needs no counting. A number's mines are all found exactly when it
touches no undecided mine, which is what a player concludes by counting. It therefore decides the
same squares as honest deduction, and the tests hold it to that.
"""

from enum import IntEnum
from functools import lru_cache

from ..grid import Grid, Squares
from ..logic.work import Work
from .doubt import doubt_under_count, doubts_by_stretch


class Rule(IntEnum):
    """The strengths of logic, cheapest first."""

    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    SEVERAL_NUMBERS = 3
    MINE_COUNT = 4


class Solver:
    """A layout being cleared from its first square."""

    def __init__(self, grid: Grid, mines: Squares, start: Squares, work: Work) -> None:
        self.grid = grid
        self.work = work
        self.opened = start
        self.safe = grid.all ^ mines ^ start  # undecided safe squares
        self.mines = mines  # undecided mines
        self.needed_several = False
        self.hard_points = 0  # how often it took three or more numbers together
        self._sweep_cost = 4 + grid.area // 250

    def clear(self, strongest: Rule = Rule.MINE_COUNT, *, graded: bool = True) -> bool:
        """Go as far as these rules allow. True when every safe square is open.

        Unless `graded`, the rarest pairs are left to the walk along the frontier. That is quicker
        on a small board, but `needed_several` then means nothing.
        """
        more_pairs = self._other_pairs if graded else self._one_apart
        while True:
            self._follow_single_numbers()
            if not self.safe:
                return True
            if strongest is Rule.ONE_NUMBER:
                return False
            decided = self._side_by_side() or more_pairs()
            if not decided and strongest > Rule.TWO_NUMBERS:
                decided = self._whole_frontier(with_count=strongest is Rule.MINE_COUNT)
            if not decided:
                return False
            self._settle(decided)

    def step_by_several(self) -> bool:
        """Settle what the whole frontier decides without the mine count. True if it did any."""
        decided = self._whole_frontier(with_count=False)
        self._settle(decided)
        return bool(decided)

    def blocking(self, movable: Squares) -> Squares:
        """The undecided mines in sight, or else the found ones that shut off what is undecided."""
        seen = self.grid.near(self.opened)
        return self.mines & seen or movable & seen & self.grid.near(self.safe | self.mines)

    def _settle(self, decided: Squares) -> None:
        freed = decided & self.safe
        self.opened |= freed
        self.safe ^= freed
        self.mines ^= decided ^ freed

    def _follow_single_numbers(self) -> None:
        # Most of a deal is spent in this loop, so Grid.near is written out in it, with x + x for
        # the slower x << 1. Bits that spill off the board do no harm: each result is cut down to a
        # set on the board.
        opened, safe, mines, down = self.opened, self.safe, self.mines, self.grid.stride
        all_safe = opened | safe
        sweeps = 0
        while True:
            sweeps += 1
            wide = mines | mines + mines | mines >> 1
            unsatisfied = wide | wide << down | wide >> down
            freed, safe_before = opened, safe
            while satisfied := freed ^ freed & unsatisfied:
                wide = satisfied | satisfied + satisfied | satisfied >> 1
                if not (freed := safe & (wide | wide << down | wide >> down)):
                    break
                safe ^= freed
            if safe == safe_before and sweeps > 1:
                break
            opened = all_safe ^ safe
            wide = safe | safe + safe | safe >> 1
            full = opened ^ opened & (wide | wide << down | wide >> down)
            wide = full | full + full | full >> 1
            if not (found := mines & (wide | wide << down | wide >> down)):
                break
            mines ^= found
        self.opened, self.safe, self.mines = opened, safe, mines
        self.work.spend((sweeps + 2) * self._sweep_cost)

    def _side_by_side(self) -> Squares:
        """The commonest pairs: each number's own squares are the three beyond its end."""
        opened, safe, mines, down = self.opened, self.safe, self.mines, self.grid.stride
        decided = 0
        for along, across in ((1, down), (down, 1)):
            safe_ends = safe | safe << across | safe >> across
            mine_ends = mines | mines << across | mines >> across
            beyond = 2 * along
            undecisive = (safe_ends << along | mine_ends >> beyond) & (
                mine_ends << along | safe_ends >> beyond
            )
            pairs = opened & opened >> along
            pairs ^= pairs & undecisive
            if pairs:
                ends = (pairs >> along | pairs << beyond) & self.grid.all
                decided |= ends | ends << across | ends >> across
        return decided & (safe | mines)

    def _one_apart(self) -> Squares:
        """The next commonest: two numbers in a line, which share the three squares between them."""
        opened, safe, mines, down = self.opened, self.safe, self.mines, self.grid.stride
        decided = 0
        for along, across in ((1, down), (down, 1)):
            safe_own = safe | safe << across | safe >> across
            mine_own = mines | mines << across | mines >> across
            safe_own |= safe_own << along
            mine_own |= mine_own << along
            beyond = 3 * along
            pairs = opened & opened >> 2 * along
            pairs ^= pairs & (safe_own | mine_own >> beyond) & (mine_own | safe_own >> beyond)
            own = pairs | pairs << beyond
            own = (own | own >> along) & self.grid.all
            decided |= own | own << across | own >> across
        return decided & (safe | mines)

    def _other_pairs(self) -> Squares:
        """Two numbers decide their own squares if one's are all mines and the other's all safe."""
        grid = self.grid
        self.work.spend(8 * self._sweep_cost)
        undecided = self.safe | self.mines
        numbers = self.opened & grid.near(undecided)
        block, shapes = _pair_shapes(grid.stride)
        reach = grid.stride + 1
        # Both sets ride in one int, `apart` bits apart, which halves the work below.
        apart = grid.stride * (grid.height + 4)
        both = (self.safe | self.mines << apart) << reach
        seen_from = {offset: both >> offset for offset in block}
        decided = 0
        for gap, first_own, second_own in shapes:
            if not (pairs := numbers & numbers >> gap):
                continue
            first = second = 0
            for offset in first_own:
                first |= seen_from[offset]
            for offset in second_own:
                second |= seen_from[offset]
            second >>= gap
            if pairs := pairs ^ pairs & (first | second >> apart) & (first >> apart | second):
                for offset in first_own:
                    decided |= pairs << offset
                for offset in second_own:
                    decided |= pairs << offset + gap
        return decided >> reach & undecided

    def _whole_frontier(self, *, with_count: bool) -> Squares:
        grid, safe, mines, work = self.grid, self.safe, self.mines, self.work
        work.spend(10 * self._sweep_cost)
        undecided = safe | mines
        numbers = self.opened & grid.near(undecided)
        frontier = undecided & grid.near(numbers)
        safe_inside, mines_inside = safe & frontier, mines & frontier
        safe_outside, mines_outside = safe ^ safe_inside, mines ^ mines_inside
        # The count says nothing if the squares outside could make up for any change at all.
        counting = with_count and (
            mines_outside.bit_count() <= safe_inside.bit_count()
            or safe_outside.bit_count() <= mines_inside.bit_count()
        )
        stretches = doubts_by_stretch(grid, numbers, safe, mines, work, counting=counting)
        in_doubt = 0
        for doubts in stretches:
            for doubt in doubts.values():
                in_doubt |= doubt
        if in_doubt != frontier:
            self.needed_several = True
            # After a first point where the mine count may help too, there need be no second.
            self.hard_points += bool(self.hard_points) or not counting
            return frontier ^ in_doubt
        if counting:
            return undecided ^ doubt_under_count(stretches, safe_outside, mines_outside, work)
        return 0


# The gap from the first number to the second, then the unshared squares of each, from the top left
# of its own 3×3.
_PairShape = tuple[int, list[int], list[int]]


@lru_cache(maxsize=8)
def _pair_shapes(stride: int) -> tuple[set[int], list[_PairShape]]:
    """The offsets of a 3×3, and every way for two numbers to overlap except side by side."""
    block = {y * stride + x for y in range(3) for x in range(3)}
    gaps = {y * stride + x for y in range(3) for x in range(-2, 3)} - {1, stride}

    def unshared(gap: int) -> list[int]:
        return [offset for offset in block if offset - gap not in block]

    return block, [(gap, unshared(gap), unshared(-gap)) for gap in gaps if gap > 0]
