"""Zoom and pan, which move the board alone and never make a move."""

import json

import pytest
from selenium.webdriver import Keys

from .page import LAPTOP, PHONE, cell, centre, until


@pytest.fixture
def hard(phone):
    phone.choose("level", "hard")
    phone.tap((15, 8))
    return phone


def corners(page):
    last_x, last_y = max(page.squares())
    return (0, 0), (last_x, 0), (0, last_y), (last_x, last_y)


def test_a_pinch_zooms_the_board_alone_about_the_fingers(hard):
    pad, size, before = hard.box("#pad"), hard.square_size, hard.point((15, 8))
    x, y = before["x"], before["y"]
    hard.drag([(x - 30, y), (x - 75, y)], [(x + 30, y), (x + 75, y)])
    assert hard.square_size == pytest.approx(2.5 * size, abs=1)
    assert centre(hard.box(cell((15, 8)))) == pytest.approx(before, abs=2)
    assert (hard.box("#pad"), hard.js("return visualViewport.scale"), hard.move_count) == (
        pad,
        1,
        1,
    )
    hard.drag([(x - 150, y), (x - 20, y)], [(x + 150, y), (x + 20, y)])
    assert (hard.square_size, hard.move_count) == (size, 1)


@pytest.mark.parametrize("can_unlock", [True, False], ids=["by CSS", "by script"])
def test_one_finger_pans_at_any_slant(blank_phone, can_unlock):
    page = blank_phone
    if not can_unlock:
        page.before_load("CSS.supports = (name) => name != 'scroll-axis-lock'")
    page.visit().custom(100, 100, 2000)
    page.tap((50, 50))
    if not can_unlock:
        page.js("document.getElementById('viewport').style.setProperty('scroll-axis-lock', 'auto')")
    for way in [(100, 140), (-140, 100), (40, -200), (-150, -150), (0, 120)]:
        before = page.box("#board")
        page.drag([(180, 350), (180 + way[0], 350 + way[1])], steps=12)
        after = page.box("#board")
        # The browser takes its slop of 15 px off a pan.
        assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx(way, abs=16)
    assert page.move_count == 1


def test_a_slanted_pan_is_followed_though_its_scroll_is_heard_of_late(blank_phone):
    page = blank_phone
    page.before_load("CSS.supports = (name) => name != 'scroll-axis-lock'")
    page.visit().custom(40, 40, 300)
    page.tap((20, 20))
    page.next_frame()
    before = page.box("#board")
    page.js(
        "const target = document.getElementById('viewport');"
        "const at = (clientX, clientY) => [new Touch({identifier: 0, target, clientX, clientY})];"
        "const send = (type, touches) => target.dispatchEvent(new TouchEvent(type, {touches}));"
        "send('touchstart', at(180, 350)); send('touchmove', at(240, 430)); send('touchend', []);"
        "target.scrollTop -= 80"
    )
    page.next_frame()
    after = page.box("#board")
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((60, 80), abs=1)


def test_control_with_the_wheel_zooms_about_the_pointer(game):
    size, before = game.square_size, game.point((3, 2))
    for _ in range(2):
        game.cdp(
            "Input.dispatchMouseEvent",
            type="mouseWheel",
            deltaX=0,
            deltaY=-100,
            modifiers=2,
            **before,
        )
    transform = "return document.getElementById('board-layer').style.transform"
    until(lambda: game.square_size > size and not game.js(transform))
    assert (game.js("return visualViewport.scale"), game.move_count) == (1, 1)


def test_plus_and_minus_zoom(page):
    size = page.square_size
    page.keys("+")
    larger = page.square_size
    page.keys("-", "-")
    assert (page.square_size < size < larger, page.phase) == (True, "ready")


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_one_button_switches_between_comfortable_and_whole_even_at_100_by_100(page, size):
    page.resize(size, touch=size == PHONE)
    page.custom(100, 100, 2000)
    page.click((50, 50))
    assert page.square_size >= (34 if size == PHONE else 24)
    page.press("Whole board")
    assert page.in_sight(*corners(page))
    page.press("Zoom in")
    assert (page.square_size >= 24, page.in_sight((50, 50))) == (True, True)


def test_edges_and_a_map_show_what_is_off_the_screen(hard):
    def signs():
        return hard.find("#edges").get_attribute("data-more"), hard.find("#map").is_displayed()

    assert signs() == ("", False)
    hard.press("Zoom in")
    assert signs() == ("top right bottom left", True)
    corner = hard.box("#map")
    hard.tap({"x": corner["left"] + 2, "y": corner["top"] + 2})
    assert (signs(), hard.in_sight((0, 0)), hard.move_count) == (("right bottom", True), True, 1)


