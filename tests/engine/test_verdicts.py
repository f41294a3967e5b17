"""The verdict on a loss, its proof, and Review's word on the same move."""

import json
import re
from collections import Counter

import pytest

from minesweeper import WorkLimitError
from minesweeper.coach import verdict as verdicts
from minesweeper.coach.verdict import find_guesses
from minesweeper.game import Action, GameState, Move
from minesweeper.replay import Replay
from tests.conftest import ROOT

from . import brute_force
from .examples import judged, random_losses
from .pictures import board_from
from .tab import Tab

WORDS = {"mine": "It happens", "needless": "a sure move", "true": "othing was sure"}
EXAMPLE = ".*... *.... ....* ....."


def played(picture, *clicks):
    game = GameState.on(board_from(picture))
    for time, (action, square) in enumerate(clicks):
        game.play(Move(Action(action), square, time))
    return game


def in_review(game):
    return find_guesses(Replay(game.board, tuple(game.moves)))[0].get(len(game.moves) - 1)


def test_the_verdict_and_review_agree_with_brute_force_on_every_fatal_move():
    met = Counter()
    for game in random_losses(400, 4, 4, 3):
        seen, verdict = judged(game)
        chances = brute_force.odds(seen)
        expected = "needless" if 0 in chances.values() else "true"
        if any(chances[square] == 1 for square in game.grid.unpack(game.hit)):
            expected = "mine"
        assert verdict.guess == in_review(game) == expected
        is_chord = game.moves[-1].action is Action.CHORD
        assert ("the chord" if is_chord else WORDS[expected]) in str(verdict.text)
        met[game.moves[-1].action, expected] += 1
    assert len(met) == 6


@pytest.mark.parametrize(
    ("picture", "clicks", "words", "guess"),
    [
        (EXAMPLE, [("o", (2, 3)), ("o", (0, 1))], "the ticked square was safe", "mine"),
        (EXAMPLE, [("o", (2, 3)), ("o", (1, 0))], "a sure move", "needless"),
        (
            EXAMPLE,
            [("o", (2, 3)), ("b", (2, 0)), ("c", (2, 1))],
            "buoy was out of place",
            "needless",
        ),
        (".*.. .... ...*", [("o", (0, 0)), ("o", (1, 0))], "the better bet", "true"),
        (".*.. .... ...*", [("o", (1, 0))], "the better bet", "true"),
    ],
)
def test_each_loss_gets_its_verdict_and_proof(picture, clicks, words, guess):
    game = played(picture, *clicks)
    _, verdict = judged(game)
    assert re.search(words, str(verdict.text))
    assert all(frame.marks for frame in verdict.proof())
    assert in_review(game) == guess
    assert not any(game.board.mine_bits >> index & 1 for index in verdict.marks)


def test_a_guess_is_still_judged_when_its_odds_are_too_tangled(monkeypatch):
    def too_tangled(position):
        raise WorkLimitError

    monkeypatch.setattr(verdicts, "odds", too_tangled)
    _, verdict = judged(played(".*.. .... ...*", ("o", (0, 0)), ("o", (1, 0))))
    assert str(verdict.text) == "A guess had to be made: no square was sure."


def test_review_calls_a_provable_mine_what_the_ending_did():
    tab = Tab()
    tab.load("6x6:0,0,m188a2aeae")
    tab.move((0, 0))
    assert "leave closed" in tab.move((2, 0))["view"]["result"]["text"]
    assert tab.send("review")["view"]["review"]["timeline"] == [[1, "mine"]]
    text = tab.send("seek", step=1)["view"]["review"]["text"]
    assert "this square is a mine" in text
    assert "guess" not in text


@pytest.fixture
def lost():
    """A tab just after a true guess at (1, 0)."""
    tab = Tab().begin(board_from(".*.. .... ...*", first=(0, 0)))
    tab.move((1, 0))
    return tab


def test_why_marks_a_true_guess_with_its_odds_and_then_the_safest_squares(lost):
    view = lost.send("why")["view"]
    assert view["marks"] == [[1, "odds", "33"]]
    assert "33%" in view["coach"]["text"]
    view = lost.send("turn-frame", by=1)["view"]
    assert [mark[1:] for mark in view["marks"]] == [["odds", "12"]] * 8


def test_hint_inside_why_leaves_the_proof_alone(lost):
    ending = lost.view
    lost.send("why")
    proof = lost.send("turn-frame", by=1)["view"]
    assert "hint" not in proof["can"]
    assert lost.send("hint")["view"] == proof
    assert lost.send(proof["coach"]["close"])["view"] == ending


def test_after_a_loss_closing_a_hint_keeps_a_loaded_position(lost):
    loaded = lost.load("5x4x3\nHHHHH\nH211H\n1101H\n0001H\n")["view"]
    assert loaded["scene"] == "position"
    assert lost.send(lost.send("hint")["view"]["coach"]["close"])["view"] == loaded


def test_no_sentence_has_a_or_an_before_a_value():
    """Which one it takes depends on the value: an 8, an 11, a 12."""
    english = json.loads((ROOT / "minesweeper/texts/en.json").read_bytes())
    assert [key for key, text in english.items() if re.search(r"\b[Aa]n? \{\{", text)] == []
