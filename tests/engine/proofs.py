"""Checks of the coach's reasoning: its steps by brute force, and its words by its marks."""

import re

from minesweeper import SKILLS
from minesweeper.grid import indices
from minesweeper.logic.deduce import certain
from minesweeper.texts import Message

from . import brute_force

SAFE, MINES = {"safe", "if-safe"}, {"known", "mine", "if-mine"}


def fits_its_skill(step):
    numbers = dict(zip(SKILLS, [[1]] * 2 + [[2]] * 6 + [[3], range(3, 99), range(99)], strict=True))
    by_count = step.skill == "mine-count"
    return len(step.numbers) in numbers[step.skill] and step.uses_mine_count == by_count


def check_chain(position, steps):
    """Each step follows from exactly what it cites: all of that, and nothing less."""
    mines, safe = set(), set()
    for step in steps:
        assert step.numbers <= position.numbers.keys()
        assert step.safe or step.mines
        assert fits_its_skill(step), step

        def follows(numbers, uses_count, step=step, mines=mines, safe=safe):
            found = brute_force.forced(position, numbers, uses_count, mines, safe)
            return step.safe <= found[0] and step.mines <= found[1]

        assert follows(step.numbers, step.uses_mine_count), step
        for number in step.numbers:
            assert not follows(step.numbers - {number}, step.uses_mine_count), step
        assert not (step.uses_mine_count and follows(step.numbers, False)), step
        assert not re.search(r"\b(above|below|upper|lower|row|column)\b|[{}]", step.text)
        mines |= step.mines
        safe |= step.safe
    assert steps[-1].safe


def sentences_in(message):
    yield message
    for value in message.values.values():
        if isinstance(value, Message):
            yield from sentences_in(value)


class Picture:
    """A frame as the player sees it, with nothing remembered from the frames before."""

    def __init__(self, position, frame):
        self.position, self.marks = position, frame.marks
        self.closed = set(indices(position.closed_bits))
        self.safe, self.mines = self.having(*SAFE), self.having(*MINES)

    def having(self, *kinds):
        return {at for at, mark in self.marks.items() if mark.kind in kinds}

    def number(self, label=""):
        """The value of the lit number with this label, and its closed neighbours."""
        (at,) = (at for at in self.having("number", "broken") if self.marks[at].label == label)
        return self.position.counts[at], set(indices(self.position.grid.around(at))) & self.closed

    def bears_out(self, key, values):
        """Whether a sentence can be checked against the marks; None if it states no such fact."""
        group, _, name = key.partition(".")
        count = values.get("count")
        if name.startswith(("satisfied", "zero")):
            value, around = self.number()
            return (len(around & self.mines), len(around & self.safe), len(around)) == (
                value, count, value + count,
            )  # fmt: skip
        if name.startswith("full") and group != "groups":
            value, around = self.number()
            return around - self.safe <= self.mines and len(around - self.safe) == value == count
        if key == "if.too-many":
            value, around = self.number()
            return len(around & self.mines) == count > value
        if key in ("if.too-few", "if.none-left"):
            value, around = self.number()
            return len(around - self.safe) == count < value
        if key == "one.all-full":
            lit = self.having("number")
            return len(self.mines) == count and all(
                set(indices(self.position.grid.around(at))) & self.closed <= self.mines
                for at in lit
            )
        if key.endswith("in-turn"):
            return self._each_settles_its_squares(values["last"])
        if group == "two" and not name.startswith(("pattern", "apart")):
            return self._bears_out_pair(name, values)
        if group == "groups":
            return self._bears_out_groups(name, values)
        if group == "count":
            return self._bears_out_count(name, values)
        return None

    def rest_of(self, label, *kinds):
        """What a number still needs, its squares with these marks, and those with none."""
        value, around = self.number(label)
        return (
            value - len(around & self.mines),
            around & self.having(*kinds),
            around - self.marks.keys(),
        )

    def _each_settles_its_squares(self, last):
        labels = {mark.label for mark in self.marks.values() if mark.kind == "number"}
        return max(labels) == last and all(
            self.rest_of(label) == (0, set(), set()) for label in labels
        )

    def _bears_out_pair(self, name, values):
        (need_a, striped, free_a), (need_b, striped_b, free_b) = (
            self.rest_of(x, "shared") for x in "AB"
        )
        if name.startswith("inside"):
            holds = need_a == values["count"] and not free_a
        elif name.startswith("limit"):
            holds = need_b == values["count"]
        else:
            holds = need_a == need_b and not free_a and not (name.endswith("safe") and free_b)
        return holds and striped == striped_b == self.having("shared")

    def _bears_out_groups(self, name, values):
        a, b, c = (self.rest_of(label, "group") for label in "ABC")
        if a[1] & b[1] or a[1] | b[1] != c[1]:
            return False
        if name == "at-most":
            return (a[0], b[0]) == (values["a"], values["b"])
        if name in ("at-least", "exactly"):
            return (a[0] - len(a[2]), b[0] - len(b[2])) == (values["a"], values["b"])
        unmarked = len(a[2] | b[2])
        if name.startswith("so-"):
            return c[0] == a[0] + b[0] and not (unmarked or c[2])
        return not c[2] and c[0] == a[0] + b[0] - unmarked * name.startswith("enough")

    def _bears_out_count(self, name, values):
        left = self.position.mine_count - len(self.mines)
        rest = self.closed - self.safe - self.mines - self.having("group")
        if name == "left":
            return left == values["count"]
        if name == "at-least":
            need, striped, free = self.rest_of(values["letter"], "shared")
            return (need, len(striped), free) == (values["need"], values["count"], set()) and (
                values["bound"] == need - len(striped)
            )
        if name in ("in-all", "at-most-in-all"):
            needs = [self.rest_of(self.marks[at].label) for at in self.having("number")]
            return sum(need for need, *_ in needs) == values["held"] and not any(
                free for *_, free in needs
            )
        if name in ("safe", "safe-of-1", "plain-safe"):
            return not rest and (left, len(self.safe)) == (values["held"], values["count"])
        if name in ("mines", "mine-of-1", "plain-mines"):
            return not rest and left == values["held"] == values["left"] - values["count"]
        if name in ("too-many", "plain-too-many"):
            return left == values["count"] < values["held"]
        if name in ("too-few", "plain-too-few"):
            return left == values["count"] > values["held"] + len(rest) == values["room"]
        return None


def check_frames(position, frames):
    """Gives the keys of the sentences that it could check."""
    safe, mines = (set(indices(squares)) for squares in certain(position))
    for frame in frames:
        picture = Picture(position, frame)
        assert len(str(frame.text).split()) <= 30, str(frame.text)
        assert picture.having("safe") <= safe, frame
        assert picture.having("known", "mine") <= mines, frame
        for sentence in sentences_in(frame.text):
            holds = picture.bears_out(sentence.key, sentence.values)
            assert holds is not False, (position.numbers, str(frame.text), frame.marks)
            if holds:
                yield sentence.key
