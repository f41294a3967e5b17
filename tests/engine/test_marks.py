"""Every fact that the coach's words use is marked, and every mark is true."""

from collections import Counter
from dataclasses import replace
from random import Random

from minesweeper import Board, drill
from minesweeper.coach.advice import advise, frames_of, still_to_show
from minesweeper.coach.hint import chain_to
from minesweeper.grid import indices
from minesweeper.logic.deduce import certain
from minesweeper.texts import Message

from .pictures import position_from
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
    kinds = "one.satisfied one.full-but-safe two.inside two.limit-more two.so-mines two.then-safe"
    kinds += " groups.at-most groups.at-least groups.so-safe groups.so-mines"
    kinds += " if.satisfied if.full"
    kinds += " if.too-many if.too-few count.safe count.mines count.at-least count.too-many"
    assert met.keys() >= {*kinds.split(), "count.too-few", "count.plain-safe"}


def test_a_chain_s_one_number_steps_share_a_frame():
    position = position_from("1....... 11111111 00000000", 3)
    chain = chain_to(position, position.grid.bit((7, 0)), None)
    frames = frames_of(still_to_show(chain, 0))
    assert (len(chain) > 4, len(frames)) == (True, 2)
    assert "one.in-turn" in check_frames(position, frames)


def test_a_supposition_s_long_run_of_single_numbers_shares_a_frame():
    met = set()
    for seed in range(12):
        position = drill("supposing", seed=seed)
        met.update(check_frames(position, advise(position, None).frames))
    assert "if.in-turn" in met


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
    assert [6 * 9 + 1, "safe", ""] in tab.send("turn-frame", by=9)["view"]["marks"]
