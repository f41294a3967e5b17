"""Every fact that the coach's words use is marked, and every mark is true."""

from collections import Counter
from dataclasses import replace
from random import Random

from minesweeper import Board
from minesweeper.coach.advice import advise, frames_of
from minesweeper.coach.hint import chain_to
from minesweeper.grid import indices
from minesweeper.logic.deduce import certain
from minesweeper.texts import Message

from .tab import Tab
from .test_verdicts import judged, random_losses

SAFE, MINES = {"safe", "if-safe"}, {"known", "mine", "if-mine"}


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
        return self.position.clues[at], set(indices(self.position.grid.around(at))) & self.closed

    def bears_out(self, key, values):
        """Whether a sentence can be checked against the marks; None if it states no such fact."""
        group, _, name = key.partition(".")
        count = values.get("count")
        if name.startswith(("satisfied", "zero")):
            value, around = self.number()
            return (len(around & self.mines), len(around & self.safe), len(around)) == (
                value, count, value + count,
            )  # fmt: skip
        if name.startswith("full"):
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
        if group == "two" and name.startswith(("inside", "limit")):
            (a, around_a), (b, around_b) = self.number("A"), self.number("B")
            striped = self.having("shared")
            return (
                (around_a | around_b) - striped <= self.safe | self.mines
                and a - len(around_a & self.mines) == values["shared"]
                and b - len(around_b & self.mines) == values["shared"]
            )
        if group == "count":
            return self._bears_out_count(name, values)
        return None

    def _bears_out_count(self, name, values):
        left = self.position.mine_count - len(self.mines)
        rest = self.closed - self.safe - self.mines - self.having("group")
        if name in ("group", "at-least", "at-most"):
            value, around = self.number(values["letter"])
            return not around & rest and value - len(around & self.mines) <= values["need"]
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
        assert picture.having("safe") <= safe, frame
        assert picture.having("known", "mine") <= mines, frame
        for sentence in sentences_in(frame.text):
            holds = picture.bears_out(sentence.key, sentence.values)
            assert holds is not False, (position.numbers, str(frame.text), frame.marks)
            if holds:
                yield sentence.key


def scattered_positions(count):
    """Open squares here and there, which call for every kind of reason."""
    rng = Random(1)
    squares = [(x, y) for x in range(6) for y in range(5)]
    for _ in range(count):
        board = Board(6, 5, rng.sample(squares, rng.randint(3, 12)))
        opened = board.grid.pack(rng.sample(squares, rng.randint(8, 20))) & board.safe_bits
        yield board.seen(opened)


def test_the_proof_of_any_square_marks_all_that_it_uses():
    met = Counter()
    for position in scattered_positions(200):
        safe, mines = certain(position)
        for index in indices(safe | mines):
            met.update(check_frames(position, frames_of(chain_to(position, 1 << index, None))))
    kinds = "one.satisfied one.full-but-safe two.inside two.limit-both-more if.satisfied if.full"
    kinds += " if.too-many if.too-few count.safe count.mines count.at-least count.too-many"
    assert met.keys() >= {*kinds.split(), "count.too-few", "count.plain-safe"}


def test_a_hint_among_buoys_marks_all_that_it_uses():
    rng, actions = Random(1), Counter()
    for bare in scattered_positions(300):
        closed = bare.grid.unpack(bare.closed_bits)
        buoys = bare.grid.pack([rng.choice(closed)]) | certain(bare).mines * rng.randint(0, 1)
        position = replace(bare, buoy_bits=buoys)
        advice = advise(position, None)
        actions[advice.action] += len(list(check_frames(position, advice.frames)))
    assert all(actions[action] > 20 for action in ("open", "buoy", "lift"))


def test_the_proof_of_a_verdict_marks_all_that_it_uses():
    checked = 0
    for game in random_losses(200, 6, 5, 7):
        seen, verdict = judged(game)
        checked += len(list(check_frames(seen, verdict.proof())))
    assert checked > 200


def test_a_square_proved_safe_keeps_its_tick_while_the_words_need_it():
    tab = Tab()
    tab.load("#board=1-9x9-4x4-lh29co9of4ofbtpf0-n-08423249")
    tab.move((4, 4))
    tab.move((1, 3), "buoy")
    tab.send("hint")
    tab.send("hint")
    assert [6 * 9 + 1, "safe", ""] in tab.send("turn-frame", by=1)["view"]["marks"]