def test_scroll_into_view_brings_any_square_clear_of_the_map_and_the_panel(hard):
    hard.press("Zoom in", "Hint")
    for square in corners(hard):
        hard.js("document.querySelector(arguments[0]).scrollIntoView()", cell(square))
        assert hard.in_sight(square), square
    assert hard.box("header")["top"] == 0


def test_zoom_is_remembered_for_each_size_of_board(phone):
    fitted = phone.square_size
    phone.keys("+")
    larger = phone.square_size
    phone.choose("level", "easy")
    assert phone.in_sight(*corners(phone))
    phone.choose("level", "medium")
    assert phone.reload().square_size == larger > fitted
    phone.press("Whole board")
    assert phone.square_size == fitted
    phone.keys("-")
    assert phone.square_size < fitted


def test_the_first_release_s_zoom_goes_to_the_board_in_use(phone):
    fitted = phone.square_size
    phone.store_settings(zoom=2)
    assert phone.reload().square_size == pytest.approx(1.44 * fitted, abs=1)
    phone.choose("level", "easy")
    assert phone.reload().in_sight(*corners(phone))
    assert list(json.loads(phone.stored("settings"))["zooms"]) == ["16x16"]


def test_squares_can_be_fixed_at_a_size_in_pixels(page):
    page.setting("squareSize", "16")
    for level in ("easy", "hard"):
        page.choose("level", level)
        assert page.square_size == 16
    page.resize((900, 700))
    assert page.reload().square_size == 16


def test_the_last_move_stays_in_sight_through_a_turn_a_zoom_and_a_reload(phone):
    phone.choose("level", "hard")
    phone.tap((28, 8))
    phone.keys("+", "+", "+")
    assert phone.in_sight((28, 8))
    phone.resize((740, 360), touch=True)
    assert phone.in_sight((28, 8))
    phone.reload().press("Play")
    assert phone.in_sight((28, 8))


def test_the_ring_stays_in_sight(hard):
    hard.press("Zoom in")
    hard.js("document.querySelector(arguments[0]).focus()", cell((15, 8)))
    for key in (Keys.END, *[Keys.PAGE_UP] * 2, Keys.HOME, *[Keys.PAGE_DOWN] * 4):
        hard.keys(key)
        assert hard.in_sight(hard.focus)


def test_a_new_game_is_framed_afresh_wherever_a_hint_left_the_last(phone):
    phone.choose("level", "pocket")
    fresh = phone.box("#board")
    phone.tap((5, 14))
    phone.press("Hint")
    phone.point((5, 14))
    phone.press("Close")
    assert (phone.box("#board") != fresh, phone.find("#map").is_displayed()) == (True, True)
    phone.press("New game")
    assert phone.box("#board") == fresh


@pytest.mark.parametrize("size", [16, 24, 48])
def test_the_fit_button_does_what_it_says_and_goes_back_to_a_fixed_size(phone, size):
    phone.setting("squareSize", str(size))
    for _ in range(2):
        before, zooms_in = phone.square_size, bool(phone.button("Zoom in"))
        phone.press("Zoom in" if zooms_in else "Whole board")
        assert phone.square_size > before if zooms_in else phone.in_sight(*corners(phone))
    assert phone.square_size == size


def jump_by_the_map(page):
    corner = page.box("#map")
    page.tap({"x": corner["right"] - 4, "y": corner["bottom"] - 4})


@pytest.mark.parametrize(
    "away", [["New game", "Undo"], ["Menu", "Voyage", "First Waters 1", "Back to game", "Play"]]
)
def test_the_game_comes_back_at_the_player_s_place(hard, away):
    hard.press("Zoom in")
    jump_by_the_map(hard)
    before = hard.box("#board")
    hard.press(*away)
    assert hard.box("#board") == before


def test_turning_the_phone_keeps_the_place_that_the_map_jumped_to(phone):
    phone.custom(60, 40, 300)
    phone.tap((5, 5))
    jump_by_the_map(phone)
    middle = "const {x, y} = document.elementFromPoint(innerWidth / 2, innerHeight / 2).dataset;"
    square = phone.js(middle + "return [+x, +y]")
    for size in [PHONE[::-1], PHONE]:
        phone.resize(size, touch=True)
        assert phone.in_sight(square)


def test_a_hint_on_a_tiny_board_zooms_in_to_be_read(phone):
    phone.custom(100, 100, 2000)
    phone.tap((50, 50))
    phone.press("Whole board", "Hint")
    assert (phone.square_size >= 14, phone.in_sight(*phone.squares("data-mark"))) == (True, True)


def test_a_browser_s_bars_do_not_cost_the_zoom_or_the_place(hard):
    hard.press("Zoom in")
    hard.drag([(250, 400), (130, 250)])
    before = hard.box("#board")
    hard.resize((360, 610), touch=True)
    assert hard.box("#board") == before
