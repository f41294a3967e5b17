"""What a sheet's words refer to can be found and read, however small the whole board is."""

from math import dist

import pytest

from .page import PHONE, SMALL_PHONE, cell, until

FIRST, FAR_MINE = (4, 8), (29, 13)
HARD = (
    "#board=1-30x16-4x8-v9ra30sp90su4drrn690ilqeqtic9g5adk5o3lmdtf3rkkuk32lvu8asioektpdhp89aq5b4u7"
    "qdjmctrvn8iu1c5vkp8c6j-n-13ec00b5"
)


@pytest.fixture
def lost(blank_phone):
    """A guess at the other end of the board from the only opening."""
    page = blank_phone.visit(HARD)
    until(lambda: page.squares("data-start"))
    page.tap(FIRST)
    page.tap(FAR_MINE)
    until(lambda: page.text("[data-ending]"))
    return page


def framed(page):
    (square,) = page.where("move", attribute="data-mark")
    return square


def shows_figures(page):
    return page.js(
        "return [...document.querySelectorAll('[data-odds]')]"
        ".some(e => getComputedStyle(e, '::after').content != 'none')"
    )


def test_zooming_in_on_a_review_keeps_the_framed_square(lost):
    lost.press("Review", "Zoom in")
    assert (lost.square_size >= 34, framed(lost), lost.in_sight(FIRST)) == (True, FIRST, True)


def test_odds_zoom_in_to_be_read_and_drop_their_figures_when_too_small(lost):
    lost.press("Review", "Step forward", "Odds")
    assert lost.square_size >= 18
    assert (shows_figures(lost), lost.in_sight(framed(lost))) == (True, True)
    lost.press("Whole board")
    assert (lost.square_size < 14, shows_figures(lost)) == (True, False)


def test_odds_in_play_zoom_in_on_the_last_move(phone):
    phone.custom(50, 50, 500)
    phone.tap((25, 25))
    phone.press("Whole board")
    phone.keys("o")
    assert (phone.square_size >= 18, phone.in_sight((25, 25))) == (True, True)


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE])
def test_marks_that_lie_far_apart_are_shown_with_the_squares_beside_them(lost, size):
    lost.resize(size, touch=True)
    lost.press("Why?")
    marks = lost.squares("data-mark")
    beside = [square for square in lost.squares() if min(dist(square, m) for m in marks) <= 2]
    assert (len(marks), lost.in_sight(*beside)) == (2, True)


def test_the_map_fits_in_the_gap_that_a_hint_leaves(blank_phone):
    page = blank_phone.visit("#board=1-10x15-0x7-lqb7pegl4qg95b40t9advqpgpaoa7h-n-005a6285")
    until(lambda: page.squares("data-start"))
    page.tap((0, 7))
    page.hold((2, 6))
    page.press("Hint", "Explain", "Close")
    until(lambda: page.find("#map").is_displayed())
    assert page.box("#map")["top"] > page.box("#board")["bottom"]


def test_a_review_s_sheet_keeps_its_height_from_step_to_step(lost):
    lost.press("Review")
    sheet = lost.box("#panel")
    lost.press("Next mark")
    assert lost.box("#panel") == sheet


def test_a_frame_on_a_large_board_is_drawn_over_the_rows_beside_it(phone):
    phone.custom(40, 40, 250)
    phone.tap(FIRST)
    phone.lose()
    until(lambda: phone.text("[data-ending]"))
    phone.press("Review", "Zoom in")
    box = phone.box(cell(FIRST))

    def picture_of_line(y):
        line = {"x": box["x"] + 4, "y": y, "width": box["width"] - 8, "height": 1, "scale": 1}
        return phone.cdp("Page.captureScreenshot", clip=line)["data"]

    lines = box["top"] - 2, box["bottom"] + 1
    with_frame = list(map(picture_of_line, lines))
    phone.js("delete document.querySelector('[data-mark=move]').dataset.mark")
    assert not set(with_frame) & set(map(picture_of_line, lines))
