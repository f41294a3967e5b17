"""Which links carry a time to beat, and what a link to the daily board is."""

import pytest

from minesweeper import write
from minesweeper.dealing.daily import daily_board
from minesweeper.formats import link
from minesweeper.formats.source import Text

from .examples import BOARD
from .stored import stored_by
from .tab import Tab, play_daily

DATE = "2027-01-01"


def time_in(tab, **subject):
    timed = tab.send("share", **subject)["links"]["timed"]
    return timed and link.read_challenge(Text(timed)).time_to_beat


def daily_time(tab):
    return link.read_challenge(Text(tab.send("today")["today"]["share"]["link"])).time_to_beat


def times_of_last_game(tab):
    """From the result, from its review, and after a reload from Records and from their review."""
    times = [time_in(tab)]
    tab.send("review")
    times.append(time_in(tab))
    back = Tab(tab.stored)
    id = back.view["lastGame"]
    times.append(time_in(back, id=id))
    back.send("review", id=id)
    return {*times, time_in(back)}


def test_a_win_s_time_can_be_shared_from_everywhere():
    tab = Tab()
    play_daily(tab, DATE, win=True)
    time = tab.view["clock"]
    assert times_of_last_game(tab) == {time} == {daily_time(Tab(tab.stored))}


@pytest.mark.parametrize("first", ["won", "lost", "dropped"])
@pytest.mark.parametrize("origin", ["daily", "shared", "dealt"])
def test_a_replayed_board_has_no_time_to_share(origin, first):
    tab = Tab(keep=False)
    tab.choose(level="easy")
    if origin == "dealt":
        board = tab.deal().board
    else:
        board = daily_board(DATE, "easy") if origin == "daily" else BOARD
        tab.load(write(board, "link"))
        tab.move(tab.start)
    {"won": tab.win, "lost": tab.lose, "dropped": lambda: tab.send("new-game")}[first]()
    tab = Tab(tab.stored)
    tab.load(write(board, "link"))
    tab.move(tab.start)
    tab.win()
    assert times_of_last_game(tab) == {None}


def test_a_second_attempt_does_not_change_the_daily_s_time():
    tab = Tab()
    play_daily(tab, DATE, win=False)
    play_daily(tab, DATE, win=True)
    assert daily_time(tab) is None


def test_a_board_that_the_first_release_kept_is_known_by_its_replay():
    tab = Tab(stored_by("v1"))
    links = tab.send("share", id=tab.records()["bests"][0]["id"])["links"]
    assert "played it before" in tab.confirm(tab.load(links["timed"]), yes=True)["notice"]


def test_a_game_whose_replay_has_gone_says_so():
    assert "not kept" in Tab().send("share", id="1")["error"]


def test_a_link_to_today_s_daily_is_the_daily():
    tab, fragment = Tab(), link.write(daily_board(DATE, "easy"), 60_000)
    assert "Shared" in tab.send("link", fragment=fragment, today="2027-01-03")["view"]["caption"]
    tab.send("link", fragment=fragment, today=DATE)
    assert tab.view["caption"] == f"Daily {DATE} · Beat 01:00.00"
    squares = tab.move(tab.start)["view"]["squares"]
    reply = tab.send("link", fragment=fragment)
    assert ("ask" in reply, tab.view["squares"]) == (False, squares)
    assert "1 day in a row" in tab.win()["facts"]


@pytest.mark.parametrize("when", ["before", "once chosen", "midway"])
@pytest.mark.parametrize("plays_on", [False, True])
def test_a_board_that_was_seen_in_a_replay_gives_no_unassisted_win(when, plays_on):
    friend = Tab()
    play_daily(friend, DATE, win=True)
    replay = friend.send("export", format="rawvf")["file"]["text"]
    tab = Tab()
    if when != "before":
        tab.send("daily", date=DATE, level="easy")
    if when == "midway":
        tab.move(tab.start)
    tab.load(replay)
    if plays_on:
        tab.send("try-it")
        tab.send("play-on")
    tab = Tab(tab.stored)
    if "ask" in (reply := tab.send("daily", date=DATE, level="easy")):
        tab.confirm(reply, yes=True)
    if "start" in tab.view:
        tab.move(tab.start)
    assert "with help" in tab.win()["share"]["text"]
    assert times_of_last_game(tab) == {None} == {daily_time(tab)}
