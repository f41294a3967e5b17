"""Whose the stored game is: each change in the table, brought about as a player would."""

import pytest

from minesweeper import write
from minesweeper.app.games.stored_games import OWNER_AFTER
from tests.browser.boards import BOARD

from .tab import Tab


def keep(tab, on, *, elsewhere):
    tab.send("configure", preferences={"keep": on}, byOtherTab=elsewhere)


def kept_elsewhere(tab):
    tab._app._session.stored.keep = False  # as if it had been off, without that change's own effect
    keep(tab, True, elsewhere=True)


def passed_over(tab):
    Tab(tab.stored).deal()
    tab.catch_up()


CHANGES = {
    "kept-elsewhere": kept_elsewhere,
    "passed-over": passed_over,
    "played-here": lambda tab: tab.move(BOARD.first),
    "taken": lambda tab: keep(tab, False, elsewhere=False),
}
WAY_TO = {"ours": [], "theirs": [kept_elsewhere], "waiting": [passed_over]}


@pytest.mark.parametrize(("before", "change"), OWNER_AFTER)
def test_only_its_owner_touches_the_stored_game(before, change):
    tab = Tab()
    tab.load(write(BOARD, "link"))
    stored = tab._app._session.stored
    for step in WAY_TO[before]:
        step(tab)
    assert stored.owner == before
    CHANGES[change](tab)
    is_ours = change in ("played-here", "taken")
    assert stored.owner == OWNER_AFTER[before, change]
    assert (tab.reply["saving"] != "leave", bool(stored.waiting)) == (
        is_ours,
        change == "passed-over",
    )
