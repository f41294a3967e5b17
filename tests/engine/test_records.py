from itertools import product
from random import Random

import pytest

from minesweeper import deal
from minesweeper.app.games import saves
from minesweeper.app.games.choice import Choice
from minesweeper.app.games.timed_game import TimedGame
from minesweeper.app.records.logbook import Logbook
from minesweeper.app.records.replays import Replays
from minesweeper.app.storage.store import Store
from minesweeper.game import Action
from minesweeper.levels import LEVELS, Size

from .examples import finished_play
from .tab import Tab, backup_of, play_daily, totals


@pytest.fixture
def tab():
    fresh = Tab()
    fresh.choose(level="easy")
    return fresh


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
        tab.load(tab.deal().send("export", format="mine")["file"]["text"])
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
    assert other.load(backup_of(tab))["notice"].startswith("Records imported.")
    once = dict(other.stored)
    other.load(backup_of(tab))
    other.load(backup_of(other))
    assert other.stored == once
    assert other.reply["notice"] == "This file has nothing to add to your records."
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


def test_today_tells_how_a_board_stands_and_goes_back_to_one_in_progress(tab):
    def status():
        return tab.send("today")["today"]["boards"][0]["status"]

    tab.send("daily", date="2027-01-01", level="easy")
    assert status().startswith("Par ")
    tab.move(tab.start)
    squares = tab.send("pause")["view"]["squares"]
    assert status() == "Started"
    assert "first try" in tab.send("daily", date="2027-01-01", level="hard")["ask"]
    tab.send("daily", date="2027-01-01", level="easy")
    assert (tab.view["phase"], tab.view["squares"]) == ("playing", squares)
    tab.lose()
    assert status() == "Lost"


def test_only_the_first_daily_attempt_counts(tab):
    assert "Mine hit" in play_daily(tab, "2027-01-01", win=False)["share"]["text"]
    tab.wall -= 10**8
    second = play_daily(tab, "2027-01-01", win=True)
    assert (second["share"], "Only your first try" in second["notes"][-1]) == (None, True)
    page = tab.send("today")["today"]
    assert (page["boards"][0]["status"], page["streak"]) == ("Lost", 0)


def test_the_daily_streak_counts_days_in_a_row(tab):
    for date in ("2026-12-28", "2026-12-31", "2027-01-01"):
        result = play_daily(tab, date, win=True)
    assert result["share"]["text"].endswith("2 days in a row")
    pages = [tab.send("today", today=f"2027-01-0{day}")["today"] for day in (2, 3)]
    assert [(page["streak"], page["bestStreak"]) for page in pages] == [(2, 2), (0, 2)]


def size_of(texts):
    """In bytes, as browsers count them."""
    return 2 * sum(len("sea-mines:" + key + text) for key, text in texts.items())


def test_ten_thousand_games_stay_under_a_megabyte_with_exact_totals():
    rng, store = Random(1), Store()
    logbook = Logbook(store)
    kinds = [("hard", "any"), ("hard", "tricky"), ("medium", "any"), ("easy", "gentle")]
    plays = [finished_play(*kind, won=won) for kind in kinds for won in (True, False)]
    hard_times, hard_played = [], 0
    for number in range(10_000):
        play = rng.choice(plays)
        play.id, play.clock.banked = f"{number:016x}", play.last_move_time + rng.randrange(10**6)
        logbook.finish(play, 1_700_000_000_000 + number, "2027-01-01")
        hard_played += play in plays[:2]
        hard_times += [play.clock.banked] * (play is plays[0])
    assert size_of(store.texts) < 790_000
    page = Tab(store.texts).records("hard/no-guess")
    assert (page["total"]["played"], page["total"]["won"]) == (hard_played, len(hard_times))
    assert [round(1000 * game["seconds"]) for game in page["bests"]] == sorted(hard_times)[:10]
    assert all(game["replay"] for game in page["bests"] + page["recent"][:5])
    assert not all(game["replay"] for game in page["recent"])


def test_full_records_leave_room_for_replays_and_the_largest_game():
    store, play = Store(), finished_play("hard", "any", won=True)
    logbook = Logbook(store)
    grades = [("no-guess", logic) for logic in ("any", "gentle", "tricky")] + [("random", "any")]
    for number, (_, level, grade) in enumerate(product(range(101), LEVELS, grades)):
        play.id, play.choice = f"{number:016x}", Choice(level, *grade)
        logbook.finish(play, 1_800_000_000_000 + number, "2027-01-01")
    largest = TimedGame.fresh("f" * 16, Choice("custom", "random", custom=Size(100, 100, 2000)))
    largest.move(Action.OPEN, (0, 0), 0, 0)
    largest.moves_text = "o9999.1234" * 10_000
    assert size_of(store.texts | {"game": saves.to_text(largest, 0)}) < 1_000_000
    assert len(store.texts["records"]) < 260_000


def test_a_replay_that_does_not_fit_takes_no_smaller_one_with_it():
    store = Store()
    store.put("records", "")
    replays, small = Replays(store), {f"{number:x}": "x" * 1000 for number in range(20)}
    replays.keep(small | {"be57": "x" * 300_000}, ["be57", *small])
    replays.keep({"b16": "x" * 90_000}, ["be57", "b16", *small])
    assert replays.texts().keys() == {"be57", *small}


def test_the_best_game_s_replay_is_the_last_to_make_room(tab):
    for pace in (1, 1000):
        tab.deal().win(pace)
    for _ in range(10):
        tab.deal().lose()
    spare, page = tab.reply["spare"], tab.records()
    games = page["bests"] + [game for game in page["recent"] if not game["won"]]
    assert spare == [f"replay:{game['id']}" for game in reversed(games)]
    assert Tab(tab.stored, wall=tab.wall).reply["spare"] == spare


@pytest.mark.parametrize("mines", [1, 16])
def test_a_board_won_by_its_first_click_sets_no_best_time(tab, mines):
    tab.choose(level="custom", custom=[5, 5, mines], deal="random")
    while tab.move((2, 2))["view"]["phase"] != "won":
        tab.send("new-game")
    assert (tab.view["result"]["best"], "first click" in tab.view["result"]["notes"][0]) == (
        False,
        True,
    )
    assert tab.send("share")["links"]["timed"] is None
    assert tab.records("other")["custom"] == []


def test_recent_games_say_where_their_boards_came_from(tab):
    play_daily(tab, "2027-01-01", win=False)
    tab.begin(deal(9, 9, 10, (0, 0), logic="tricky", seed=1)).lose()
    tab.send("try-again")
    tab.move(tab.start)
    tab.lose()
    origins = [game["origin"] for game in Tab(tab.stored).records("other")["recent"]]
    assert (origins, tab.records()["recent"][0]["origin"]) == (["again", "shared"], "daily")


def test_a_fresh_board_offers_the_last_finished_game_for_review(tab):
    assert tab.view["lastGame"] is None
    tab.deal().win()
    tab.wall -= 10**9
    tab.deal().lose()
    tab.send("take-back")
    tab.win()
    assert tab.view["lastGame"] is None
    back = Tab(tab.stored)
    review = back.send("review", id=back.view["lastGame"])["view"]
    assert (review["review"]["steps"], review["lastGame"]) == (2, None)
    private = Tab(tab.stored, keep=False)
    private.deal().lose()
    assert private.send("new-game")["view"]["lastGame"] is None
