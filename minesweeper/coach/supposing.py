"""Proof by contradiction: suppose the opposite, and follow it until something breaks."""

from collections.abc import Iterator

from ..grid import Index
from ..logic.work import Work
from ..texts import say
from .counting import from_count
from .knowledge import (
    NOTHING,
    Deduction,
    Frame,
    Knowledge,
    Mark,
    grounds_for,
    marked,
    marked_as_proved,
)
from .pairs import from_pairs
from .single import contradiction_in, from_one, in_turn
from .skills import Skill

Supposition = tuple[Index, bool]  # a square, and whether it is supposed to be a mine

# How a proof opens and closes, by whether it is a side question and whether it supposes a mine.
_OPENING_AND_CLOSE = {
    (False, True): ("if.main-suppose-mine", "if.main-not-mine"),
    (False, False): ("if.main-suppose-safe", "if.main-not-safe"),
    (True, True): ("if.side-suppose-mine", "if.side-not-mine"),
    (True, False): ("if.side-suppose-safe", "if.side-not-safe"),
}


class Refuter:
    """Disproves suppositions that are known to be false, as briefly as it can."""

    def __init__(self, *, with_count: bool, work: Work) -> None:
        self._with_count = with_count
        self._work = work

    def shortest(
        self, knowledge: Knowledge, guesses: list[Supposition], depth: int = 0
    ) -> Deduction:
        """Disprove whichever guess falls most easily. A side question is the last resort."""
        direct = [self._refute(knowledge, guess, depth, may_branch=False) for guess in guesses]
        if found := [proof for proof in direct if proof]:
            return min(found, key=lambda proof: proof[0])[1]
        proof = self._refute(knowledge, guesses[0], depth, may_branch=True)
        assert proof is not None  # with branching, a false guess always falls
        return proof[1]

    def _refute(
        self, knowledge: Knowledge, guess: Supposition, depth: int, *, may_branch: bool
    ) -> tuple[int, Deduction] | None:
        """How hard the proof is to follow, and the deduction that the guess is wrong."""
        square, as_mine = guess
        cell = frozenset([square])
        supposed = knowledge.only(knowledge.numbers)
        supposed.learn(*((NOTHING, cell) if as_mine else (cell, NOTHING)))
        trail: list[Deduction] = []
        while True:
            step = next(self._consequences(supposed), None)
            if step is None and may_branch:
                step = self._side_question(supposed, depth + 1)
            if step is None:
                return None
            if not step.decided:
                steps = [*grounds_for(step.relies_on, trail, knowledge.decided | cell), step]
                effort = sum(len(step.numbers) ** 2 + 2 * step.uses_count for step in steps)
                return effort, _refutation(knowledge, guess, steps, depth)
            trail.append(step)
            supposed.learn(step.safe, step.mines)

    def _consequences(self, knowledge: Knowledge) -> Iterator[Deduction]:
        """Contradictions first, then deductions from the easiest up."""
        numbers = knowledge.numbers.values()
        self._work.spend(20 + 20 * len(numbers))
        yield from filter(None, map(contradiction_in, numbers))
        yield from filter(None, (from_one(number, supposing=True) for number in numbers))
        counted = from_count(knowledge, self._work) if self._with_count else None
        if counted and not counted.decided:
            yield _still_supposing(counted)
        yield from map(_still_supposing, from_pairs(knowledge, numbers, supposing=True))
        if counted:
            yield _still_supposing(counted)

    def _side_question(self, knowledge: Knowledge, depth: int) -> Deduction:
        """Settle one more square. Nothing fits here, so both of its values must fail."""
        # The squares that most numbers share settle the most.
        cells = {cell for number in knowledge.unfinished() for cell in number.undecided}
        ranked = sorted(cells, key=lambda cell: (-len(knowledge.touching([cell])), cell))
        guesses = [(cell, as_mine) for cell in ranked[:4] for as_mine in (True, False)]
        best: tuple[int, Deduction] | None = None
        for place in range(0, len(guesses), 2):
            if not (one := self._refute(knowledge, guesses[place], depth, may_branch=False)):
                continue
            other = self._refute(knowledge, guesses[place + 1], depth, may_branch=False)
            if other and (best is None or one[0] + other[0] < best[0]):
                best = one[0] + other[0], min(one, other, key=lambda proof: proof[0])[1]
        return best[1] if best else self.shortest(knowledge, guesses, depth)


def _still_supposing(step: Deduction) -> Deduction:
    def frames() -> list[Frame]:
        first, *rest = step.frames()
        return [first._replace(text=say("if.still", reason=first.text)), *rest]

    return step._replace(frames=frames)


def _refutation(
    before: Knowledge, guess: Supposition, steps: list[Deduction], depth: int
) -> Deduction:
    square, as_mine = guess
    cell = frozenset([square])
    numbers = frozenset().union(*(step.numbers for step in steps))
    relies_on = frozenset().union(*(step.relies_on for step in steps)) & before.decided
    known = marked_as_proved(relies_on & before.safe, relies_on & before.mines)
    name = "?" * (depth + 1) if depth < 2 else f"?{depth + 1}"

    def frames() -> list[Frame]:
        opening, close = _OPENING_AND_CLOSE[depth > 0, as_mine]
        scene = known | marked(cell, "if-mine" if as_mine else "if-safe", name)
        lit = {} if depth else marked(numbers, "number")
        verdict = lit | known | marked(cell, "safe" if as_mine else "mine", name)
        told = [Frame(say(opening, name=name), scene if depth else verdict)]
        for step in in_turn(steps, "if.in-turn", shortest=4):
            for frame in step.frames():
                told.append(Frame(frame.text, scene | _as_supposed(frame.marks, scene)))
            scene = marked(step.safe, "if-safe") | marked(step.mines, "if-mine") | scene
        return [*told, Frame(say(close, name=name), verdict)]

    safe, mines = (cell, NOTHING) if as_mine else (NOTHING, cell)
    skill: Skill = "mine-count" if any(step.uses_count for step in steps) else "supposing"
    return Deduction(numbers, safe, mines, relies_on, frames, skill)


def _as_supposed(marks: dict[Index, Mark], scene: dict[Index, Mark]) -> dict[Index, Mark]:
    """A step's marks, redrawn so that nothing supposed looks proven."""
    redrawn = {}
    for cell, (kind, label) in marks.items():
        if cell not in scene:
            supposed = "if-mine" if kind == "mine" else "if-safe" if kind == "safe" else kind
            redrawn[cell] = Mark(supposed, label)
    return redrawn
