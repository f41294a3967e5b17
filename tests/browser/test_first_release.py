"""The first release itself, and this one, on one origin."""

import shutil

import pytest

from minesweeper import write
from tests.first_release import COMMIT, build_first_release

from .boards import BOARD, MINE, SAFE
from .conftest import new_tab
from .test_keeping import front


def test_this_release_opens_all_that_it_stored_and_its_open_tab_destroys_nothing(
    on_host, site, tmp_path
):
    if not (first := build_first_release(tmp_path / "first")):
        pytest.skip(f"this copy of the project lacks commit {COMMIT}")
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
