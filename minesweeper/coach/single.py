"""Deductions from one number."""

from collections.abc import Callable, Iterator
from itertools import groupby

from ..grid import Index
from ..texts import Message, say, sentences
from .knowledge import (
    NOTHING,
    Deduction,
    Frame,
    Mark,
    Number,
    letter,
    lit,
    marked,
    marked_as_proved,
)
from .skills import ONE_NUMBER, hardest


def from_one(number: Number, *, supposing: bool = False) -> Deduction | None:
    """What this number decides alone."""
    if not number.undecided:
        return None
    alone = frozenset([number.at])
    if number.need == 0:
        # This holds whether or not some of these were found earlier, so it claims them all.
        safe = number.undecided | number.safe

        def satisfied() -> list[Frame]:
            if number.value == 1:
                key = "if.satisfied-by-1" if supposing else "one.satisfied-by-1"
            else:
                key = "if.satisfied" if supposing else "one.satisfied"
            text = say(key if number.value else "one.zero", number=number.value, count=len(safe))
            if number.pointer:
                text = _of_other_kind("clue.satisfied", number, supposing)
            return [Frame(text, lit(number) | marked(safe, "safe"))]

        return Deduction(alone, safe, NOTHING, number.mines, satisfied, "satisfied", number.pointer)
    if number.need == len(number.undecided):
        mines = number.undecided | number.mines  # likewise

        def full() -> list[Frame]:
            key = "if.full" if supposing else "one.full-but-safe" if number.safe else "one.full"
            marks = lit(number) | marked(mines, "mine")
            if number.pointer:
                return [Frame(_of_other_kind("clue.full", number, supposing), marks)]
            return [Frame(say(key, count=number.value), marks)]

        return Deduction(alone, NOTHING, mines, number.safe, full, "all-mines", number.pointer)
    return None


def _of_other_kind(key: str, clue: Number, supposing: bool) -> Message:
    text = sentences(say(clue.pointer or ""), say(key, number=clue.value))
    return say("if.still", reason=text) if supposing else text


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
        other_key = "clue.too-many" if number.need < 0 else "clue.too-few"
        text = say(other_key if number.pointer else key, number=number.value, count=count)
        marks = marked_as_proved(grounds & number.safe, grounds & number.mines)
        return [Frame(text, marks | marked([number.at], "broken"))]

    return Deduction(frozenset([number.at]), NOTHING, NOTHING, grounds, frames, "supposing")


def together(steps: list[Deduction], told: Callable[[], list[Frame]]) -> Deduction:
    """Several one-number steps as one."""
    numbers, safe, mines, grounds = (
        NOTHING.union(*parts) for parts in zip(*(s[:4] for s in steps), strict=True)
    )
    skill = hardest(step.skill for step in steps)
    return Deduction(numbers, safe, mines, grounds - safe - mines, told, skill)


def in_turn(steps: list[Deduction], key: str, *, shortest: int) -> Iterator[Deduction]:
    """The steps, with each run of one-number ones in a single frame that letters their order."""
    for is_single, group in groupby(
        steps, lambda step: step.skill in ONE_NUMBER and len(step.numbers) == 1 and not step.pointer
    ):
        run = list(group)
        yield from [_lettered(run, key)] if is_single and len(run) >= shortest else run


def _lettered(run: list[Deduction], key: str) -> Deduction:
    def frames() -> list[Frame]:
        marks: dict[Index, Mark] = {}
        for place, step in enumerate(run):
            marks = step.frames()[0].marks | marked(step.numbers, "number", letter(place)) | marks
        return [Frame(say(key, last=letter(len(run) - 1)), marks)]

    return together(run, frames)
