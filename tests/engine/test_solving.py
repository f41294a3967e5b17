"""Solve a board: cut and uncounted positions, studying one, and the editor."""

from itertools import combinations
from random import Random

import pytest

from minesweeper import BoardError, FormatError, Position, best_guess, deal, hint, odds, read, write
from minesweeper.position import SIDES
from tests.pictures.small import SMALL_BOARD, SMALL_ROWS

from .brute_force import neighbours
from .tab import Tab

OPEN_ENDED = "?????\n?211?\n1101?\n0001?"  # it has three mines or four


def cut_out(seed):
    """Part of a game in progress, with a side cut wherever the board goes on."""
    rng = Random(seed)
    board = deal(8, 8, 11, (rng.randrange(8), rng.randrange(8)), no_guess=False, seed=seed)
    safe = [(x, y) for x in range(8) for y in range(8) if (x, y) not in board.mines]
    whole = board.position_after([board.first, *rng.sample(safe, 14)])
    left, top = rng.randint(0, 4), rng.randint(0, 5)
    numbers = {
        (x - left, y - top): number
        for (x, y), number in whole.numbers.items()
        if left <= x < left + 4 and top <= y < top + 3
    }
    cut = [
        side for side, is_cut in zip(SIDES, [left, left < 4, top, top < 5], strict=True) if is_cut
    ]
    return Position.from_numbers(4, 3, None, numbers, cut=cut)


def surely_safe(position):
    """The squares in view that no layout has a mine on, whatever lies beyond the cut sides."""
    left, right, top, bottom = (side in position.cut for side in SIDES)
    size = position.width + left + right, position.height + top + bottom
    layouts, decided = [frozenset()], set()
    for (x, y), number in position.numbers.items():
        around = {(a - left, b - top) for a, b in neighbours((x + left, y + top), *size)}
        around -= position.numbers.keys()
        layouts = [
            mines.union(more)
            for mines in layouts
            if (missing := number - len(mines & around)) >= 0
            for more in combinations(around - decided, missing)
        ]
        decided |= around
    return {(x, y) for x, y in decided.difference(*layouts) if 0 <= x < 4 and 0 <= y < 3}


def test_a_hint_on_a_cut_position_is_true_complete_and_names_only_squares_in_view():
    hinted = 0
    for position in map(cut_out, range(200)):
        found, safe = hint(position), surely_safe(position)
        assert bool(found) == bool(safe), write(position, "link")
        for step in found.steps if found else []:
            assert step.safe <= safe
            assert not step.uses_mine_count
            assert all(0 <= x < 4 and 0 <= y < 3 for x, y in step.numbers | step.safe | step.mines)
        hinted += bool(found and found.steps[-1].safe)
        assert read(write(position, "link")) == position
    assert hinted > 20


def test_a_cut_side_takes_away_a_certainty_that_an_edge_gives():
    numbers = {(0, 1): 1, (1, 1): 1, (0, 2): 0, (1, 2): 0, (2, 2): 0, (2, 1): 1}
    assert hint(Position.from_numbers(3, 3, None, numbers)).steps[-1].safe
    assert hint(Position.from_numbers(3, 3, None, numbers, cut={"left", "right"})) is None


@pytest.mark.parametrize("ask", [odds, best_guess])
def test_percentages_say_what_they_need(ask):
    with pytest.raises(BoardError, match="mine count"):
        ask(read(OPEN_ENDED))
    with pytest.raises(BoardError, match="whole board"):
        ask(cut_out(1))


def test_a_cut_position_has_no_count_and_no_format_that_would_hide_its_cuts():
    with pytest.raises(BoardError, match="cut"):
        Position.from_numbers(3, 3, 1, {}, cut={"left"})
    with pytest.raises(BoardError, match="'north'"):
        Position.from_numbers(3, 3, None, {}, cut={"north"})
    for format in ("grid", "mine"):
        with pytest.raises(FormatError, match="link"):
            write(cut_out(1), format)


def test_a_position_is_studied_to_its_end_and_its_link_keeps_the_buoys():
    tab = Tab()
    tab.load(OPEN_ENDED)
    assert (tab.view["scene"], tab.view["fixed"]) == ("position", True)
    for _ in range(30):
        if "all that can be proved" not in tab.view["study"]:
            tab.send("hint")
    assert "mine count may tell more" in tab.view["study"]
    other = Tab()
    other.send("link", fragment=tab.view["address"])
    assert other.where("b") == tab.where("b") != []


def test_odds_ask_for_the_count_and_a_count_that_cannot_be_goes_to_the_editor():
    tab = Tab()
    tab.load(OPEN_ENDED)
    assert tab.send("odds")["asksCount"]
    tab.send("reshape", sides=[5, 4], mines=3, cut=[])
    assert tab.view["odds"]
    tab.load(OPEN_ENDED)
    tab.send("reshape", sides=[5, 4], mines=1, cut=[])
    assert (tab.view["scene"], tab.view["editor"]["isTrue"]) == ("editor", False)


