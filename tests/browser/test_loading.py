"""Replays of other programs."""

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
    page.press("Back to game", "Menu", "Solve a board", "Chosen files")
    assert "a.rmv" in page.text("dialog")
    assert not page.find("#pointer").is_displayed()
    assert records_in(page.stored("records")).entries() == {}
    assert page.all_stored().keys() == before.keys() | {"sea-mines:records"}
