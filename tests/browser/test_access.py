import re
from itertools import combinations

import pytest
from selenium.webdriver import Keys

from .axe import AXE, VIOLATIONS
from .boards import BOARD, MINE, NUMBER, SAFE
from .page import LAPTOP, PHONE, cell, until
from .tour import tour

LOOKS = [(look, theme) for look in ("harbor", "classic") for theme in ("light", "dark")]
PUT_ON = "Object.assign(document.documentElement.dataset, arguments[0]);"


def test_squares_are_named_by_state_and_place(game):
    game.click(MINE, "right")
    names = [game.find(cell(square)).accessible_name for square in (SAFE, MINE, NUMBER, (2, 2))]
    assert names == [
        "closed, row 1, column 1",
        "buoy, row 2, column 1",
        "2, row 2, column 2",
        "empty, row 3, column 3",
    ]


def test_each_event_is_announced_once(game):
    def said(action, *arguments):
        game.announcements()
        action(*arguments)
        (sentence,) = game.announcements()
        return sentence

    assert said(game.click, (7, 4)) == "Opened 1 square: 1."
    assert said(game.click, MINE, "right") == "Buoy set, 5 left."
    assert said(game.click, (1, 0), "right") == "Buoy set, 4 left."
    assert said(game.click, NUMBER) == "Opened 2 squares."
    assert said(game.keys, "n").startswith("Up left: 2. Up: buoy. Up right: 1. Left: buoy.")
    assert said(game.press, "Buoy") == "A tap now sets a buoy."
    assert re.search(r"lit number: row \d, column \d", said(game.press, "Hint"))
    assert said(game.press, "Pause") == "Paused."
    game.press("Play", "Open")
    assert said(game.click, (4, 1)).startswith("Mine hit at 00:")
    game.press("Take back")
    game.announcements()
    game.win()
    assert [sentence[:6] for sentence in game.announcements()][-2:] == ["Opened", "Solved"]
    assert said(game.press, "New game") == "New game."


def test_focus_is_never_lost(game):
    for buttons, focus in [
        (["Menu", "Settings", "Close"], "menu"),
        (["Hint", "Explain", "Do it"], BOARD.first),
        (["New game", "Undo"], (0, 0)),
    ]:
        game.press(*buttons)
        assert game.focus == focus
    game.click(MINE)
    game.click((4, 1))
    for button in ("Review", "Back to game", "Try again"):
        game.press(button)
        assert isinstance(game.focus, tuple)
    game.press("Menu", "How to play")
    game.keys(Keys.ESCAPE)
    assert game.focus == "menu"
    game.press("Menu", "Today", "Easy")
    assert [game.focus] == list(game.squares("data-start"))
    game.press("Menu", "Voyage", "Lesson: Chording")
    assert isinstance(game.focus, tuple)


@pytest.mark.parametrize(
    ("size", "looks"),
    [
        (PHONE, [("harbor", "light"), ("classic", "dark")]),
        (LAPTOP, [("classic", "light"), ("harbor", "dark")]),
    ],
    ids=["phone", "laptop"],
)
def test_axe_finds_nothing_in_any_view(blank, size, looks):
    """The first look is the setting, and gives the words. The other is put on in each view."""
    blank.resize(size)
    blank.before_load(AXE)
    blank.store_settings(look=looks[0][0], theme=looks[0][1], dim=True)
    found = {}
    for view in tour(blank):
        blank.settle()
        for look, theme in reversed(looks):
            for rule in blank.js(PUT_ON + VIOLATIONS, {"look": look, "theme": theme}):
                found[view, look, theme, rule["id"]] = rule["nodes"][0]["html"]
    assert found == {}


@pytest.mark.parametrize("state", ["loading", "failed"])
def test_axe_finds_nothing_before_the_engine_starts(on_host, state):
    page = on_host()
    page.expects_errors = True
    page.before_load(AXE)
    page.host.gate.clear()
    page.host.missing |= {"/engine-"} if state == "failed" else set()
    page.visit(wait=False)
    until(lambda: page.engine == state)
    assert page.js(VIOLATIONS) == []


def luminance(colour):
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(("look", "theme"), LOOKS)
def test_every_number_has_aa_contrast_and_closed_differs_from_open(page, look, theme):
    page.press("Menu", "Settings")
    page.choose("look", look)
    page.choose("theme", theme)
    page.press("Close")
    for forced in ("none", "active"):
        page.media(forced_colors=forced)
        *numbers, (_, closed) = page.js(
            "return [...'123456781', 'closed'].map((state, place) => {"
            " const e = document.querySelectorAll('[role=gridcell]')[place];"
            " e.dataset.state = state; e.toggleAttribute('data-finished', place == 8);"
            " return [getComputedStyle(e).color, getComputedStyle(e).backgroundColor] })"
        )
        assert min(contrast(*colours) for colours in numbers) >= 4.5, forced
        assert all(one != other for one, other in combinations(numbers, 2)), forced
        assert contrast(closed, numbers[0][1]) >= 1.9, forced


def test_forced_colours_still_show_which_of_the_pad_is_pressed(page):
    page.media(forced_colors="active")
    styles = [
        page.button(name).value_of_css_property("border-top-style") for name in ("Open", "Buoy")
    ]
    assert styles == ["double", "solid"]
