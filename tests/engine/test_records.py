import base64
from random import Random

import pytest

from minesweeper import deal
from minesweeper.app.games.choice import Choice
from minesweeper.app.games.timed_game import TimedGame
from minesweeper.app.records.logbook import Logbook
from minesweeper.app.storage.store import Store
from minesweeper.game import Action, Game

from .tab import Tab


@pytest.fixture
def tab():
    fresh = Tab()
    fresh.choose(level="easy")
    return fresh


def totals(tab, category="easy/no-guess"):
    total = tab.records(category)["total"]
    return total["played"], total["won"], total["streak"], total["bestStreak"]


def backup_of(tab):
    return base64.b64decode(tab.send("backup", date="2027-01-01")["file"]["bytes"]).decode()


def test_totals_streaks_and_bests(tab):
    bests = [tab.deal().win(pace)["best"] for pace in (1000, 100_000, 1)]
    tab.deal().lose()
    tab.deal().win()
    assert bests == [True, False, True]
    assert totals(Tab(tab.stored)) == (5, 4, 1, 3)
    times = [game["seconds"] for game in tab.records()["bests"]]
    assert (len(times), times) == (4, sorted(times))


def test_abandoning_ends_a_streak_unless_it_is_undone_or_no_square_was_open(tab):
    tab.deal().win()
    tab.send("new-game")
    tab.move((0, 0), "buoy")
    tab.send("new-game")
    assert totals(tab) == (1, 1, 1, 1)
    tab.deal().send("new-game")
    assert totals(tab) == (2, 1, 0, 1)
    tab.send("undo")
    assert totals(tab) == (1, 1, 1, 1)
    tab.win()
    assert totals(tab) == (2, 2, 2, 2)


@pytest.mark.parametrize("help", ["hint", "odds", "try-again", "shared", "studied"])
def test_only_unassisted_wins_on_fresh_boards_set_bests(tab, help):
    if help == "shared":
        tab.begin(deal(9, 9, 10, (0, 0), logic="tricky", seed=1))
    elif help == "studied":
        tab.load(tab.deal().send("export", format="mine", date="")["file"]["text"])
        tab.send("leave")
        tab.send("play")
    elif help == "try-again":
        tab.deal().lose()
        tab.send(help)
        tab.move(tab.start)
    else:
        tab.deal().send(help)
    assert not tab.win()["best"]
    assert tab.records()["bests"] == []


def test_one_game_under_a_wrong_clock_does_not_misdate_the_later_ones(tab):
    year, today = 365 * 86_400_000, tab.wall
    for tab.wall in (today + 10 * year, today):
        tab.deal().win()
    years_ahead = [round((game["ended"] - today) / year) for game in tab.records()["recent"]]
    assert years_ahead == [0, 10]


def test_records_open_on_the_kind_of_game_that_is_on_the_table(tab):
    def opened():
        page = tab.send("records")["records"]
        return page["level"], page["grade"], bool(page["grades"])

    tab.choose(logic="gentle")
    assert opened() == ("easy", "gentle", True)
    tab.choose(level="custom", deal="random")
    assert opened() == ("other", "random", False)


def test_grades_are_kept_apart(tab):
    for choice in ({"logic": "gentle"}, {"logic": "tricky"}, {"deal": "random"}):
        tab.choose(**choice)
        tab.deal().win()
    grades = ("no-guess", "gentle", "tricky", "random")
    assert [totals(tab, f"easy/{grade}")[1] for grade in grades] == [0, 1, 1, 1]


def test_the_ten_latest_custom_sizes_keep_a_best(tab):
    for width in range(8, 20):
        tab.choose(level="custom", custom=[width, 8, 14])
        tab.deal().win()
    sizes = [size for size, _, _ in tab.records("other")["custom"]]
    assert sizes == [f"{width}x8x14" for width in range(19, 9, -1)]


def test_a_kept_game_opens_in_review_unless_keeping_is_off(tab):
    tab.deal().win()
    later = Tab(tab.stored)
    assert later.send("review", id=later.records()["bests"][0]["id"])["view"]["scene"] == "review"
    private = Tab(keep=False)
    private.deal()
    assert private.stored == {}
    private.lose()
    assert set(private.stored) == {"records"}


