from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from minesweeper import BoardError, Position, deal, hint
from minesweeper.app.scenes.aids import Aids
from minesweeper.app.scenes.lesson import LessonScene
from minesweeper.coach.advice import advise
from minesweeper.coach.hint import chain_to
from minesweeper.dealing.solver import Rule
from minesweeper.grid import indices
from minesweeper.levels import LEVELS
from minesweeper.logic.deduce import certain

from . import brute_force
from .examples import tangled_position
from .pictures import board_from, position_from
from .proofs import check_chain
from .solvers import solver_for
from .strategies import positions
from .tab import Tab


@pytest.mark.parametrize("logic", ["any", "tricky"])
@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_win_and_every_step_is_sound(level, logic):
    sizes = set()

    def hinted_squares(position):
        steps = hint(position).steps
        check_chain(position, steps)
        sizes.update(len(step.numbers) for step in steps if not step.uses_mine_count)
        return steps[-1].safe

    for seed in range({"hard": 3, "evil": 2}.get(level, 10)):
        assert brute_force.clears(deal(*LEVELS[level], logic=logic, seed=seed), hinted_squares)
    assert logic == "any" or max(sizes) >= 3


@settings(max_examples=400)
@given(positions(longest=5, most_mines=6))
def test_there_is_a_hint_exactly_when_a_square_is_safe(position):
    found = hint(position)
    assert (found is not None) == (0 in brute_force.odds(position).values())
    assert found == hint(replace(position, buoy_bits=0))
    if found:
        check_chain(position, found.steps)


@given(positions())
def test_any_provable_square_can_be_explained(position):
    safe, mines = certain(position)
    for index in indices(safe | mines):
        last = chain_to(position, 1 << index, None)[-1]
        assert index in (last.safe if safe >> index & 1 else last.mines)
        assert all(str(frame.text) for frame in last.frames())


@pytest.mark.parametrize(
    ("picture", "mines", "text"),
    [
        (
            "..... 11111 00000",
            2,
            "The 1 at A needs 1 mine, which can only be in the striped squares. The striped squares"
            " then give the 1 at B all it needs, so its other square is safe.",
        ),
        (
            "00000 00111 001.. 0011.",
            1,
            "This 1 already touches 1 mine, so its other closed square is safe.",
        ),
        (
            "... ...",
            0,
            "Every mine on the board is accounted for, so the other 6 closed squares are safe.",
        ),
    ],
)
def test_a_step_is_worded_with_its_real_counts(picture, mines, text):
    assert hint(position_from(picture, mines)).steps[-1].text == text


@pytest.mark.parametrize(
    ("picture", "mines", "skill"),
    [
        ("..... 11111 00000", 2, "1-1"),
        ("....... ....... 122211. 000001.", 5, "1-2"),
        ("....... ....... .21212. .10001.", 6, "1-2-1"),
        ("........ ........ .212212. .100001.", 8, "1-2-2-1"),
        (".10000 .21000 ..2111 ...3.. ......", 6, "reduced"),
        ("..... 11... 01... 12... .....", 5, "corner"),
        ("...... ..2... ...2.. .21111 .10000", 6, "groups"),
        ("...100 ...100 ..1111 ..21.. ......", 7, "supposing"),
        ("0000 1110 ..10 ..10", 1, "satisfied"),
    ],
)
def test_a_step_is_named_as_players_name_it(picture, mines, skill):
    assert hint(position_from(picture, mines)).steps[-1].skill == skill


def test_the_nearest_deduction_is_offered():
    position = position_from(".......  1111111 0000000", 3)
    assert hint(position, near=(0, 1)).steps[-1].safe == {(2, 0)}
    assert hint(position, near=(6, 1)).steps[-1].safe == {(4, 0)}


@pytest.mark.parametrize("picture", ["1. ..", "0. .. .."], ids=["a true guess", "a hint"])
def test_a_near_square_off_the_board_is_refused(picture):
    with pytest.raises(BoardError, match="9"):
        hint(position_from(picture, 1), near=(9, 9))


