import pytest
from selenium.webdriver import Keys

from .page import LAPTOP, PHONE, TABLET, cell


def overflow(page, selector):
    return page.js(
        "const e = document.querySelector(arguments[0]);"
        "return [e.scrollWidth > e.clientWidth, e.scrollHeight > e.clientHeight]",
        selector,
    )


def is_turned(page):
    return page.box(cell((1, 0)))["top"] > page.box(cell((0, 0)))["top"]


def assert_controls_in_reach(page, height):
    assert overflow(page, "html") == [False, False]
    assert page.box("[role=timer]")["top"] >= 0
    assert page.box("#pad")["bottom"] <= height


@pytest.mark.parametrize("touch", [True, False])
def test_every_level_fits_a_phone_s_width(page, touch):
    page.resize(PHONE, touch=touch)
    for level in ("easy", "medium", "hard"):
        page.choose("level", level)
        assert not overflow(page, "#viewport")[0]
        assert_controls_in_reach(page, PHONE[1])
        last = max(page.squares())
        page.point(last)
        assert page.box(cell(last))["bottom"] <= page.box("#pad")["top"]
        assert page.box(cell(last))["width"] >= 20


@pytest.mark.parametrize("size", [LAPTOP, (1366, 625), TABLET])
def test_the_whole_game_fits_without_scrolling_to_its_end(page, size):
    page.resize(size)
    for level in ("easy", "medium", "hard"):
        page.choose("level", level)
        page.click((0, 0))
        assert overflow(page, "#viewport") == [False, False]
        page.lose()
        assert overflow(page, "#viewport") == [False, False]
        assert_controls_in_reach(page, size[1])


def test_hard_turns_on_a_phone_and_only_the_view_does(phone):
    phone.choose("level", "hard")
    phone.tap((20, 3))
    before = phone.squares()
    assert (is_turned(phone), phone.saved().board.first) == (True, (20, 3))
    phone.js("document.querySelector(arguments[0]).focus()", cell((5, 5)))
    phone.keys(Keys.DOWN, Keys.DOWN, Keys.RIGHT)
    assert phone.focus == (7, 6)
    phone.resize((844, 390), touch=True)
    assert (is_turned(phone), phone.squares(), phone.phase) == (False, before, "playing")
    phone.keys(Keys.DOWN)
    assert phone.focus == (7, 7)
    assert_controls_in_reach(phone, 390)


def test_a_cue_at_the_edge_does_not_make_the_board_scroll(page):
    page.paste("9x9:4,8,u800000000000000000000")
    assert list(page.squares("data-start")) == [(4, 8)]
    page.js("for (const running of document.getAnimations()) running.currentTime = 450")
    assert overflow(page, "#viewport") == [False, False]


@pytest.mark.parametrize("size", [(320, 568), PHONE, (390, 844), (740, 360), LAPTOP])
def test_starting_and_pausing_move_nothing_and_the_bar_fits(page, size):
    def boxes():
        return [page.box(part) for part in ("#board", "#play", "#hint", "#new-game", "#pad")]

    page.resize(size)
    before = boxes()
    page.press("Play")
    assert boxes() == before
    page.press("Pause")
    page.js("clock.textContent = '1:00:00'")
    assert page.box("#board") == before[0]
    assert page.box("#new-game")["right"] <= size[0]


def test_a_hint_does_not_move_the_squares(phone):
    phone.tap((8, 8))
    before = phone.box("#board")
    phone.press("Hint", "Hint")
    assert phone.box("#board") == before


def test_a_large_board_scrolls_inside_the_page(phone):
    phone.custom(100, 100, 2000)
    phone.tap((99, 99))
    assert (overflow(phone, "#viewport"), phone.state((99, 99))) == ([True, True], "0")
    assert_controls_in_reach(phone, PHONE[1])
    phone.reload().press("Play")
    assert phone.box(cell((99, 99)))["right"] <= PHONE[0]


def test_the_last_move_stays_in_sight_through_a_turn_and_a_zoom(phone):
    def is_in_sight():
        square, viewport = phone.box(cell((28, 8))), phone.box("#viewport")
        return viewport["top"] <= square["top"] and square["bottom"] <= viewport["bottom"]

    phone.choose("level", "hard")
    phone.tap((28, 8))
    phone.resize((740, 360), touch=True)
    phone.resize(PHONE, touch=True)
    assert is_in_sight()
    phone.press("Menu", "Larger", "Larger", "Close")
    assert is_in_sight()


def test_a_finished_medium_board_stays_whole_beside_its_stats(phone):
    phone.tap((8, 8))
    phone.lose()
    phone.press("Stats")
    assert overflow(phone, "#viewport") == [False, False]


def test_square_size_is_adjustable_and_remembered(phone):
    def size():
        return phone.box(cell((0, 0)))["width"]

    fitted = size()
    phone.press("Menu", "Larger")
    larger = size()
    phone.reload()
    assert size() == larger > fitted
    phone.press("Menu", "Fit")
    assert size() == fitted
    phone.press("Smaller")
    assert size() < fitted


@pytest.mark.parametrize(
    "size", [(683, 384), (320, 568)], ids=["a laptop at 200%", "a small phone"]
)
def test_a_cramped_screen_keeps_every_control(page, size):
    page.resize(size)
    page.click((0, 0))
    page.press("Hint", "Hint", "Do it")
    assert_controls_in_reach(page, size[1])
    page.lose()
    page.press("Review")
    assert overflow(page, "html") == [False, False]
    assert not overflow(page, "#panel")[0]
    page.press("Back to game", "Try again", "Menu", "Settings", "Close")
    assert page.phase == "ready"


def test_the_theme_follows_the_system_unless_it_is_set(page):
    def is_dark():
        return (
            page.js("return getComputedStyle(document.documentElement).backgroundColor")
            == "rgb(10, 26, 36)"
        )

    assert not is_dark()
    page.media(prefers_color_scheme="dark")
    assert is_dark()
    page.setting("theme", "light")
    page.reload()
    assert not is_dark()


def test_the_classic_look_says_flag_everywhere(game):
    game.setting("look", "classic")
    game.click((0, 0), "right")
    assert game.text("#buoy").split() == ["Flag", "1/6"]
    assert game.find(cell((0, 0))).accessible_name.startswith("flag")
    game.click((0, 0), "right")
    game.click((4, 2), "right")
    game.press("Hint")
    assert "crossed flag" in game.panel
    game.press("Menu", "How to play")
    assert "buoy" not in game.text("body").lower()


def test_reduced_motion_stops_the_ripple(game):
    game.media(prefers_reduced_motion="reduce")
    game.win()
    assert (game.phase, game.js("return document.getAnimations().length")) == ("won", 0)


def test_words_that_are_on_show_follow_a_change_of_look(game):
    for square in [(0, 0), (0, 1)]:
        game.click(square, "right")
    game.click((1, 1))
    assert "wrong buoy" in game.panel
    game.setting("look", "classic")
    assert "wrong flag" in game.panel
