import pytest
from selenium.webdriver import ActionChains, Keys

from .boards import CHORDED, MINE, NUMBER, OTHER_MINE, OTHER_SAFE, SAFE
from .page import cell, until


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
    assert page.focus == "hint"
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
    assert (game.settle().phase, game.move_count) == ("playing", 1)


def test_an_arrow_key_finds_the_board_when_nothing_has_the_focus(page):
    page.keys(Keys.DOWN, Keys.DOWN)
    assert page.focus == (0, 1)


def test_keys_act_on_the_square_under_the_mouse(game):
    game.click(MINE, "right")
    game.mouse("Moved", OTHER_MINE, "none")
    game.keys("f")
    game.mouse("Moved", SAFE, "none")
    game.keys(Keys.SPACE)
    assert (game.where("buoy"), game.state(SAFE)) == ({MINE, OTHER_MINE}, "2")


def test_keys_do_nothing_until_a_square_is_marked(game):
    game.click(MINE, "right")
    game.mouse("Moved", {"x": 300, "y": 20}, "none")
    game.keys("f")
    assert (game.move_count, has_ring(game, MINE)) == (2, True)


def test_after_an_arrow_keys_act_on_the_ring_wherever_the_mouse_is(game):
    game.click(MINE, "right")
    assert not has_ring(game, MINE)
    game.keys(Keys.UP)
    assert has_ring(game, SAFE)
    game.keys(Keys.SPACE)
    assert (game.state(SAFE), game.state(MINE)) == ("2", "buoy")


def test_a_touch_player_never_sees_the_ring(phone_game):
    phone_game.press("Hint", "Close")
    assert not has_ring(phone_game, phone_game.focus)


def has_ring(page, square):
    return page.find(cell(square)).value_of_css_property("outline-width") == "3px" and (
        page.find(cell(square)).value_of_css_property("outline-style") == "solid"
    )


def test_pressing_buoy_by_key_says_that_enter_still_opens(game):
    game.button("Buoy").send_keys(Keys.ENTER)
    assert "Enter and Space still open: press B" in game.settle().toast


@pytest.mark.parametrize("dialog", ["How to play", "Records"])
def test_a_dialog_scrolls_by_key_as_soon_as_it_opens(page, dialog):
    page.resize((568, 320))
    page.press("Menu", dialog)
    page.keys(Keys.PAGE_DOWN)
    assert until(lambda: page.find("dialog .body").get_property("scrollTop")) > 0


def test_letters_work_on_a_russian_keyboard(game):
    def strike(key, code):
        game.cdp("Input.dispatchKeyEvent", type="keyDown", key=key, code=code)
        game.settle()

    game.mouse("Moved", MINE, "none")
    strike("\N{CYRILLIC SMALL LETTER I}", "KeyB")
    assert game.state(MINE) == "buoy"
    strike("\N{CYRILLIC SMALL LETTER ZE}", "KeyP")
    assert game.phase == "paused"
