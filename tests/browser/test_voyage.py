"""Puzzles in the page: by touch, mouse and keys."""

import pytest
from selenium.webdriver import Keys

from minesweeper import read, voyage, write

from .page import cell, centre, until
from .puzzles import EVERY_RULE, provably_safe, solve

FIRST = voyage()[0].puzzles[0]


def open_link(page, puzzle):
    page.visit(write(puzzle, "link").strip())
    until(lambda: page.phase == "playing")
    return page.settle()


def lit(page):
    return page.js("return document.querySelectorAll('#clues .tint').length")


def test_a_newcomer_slips_solves_and_comes_back_to_the_next_puzzle(phone):
    phone.press("Voyage", "Puzzle 1")
    assert (phone.phase, phone.clock, phone.where("closed") & FIRST.given) == ("playing", "", set())
    phone.tap(mine := min(FIRST.mines))
    assert (phone.state(mine), mine in phone.squares("data-mark")) == ("closed", True)
    assert phone.text("[data-coach]")
    solve(phone, FIRST, phone.tap)
    assert phone.find("[data-ending]").get_attribute("data-stars") == "2"
    phone.visit().press("Voyage: First Waters 2")
    assert phone.text("#caption") == "First Waters 2"


def test_a_reload_comes_back_to_the_puzzle_and_back_to_the_game(game):
    before = game.squares()
    game.press("Menu", "Voyage", "Puzzle 9")
    game.click(min(game.where("closed")), "right")
    squares = game.squares()
    game.reload()
    until(lambda: game.squares() == squares)
    game.driver.back()
    until(lambda: game.phase == "paused")
    game.press("Play")
    assert (game.squares(), game.js("return location.hash")) == (before, "")


def test_the_largest_puzzle_fits_a_phone_whole_and_holds_still(blank_phone):
    phone = open_link(blank_phone, EVERY_RULE)
    board, totals = phone.box("#board"), phone.box("#board-layer")
    assert (EVERY_RULE.width, phone.square_size >= 34) == (9, True)
    assert (totals["left"] >= 0, totals["top"] >= 48, totals["right"] <= 360) == (True,) * 3
    assert phone.where("land") == EVERY_RULE.land
    phone.tap(max(EVERY_RULE.mines))
    for _ in range(5):
        assert (phone.box("#board"), phone.in_sight(*phone.squares())) == (board, True)
        phone.press("Hint")


def test_totals_light_their_squares_by_touch_and_stay_lit(blank_phone):
    phone = open_link(blank_phone, EVERY_RULE)
    for count, total in enumerate(["#clues button", ".zones button"], 1):
        phone.tap(centre(phone.box(total)))
        assert (lit(phone), phone.find(total).get_attribute("aria-pressed")) == (count, "true")
    phone.tap(provably_safe(phone, EVERY_RULE)[0])
    assert (lit(phone), phone.find("#stars .stars").accessible_name) == (0, "Stars: 3 of 3")


def test_a_zone_s_total_on_the_board_lights_it_and_costs_nothing(blank_phone):
    phone = open_link(blank_phone, EVERY_RULE)
    phone.tap(centre(phone.box("#clues b")))
    assert (lit(phone), phone.find("#stars .stars").accessible_name) == (1, "Stars: 3 of 3")


def test_the_pointer_lights_a_clue_while_it_is_there(blank):
    page = open_link(blank, FIRST)
    page.mouse("Moved", min(page.where(*"12345678")))
    assert lit(page) == 1
    page.mouse("Moved", min(page.where("closed")))
    assert lit(page) == 0


@pytest.mark.parametrize(
    ("chapter", "selector", "name"),
    [
        (1, "[data-state=land]", "land, "),
        (2, "[data-state=fog]", "fog, "),
        (3, "#clues button", ", total "),
        (4, ".zones button", "Zone 1, total "),
        (5, "[data-state=lighthouse]", "lighthouse, "),
    ],
)
def test_each_kind_has_a_spoken_name_and_keys_reach_it(blank, chapter, selector, name):
    puzzle = voyage()[chapter].puzzles[0]
    page = open_link(blank, puzzle)
    assert name in page.find(selector).accessible_name
    page.js("document.querySelector(arguments[0]).focus()", selector)
    page.keys(Keys.ENTER)
    assert lit(page) == (chapter > 2)
    assert page.js("return document.activeElement.matches(arguments[0])", selector)

    def by_keys(square):
        page.js("document.querySelector(arguments[0]).focus()", cell(square))
        page.keys(Keys.ENTER)

    solve(page, puzzle, by_keys)
    assert "Stars: 3 of 3" in page.announcements()[-1]


def test_endless_plays_on_and_a_set_is_handed_out(page):
    page.press("Voyage", "Endless", "Lines")
    page.choose("side", "6")
    page.press("Play")
    first = read(page.js("return location.hash"))
    assert (first.rules, first.width) == (("fog", "lines"), 6)
    solve(page, first)
    page.press("Next puzzle")
    assert (page.phase, read(page.js("return location.hash")) != first) == ("playing", True)
    page.press("Menu", "Voyage", "Endless")
    page.find("dialog summary").click()
    page.choose("count", "3")
    page.press("Make its link")
    page.driver.get(until(lambda: page.find("#share-dialog input")).get_attribute("value"))
    until(lambda: page.text("#caption") == "Puzzle 1 of 3")


def test_a_solved_puzzle_is_celebrated(page):
    first = voyage()[0].puzzles[0]
    page.paste(write(first, "link"))
    page.js(
        "const look = () => window.celebrated ||= Boolean(document.getElementById('confetti'));"
        "new MutationObserver(look).observe(document.body, {childList: true, subtree: true})"
    )
    solve(page, first)
    assert until(lambda: page.js("return window.celebrated"), 10)
