"""The daily habit: the streak through a week, late days, par, and what is shared."""

from datetime import date

import pytest

from minesweeper import read
from minesweeper.app.games.timed_game import DailyBoard
from minesweeper.app.records.dailies import board_and_par

from .puzzling import solve
from .tab import Tab, backup_of, play_daily, totals


def day(number):
    return str(date(2027, 1, number))


def page(tab, today, **fields):
    return tab.send("today", today=day(today), **fields)["today"]


def won_days(page):
    return {int(name[-2:]): outcome for name, outcome, _ in page["month"] if outcome}


def play_puzzle(tab, number, today):
    tab.send("daily-puzzle", date=day(number), today=day(today))
    return solve(tab)


def test_a_week_with_a_missed_day_a_flight_and_a_second_device():
    phone, laptop = Tab(), Tab()
    play_daily(phone, day(4), win=True)
    assert (page(phone, 4)["streak"], phone.view["isTodayDone"]) == (1, True)
    assert (page(phone, 5)["streak"], phone.view["isTodayDone"]) == (1, False)
    play_daily(phone, day(5), win=False)
    assert play_puzzle(phone, 5, 5)["remarks"] == ["That makes 2 days in a row!"]
    assert page(phone, 7)["streak"] == 0  # Wednesday was missed
    assert play_puzzle(phone, 6, 7)["remarks"] == ["A late win mends no streak."]
    assert (page(phone, 7)["streak"], phone.view["isTodayDone"]) == (0, False)
    play_daily(phone, day(7), win=True)
    play_puzzle(phone, 8, 8)
    assert page(phone, 7)["streak"] == 1  # a flight west, back into Thursday
    play_daily(laptop, day(9), win=True)
    assert play_daily(phone, day(10), win=True)["facts"][-1] == "1 day in a row"
    for tab, other in [(phone, laptop), (laptop, phone)]:
        tab.load(backup_of(other))
        shown = page(Tab(tab.stored), 10)
        assert (shown["streak"], shown["bestStreak"]) == (4, 4)
        assert won_days(shown) == dict.fromkeys([4, 5, 7, 8, 9, 10], "won") | {6: "late"}


@pytest.mark.parametrize(
    ("begun", "ended", "outcome"), [(4, 5, "won"), (4, 6, "late"), (5, 5, "late")]
)
@pytest.mark.parametrize("kind", ["daily", "daily-puzzle"])
def test_only_what_was_begun_on_its_day_may_end_after_midnight(kind, begun, ended, outcome):
    tab = Tab()
    tab.send(kind, date=day(4), level="easy", today=day(begun))
    tab.move(tab.start) if kind == "daily" else tab.move(tab.where(".")[0], "buoy")
    tab = Tab(tab.stored, today=day(ended))
    tab.send(kind, date=day(4), level="easy")
    if kind == "daily":
        tab.win()
    else:
        tab.move(tab.where("b")[0], "buoy")
        solve(tab)
    assert won_days(page(tab, ended)) == {4: outcome}


def test_the_calendar_reaches_back_and_never_ahead():
    shown = page(Tab(), 4, date="2028-01-01")
    assert (shown["date"], shown["earlier"], shown["later"]) == (day(4), "2026-12-31", None)
    assert [has_come for *_, has_come in shown["month"]] == [True] * 4 + [False] * 27
    assert page(Tab(), 4, date="2026-12-31")["later"] == day(1)


def test_a_first_try_counts_in_the_level_s_records_and_a_second_does_not():
    tab = Tab()
    for _ in range(2):
        play_daily(tab, day(4), win=True)
    assert (totals(tab), len(tab.records()["bests"])) == ((1, 1, 1, 1), 1)
    assert tab.records()["habit"].startswith("Days won: 1")


def test_par_grows_with_the_level():
    pars = [
        board_and_par(DailyBoard(day(4), one))[1] for one in ("easy", "pocket", "medium", "hard")
    ]
    assert (pars, pars[0] > 15_000, pars[-1] < 600_000) == (sorted(set(pars)), True, True)


def test_an_ending_sets_the_time_beside_par_and_the_usual_and_says_one_best_thing():
    tab, endings = Tab(), []
    for number, pace in [(4, 300), (5, 9000), (6, 9000), (8, 9000), (10, 1)]:
        tab.send("daily", date=day(number), level="easy", today=day(number))
        tab.move(start := tab.start)
        tab.move(min(tab.board.mines), "buoy")
        for _ in range(number * 9):  # so that no later game is the most efficient
            tab.move(start, after=1)
        endings.append(tab.win(pace))
    assert [ending["text"] for ending in endings] == [
        "Under par!",
        "That makes 2 days in a row!",
        "That makes 3 days in a row!",
        "That’s today done!",
        "A new best: Time, 3BV/s!",
    ]
    assert [fact.split()[0] for fact in endings[-1]["facts"]] == ["Par", "Your", "1"]


def test_a_shared_result_has_its_lines_and_a_friend_is_told_how_they_compared():
    tab = Tab()
    play_daily(tab, day(3), win=True)
    share = play_daily(tab, day(4), win=True)["share"]
    heading, result, pace, streak = share["text"].split("\n")
    assert (heading, pace) == ("Sea Mines · 2027-01-04", "🟩" * 10)
    assert (result[:16], streak) == ("Easy · Solved in", "🌊🌊🌊🌊🌊⛵⛵ 2 days in a row")
    assert (read(share["link"]), page(tab, 4)["share"]) == (tab.board, share)
    for pace, words in [(50, "You beat"), (200, "behind the")]:
        friend = Tab(today=day(4))
        assert "Beat 00:0" in friend.load(share["link"])["view"]["caption"]
        friend.move(friend.start)
        ending = friend.win(pace)
        assert words in ending["text"] + ending["facts"][0]


@pytest.mark.parametrize("is_daily", [False, True])
@pytest.mark.parametrize("win", [False, True])
def test_an_ending_has_few_actions_in_sight_and_a_loss_one_sentence(is_daily, win):
    tab = Tab()
    ending = (
        play_daily(tab, day(4), win=win)
        if is_daily
        else tab.deal().win()
        if win
        else tab.deal().lose()
    )
    assert len(ending["actions"][0]) == 3
    assert win or (ending["actions"][0][0], ending["text"].count(".")) == ("try-again", 1)


def test_a_win_with_hints_says_what_was_learnt():
    tab = Tab().deal()
    while tab.view["phase"] == "playing":
        tab.send("hint")
    ending = tab.send("report")["view"]["result"]
    assert (ending["text"], ending["insight"]["praise"][:25]) == (None, "You got there, and learnt")
