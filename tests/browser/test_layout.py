import pytest
from selenium.webdriver import Keys

from .fit import misfits, overflow
from .fonts import with_fonts
from .page import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, TABLET, cell, centre, until
from .tour import tour


def is_turned(page):
    return page.box(cell((1, 0)))["top"] > page.box(cell((0, 0)))["top"]


def assert_controls_in_reach(page, height):
    assert overflow(page, "html") == [False, False]
    assert page.box("[role=timer]")["top"] >= 0
    assert page.box("#pad")["bottom"] <= height


@pytest.mark.parametrize("touch", [True, False])
def test_every_level_is_whole_on_a_phone(page, touch):
    page.resize(PHONE, touch=touch)
    for level, least in {"easy": 38, "pocket": 34, "medium": 22, "hard": 18}.items():
        page.choose("level", level)
        page.press("Play")
        assert (page.in_sight(*page.squares()), page.square_size >= least) == (True, True), level
        assert_controls_in_reach(page, PHONE[1])
        height = page.box("#board")["height"]
        page.press("New game")
    assert height >= 0.78 * PHONE[1]


@pytest.mark.parametrize(
    ("size", "turned"),
    [
        (PHONE, "hard"),
        (TABLET, "hard"),
        ((667, 375), "pocket"),
        ((568, 320), "pocket"),
        (LAPTOP, "pocket"),
        ((1920, 1080), "pocket"),
    ],
    ids=str,
)
def test_a_board_lies_the_way_that_gives_larger_squares(page, size, turned):
    page.resize(size)
    for level in ("pocket", "medium", "hard"):
        page.choose("level", level)
        assert is_turned(page) == (level == turned)


def test_every_square_keeps_its_column_whatever_is_drawn_on_it(game):
    game.press("Hint", "Explain")
    assert len({game.box(cell(square))["x"] for square in game.squares()}) == 8


def test_level_deal_and_the_invitations_show_only_between_games(phone):
    def showing():
        return [phone.find(f"#{id}").is_displayed() for id in ("level", "deal", "voyage", "today")]

    assert all(showing())
    phone.tap((8, 8))
    assert not any(showing())
    assert phone.text("#title").split("\n\n")[-2:] == ["Medium", "No guessing"]
    phone.lose()
    assert all(showing())
    phone.find("#today").click()
    assert until(lambda: phone.button("Pocket"))


def test_where_today_has_no_room_the_menu_wears_its_dot(phone):
    def has_dot():
        return phone.js("return getComputedStyle(menu, '::after').content") != "none"

    assert not has_dot()
    phone.choose("level", "hard")
    assert (phone.find("#today").is_displayed(), has_dot()) == (False, True)
    phone.press("Menu", "Today", "Easy")
    phone.tap(*phone.squares("data-start"))
    phone.win()
    phone.choose("level", "hard")
    assert (phone.find("#today").is_displayed(), has_dot()) == (False, False)


def test_closing_custom_s_form_keeps_the_level_and_the_result(page):
    page.click((8, 8))
    page.lose()
    page.choose("level", "custom")
    page.press("Close")
    assert (page.find("#level").get_property("value"), page.panel[:8]) == ("medium", "Mine hit")


def test_after_a_reload_the_last_game_s_review_is_one_tap_away(phone):
    phone.tap((8, 8))
    phone.lose()
    phone.reload().press("Last game")
    assert phone.panel.startswith("Move 1 of 2")


def test_dialogs_and_controls_keep_out_of_the_unsafe_areas(phone):
    phone.cdp("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
    phone.press("Menu", "How to play")
    for part in ("dialog", "header", "#foot"):
        assert 47 <= phone.box(part)["top"] < phone.box(part)["bottom"] <= PHONE[1] - 34


@pytest.mark.parametrize("size", [SMALL_PHONE, (568, 320)], ids=str)
def test_in_every_view_controls_are_44_px_and_nothing_is_cut(blank, size):
    blank.before_load(with_fonts())
    blank.resize(size, touch=True)
    found = {view: misfits(blank) for view in tour(blank)}
    assert {view: parts for view, parts in found.items() if parts} == {}


@pytest.mark.parametrize("size", [LAPTOP, (1366, 625), (1920, 1080)])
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


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, (390, 844), SIDEWAYS, LAPTOP])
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


def test_words_that_are_on_show_follow_a_change_of_look(game):
    for square in [(0, 0), (0, 1)]:
        game.click(square, "right")
    game.click((1, 1))
    assert "One buoy was" in game.panel
    game.setting("look", "classic")
    assert "One flag was" in game.panel


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, (360, 740), (568, 320), SIDEWAYS], ids=str)
def test_level_and_deal_cover_no_square_of_a_fresh_board_and_a_start_moves_none(blank, size):
    blank.before_load(with_fonts())
    blank.resize(size, touch=True)
    phone = blank.visit()
    for level in ("easy", "pocket", "medium", "hard", "custom"):
        phone.custom(14, 22, 40) if level == "custom" else phone.choose("level", level)
        before = phone.box("#board")
        assert phone.in_sight(*phone.squares()) or phone.find("#map").is_displayed(), level
        assert level == "custom" or not phone.find("#map").is_displayed(), level
        assert misfits(phone) == [], level
        phone.tap(centre(phone.box(cell((0, 0)))) if level != "custom" else centre(before))
        assert (phone.phase, phone.box("#board")) == ("playing", before), level
        phone.press("New game")


@pytest.mark.parametrize("size", [(568, 280), (568, 320), (640, 300), SIDEWAYS], ids=str)
def test_an_ending_is_whole_on_a_short_screen(phone, size):
    phone.resize(size, touch=True)
    phone.tap((8, 8))
    phone.lose()
    until(lambda: phone.text("[data-ending]"))
    assert (overflow(phone, "#panel"), overflow(phone, "html")) == ([False, False], [False, False])


@pytest.mark.parametrize("size", [SMALL_PHONE, (320, 460)], ids=str)
def test_a_drill_s_panel_leaves_its_spare_room_to_the_squares(phone, size):
    phone.resize(size, touch=True)
    phone.press("Menu", "Voyage", "Train")
    for _ in range(3):
        assert (phone.square_size >= 30, phone.in_sight(*phone.squares())) == (True, True)
        phone.tap(max(phone.where("closed")))
        phone.press("Next drill")
