"""Deductions from two numbers that overlap, and the names that players have for them."""

from collections.abc import Iterable, Iterator

from ..grid import Index
from ..texts import say, sentences
from .knowledge import Deduction, Frame, Knowledge, Number, lit, marked
from .skills import Skill

_LONGER_PATTERNS: dict[tuple[int, ...], Skill] = {(1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}


def from_pairs(
    knowledge: Knowledge, numbers: Iterable[Number], *, supposing: bool = False
) -> Iterator[Deduction]:
    """What each of these decides with one other number, given that none decides anything alone."""
    for first in numbers:
        for second in knowledge.touching(first.undecided):
            own = first.undecided - second.undecided
            if first.need - second.need == len(own) and first.undecided != second.undecided:
                yield _from_pair(knowledge, first, second, supposing=supposing)


def _from_pair(knowledge: Knowledge, a: Number, b: Number, *, supposing: bool) -> Deduction:
    """A needs so much more than B that its own squares are mines, and B's own are safe."""
    mines, safe = a.undecided - b.undecided, b.undecided - a.undecided
    skill, pattern = ("supposing", []) if supposing else _name(knowledge, a, b)

    def frames() -> list[Frame]:
        marks = lit(a, "A") | lit(b, "B") | marked(a.undecided & b.undecided, "shared")
        if mines:
            limit = say("two.limit-more" if b.mines else "two.limit", b=b.value, count=b.need)
        else:
            limit = say("two.inside-more" if a.mines else "two.inside", a=a.value, count=a.need)
        if (a.safe or b.safe) and not supposing:  # a supposition says "still supposing" instead
            limit = sentences(say("two.apart-from-safe", count=len(a.safe | b.safe)), limit)
        told = [Frame(limit, marks)]
        if mines:
            marks = marks | marked(mines, "mine")
            key = "two.so-mines-more" if a.mines else "two.so-mines"
            told.append(Frame(say(key, a=a.value, need=a.need, count=len(mines)), marks))
        if safe:
            key = "two.then-safe" if mines else "two.so-safe-more" if b.mines else "two.so-safe"
            text = say(key, b=b.value, need=b.need, count=len(safe))
            told.append(Frame(text, marks | marked(safe, "safe")))
        return _within(pattern, skill, min(mines), told) if pattern else told

    return Deduction(frozenset([a.at, b.at]), safe, mines, a.known | b.known, frames, skill)


def _within(pattern: list[Number], skill: Skill, mine: Index, told: list[Frame]) -> list[Frame]:
    """The frames of one end, between one that shows the whole pattern and one with its result."""
    whole = marked([number.at for number in pattern], "number")
    across = mine - pattern[2].at
    twin = marked([pattern[-3].at + across], "mine")
    decided = {at: mark for at, mark in told[-1].marks.items() if mark.kind in ("mine", "safe")}
    result = say("two.pattern-ends" if skill == "1-2-1" else "two.pattern-middle")
    return [
        Frame(say("two.pattern", pattern=skill), whole),
        *told,
        Frame(result, whole | decided | twin),
    ]


def _name(knowledge: Knowledge, a: Number, b: Number) -> tuple[Skill, list[Number]]:
    """The pair's skill and, if it is the end of a longer pattern, all of that one's numbers."""
    if not along_a_wall(knowledge, [b, a]):
        return "corner", []
    if a.mines or b.mines:
        return "reduced", []
    if a.value == b.value:
        return "1-1", []
    run = [b, a]
    while len(run) < 4 and (onward := knowledge.numbers.get(run[-1].at + a.at - b.at)):
        run.append(onward)
        skill = _LONGER_PATTERNS.get(tuple(number.value for number in run))
        if skill and along_a_wall(knowledge, run) and not any(number.mines for number in run):
            return skill, run
    return "1-2", []


def along_a_wall(knowledge: Knowledge, run: list[Number]) -> bool:
    """Whether these numbers stand side by side, with their undecided squares in one line."""
    stride, step = knowledge.stride, abs(run[0].at - run[1].at)
    cells = [cell for number in run for cell in number.undecided]
    lines = {cell // stride if step == 1 else cell % stride for cell in cells}
    return step in (1, stride) and len(lines) == 1 and not any(number.pointer for number in run)
