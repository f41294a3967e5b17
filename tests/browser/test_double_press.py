"""The second half of a double press must not act on what the first half put there."""

import time

import pytest

from minesweeper import Board

from .boards import MINE
from .page import centre


def double_press(page, point, *, touch=True):
    """The page's time stamps come from the events, so a slow machine cannot part the two."""
    start = time.time()
    for count in (1, 2):
        for step, kind in enumerate(("Start", "End") if touch else ("Pressed", "Released")):
            stamp = {"timestamp": start + 0.002 * count + 0.001 * step}
            if touch:
                points = [] if step else [point]
                page.cdp(
                    "Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points, **stamp
                )
            else:
                mouse = {"button": "left", "clickCount": count, **point, **stamp}
                page.cdp("Input.dispatchMouseEvent", type=f"mouse{kind}", **mouse)
        page.next_frame()
        page.settle().next_frame()


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_press_on_play_opens_nothing_under_it(phone, touch):
    phone.press("Play", "Pause")
    point = centre(phone.box("#resume"))
    double_press(phone, point | {"x": point["x"] + 5}, touch=touch)
    assert (phone.phase, len(phone.where("closed"))) == ("playing", 256)


def test_a_double_tap_on_a_mine_does_not_press_the_panel_that_appears(blank_phone):
    lower_half = {(x, y) for x in range(16) for y in range(15, 30)}
    phone = blank_phone.begin(Board(16, 30, lower_half - {(0, 29)}, first=(0, 0)))
    phone.click((0, 15))
    button = centre(phone.box("#fold"))
    phone.press("Take back")
    double_press(phone, button, touch=True)
    assert (phone.phase, phone.find("#fold").get_attribute("aria-expanded")) == ("lost", "true")


def test_a_double_tap_on_explain_does_not_play_the_move(phone_game):
    phone_game.press("Hint")
    double_press(phone_game, centre_of(phone_game, "Explain"))
    assert (phone_game.move_count, bool(phone_game.button("Do it"))) == (1, True)


def test_a_double_tap_on_close_in_why_presses_nothing_else(phone_game):
    phone_game.click(MINE)
    phone_game.press("Why?")
    double_press(phone_game, centre_of(phone_game, "Close"))
    assert (phone_game.phase, phone_game.panel[:8]) == ("lost", "Mine hit")
    assert phone_game.find("#buoy").get_attribute("aria-pressed") == "false"


def test_a_double_tap_on_menu_leaves_it_open(phone):
    double_press(phone, centre_of(phone, "Menu"))
    assert phone.text("#menu-dialog")


def test_quick_taps_on_next_all_count(phone_game):
    phone_game.click(MINE)
    phone_game.press("Review")
    double_press(phone_game, centre_of(phone_game, "Step forward"))
    assert phone_game.find("[type=range]").get_property("value") == "2"


def centre_of(page, name):
    return centre(page.button(name).rect)


def test_a_quick_next_tap_does_not_throw_the_ending_away(phone_game):
    start = time.time()
    for at, point in enumerate(
        [lambda: phone_game.point(MINE), lambda: centre_of(phone_game, "Try again")]
    ):
        phone_game.touch("Start", point(), timestamp=start + at / 500)
        phone_game.touch("End", timestamp=start + at / 500 + 0.001)
        phone_game.settle()
    assert phone_game.phase == "lost"
