import time

import pytest
from selenium.webdriver import ActionChains, Keys

from minesweeper import Board

from .boards import BOARD, CHORDED, MINE, NUMBER, OTHER_MINE, OTHER_SAFE, SAFE
from .page import cell, until


def pad(page):
    return [page.button(name).get_attribute("aria-pressed") for name in ("Open", "Buoy")]


def move_count(page):
    return len(page.saved().game.moves)


def test_buoy_is_a_toggle_and_a_click_does_what_is_pressed(game):
    game.press("Buoy")
    assert pad(game) == ["false", "true"]
    states = []
    for button in ("left", "left", "right", "right"):
        game.click(SAFE, button)
        states.append(game.state(SAFE))
    assert states == ["buoy", "closed"] * 2
    game.press("Buoy")
    assert pad(game) == ["true", "false"]


def test_the_pressed_look_follows_the_mouse_and_release_opens(game):
    game.mouse("Pressed", MINE)
    assert game.where("pressed", attribute="class") == {MINE}
    game.mouse("Moved", SAFE)
    assert (game.where("pressed", attribute="class"), move_count(game)) == ({SAFE}, 1)
    game.mouse("Released", SAFE)
    assert (game.state(SAFE), game.state(MINE)) == ("2", "closed")
    game.mouse("Pressed", MINE)
    game.mouse("Released", {"x": 5, "y": 5})
    assert move_count(game) == 2


def test_the_first_board_is_dealt_for_the_square_where_the_press_ends(page):
    page.mouse("Pressed", (0, 0))
    assert (page.phase, page.stored("game")) == ("ready", None)
    page.mouse("Released", (12, 12))
    assert (page.saved().board.first, page.state((12, 12))) == ((12, 12), "0")


def test_the_right_button_buoys_on_its_press(game):
    game.mouse("Pressed", MINE, "right")
    assert game.state(MINE) == "buoy"
    game.mouse("Released", MINE, "right")
    assert game.state(MINE) == "buoy"


@pytest.mark.parametrize(
    ("presses", "releases"),
    [
        ("middle", "middle"),
        ("left right", "left right"),
        ("left right", "right left"),
        ("right left", "left right"),
        ("right left", "right left"),
    ],
)
def test_the_middle_button_or_both_chord_as_one_click(game, presses, releases):
    game.click(MINE, "right")
    game.click(OTHER_MINE, "right")
    for button in presses.split():
        game.mouse("Pressed", NUMBER, button)
    first, *others = releases.split()
    game.mouse("Released", NUMBER, first)
    assert not game.where("closed") & CHORDED
    for button in others:
        game.mouse("Released", OTHER_SAFE, button)
    assert move_count(game) == 4


def test_a_click_from_a_screen_reader_counts(game):
    game.js("document.querySelector(arguments[0]).click()", cell(SAFE))
    assert game.settle().state(SAFE) == "2"


@pytest.fixture
def touch(blank_phone):
    return blank_phone.begin(BOARD)


def finger(page, square, id, dx=0, dy=0):
    point = page.point(square)
    return {"x": point["x"] + dx, "y": point["y"] + dy, "id": id}


def test_a_game_is_won_and_lost_by_touch(touch):
    touch.tap(MINE)
    assert touch.phase == "lost"
    touch.press("Try again")
    touch.tap(BOARD.first)
    touch.win(touch.tap)
    assert touch.phase == "won"


@pytest.mark.parametrize("pressed", ["Open", "Buoy"])
def test_a_hold_toggles_a_buoy_exactly_once(touch, pressed):
    touch.press(pressed)
    touch.js("board.addEventListener('animationstart', e => window.cue = e.target.dataset.state)")
    for vibrations, state in enumerate(["buoy", "closed"], 1):
        touch.touch("Start", touch.point(SAFE))
        until(lambda state=state: touch.state(SAFE) == state)
        shows_menu = touch.js(
            "return document.querySelector(arguments[0])"
            ".dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))",
            cell(SAFE),
        )
        touch.touch("End")
        assert (touch.settle().state(SAFE), shows_menu) == (state, False)
        assert touch.js("return probe.vibrations") == vibrations
    assert touch.js("return window.cue")


def test_hold_time_is_a_setting(touch):
    touch.setting("hold", "500")
    touch.js(
        "addEventListener('pointerdown', () => window.down = performance.now(), true);"
        "navigator.vibrate = () => window.heldFor = performance.now() - down"
    )
    touch.touch("Start", touch.point(SAFE))
    assert until(lambda: touch.js("return window.heldFor")) >= 499
    touch.touch("End")


def test_two_thumbs_both_count(touch):
    left, right = finger(touch, SAFE, 0), finger(touch, OTHER_SAFE, 1)
    touch.touch("Start", left)
    touch.touch("Start", left, right)
    touch.touch("End", left)
    touch.touch("End")
    assert (touch.settle().state(SAFE), touch.state(OTHER_SAFE)) == ("2", "1")


