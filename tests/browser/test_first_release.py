"""The first release itself, and this one, on one origin."""

import shutil
import time

import pytest

from minesweeper import write
from tests.first_release import COMMIT, build_first_release

from .boards import BOARD, MINE, SAFE
from .conftest import new_tab
from .page import until
from .test_keeping import front
from .test_updates import look_for_update


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    built = build_first_release(tmp_path_factory.mktemp("first"))
    return built or pytest.skip(f"this copy of the project lacks commit {COMMIT}")


def test_an_update_from_it_arrives_whole_and_keeps_the_game(on_host, first, site):
    page = on_host(first, cache_control="max-age=31536000").begin(BOARD)
    page.wait_until_cached()
    before = page.squares()
    page.host.root = site
    assert look_for_update(page)
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True

    def is_updated():
        page.driver.get("about:blank")  # any page of the host would hold the old release in place
        time.sleep(1)
        return page.visit().js("return Boolean(document.querySelector('[value=pocket]'))")

    until(is_updated, 90)
    assert (page.phase, page.squares()) == ("paused", before)
    page.press("Play")
    page.win()
    assert (page.phase, len(page.js_async("return caches.keys()"))) == ("won", 1)


def test_this_release_opens_all_that_it_stored_and_its_open_tab_destroys_nothing(
    on_host, first, site, tmp_path
):
    shutil.copytree(first, tmp_path / "host/old")
    shutil.copytree(site, tmp_path / "host/new")
    old = on_host(tmp_path / "host").visit("old/index.html")
    old.choose("level", "easy")
    old.setting("look", "classic")
    while old.phase != "playing":
        old.press("New game")
        old.click((0, 0))
    old.win()
    old.press("New game")
    old.choose("level", "hard")
    old.click((8, 8))
    old.press("Pause", "Menu", "Records")
    old.choose("records-level", "easy")
    best, squares = old.text("dialog li b"), old.squares()
    old.press("Close")

    new = new_tab(old.driver, old.host, "window").visit("new/index.html")
    assert (new.phase, new.squares(), new.toast) == ("paused", squares, "")
    assert new.button("Flag")
    new.press("Play")
    new.lose()
    new.setting("theme", "dark")
    new.paste(write(BOARD, "link"))
    new.click(BOARD.first)
    new.click(MINE, "right")
    new.click(SAFE)
    new.press("Pause")
    stored = new.all_stored()

    # The player goes back to the old tab, and plays a whole game there.
    front(old).setting("hold", "500")
    old.press("New game")
    while old.phase != "lost":
        if old.phase == "won":
            old.press("New game")
        old.click(min(old.where("closed")))

    front(new).reload()
    assert (new.phase, new.state(MINE), new.state(SAFE)) == ("paused", "buoy", "2")
    assert not [key for key in new.all_stored() if ":aside:" in key]
    assert {key for key in stored if ":replay:" in key} <= new.all_stored().keys()
    assert new.js("return document.documentElement.dataset.theme") == "dark"
    new.press("Menu", "Records")
    new.choose("records-level", "easy")
    new.choose("records-deal", "no-guess")
    assert new.text("dialog li b") == best
    new.press("Review")
    assert "Move 1 of" in new.panel
