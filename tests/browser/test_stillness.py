"""Nothing moves the board under a finger, and what the words refer to is in sight."""

import pytest

from minesweeper import deal

from .page import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, TABLET, centre, until

SIZES = [SMALL_PHONE, PHONE, (375, 667), (390, 844), SIDEWAYS, (568, 320), TABLET, LAPTOP]
HARD = deal(30, 16, 99, first=(27, 13), seed=3)

# Notes where the board is in every frame, so that a passing jump is seen too.
WATCH = """
window.places = [];
(function look() {
  const {x, y, width} = board.getBoundingClientRect(), place = `${x} ${y} ${width}`;
  if (places.at(-1)?.place !== place) places.push({place, time: performance.now()});
  requestAnimationFrame(look);
})();
new MutationObserver(() => window.phaseAt = performance.now())
  .observe(document.body, {attributeFilter: ['data-phase']})
"""


def moves_of_the_board(page, action, *arguments):
    """The times at which it moved."""
    page.next_frame()
    page.js("places.splice(0, places.length - 1)")
    action(*arguments)
    page.next_frame()
    return [place["time"] for place in page.js("return places")[1:]]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_only_what_the_player_asks_to_see_moves_the_board(blank, size):
    def stays(action, *arguments):
        assert not moves_of_the_board(page, action, *arguments), (action.__name__, arguments)

    def tap_in_place(square):
        page.tap(centre(page.box(f'[data-x="{square[0]}"][data-y="{square[1]}"]')))

    blank.resize(size, touch=True)
    page = blank.visit()
    page.js(WATCH)
    for level in ("hard", "pocket"):
        page.choose("level", level)
        stays(tap_in_place, (4, 7))
        stays(page.press, "Pause")
        stays(page.press, "Play")
        stays(page.keys, "o")  # this brings a message
        stays(page.keys, "o")
        stays(page.press, "Menu")
        stays(page.press, "Close")
        page.press("Hint")
        stays(page.press, "Close")
        while not (ticked := page.where("safe", attribute="data-mark")):
            page.press(
                "Next"
                if page.button("Next") and page.button("Next").get_attribute("class")
                else "Hint"
            )
            assert page.in_sight(*page.squares("data-mark"))
        stays(tap_in_place, min(ticked))
        assert page.panel == "" or page.phase == "won"
        page.press("New game")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_an_ending_waits_and_then_shows_the_whole_board_and_each_panel_s_squares(blank, size):
    blank.resize(size, touch=True)
    page = blank.begin(HARD)
    page.press(*["Zoom in"] * bool(page.button("Zoom in")))
    mine = max(HARD.mines, key=lambda square: -sum(square))
    point = page.point(mine)
    page.js(WATCH)
    page.tap(point)
    until(lambda: page.js("return places.length") > 1)
    assert page.js("return places[1].time - phaseAt") >= 490
    assert page.settle().in_sight(*page.squares())
    page.press("More")
    assert page.in_sight(*page.squares())
    page.press("More", "Why?")
    assert page.in_sight(*page.squares("data-mark"))
    page.press("Next")
    assert page.in_sight(*page.squares("data-mark"))
    page.press("Close", "Review")
    assert page.in_sight(*page.squares("data-mark"))
    assert not moves_of_the_board(page, page.press, "Step forward")


def test_the_board_takes_no_tap_while_it_moves(phone):
    phone.tap((8, 8))
    phone.js(
        "const layer = document.getElementById('board-layer'), animate = layer.animate.bind(layer);"
        "layer.animate = (...given) => {"
        " window.glide = animate(...given); glide.pause(); return glide };"
        "fit.click()"
    )
    point = centre(phone.box("#viewport"))
    phone.touch("Start", point)
    phone.touch("End")
    phone.js("glide.finish()")
    assert phone.settle().move_count == 1


def test_a_lesson_s_corrections_do_not_move_its_board(phone):
    phone.press("Voyage", "Lesson: Just")
    phone.js(WATCH)
    assert not moves_of_the_board(phone, phone.tap, (2, 2))
    assert phone.in_sight(*phone.squares())