def test_importing_merges_and_importing_twice_changes_nothing(tab):
    tab.deal().win()
    tab.deal().lose()
    other = Tab(wall=tab.wall + 10**6)
    other.choose(level="easy")
    other.deal().win()
    assert other.load(backup_of(tab))["notice"] == "Records imported."
    once = dict(other.stored)
    other.load(backup_of(tab))
    other.load(backup_of(other))
    assert other.stored == once
    assert totals(other) == (3, 2, 1, 1)
    assert all(game["replay"] for game in other.records()["recent"])
    tab.deal().win()
    other.load(backup_of(tab))
    tab.load(backup_of(other))
    assert totals(tab) == totals(other) == (4, 3, 1, 1)


def test_a_damaged_backup_changes_nothing(tab):
    tab.deal().win()
    backup, other = backup_of(tab), Tab()
    for text in (backup[:-9], backup.replace("true", "false", 1)):
        assert "Nothing was imported" in other.load(text)["error"]
    assert "newer" in other.load(backup.replace('"version":', '"version":9', 1))["error"]
    assert other.stored == {}


def test_erasing_leaves_the_game_and_the_choice(tab):
    tab.deal().win()
    tab.deal().send("erase")
    assert set(tab.stored) == {"game", "choice"}
    assert totals(tab) == (0, 0, 0, 0)


def play_daily(tab, date, *, win):
    tab.send("daily", date=date, level="easy")
    tab.move(tab.start)
    return tab.win() if win else tab.lose()


def test_the_daily_offers_to_start_continue_or_start_again(tab):
    def action():
        return tab.send("dailies", date="2027-01-01")["dailies"]["levels"][0]["action"]

    tab.send("daily", date="2027-01-01", level="easy")
    assert action() == "start"
    tab.move(tab.start)
    squares = tab.send("pause")["view"]["squares"]
    assert action() == "continue"
    assert "first attempt" in tab.send("daily", date="2027-01-01", level="hard")["ask"]
    tab.send("daily", date="2027-01-01", level="easy")
    assert (tab.view["phase"], tab.view["squares"]) == ("playing", squares)
    tab.lose()
    assert action() == "repeat"


def test_only_the_first_daily_attempt_counts(tab):
    assert "Mine hit" in play_daily(tab, "2027-01-01", win=False)["daily"]
    tab.wall -= 10**8
    second = play_daily(tab, "2027-01-01", win=True)
    assert (second["daily"], "Only your first attempt" in second["text"]) == (None, True)
    page = tab.send("dailies", date="2027-01-01")["dailies"]
    assert page["levels"][0]["status"].startswith("Mine hit")
    assert page["streak"].startswith("Streak: 0 days")


def test_the_daily_streak_counts_days_in_a_row(tab):
    for date in ("2026-12-28", "2026-12-31", "2027-01-01"):
        result = play_daily(tab, date, win=True)
    assert result["daily"].endswith("Streak: 2 days.")
    streaks = [tab.send("dailies", date=f"2027-01-0{day}")["dailies"]["streak"] for day in (2, 3)]
    assert streaks == ["Streak: 2 days. Best: 2.", "Streak: 0 days. Best: 2."]


def finished_play(level, logic, *, won):
    choice = Choice(level, "no-guess", logic)
    play = TimedGame("0", choice, Game.on(deal(*choice.size, seed=1)))
    play.move(Action.OPEN, play.board.first, 0, 0)
    for square in play.board.grid.unpack(play.board.safe_bits if won else play.board.mine_bits):
        if not play.game.over:
            play.move(Action.OPEN, square, 1234 * len(play.game.moves), 0)
    return play


def test_ten_thousand_games_stay_under_a_megabyte_with_exact_totals():
    rng, store = Random(1), Store()
    logbook = Logbook(store, lambda: "1")
    kinds = [("hard", "any"), ("hard", "tricky"), ("medium", "any"), ("easy", "gentle")]
    plays = [finished_play(*kind, won=won) for kind in kinds for won in (True, False)]
    hard_times, hard_played = [], 0
    for number in range(10_000):
        play = rng.choice(plays)
        play.id, play.clock.banked = f"{number:016x}", play.last_move_time + rng.randrange(10**6)
        logbook.finish(play, 1_800_000_000_000 + number)
        hard_played += play in plays[:2]
        hard_times += [play.clock.banked] * (play is plays[0])
    assert 2 * sum(len(key) + 10 + len(text) for key, text in store.texts.items()) < 900_000
    page = Tab(store.texts).records("hard/no-guess")
    assert (page["total"]["played"], page["total"]["won"]) == (hard_played, len(hard_times))
    assert [round(1000 * game["seconds"]) for game in page["bests"]] == sorted(hard_times)[:10]
    assert all(game["replay"] for game in page["bests"] + page["recent"][:5])
    assert not page["recent"][-1]["replay"]