def marked(tab, kind):
    width = tab.view["width"]
    return [(at % width, at // width) for at, mark, *_ in tab.view["marks"] if mark == kind]


def test_a_paste_that_cannot_be_true_opens_in_the_editor_with_its_conflict_marked():
    tab = Tab()
    tab.load("1??1\n1421\n0000")
    assert (tab.view["squares"], marked(tab, "broken")) == ("1..114210000", [(1, 1)])
    assert "the 4 at" in tab.view["editor"]["text"]
    tab.send("type", key="2", place=5)
    assert (marked(tab, "broken"), tab.view["editor"]["isTrue"]) == ([], True)


@pytest.mark.parametrize(
    ("key", "sign"),
    [("?", "."), ("x", "."), ("delete", "."), ("f", "b"), ("b", "b"), ("3", "3"), ("9", "1")],
)
def test_the_editor_takes_keys(key, sign):
    tab = Tab()
    tab.send("edit")
    tab.move((4, 4))
    tab.send("type", key=key, place=40)
    assert tab.view["squares"][40] == sign


@pytest.mark.parametrize("keep", [True, False])
def test_a_drawing_outlasts_leaving_and_is_stored_only_if_games_are(keep):
    tab = Tab(keep=keep)
    tab.send("edit")
    tab.move((4, 4))
    for size in ([3, 3], [6, 6]):
        tab.send("reshape", sides=size, mines=None, cut=["top"])
    tab.send("leave")
    tab.send("edit")
    assert (tab.where("1"), tab.view.get("cut", [])) == ([(4, 4)], ["top"])
    later = Tab(tab.stored, keep=keep)
    later.send("edit")
    assert later.where("1") == [(4, 4)] * keep


def test_a_picture_is_shown_as_read_before_any_advice():
    tab = Tab()
    tab.look_at(SMALL_BOARD)
    assert (tab.view["scene"], tab.view["squares"]) == ("editor", "".join(SMALL_ROWS))
    assert (tab.view.get("cut", []), "coach" in tab.view) == ([], False)
    tab.send("solve")
    assert tab.view["coach"]["text"]


def test_one_tap_corrects_all_that_look_alike_or_only_its_own_square():
    tab = Tab()
    tab.look_at(SMALL_BOARD)
    ones, twos = tab.where("1"), tab.where("2")
    tab.send("brush", brush="7", alike=True)
    tab.move(ones[0])
    tab.send("brush", brush="8", alike=False)
    tab.move(twos[0])
    assert (tab.where("7"), tab.where("8")) == (ones, twos[:1])


def test_an_edge_that_is_dragged_in_is_cut_and_corrections_stay_on_their_squares():
    tab = Tab()
    tab.look_at(SMALL_BOARD)
    tab.send("type", key="f", place=0)
    tab.send("brush", brush="8", alike=False)
    tab.move((3, 3))
    tab.send("edge", side="left", by=-2)
    assert (tab.view.get("cut", []), tab.where("8")) == (["left"], [(1, 3)])
    tab.send("edge", side="left", by=2)
    assert (tab.view.get("cut", []), tab.where("8")) == ([], [(3, 3)])


def test_a_stray_tap_changes_no_reading_and_a_second_tap_takes_a_correction_back():
    tab = Tab()
    tab.look_at(SMALL_BOARD)
    one = tab.where("1")[0]
    assert tab.move(one)["view"]["squares"] == "".join(SMALL_ROWS)
    tab.send("brush", brush="7", alike=True)
    tab.move(one)
    assert tab.move(one)["view"]["squares"] == "".join(SMALL_ROWS)


def test_a_board_with_a_wrong_number_opens_in_the_editor_too():
    tab = Tab()
    tab.load("0001*1\n000232\n0001*1")
    assert (marked(tab, "broken"), tab.where("b")) == ([(4, 1)], [(4, 0), (4, 2)])


def test_a_copied_hint_gives_the_coach_s_reason():
    tab = Tab()
    tab.load(OPEN_ENDED)
    text = tab.send("illustrate")["illustration"]["text"]
    assert ("1" in text, text.endswith("Step by step:")) == (True, True)


def test_a_huge_picture_is_refused_before_it_is_decoded():
    assert "megapixels" in Tab().send("picture-size", width=20_000, height=20_000)["error"]


@pytest.mark.parametrize("cut", [(), SIDES], ids=["whole", "cut"])
@pytest.mark.parametrize("gesture", ["open", "buoy"])
def test_a_guess_gets_a_counter_example_without_a_mine_count(cut, gesture):
    tab = Tab()
    tab.load(write(Position.from_numbers(9, 9, None, {(3, 3): 2}, cut=cut), "link"))
    assert tab.move((4, 4), gesture)["view"]["coach"]
