"""Deductions from one number, and from two that overlap."""

from collections.abc import Iterable, Iterator

from ..grid import Index
from ..texts import Message, say, sentences
from .knowledge import NOTHING, Deduction, Frame, Knowledge, Mark, Number, marked, marked_as_proved


def from_one(number: Number, *, supposing: bool = False) -> Deduction | None:
    """What this number decides alone."""
    if not number.undecided:
        return None
    lit = frozenset([number.at])
    if number.need == 0:
        # This holds whether or not some of these were found earlier, so it claims them all.
        safe = number.undecided | number.safe

        def satisfied() -> list[Frame]:
            if number.value == 1:
                key = "if.satisfied-by-1" if supposing else "one.satisfied-by-1"
            else:
                key = "if.satisfied" if supposing else "one.satisfied"
            text = say(key if number.value else "one.zero", number=number.value, count=len(safe))
            return [Frame(text, _lit(number) | marked(safe, "safe"))]

        return Deduction(lit, safe, NOTHING, number.mines, satisfied)
    if number.need == len(number.undecided):
        mines = number.undecided | number.mines  # likewise

        def full() -> list[Frame]:
            key = "if.full" if supposing else "one.full-but-safe" if number.safe else "one.full"
            marks = _lit(number) | marked(mines, "mine")
            return [Frame(say(key, count=number.value), marks)]

        return Deduction(lit, NOTHING, mines, number.safe, full)
    return None


def from_pairs(
    knowledge: Knowledge, numbers: Iterable[Number], *, supposing: bool = False
) -> Iterator[Deduction]:
    """What each of these decides with one other number, given that none decides anything alone."""
    for first in numbers:
        for second in knowledge.touching(first.undecided):
            own = first.undecided - second.undecided
            if first.need - second.need == len(own) and first.undecided != second.undecided:
                yield _from_pair(first, second, supposing=supposing)


def contradiction_in(number: Number) -> Deduction | None:
    """The proof that this number can no longer be met, if that is so."""
    room = len(number.mines) + len(number.undecided)
    if number.need < 0:
        key, count, grounds = "if.too-many", len(number.mines), number.mines
    elif room < number.value:
        key, count, grounds = "if.too-few" if room else "if.none-left", room, number.safe
    else:
        return None

    def frames() -> list[Frame]:
        text = say(key, number=number.value, count=count)
        marks = marked_as_proved(grounds & number.safe, grounds & number.mines)
        return [Frame(text, marks | marked([number.at], "broken"))]

    return Deduction(frozenset([number.at]), NOTHING, NOTHING, grounds, frames)


def _from_pair(a: Number, b: Number, *, supposing: bool) -> Deduction:
    """A needs so much more than B that its own squares are mines, and B's own are safe."""
    mines, safe = a.undecided - b.undecided, b.undecided - a.undecided

    def frames() -> list[Frame]:
        marks = _lit(a, "A") | _lit(b, "B") | marked(a.undecided & b.undecided, "shared")
        text = _pair_text(a, b, len(mines), len(safe))
        if (a.safe or b.safe) and not supposing:  # a supposition says "still supposing" instead
            text = sentences(say("two.apart-from-safe", count=len(a.safe | b.safe)), text)
        return [Frame(text, marks | marked(mines, "mine") | marked(safe, "safe"))]

    return Deduction(frozenset([a.at, b.at]), safe, mines, a.known | b.known, frames)


def _pair_text(a: Number, b: Number, mines: int, safe: int) -> Message:
    """A number that already touches a known mine is said to need "more"."""
    if not mines:
        premise = "two.inside-a-more" if a.mines else "two.inside"
    elif b.mines:
        premise = "two.limit-both-more" if a.mines else "two.limit-b-more"
    else:
        premise = "two.limit-a-more" if a.mines else "two.limit"
    if not mines:
        conclusion = say("two.so-safe", b=b.value, count=safe)
    elif not safe:
        conclusion = say("two.so-mines", count=mines)
    else:
        key = "two.so-mine-and-safe" if mines == 1 else "two.so-mines-and-safe"
        conclusion = say(key, mines=mines, count=safe)
    return sentences(say(premise, a=a.value, b=b.value, shared=b.need, count=a.need), conclusion)


def _lit(number: Number, label: str = "") -> dict[Index, Mark]:
    return marked_as_proved(number.safe, number.mines) | marked([number.at], "number", label)
