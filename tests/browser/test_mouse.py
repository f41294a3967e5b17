import pytest

from .boards import CHORDED, MINE, NUMBER, OTHER_MINE, OTHER_SAFE, SAFE
from .page import cell


def pad(page):
    return [page.button(name).get_attribute("aria-pressed") for name in ("Open", "Buoy")]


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
    assert (game.where("pressed", attribute="class"), game.move_count) == ({SAFE}, 1)
    game.mouse("Released", SAFE)
    assert (game.state(SAFE), game.state(MINE)) == ("2", "closed")
    game.mouse("Pressed", MINE)
    game.mouse("Released", {"x": 5, "y": 5})
    assert game.move_count == 2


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
    assert game.move_count == 4


def test_a_click_from_a_screen_reader_counts(game):
    game.js("document.querySelector(arguments[0]).click()", cell(SAFE))
    assert game.settle().state(SAFE) == "2"
