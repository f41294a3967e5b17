"""Deductions from three numbers: two that share no square, each with a group beside the third."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..texts import say
from .knowledge import Cells, Deduction, Frame, Knowledge, Number, lit, marked


def from_groups(knowledge: Knowledge, numbers: Iterable[Number]) -> Iterator[Deduction]:
    """What each of these decides as the third, given that no one or two numbers decide anything."""
    for c in numbers:
        for a, b in combinations(knowledge.touching(c.undecided), 2):
            if not a.undecided.isdisjoint(b.undecided):
                continue
            both = a.undecided | b.undecided
            own, outer, excess = c.undecided - both, both - c.undecided, c.need - a.need - b.need
            if (own or outer) and excess in (len(own), -len(outer)):
                yield _deduction(a, b, c, own, outer, fills_groups=excess == len(own))


def _deduction(
    a: Number, b: Number, c: Number, own: Cells, outer: Cells, *, fills_groups: bool
) -> Deduction:
    """Either C needs all that the groups can hold, or the least that they hold is all it needs."""
    mines, safe = (own, outer) if fills_groups else (outer, own)

    def frames() -> list[Frame]:
        marks = lit(a, "A") | lit(b, "B") | lit(c, "C")
        marks |= marked(a.undecided & c.undecided, "group", "A")
        marks |= marked(b.undecided & c.undecided, "group", "B")
        if fills_groups:
            bounds = say("groups.at-most", a=a.need, b=b.need)
            of_c = "groups.full-and-mines" if own else "groups.full"
            of_the_others = "groups.so-safe"
        else:
            least_a, least_b = (one.need - len(one.undecided & outer) for one in (a, b))
            bounds = say("groups.at-least" if outer else "groups.exactly", a=least_a, b=least_b)
            of_c = "groups.enough-and-safe" if own else "groups.enough"
            of_the_others = "groups.so-mines"
        if a.pointer or b.pointer:
            of_the_others = "clue.groups-safe" if fills_groups else "clue.groups-mines"
        decided = marked(mines, "mine") | marked(safe, "safe")
        told = [
            Frame(bounds, marks),
            Frame(
                say(of_c, c=c.value, need=c.need, count=len(own)),
                marks | {cell: decided[cell] for cell in own},
            ),
        ]
        last = Frame(say(of_the_others, count=len(outer)), marks | decided)
        return [*told, last] if outer else told

    numbers, known = frozenset([a.at, b.at, c.at]), a.known | b.known | c.known
    return Deduction(numbers, safe, mines, known, frames, "groups")