@pytest.mark.parametrize("gesture", ["slide", "cancel", "pinch", "rest two fingers"])
def test_other_touches_make_no_move(touch, gesture):
    still, other = finger(touch, MINE, 0), finger(touch, OTHER_SAFE, 1)
    slid, spread = finger(touch, MINE, 0, dx=30), finger(touch, OTHER_SAFE, 1, dx=60)
    touch.touch("Start", *([still] if gesture in ("slide", "cancel") else [still, other]))
    if gesture == "slide":
        touch.touch("Move", slid)
        touch.touch("Move", still)
    elif gesture == "pinch":
        touch.touch("Move", still, spread)
    elif gesture != "cancel":
        time.sleep(1.5)
    touch.touch("Cancel" if gesture == "cancel" else "End")
    time.sleep(1)
    assert move_count(touch.settle()) == 1


def test_scrolling_the_board_makes_no_move(phone):
    phone.choose("level", "hard")
    phone.touch("Start", {"x": 180, "y": 500})
    for y in range(480, 360, -20):
        phone.touch("Move", {"x": 180, "y": y})
    phone.touch("End")
    assert until(lambda: phone.find("#viewport").get_property("scrollTop")) > 0
    assert phone.settle().phase == "ready"


def test_the_board_allows_no_selection_or_double_tap_zoom(touch):
    board = touch.find("#board")
    assert board.value_of_css_property("user-select") == "none"
    assert board.value_of_css_property("touch-action") == "manipulation"


def go_to(page, square):
    x, y = page.focus
    across = [Keys.RIGHT if square[0] > x else Keys.LEFT] * abs(square[0] - x)
    page.keys(*across, *[Keys.DOWN if square[1] > y else Keys.UP] * abs(square[1] - y), "")


def test_a_game_is_played_by_keyboard_alone(page):
    page.choose("level", "easy")
    page.js("document.getElementById('new-game').focus()")
    page.keys(Keys.TAB)
    assert page.focus == (0, 0)
    assert page.find(cell((0, 0))).value_of_css_property("outline-style") == "solid"
    page.keys(Keys.END, Keys.RIGHT, Keys.DOWN, Keys.TAB)
    assert page.focus == "open"
    ActionChains(page.driver).key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
    assert page.focus == (8, 1)
    page.keys(Keys.HOME, "b")
    assert page.where("buoy") == {(0, 1)}
    page.keys("F", Keys.ENTER, "p")
    assert (page.phase, page.focus) == ("paused", "resume")
    page.keys("p")
    assert (page.phase, page.focus) == ("playing", (0, 1))
    page.win(lambda square: (go_to(page, square), page.keys(Keys.SPACE)))
    assert page.phase == "won"
    page.keys(Keys.F2)
    assert page.phase == "ready"
    assert isinstance(page.focus, tuple)


def test_enter_chords_and_opens_whatever_the_pad_says(game):
    game.click(MINE, "right")
    game.click(OTHER_MINE, "right")
    game.press("Buoy")
    game.js("document.querySelector(arguments[0]).focus()", cell(NUMBER))
    game.keys(Keys.ENTER)
    go_to(game, OTHER_SAFE)
    game.keys(Keys.ENTER)
    assert not game.where("closed", "buoy") & {*CHORDED, OTHER_SAFE}


@pytest.mark.parametrize("modifier", ["ctrlKey", "metaKey", "altKey"])
def test_browser_shortcuts_are_left_alone(game, modifier):
    allowed = game.js(
        "const details = {[arguments[1]]: true, bubbles: true, cancelable: true};"
        "return [...'fpbho', 'ArrowLeft'].map(key => document.querySelector(arguments[0])"
        ".dispatchEvent(new KeyboardEvent('keydown', {key, ...details})))",
        cell(SAFE),
        modifier,
    )
    assert all(allowed)
    assert (game.settle().phase, move_count(game)) == ("playing", 1)


def test_a_press_in_the_very_corner_of_a_square_counts(phone):
    def corner(square):
        box = phone.box(cell(square))
        return {"x": box["left"] + 0.2, "y": box["top"] + 0.2}

    phone.press("Buoy")
    phone.touch("Start", corner((3, 4)))
    phone.touch("End")
    for kind in ("Pressed", "Released"):
        phone.mouse(kind, corner((9, 9)))
    assert phone.where("buoy") == {(3, 4), (9, 9)}


def double_press(page, point, *, touch):
    """The page's time stamps come from the events, so a slow machine cannot part the two."""
    start, phase = time.time() - 1, page.phase
    for count in (1, 2):
        for step, kind in enumerate(("Start", "End") if touch else ("Pressed", "Released")):
            stamp = {"timestamp": start + 0.1 * count + 0.02 * step}
            if touch:
                points = [] if step else [point]
                page.cdp(
                    "Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=points, **stamp
                )
            else:
                mouse = {"button": "left", "clickCount": count, **point, **stamp}
                page.cdp("Input.dispatchMouseEvent", type=f"mouse{kind}", **mouse)
        until(lambda: page.phase != phase)
        page.settle().next_frame()


def centre(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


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
    button = centre(phone.box("#panel [data-key$=new-game]"))
    phone.press("Take back")
    double_press(phone, button, touch=True)
    assert phone.phase == "lost"


def test_an_arrow_key_finds_the_board_when_nothing_has_the_focus(page):
    page.keys(Keys.DOWN, Keys.DOWN)
    assert page.focus == (0, 1)
