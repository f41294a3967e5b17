"""A keen player at a desk."""

import pytest
from selenium.webdriver import Keys

from .boards import BOARD, MINE, SAFE
from .page import centre, until


def gap(one, other):
    across = max(one["left"] - other["right"], other["left"] - one["right"], 0)
    down = max(one["top"] - other["bottom"], other["top"] - one["bottom"], 0)
    return (across**2 + down**2) ** 0.5


@pytest.mark.parametrize("look", ["harbor", "classic"])
@pytest.mark.parametrize(
    ("size", "screen"), [(16, (1920, 1080)), (0, (1366, 768)), (48, (960, 600))]
)
def test_the_controls_sit_by_the_board(blank, look, size, screen):
    blank.store_settings(look=look, squareSize=size)
    blank.resize(screen)
    page = blank.visit()
    for level in ("easy", "evil"):
        page.choose("level", level)
        controls = [page.box(name) for name in ("#buoy-count", "[role=timer]")]
        controls.append(page.button("New game", "return button.getBoundingClientRect()"))
        assert max(gap(box, page.box("#board")) for box in controls) < 150, level


def test_one_key_restarts_and_another_plays_the_same_mines(game):
    game.keys("t")
    assert (game.phase, list(game.squares("data-start"))) == ("ready", [BOARD.first])
    for key in ("r", Keys.F2):
        game.keys(key)
        game.click((8, 8))
        assert (game.phase, game.saved().origin, game.move_count) == ("playing", "dealt", 1)


def test_no_part_of_a_celebration_outlasts_a_restart(game):
    game.js(
        "window.seen = [];"
        "const {animate} = Element.prototype;"
        "Element.prototype.animate = function (...given) {"
        " const made = animate.apply(this, given);"
        " if (this.matches('#confetti i')) { made.pause(); seen.push(made) }"
        " return made };"
        "const later = setTimeout;"  # so that only the restart can end it, on any machine
        "window.setTimeout = (then, delay) => later(then, delay == 1500 ? 1e6 : delay)"
    )
    game.win()
    until(lambda: game.js("return seen.length"))
    game.keys("r")
    assert game.js("return [...new Set(seen.map((one) => one.playState))]") == ["idle"]
    assert game.js("return document.querySelector('#confetti, .ripple')") is None


def test_classic_has_a_frame_two_counters_and_a_face_that_restarts(blank):
    blank.store_settings(look="classic", squareSize=24)
    game = blank.begin(BOARD)
    game.click(MINE, "right")
    assert game.find(".counter").get_attribute("data-value") == "001"
    frame, board = game.box("#classic"), game.box("#board")
    assert (frame, board["left"] % 1) == (board, 0)
    game.click_at(centre(game.box("#face")))
    assert (game.phase, game.find(".counter").get_attribute("data-value")) == ("ready", "000")


def test_live_statistics_tell_nothing_of_the_mines_until_the_end(blank):
    assert blank.begin(BOARD).text("#live") == ""
    blank.toggle("live")
    blank.click(SAFE)
    first = blank.text("#live")
    assert ("Clicks 2" in first, "3BV" in blank.text("body")) == (True, False)
    until(lambda: blank.text("#live") != first)
    blank.click(MINE)
    assert all(name in blank.panel for name in ("3BV/s", "Efficiency", "ZiNi", "Estimated"))


def test_a_square_can_open_as_the_button_goes_down(blank):
    blank.store_settings(onPress=True)
    game = blank.begin(BOARD)
    game.mouse("Pressed", SAFE)
    assert game.state(SAFE) != "closed"
    game.mouse("Released", MINE)
    assert (game.phase, game.move_count) == ("playing", 2)


def test_history_is_one_press_from_the_records(game):
    game.click(MINE)
    game.press("Menu", "Records", "History")
    assert "games: 1" in game.text("dialog")
    game.choose("history-result", "won")
    assert "games: 0" in game.text("dialog")
