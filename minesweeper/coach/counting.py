"""Deductions that weigh the mines left against separate groups of squares.

If the groups must hold all the mines left, every other square is safe. The mirror image counts safe
squares instead: if the groups can hold so few mines that all the rest are needed, those are mines.
"""

from typing import NamedTuple

from ..grid import Index
from ..logic.work import Work
from ..texts import Message, say, sentences
from .knowledge import (
    NOTHING,
    Cells,
    Deduction,
    Frame,
    Knowledge,
    Mark,
    Number,
    letter,
    marked,
    marked_as_proved,
)


class _Group(NamedTuple):
    number: Number
    cells: Cells  # the number's squares, less any that an earlier group has
    bound: int  # the fewest mines it can hold or, in the mirror image, the most


def from_count(knowledge: Knowledge, work: Work) -> Deduction | None:
    """What counting decides, or the contradiction that it finds."""
    undecided, left = knowledge.undecided, knowledge.mines_left
    numbers = _chained(knowledge)
    work.spend(20 + len(undecided) // 4)
    for at_least in (True, False):
        groups = _tightest_groups(numbers, at_least, work)
        rest = undecided.difference(*(group.cells for group in groups))
        held = sum(group.bound for group in groups)
        excess = held - left if at_least else left - held - len(rest)
        if excess > 0 or (excess == 0 and rest):
            return _deduction(knowledge, groups, rest, at_least=at_least, broken=excess > 0)
    return None


def _chained(knowledge: Knowledge) -> list[Number]:
    """The unfinished numbers, with overlapping ones close together."""
    ordered: dict[Index, Number] = {}
    for number in knowledge.unfinished():
        if number.at not in ordered:
            ordered |= {other.at: other for other in knowledge.spreading_from(number.undecided)}
    return list(ordered.values())


def _tightest_groups(numbers: list[Number], at_least: bool, work: Work) -> list[_Group]:
    """The fewest groups that account for the most mines, or for the most safe squares."""
    last_use = {cell: place for place, number in enumerate(numbers) for cell in number.undecided}
    # Choices that have taken the same squares from the numbers to come are rivals: the best stays.
    best: dict[Cells, tuple[int, list[_Group]]] = {NOTHING: (0, [])}
    for place, number in enumerate(numbers):
        work.spend(6 * len(best))
        done = {cell for cell in number.undecided if last_use[cell] == place}
        quota = number.need if at_least else len(number.undecided) - number.need
        onward: dict[Cells, tuple[int, list[_Group]]] = {}
        for taken, (score, groups) in best.items():
            options = [(taken, score, groups)]
            overlap = len(taken & number.undecided)
            if (gain := quota - overlap) > 0:
                group = _Group(number, number.undecided - taken, gain if at_least else number.need)
                # Among equal totals, fewer groups and fewer overlaps are easier to follow.
                worth = 10_000 * gain - 1 - 10 * overlap
                options.append((taken | number.undecided, score + worth, [*groups, group]))
            for cells, new_score, new_groups in options:
                if (key := cells - done) not in onward or new_score > onward[key][0]:
                    onward[key] = new_score, new_groups
        best = onward
    return best[NOTHING][1]


def _deduction(
    knowledge: Knowledge, groups: list[_Group], rest: Cells, *, at_least: bool, broken: bool
) -> Deduction:
    left = knowledge.mines_left
    # What is left depends on every square decided so far. Knowledge moves on, so these are copies.
    known_safe, known_mines = frozenset(knowledge.safe), frozenset(knowledge.mines)
    safe, mines = (NOTHING, NOTHING) if broken else (rest, NOTHING) if at_least else (NOTHING, rest)

    def frames() -> list[Frame]:
        word = _contradiction if broken else _conclusion
        # A sentence that counts the ticks must count the earlier ones too.
        conclusion = word(groups, left, len(rest | known_safe if safe else rest), at_least)
        decided = marked_as_proved(known_safe | safe, known_mines) | marked(mines, "mine")
        if not groups:
            return [Frame(conclusion, decided)]
        tally = _tally(groups, left, at_least, marked_as_proved(known_safe, known_mines))
        return [*tally, Frame(conclusion, tally[-1].marks | decided)]

    numbers = frozenset(group.number.at for group in groups)
    return Deduction(numbers, safe, mines, known_safe | known_mines, frames, "mine-count")


def _conclusion(groups: list[_Group], left: int, rest: int, at_least: bool) -> Message:
    if not groups:
        key = "count.plain-safe" if at_least else "count.plain-mines"
    elif left == 1:
        key = "count.safe-of-1" if at_least else "count.mine-of-1"
    else:
        key = "count.safe" if at_least else "count.mines"
    return say(key, held=sum(group.bound for group in groups), left=left, count=rest)


def _contradiction(groups: list[_Group], left: int, rest: int, at_least: bool) -> Message:
    if groups:
        key = "count.too-many" if at_least else "count.too-few"
    else:
        key = "count.plain-too-many" if at_least else "count.plain-too-few"
    held = sum(group.bound for group in groups)
    return say(key, held=held, room=held + rest, over=-left, count=left)


def _tally(
    groups: list[_Group], left: int, at_least: bool, known: dict[Index, Mark]
) -> list[Frame]:
    """The pictures that letter each group, and say what they hold."""
    marks, overlaps = dict(known), []
    for place, (number, cells, bound) in enumerate(groups):
        name = letter(place)
        own = marked(cells, "group", name) | marked([number.at], "number", name)
        marks |= own
        if at_least and (shared := number.undecided - cells):
            text = say(
                "count.at-least", letter=name, bound=bound, need=number.need, count=len(shared)
            )
            overlaps.append(Frame(text, known | own | marked(shared, "shared")))
    held = sum(group.bound for group in groups)
    if not at_least:
        total = say("count.at-most-in-all", held=held, count=len(groups))
    elif overlaps:
        total = say("count.at-least-in-all", held=held)
    else:
        total = say("count.in-all", held=held, count=len(groups))
    return [*overlaps, Frame(sentences(say("count.left", count=left), total), marks)]