def test_one_number_comes_before_a_nearer_pair():
    position = position_from("........ 11111100 00000000", 2)
    assert [len(step.numbers) for step in hint(position, near=(0, 1)).steps] == [1]


def test_an_easy_hint_survives_a_tangle_elsewhere():
    tangle = tangled_position()
    rows = tangle.grid.rows
    wider = position_from(" ".join("." * 46 for _ in rows), tangle.mine_count)
    clues = {wider.grid.index(square): number for square, number in tangle.numbers.items()}
    position = Position(wider.grid, wider.mine_count, clues | {wider.grid.index((45, 0)): 0})
    assert hint(position).steps[-1].safe == {(44, 0), (44, 1), (45, 1)}


def squares(position, advice):
    return advice.action, set(position.grid.unpack(advice.squares))


def test_advice_skips_steps_that_are_buoyed_already():
    bare, buoyed = (position_from(f"0000 0111 01{mark}. 01..", 2) for mark in ".F")
    assert squares(bare, advise(bare, None)) == ("buoy", {(2, 2)})
    assert advise(buoyed, None).action == "open"


def test_a_player_without_buoys_gets_the_plain_mines_in_one_step():
    board = deal(30, 16, 99, no_guess=False, seed=12)
    solver = solver_for(board)
    solver.clear(Rule.TWO_NUMBERS)
    position = board.seen(solver.opened)
    assert len(hint(position).steps) > 50
    advice = advise(position, None)
    assert (advice.action, advice.squares & ~board.mine_bits) == ("buoy", 0)
    assert advice.squares.bit_count() > 50


def test_a_disproved_buoy_is_pointed_out_first():
    position = position_from("0000 0111 01.F 01..", 2)
    advice = advise(position, None)
    assert squares(position, advice) == ("lift", {(3, 2)})
    assert "wrong" in str(advice.nudge.text)


def test_a_true_guess_shows_one_square_with_its_odds():
    position = position_from("1... .... ....", 2)
    advice = advise(position, None)
    assert advice.action is None
    assert "have to guess" in str(advice.nudge.text)
    assert [mark.label for mark in advice.nudge.marks.values()] == ["12"]


def test_a_buoy_on_the_best_guess_is_pointed_out_and_lifted():
    tab = Tab().begin(board_from(".*.. .... ...*", first=(0, 0)))
    guess = tab.send("hint")["view"]["marks"]
    tab.move(divmod(guess[0][0], 4)[::-1], "buoy")
    assert tab.send("hint")["view"]["marks"] == guess
    view = tab.send("hint")["view"]
    assert ("take it off first" in view["coach"]["text"], view["marks"]) == (True, guess)
    assert view["coach"]["next"] == "play"
    assert (tab.send("hint")["announce"], tab.where("b")) == ("Buoy taken off.", [])
    assert tab.send("hint")["view"]["marks"] == guess


@pytest.mark.parametrize("seed", range(6))
def test_do_it_settles_all_that_the_frames_proved(seed):
    tab, rng = Tab().begin(deal(9, 9, 14, logic="tricky", seed=seed)), Random(seed)
    while tab.view["phase"] == "playing":
        if rng.random() < 0.2:
            tab.move(rng.choice(tab.where(".")), "buoy")
        tab.send("hint")
        marks = [*tab.send("hint")["view"]["marks"]]
        for _ in range(tab.view["coach"]["frames"] - 1):
            marks += tab.send("turn-frame", by=1)["view"]["marks"]
        squares = tab.send("hint")["view"]["squares"]
        assert all(squares[place] == "b" for place, kind, _ in marks if kind == "mine")
        assert all(squares[place].isdigit() for place, kind, _ in marks if kind == "safe")


def test_one_hint_does_a_lesson_s_mine_and_safe_square():
    scene = LessonScene("one_two", Aids(), lambda key: None, {"type": "puzzle"}, False)
    for _ in range(3):
        scene.hint()
    assert scene.done
