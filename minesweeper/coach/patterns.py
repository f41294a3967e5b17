"""Deductions from one number, and from two that overlap."""

from collections.abc import Iterable, Iterator

from ..grid import Index
from ..texts import say
from .knowledge import NOTHING, Deduction, Frame, Knowledge, Mark, Number, marked


def from_one(number: Number, *, supposing: bool = False) -> Deduction | None:
    """What this number decides alone."""
    if not number.undecided:
        return None
    mood = "if" if supposing else "one"
    lit = frozenset([number.at])
    if number.need == 0:

        def satisfied() -> list[Frame]:
            key = f"{mood}.satisfied" if number.value else "one.zero"
            mines = say("phrase.mines", count=number.value)
            text = say(key, number=number.value, mines=mines, count=len(number.undecided))
            return [Frame(text, _lit(number) | marked(number.undecided, "safe"))]

        return Deduction(lit, number.undecided, NOTHING, number.mines, satisfied)
    if number.need == len(number.undecided):
        # This holds whether or not some of its mines were found earlier, so it claims them all.
        mines = number.undecided | number.mines

        def full() -> list[Frame]:
            key = "one.full_but_safe" if number.safe and not supposing else f"{mood}.full"
            marks = _lit(number) | marked(number.safe, "safe") | marked(mines, "mine")
            return [Frame(say(key, count=number.value), marks)]

        return Deduction(lit, NOTHING, mines, number.safe, full)
    return None


def from_pairs(knowledge: Knowledge, numbers: Iterable[Number]) -> Iterator[Deduction]:
    """What each of these decides with one other number, given that none decides anything alone."""
    for first in numbers:
        for second in knowledge.touching(first.undecided):
            own = first.undecided - second.undecided
            if first.need - second.need == len(own) and first.undecided != second.undecided:
                yield _from_pair(first, second)


def contradiction_in(number: Number) -> Deduction | None:
    """The proof that this number can no longer be met, if that is so."""
    room = len(number.mines) + len(number.undecided)
    if number.need < 0:
        key, count, grounds = "if.too_many", len(number.mines), number.mines
    elif room < number.value:
        key, count, grounds = "if.too_few" if room else "if.none_left", room, number.safe
    else:
        return None

    def frames() -> list[Frame]:
        text = say(key, number=number.value, count=count)
        return [Frame(text, _lit(number) | marked([number.at], "broken"))]

    return Deduction(frozenset([number.at]), NOTHING, NOTHING, grounds, frames)


def _from_pair(a: Number, b: Number) -> Deduction:
    """A needs so much more than B that its own squares are mines, and B's own are safe."""
    mines, safe = a.undecided - b.undecided, b.undecided - a.undecided

    def frames() -> list[Frame]:
        need = say("phrase.more_mines" if a.mines else "phrase.mines", count=a.need)
        values = {"a": a.value, "b": b.value, "need": need, "shared": b.need}
        values["a_mines"] = say("two.a_mines", count=len(mines))
        values["b_safe"] = say("two.b_safe", count=len(safe))
        if not mines:
            sentences = [say("two.inside", **values), say("two.so_safe", **values)]
        else:
            limit = say("two.limit_more" if b.mines else "two.limit", **values)
            sentences = [limit, say("two.so_both" if safe else "two.so_mines", **values)]
        marks = _lit(a, "A") | _lit(b, "B") | marked(a.undecided & b.undecided, "shared")
        return [Frame(" ".join(sentences), marks | marked(mines, "mine") | marked(safe, "safe"))]

    return Deduction(frozenset([a.at, b.at]), safe, mines, a.known | b.known, frames)


def _lit(number: Number, label: str = "") -> dict[Index, Mark]:
    return marked(number.mines, "known") | marked([number.at], "number", label)
