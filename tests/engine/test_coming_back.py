"""What comes back with a game: after a reload, a lost worker, Undo or another tab."""

import pytest

from minesweeper import write
from minesweeper.app.games import saves
from minesweeper.game import Action, Move

from .examples import BOARD
from .tab import Tab


@pytest.fixture
def tab():
    return Tab().begin(BOARD)


@pytest.mark.parametrize(
    "commands", [["pause", "play"], ["new-game", "undo"], ["lose", "take-back"]], ids="-".join
)
def test_buoy_stays_pressed_when_the_game_comes_back(tab, commands):
    tab.send("pad", buoying=True)
    for type in commands:
        tab.lose() if type == "lose" else tab.send(type)
    assert tab.move((0, 0), "tap")["view"]["squares"][0] == "b"


def test_buoy_stays_pressed_after_a_reload_a_restart_and_in_another_tab(tab):
    other = Tab(tab.stored)
    tab.send("pad", buoying=True)
    other.catch_up()
    assert [one.view["buoying"] for one in (other, Tab(tab.stored), tab.restarted())] == [True] * 3
    assert not tab.send("new-game")["view"]["buoying"]
    tab.send("pad", buoying=True)
    assert tab.restarted().view["buoying"]


def test_moves_that_were_taken_back_are_kept_with_their_places(tab):
    for square in [(1, 0), (0, 1), (0, 0), (4, 2)]:
        tab.move(square)
        tab.send("take-back")
        tab = Tab(tab.stored)
        tab.send("play")
    assert saves.from_text(tab.stored["game"]).taken_back == [
        (1, Move(Action.OPEN, (1, 0), 100)),
        (1, Move(Action.OPEN, (0, 1), 200)),
        (2, Move(Action.OPEN, (4, 2), 400)),
    ]


def test_review_shows_and_judges_each_move_that_was_taken_back(tab):
    judged_as_losses = []
    for square in [(1, 0), (0, 1), (0, 0), (4, 2)]:
        if tab.move(square)["view"]["phase"] == "lost":
            review = tab.send("review")["view"]["review"]
            judged_as_losses.append(review["timeline"][-1][1])
            tab.send("leave")
            tab.send("take-back")
    tab.win()
    exported = tab.send("export", format="rawvf")["file"]
    review = tab.send("review")["view"]["review"]
    views = [tab.send("seek", step=step)["view"] for step in range(review["steps"] + 1)]
    fatal = [step for step, view in enumerate(views) if "taken back" in view["review"]["text"]]
    assert fatal == [1, 2, 4]
    assert [views[step]["marks"][0][0] for step in fatal] == [1, 5, 14]
    assert [dict(review["timeline"])[step] for step in fatal] == judged_as_losses
    assert all(views[step]["squares"] == views[step + 1]["squares"] for step in fatal)
    assert views[-1]["review"]["text"].startswith("Solved")
    assert tab.send("export", format="rawvf")["file"] == exported


@pytest.fixture(params=["again", "daily", "link"])
def chooser(request, tab):
    """A tab with a board that is chosen and not started."""
    if request.param == "again":
        tab.lose()
        tab.send("try-again")
    elif request.param == "daily":
        tab.confirm(tab.send("daily", date="2027-01-01", level="easy"), yes=True)
    else:
        tab.confirm(tab.send("link", fragment=write(BOARD, "link")), yes=True)
    return tab


def shown(tab):
    return [tab.view.get(name) for name in ("phase", "width", "start", "caption")]


def test_a_chosen_board_comes_back_until_it_is_replaced(chooser):
    back = Tab(chooser.stored)
    assert shown(back) == shown(chooser.restarted()) == shown(chooser)
    back.send("new-game")
    assert "start" not in Tab(chooser.stored).view


def test_a_chosen_board_does_not_come_back_once_it_has_been_played(chooser):
    chooser.move(chooser.start)
    chooser.lose()
    assert "start" not in Tab(chooser.stored).view


def test_with_keep_my_game_off_only_a_restart_keeps_a_chosen_board(chooser):
    chooser.send("configure", preferences={"keep": False}, byOtherTab=False)
    assert "chosen-board" not in chooser.stored
    assert shown(chooser.restarted(keep=False)) == shown(chooser)


def test_a_chosen_board_and_another_tab_s_game_both_last():
    chooser = Tab()
    player = Tab(chooser.stored)
    chooser.load(write(BOARD, "link"))
    board = shown(chooser)
    player.catch_up()
    game = player.deal().stored["game"]
    chooser.catch_up()
    assert shown(chooser) == shown(Tab(chooser.stored, showedChosen=chooser.reply["save"])) == board
    assert Tab(chooser.stored).view["squares"] == player.view["squares"]
    assert chooser.stored["game"] == game


def test_starting_a_chosen_board_drops_another_tab_s_game_with_a_way_back():
    chooser = Tab()
    player = Tab(chooser.stored)
    chooser.load(write(BOARD, "link"))
    player.deal()
    chooser.catch_up()
    assert {"type": "dropped"} in chooser.move(chooser.start)["events"]
    assert chooser.records("medium/no-guess")["total"]["played"] == 1
    assert chooser.send("undo")["view"]["squares"] == player.view["squares"]
    assert chooser.records("medium/no-guess")["total"]["played"] == 0


def test_a_chosen_board_that_another_tab_starts_is_followed(chooser):
    other = Tab(chooser.stored)
    other.move(other.start)
    assert chooser.catch_up()["view"]["squares"] == other.view["squares"]


def test_a_link_stays_in_the_address_only_while_its_own_board_waits(tab):
    question = tab.send("link", fragment=write(BOARD, "link"))
    assert tab.view["awaitsLink"]
    assert tab.confirm(question, yes=True)["view"]["awaitsLink"]
    assert not tab.load("...\n..*")["view"]["awaitsLink"]


def test_each_tab_comes_back_to_its_own_chosen_board():
    first = Tab()
    first.send("daily", date="2027-01-15", level="easy")
    Tab(first.stored).send("daily", date="2027-01-15", level="hard")
    assert Tab(first.stored, showedChosen=first.reply["save"]).view["width"] == 9
    assert Tab(first.stored, showedChosen="[").view["chosen"]


def test_a_change_of_level_keeps_the_deal_that_is_on_show():
    tab = Tab()
    tab.choose(logic="tricky")
    assert tab.choose(level="easy")["view"]["grade"] == "tricky"
    tab.send("daily", date="2027-01-01", level="easy")
    assert tab.choose(level="hard")["view"]["grade"] == "no-guess"


def test_a_game_remembers_its_hints_through_a_reload():
    def ending(*, reloads):
        tab = Tab().begin(BOARD)
        for _ in range(3):
            tab.send("hint")
        if reloads:
            tab = Tab(tab.stored)
            tab.send("play")
        tab.win()
        return tab.send("report")["report"], tab.view["result"]["insight"]

    report, insight = ending(reloads=True)
    assert (report, insight) == ending(reloads=False)
    assert insight["praise"].startswith("You got there")


@pytest.mark.parametrize("end", [Tab.win, Tab.lose])
def test_an_ending_outlasts_a_restart_of_the_engine_and_counts_once(end):
    tab = Tab()
    tab.choose(level="easy")
    result = end(tab.deal())
    back = tab.restarted(wall=tab.wall)
    assert (back.view["result"], back.records()) == (result, tab.records())
    assert "game" not in back.stored
