"""Replays of other programs, pasted positions and the editor."""

from selenium.webdriver.common.keys import Keys

from tests.engine.recordings import FILES, NAME
from tests.engine.stored import records_in

from .page import until

POINTER_SQUARE = """
    const { x, y, width } = document.getElementById('pointer').getBoundingClientRect();
    const { dataset } = document.elementFromPoint(x + width / 2, y + width / 2);
    return [Number(dataset.x), Number(dataset.y)];
"""


def test_one_of_several_replays_is_picked_and_watched(page):
    before = page.reload().all_stored()
    page.drop({"a.rmv": FILES["rmv 1"], "cut.avf": FILES["avf"][:60]})
    until(lambda: "too soon" in page.text("dialog"))
    assert "Lost at 00:02.50" in page.text("dialog")
    page.find("dialog li button").click()
    until(lambda: NAME in page.panel)
    page.press("Step forward", "Step forward")
    assert "00:00.50" in page.panel
    assert page.js(POINTER_SQUARE) == [0, 0]
    assert page.find("#pointer").get_attribute("class") == "right"
    page.choose("speed", "4")
    page.press("Watch")
    until(lambda: page.where("hit") and page.button("Watch"))
    assert (page.js(POINTER_SQUARE), "00:02.50" in page.text("#review")) == ([3, 3], True)
    page.press("Back to game", "Menu", "Load", "Chosen files")
    assert "a.rmv" in page.text("dialog")
    assert not page.find("#pointer").is_displayed()
    assert records_in(page.stored("records")).entries() == {}
    assert page.all_stored().keys() == before.keys() | {"sea-mines:records"}


def test_a_pasted_position_is_counted_corrected_and_shared(page):
    page.paste("> ?????\n> ?211?\n> 1101?\n> 0001?")
    until(lambda: "from 3 to 4" in page.text("dialog"))
    page.press("2")
    page.find(".canvas button").click()
    assert page.find(".canvas button").accessible_name == "2, row 1, column 1"
    page.keys("1")
    page.find("input[name=mines]").send_keys("3", Keys.ENTER)
    until(lambda: page.text("#caption") == "Position")
    squares = page.squares()
    assert (len(squares), squares[0, 0], squares[1, 1]) == (20, "1", "2")
    page.press("Share")
    link = until(lambda: page.find("dialog input").get_attribute("value"))
    page.press("Close", "Back to game")
    page.js("location.href = arguments[0]", link)
    until(lambda: page.squares() == squares)
