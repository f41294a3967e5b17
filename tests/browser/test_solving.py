"""Solve a board, in the page."""

import io

from PIL import Image
from selenium.webdriver.common.keys import Keys

from tests.pictures.boards import encoded
from tests.pictures.small import SMALL_ROWS

from .boards import AMBIGUOUS, SCREENSHOT
from .page import cell, centre, until

STATES = {".": "closed", "b": "buoy"}


def test_a_picture_takes_four_taps_to_a_hint_that_can_be_copied(phone, tmp_path):
    (tmp_path / "stuck.png").write_bytes(SCREENSHOT)
    phone.press("Menu", "Solve a board")
    phone.pick_file(tmp_path / "stuck.png")
    until(lambda: phone.button("All alike"))
    assert list(phone.squares().values()) == [STATES.get(one, one) for one in "".join(SMALL_ROWS)]
    assert (phone.find("#surround canvas").is_displayed(), phone.text("[data-coach]")) == (True, "")
    phone.press("Solve")
    assert phone.text("[data-coach]")
    assert phone.squares("data-mark")
    phone.js("navigator.clipboard.write = async ([item]) => { window.copied = item }")
    phone.press("Copy hint")
    until(lambda: phone.js("return window.copied?.types") == ["image/png", "text/plain"])
    assert "#position=" in phone.js("return copied.getType('text/plain').then(b => b.text())")
    png = phone.js("return copied.getType('image/png').then(b => b.bytes()).then(b => [...b])")
    assert len(Image.open(io.BytesIO(bytes(png))).getcolors(10**6)) > 10


def test_a_pictures_edge_is_dragged_by_a_finger_or_moved_by_a_key(phone):
    phone.drop({"stuck.png": SCREENSHOT})
    until(lambda: phone.button("All alike"))
    width, height = len(SMALL_ROWS[0]), len(SMALL_ROWS)
    x, y = centre(phone.box("#handles [data-side=right]")).values()
    phone.drag(((x, y), (x - 2 * phone.square_size, y)))
    until(lambda: len(phone.squares()) == (width - 2) * height)
    phone.find("#handles [data-side=top]").send_keys(Keys.DOWN)
    until(lambda: len(phone.squares()) == (width - 2) * (height - 1))
    assert "-nrt-" in phone.js("return location.hash")


def test_a_picture_with_no_board_is_refused_with_the_reason(game):
    game.drop({"cat.png": encoded(Image.new("RGB", (300, 200), "tan"))})
    until(lambda: "grid" in game.toast)
    assert game.phase == "playing"


def test_a_wide_position_is_not_turned_and_outlasts_a_reload(phone):
    phone.paste("?" * 14 + "\n" + "1" * 14 + "\n" + "0" * 14)
    before = phone.squares()
    assert phone.reload().squares() == before
    assert phone.box(cell((0, 0)))["y"] == phone.box(cell((13, 0)))["y"]


def test_a_paste_that_cannot_be_true_is_mended_counted_and_given_odds(page):
    page.paste("> ?????\n> ?711?\n> 1101?\n> 0001?")
    assert (page.squares("data-mark"), "row 2, column 2" in page.panel) == (
        {(1, 1): "broken"},
        True,
    )
    page.press("2")
    page.click((1, 1))
    page.press("Solve")
    page.keys("o")
    page.find("input[name=mines]").send_keys("3", Keys.ENTER)
    assert until(lambda: page.squares("data-odds"))[1, 0] == "50"


def test_a_typed_drawing_outlasts_escape_and_a_reload(page):
    page.press("Menu", "Solve a board", "Draw it")
    page.click((0, 0))
    page.keys("2", "F", "x", "b", "?", "1", Keys.LEFT, Keys.DELETE)
    drawn = ["2", "buoy", "closed", "buoy", "closed", "closed"]
    until(lambda: [page.state((x, 0)) for x in range(6)] == drawn and page.focus == (6, 0))
    assert [page.reload().state((x, 0)) for x in range(6)] == drawn
    page.keys(Keys.ESCAPE)
    page.reload().press("Menu", "Solve a board", "Draw it")
    assert [page.state((x, 0)) for x in range(6)] == drawn


def test_the_player_picks_among_readings(page):
    page.paste(AMBIGUOUS)
    choices = page.js("return [...document.querySelectorAll('dialog button.understood')]")
    assert len(choices) > 1
    choices[0].click()
    until(lambda: not page.text("dialog") and len(page.squares()) < 30)
