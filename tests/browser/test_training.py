"""Lessons, drills and hints as a learner meets them."""

import pytest
from selenium.webdriver import Keys

from minesweeper import SKILLS, Position, drill, odds, write
from minesweeper.grid import grid_of

from .boards import MINE
from .fit import FITS
from .page import SIDEWAYS, cell, until


def provably_safe(page):
    squares = page.squares()
    grid = grid_of(*(side + 1 for side in max(squares)))
    clues = {grid.index(at): int(state) for at, state in squares.items() if state.isdigit()}
    mines = int(page.text("#buoy-count")) + len(page.where("buoy"))
    return [at for at, chance in odds(Position(grid, mines, clues)).items() if chance == 0]


def test_three_lessons_take_a_newcomer_to_a_won_easy_game(phone):
    phone.press("Voyage", "Lesson: Just")
    phone.tap((2, 2))
    assert ("Hold a square" in phone.panel, set(phone.squares("data-mark"))) == (True, {(2, 2)})
    phone.hold((2, 2))
    for way in (["Next stop"], ["Menu", "Voyage", "Lesson: Your first"]):
        phone.press(*way)
        while not phone.button("Next stop"):
            phone.tap(provably_safe(phone)[0])
    assert "won an Easy game" in phone.panel
    phone.press("Play a game")
    assert (len(phone.squares()), phone.phase) == (81, "ready")
    phone.reload().press("Menu", "Voyage")
    assert phone.button("Lesson: A satisfied number (done)")


def test_a_correction_names_the_controls_in_use(page):
    page.press("Voyage", "Lesson: Just")
    assert "Right-click" in page.panel
    page.js("document.querySelector(arguments[0]).focus()", cell((2, 2)))
    page.keys(Keys.ENTER)
    assert "press B" in page.panel


def test_a_hint_links_to_its_lesson(game):
    game.press("Hint", "Lesson: The 1-1")
    assert game.text("#caption") == "Lesson 7 of 14"


def test_an_ending_leads_to_drills_that_begin_with_the_mistake(game):
    game.click(MINE)
    game.press("Practise it")
    assert "from one of your games" in game.panel


def test_rush_counts_down_goes_on_by_itself_and_ends_on_time(phone):
    phone.js(
        "const real = performance.now.bind(performance); window.ahead = 0;"
        "performance.now = () => real() + ahead"
    )
    phone.press("Menu", "Voyage", "Rush")
    until(lambda: phone.text(".countdown").startswith("02:"))
    phone.tap(provably_safe(phone)[0])
    until(lambda: "Open a square" in phone.panel)
    phone.js("ahead = 180000")
    assert "Score 1: your best" in until(lambda: "Time is up" in phone.panel and phone.panel)


@pytest.mark.parametrize("size", [(360, 640), SIDEWAYS], ids=str)
def test_each_frame_and_all_its_marks_are_in_view(phone, size):
    phone.resize(size, touch=True)
    for skill in SKILLS:
        phone.paste(write(drill(skill, seed=1), "mine"))
        phone.keys("hh")
        while True:
            assert len(phone.text("[data-coach]").split()) <= 30
            assert phone.js(FITS)
            assert phone.in_sight(*phone.squares("data-mark"))
            if phone.text("#panel .primary") != "Next":
                break
            phone.press("Next")


def test_certain_odds_are_signs(game):
    game.keys("o")
    figure = "return getComputedStyle(document.querySelector(arguments[0]), '::after').content"
    assert [game.js(figure, f"[data-odds='{odds}']") for odds in (0, 100)] == ["none"] * 2
