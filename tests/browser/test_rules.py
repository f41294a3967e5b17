import re
import time

import pytest

from minesweeper.levels import LEVELS
from tests.engine.brute_force import clears, neighbours
from tests.engine.solvers import dealer_grade, proven_safe

from .boards import BOARD, CHORDED, MINE, NUMBER, OTHER_MINE, SAFE
from .page import cell, until


def choices(page):
    selects = [page.find(f"select[name={name}]") for name in ("level", "deal")]
    return [(select.get_property("value"), select.is_enabled()) for select in selects]


def test_a_new_visitor_gets_medium_and_no_guessing_and_a_choice_is_remembered(page):
    assert choices(page) == [("medium", True), ("no-guess", True)]
    assert (page.phase, page.clock, len(page.where("closed"))) == ("ready", "00:00", 256)
    page.choose("level", "easy")
    page.choose("deal", "random")
    assert choices(page.reload()) == [("easy", True), ("random", True)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_first_open_lays_a_proven_board_around_it(page, level):
    width, height, mines = LEVELS[level]
    page.choose("level", level)
    assert max(page.squares()) == (width - 1, height - 1)
    assert page.text("#buoy").split() == ["Buoy", str(mines)]
    page.click((width - 1, 0))
    board = page.saved().board
    assert not board.mines & neighbours((width - 1, 0), width, height)
    assert clears(board, proven_safe)
    numbers = board.position_after([board.first]).numbers
    assert {at: int(state) for at, state in page.squares().items() if state != "closed"} == numbers


@pytest.mark.parametrize("start", ["play", "square", "buoy"])
def test_starting_the_clock_locks_the_choice_until_new_game(page, start):
    page.press("Play") if start == "play" else page.click(
        (3, 3), "left" if start == "square" else "right"
    )
    assert (page.phase, choices(page)) == ("playing", [("medium", False), ("no-guess", False)])
    until(lambda: page.clock != "00:00")
    page.press("New game")
    assert (page.phase, page.clock, len(page.where("closed"))) == ("ready", "00:00", 256)
    page.choose("level", "easy")
    assert len(page.squares()) == 81


def test_undo_brings_a_dropped_game_back(game):
    game.click(MINE, "right")
    before = game.squares()
    game.press("New game")
    assert game.stored("game") is None
    game.press("Hint", "Undo")
    assert (game.squares(), game.saved().board) == (before, BOARD)
    game.press("New game")
    game.click((0, 0))
    assert not game.button("Undo")


def test_a_buoy_protects_its_square_and_there_are_no_more_than_mines(game):
    spots = [(x, 0) for x in range(7)]
    for spot in spots:
        game.click(spot, "right")
    assert "All 6 buoys" in game.toast
    assert game.text("#buoy").split() == ["Buoy", "0"]
    game.click(SAFE)
    assert game.where("buoy") == set(spots[:6])


def test_only_the_first_opening_lifts_buoys(page):
    page.click((1, 1), "right")
    page.click((0, 0))
    assert not page.where("buoy")


@pytest.mark.parametrize("pad", ["Open", "Buoy"])
def test_a_chord_opens_or_flashes(game, pad):
    game.press(pad)
    game.click(MINE, "right")
    game.js(
        "window.flashed = new Set(); new MutationObserver(() => document.querySelectorAll('.flash')"
        ".forEach(e => flashed.add(e))).observe(board, {attributes: true, subtree: true})"
    )
    game.click(NUMBER)
    assert game.js("return flashed.size") == 3
    assert game.where("closed") >= CHORDED
    game.click(OTHER_MINE, "right")
    game.click(NUMBER)
    assert not game.where("closed") & CHORDED


def test_a_loss_shows_everything_and_try_again_starts_at_the_mark(game):
    game.click(SAFE, "right")
    game.click(OTHER_MINE, "right")
    game.click(MINE)
    assert (game.phase, game.where("hit"), game.where("wrong")) == ("lost", {MINE}, {SAFE})
    assert game.where("mine") == BOARD.mines - {MINE}
    assert (
        game.find(cell(MINE)).value_of_css_property("background-color") == "rgba(255, 127, 102, 1)"
    )
    assert "Try again\nNew game" in game.panel
    assert (game.stored("game"), choices(game)[0][1]) == (None, True)
    game.press("Try again")
    assert (game.clock, list(game.squares("data-start"))) == ("00:00", [BOARD.first])
    game.click(SAFE)
    assert (game.phase, len(game.where("closed"))) == ("ready", 40)
    assert "marked square" in game.toast
    game.click(BOARD.first)
    assert (game.saved().board, game.squares("data-start")) == (BOARD, {})


def test_a_win_buoys_every_mine_and_its_time_stands(page):
    page.choose("level", "easy")
    page.click((4, 4))
    mines = page.saved().board.mines
    page.js(
        "board.addEventListener('animationstart', event => window.rippled = event.animationName)"
    )
    page.win()
    assert (page.phase, page.where("buoy")) == ("won", mines)
    shown, clock = page.panel, page.clock
    assert re.match(rf"Solved in {clock}\.\d\d\s+Your first win", shown)
    assert until(lambda: page.js("return window.rippled")) == "swell"
    with page.hidden():
        time.sleep(1.1)
    assert (page.phase, page.clock, page.panel) == ("won", clock, shown)
    assert page.in_sight(*page.squares())
    assert page.reload().phase == "ready"


def test_the_ripple_does_not_run_on_into_the_next_game(game):
    game.cdp("Animation.setPlaybackRate", playbackRate=0.01)
    game.win()
    game.press("New game")
    assert game.js("return board.getAnimations({subtree: true}).length") == 0


def test_pause_stops_the_clock_and_hides_the_board(game):
    game.press("Pause")
    clock = game.clock
    assert (game.phase, game.text("#paused h2")) == ("paused", "Paused")
    assert not game.find(cell(NUMBER)).is_displayed()
    tree = game.cdp("Accessibility.getFullAXTree")["nodes"]
    assert not [node for node in tree if not node["ignored"] and "grid" in node["role"]["value"]]
    game.click(SAFE)
    time.sleep(1.1)
    assert (game.clock, game.state(SAFE)) == (clock, "closed")
    game.press("Play")
    assert game.find(cell(NUMBER)).is_displayed()


def test_hiding_the_page_pauses_until_play(game):
    with game.hidden():
        pass
    until(lambda: game.phase == "paused")
    game.press("Play")
    assert game.phase == "playing"


def test_a_custom_level_is_explained_checked_and_remembered(page):
    page.custom(12, 7, 76)
    assert "1 to 75 mines" in page.text("#custom-dialog")
    page.custom(12, 7, 21)
    page.click((0, 0), "right")
    assert (max(page.reload().squares()), page.phase) == ((11, 6), "paused")
    page.press("New game")
    page.reload().find("#custom").click()
    until(lambda: "Density: 25.0%" in page.text("#custom-dialog"))


def test_deal_offers_the_logic(page):
    page.choose("deal", "tricky")
    page.click((0, 0))
    assert dealer_grade(page.saved().board) == "tricky"
    assert "Tricky" in page.text("#title")


def test_an_impossible_deal_offers_a_way_out(page):
    page.choose("deal", "tricky")
    page.custom(5, 5, 16)
    page.click((2, 2))
    assert page.panel.endswith("Random")
    assert (page.phase, choices(page)) == ("ready", [("custom", True), ("tricky", True)])
    page.press("Random")
    page.click((2, 2))
    assert page.phase == "won"


def test_a_deal_that_fails_for_its_logic_offers_any_logic(page):
    page.choose("deal", "tricky")
    page.custom(5, 5, 1)
    page.click((2, 2))
    page.press("Any logic")
    page.click((2, 2))
    assert page.state((2, 2)) == "0"


def test_the_mine_count_follows_a_custom_size_until_it_is_set(page):
    def count_after(name, value):
        page.find(f"input[name={name}]").clear()
        page.find(f"input[name={name}]").send_keys(value)
        return page.settle().find("input[name=mines]").get_property("value")

    page.choose("level", "custom")
    assert (count_after("width", "40"), count_after("height", "40")) == ("167", "278")
    assert (count_after("mines", "300"), count_after("width", "30")) == ("300", "300")
