"""The easiest chain of deductions that reaches a safe square, or any other square asked about."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial

from ..clue import Clue
from ..errors import WorkLimitError
from ..grid import Index, Square, Squares, from_indices, indices
from ..logic.deduce import Certain, certain, checked
from ..logic.example import layout_with
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from .groups import from_groups
from .hard_cases import Distance, from_mine_count, from_several, from_sum
from .knowledge import (
    NOTHING,
    Cells,
    Deduction,
    Frame,
    Knowledge,
    Number,
    grounds_for,
    other_clues_of,
)
from .pairs import from_pairs
from .single import from_one
from .skills import rank

Method = Callable[[Knowledge, Iterable[Number]], Iterator[Deduction]]


@dataclass(frozen=True)
class Step:
    """One deduction. It follows from its clues, the steps before it and, if used, the count."""

    numbers: frozenset[Square]
    uses_mine_count: bool
    safe: frozenset[Square]
    mines: frozenset[Square]
    text: str
    skill: str = ""  # one of `SKILLS`
    clues: tuple[Clue, ...] = ()  # of every kind, not only numbers
    # For drawing it. The marks go by the position's `extended` one.
    position: Position | None = field(default=None, compare=False, repr=False)
    frames: tuple[Frame, ...] = field(default=(), compare=False, repr=False)

    def _repr_svg_(self) -> str | None:
        return Hint((self,))._repr_svg_()


@dataclass(frozen=True)
class Hint:
    """A chain of steps. The last one has a safe square."""

    steps: tuple[Step, ...]

    def __str__(self) -> str:
        from ..drawing.hints import story_text

        return story_text(self.steps)

    def _repr_svg_(self) -> str | None:
        from ..drawing.hints import story_svg

        return story_svg(self.steps)


def hint(position: Position, near: Square | None = None) -> Hint | None:
    """The easiest way to a safe square, closest to `near`. None if no square is provably safe.

    Buoys count for nothing. Raises `ImpossiblePositionError` if no layout fits, and
    `WorkLimitError` if the position is too tangled to tell.
    """
    whole = checked(position).extended
    proven = certain_if_possible(whole)
    if near is not None:
        position.grid.index(near)  # a bad square is refused even where there is no hint
        near = near[0] + whole.origin[0], near[1] + whole.origin[1]
    chain = _in_view(chain_to_safety(whole, proven, near), frozenset(indices(whole.beyond_bits)))
    if not chain:
        return None

    def squares(cells: Cells) -> frozenset[Square]:
        return frozenset(map(whole.square_of, cells))

    def clue_at(at: Index) -> Clue:
        return others.get(at) or position.number_at(position.grid.index(whole.square_of(at)))

    steps, others = [], other_clues_of(whole)
    concluded = NOTHING
    for link in chain:
        frames = tuple(link.frames())
        text = " ".join(str(frame.text) for frame in frames)
        mines = squares(link.mines - concluded)
        numbers, safe = squares(link.numbers.difference(others)), squares(link.safe)
        clues = tuple(map(clue_at, sorted(link.numbers)))
        steps.append(
            Step(numbers, link.uses_count, safe, mines, text, link.skill, clues, position, frames)
        )
        concluded |= link.mines
    return Hint(tuple(steps))


def _in_view(chain: list[Deduction], beyond: Cells) -> list[Deduction]:
    """A step that leans on a square out of view takes over the reasons for that square."""
    if not beyond:
        return chain
    shown = []
    for place, step in enumerate(chain):
        parts = [step]
        for earlier in reversed(chain[:place]):
            if any(earlier.decided & part.relies_on & beyond for part in parts):
                parts.insert(0, earlier)
        if step.decided - beyond:
            numbers = NOTHING.union(*(part.numbers for part in parts))
            whole = step._replace(numbers=numbers, frames=partial(_frames_of, parts))
            shown.append(whole._replace(safe=step.safe - beyond, mines=step.mines - beyond))
    return shown


def _frames_of(steps: list[Deduction]) -> list[Frame]:
    return [frame for step in steps for frame in step.frames()]


def certain_if_possible(position: Position) -> Certain | None:
    """What the position proves, or None if it is too tangled. An easy hint may exist even so."""
    try:
        return certain(position)
    except WorkLimitError:
        return None


def chain_to_safety(
    position: Position, proven: Certain | None, near: Square | None
) -> list[Deduction]:
    """The deductions that end in a safe square. Empty when the position proves none."""
    if proven is None:
        return _Search(position, None, near).run()
    return chain_to(position, proven.safe, near) if proven.safe else []


def chain_to(position: Position, wanted: Squares, near: Square | None) -> list[Deduction]:
    """The deductions that decide one of the wanted squares, all of which must be provable."""
    return _Search(position, frozenset(indices(wanted)), near).run()


class _Search:
    """Learns by the easiest means there is until a wanted square, or else any safe one, falls."""

    def __init__(self, position: Position, wanted: Cells | None, near: Square | None) -> None:
        self._position, self._knowledge = position, Knowledge(position)
        self._wanted = wanted
        self._distance = distance_from(position, near)
        self._order = sorted(self._knowledge.numbers, key=self._distance)
        self._learned: list[Deduction] = []
        self._work = Work(ONE_SECOND if wanted else ONE_SECOND // 4)

    def run(self) -> list[Deduction]:
        while True:
            deduction = (
                self._by_single_numbers()
                or self._by(from_pairs, cost=15)
                or self._by(from_groups, cost=40)
                or self._by_harder_means()
            )
            if self._reaches_goal(deduction):
                return [*grounds_for(deduction.relies_on, self._learned), deduction]
            self._learn(deduction)

    def _reaches_goal(self, deduction: Deduction) -> bool:
        if self._wanted is None:
            return bool(from_indices(deduction.safe) & ~self._position.beyond_bits)
        return bool(deduction.decided & self._wanted)

    def _learn(self, deduction: Deduction) -> None:
        self._learned.append(deduction)
        self._knowledge.learn(deduction.safe, deduction.mines)

    def _by_single_numbers(self) -> Deduction | None:
        """Learn what single numbers give on the way. Return the nearest that hits the goal."""
        numbers = self._knowledge.numbers
        while True:
            self._order = [centre for centre in self._order if numbers[centre].undecided]
            self._work.spend(3 * len(self._order))
            learned_before = len(self._learned)
            found = None
            for centre in self._order:
                if deduction := from_one(numbers[centre]):
                    if not self._reaches_goal(deduction):
                        self._learn(deduction)
                    elif found is None:
                        found = deduction
            if len(self._learned) == learned_before:
                return found

    def _by(self, rule: Method, *, cost: int) -> Deduction | None:
        """The best that the rule finds: one that ends the proof, the easiest, the nearest."""

        def effort(found: Deduction) -> tuple[bool, int, int]:
            distance = min(map(self._distance, found.numbers))
            return not self._reaches_goal(found), rank(found.skill), distance

        self._work.spend(cost * len(self._order))
        numbers = (self._knowledge.numbers[centre] for centre in self._order)
        return min(rule(self._knowledge, numbers), key=effort, default=None)

    @cached_property
    def _layout(self) -> Squares:
        return layout_with(self._position, 0, self._work) or 0

    def _by_harder_means(self) -> Deduction:
        knowledge, wanted, work = self._knowledge, self._wanted or NOTHING, self._work
        if not self._position.is_plain and (
            fewest := from_sum(knowledge, self._layout, wanted, work)
        ):
            return fewest
        if deduction := from_several(knowledge, wanted, self._distance, work):
            return deduction
        if self._wanted is None:
            work.spend(ONE_SECOND)  # nothing promises that the count decides a square: give up
        return from_mine_count(knowledge, wanted, work)


def distance_from(position: Position, near: Square | None) -> Distance:
    grid = position.grid
    x, y = grid.square(grid.index(near)) if near is not None else (0, 0)

    def distance(index: Index) -> int:
        row, column = divmod(index, grid.stride)
        return (column - x) ** 2 + (row - y) ** 2

    return distance
