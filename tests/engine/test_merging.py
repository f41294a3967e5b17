"""Records from several devices, copies and tabs, under clocks that may be wrong."""

import json
from itertools import count
from random import Random

import pytest

from minesweeper.app.records.tallies import Tally
from minesweeper.app.storage.envelope import StoredFormat

from .stored import RELEASED, records_in, stored_by
from .tab import Tab, backup_of, play_daily, totals

TODAY, DAY = 1_800_000_000_000, 86_400_000
OLD_BACKUP = (RELEASED / "v1" / "backup.json").read_text("utf-8")


def device(stored=None, **options):
    tab = Tab(stored, **options)
    tab.choose(level="easy")
    return tab


def play(tab, results):
    for result in results:
        tab.deal().win() if result == "w" else tab.deal().lose()
    return tab


def results_of(tab):
    """Oldest first."""
    return "".join("lw"[game["won"]] for game in reversed(tab.records()["recent"]))


def in_version_1(data, **outside):
    return StoredFormat(None).write(data, **outside)


@pytest.mark.parametrize("days_later", [30, 300])
def test_a_clock_that_was_once_ahead_does_not_outrank_another_device(days_later):
    first = play(device(wall=TODAY + 365 * DAY), "l")
    first.wall = TODAY
    play(first, "l" * 50)
    second = play(device(wall=TODAY + days_later * DAY), "wwwww")
    second.load(backup_of(first))
    first.wall = second.wall
    first.load(backup_of(second))
    for tab in (first, second):
        assert (totals(tab), results_of(tab)) == ((56, 5, 5, 5), "l" * 45 + "wwwww")


def test_nor_does_one_that_pushed_every_later_date_ahead_in_version_1():
    ahead, backup = TODAY + 365 * DAY, json.loads(OLD_BACKUP)["data"]
    ids = [f"{TODAY // 1000 + number:09x}0000000" for number in range(50)]
    rows = [[id, ahead + at, "9x9x10", False, 100, 1, 2, False] for at, id in enumerate(ids)]
    backup["records"] |= {
        "tallies": {"easy/no-guess": {"a": [51, 51, 0, 0, 0, ahead + 49]}},
        "bests": {},
        "recent": {"easy/no-guess": rows},
    }
    tab = play(device(wall=TODAY + 30 * DAY), "wwwww")
    tab.load(in_version_1(backup, kind="sea-mines-backup"))
    assert (totals(tab), results_of(tab)) == ((56, 5, 5, 5), "l" * 45 + "wwwww")


def test_a_clock_that_is_still_ahead_does_not_outrank_another_device():
    ahead, tab = play(device(wall=TODAY + 365 * DAY), "l"), play(device(), "ww")
    tab.load(backup_of(ahead))
    assert (totals(play(tab, "w")), results_of(tab)) == ((4, 3, 3, 3), "lwww")


def test_one_s_own_older_backup_changes_nothing_after_the_clock_went_back():
    tab = play(device(), "l")
    backup = backup_of(tab)
    tab.wall -= DAY // 2
    before = dict(play(tab, "ww").stored)
    tab.load(backup)
    assert (tab.stored, results_of(tab)) == (before, "lww")


def test_a_clock_that_was_once_ahead_does_not_make_a_first_daily_attempt_the_second():
    first, second = device(wall=TODAY + 365 * DAY), device(wall=TODAY + DAY // 4)
    play_daily(first, "2028-01-15", win=False)
    first.wall = TODAY
    play_daily(first, "2027-01-15", win=False)
    play_daily(second, "2027-01-15", win=True)
    second.load(backup_of(first))
    assert records_in(second.stored["records"]).daily.attempts["2027-01-15/easy"].result == "lost"


def test_custom_sizes_played_under_a_clock_that_was_ahead_make_way_for_a_new_one():
    tab = Tab(wall=TODAY + 365 * DAY)
    for width in range(8, 19):
        tab.wall = TODAY if width == 18 else tab.wall
        tab.choose(level="custom", custom=[width, 8, 14])
        tab.deal().win()
    assert tab.records("other")["custom"][0][0] == "18x8x14"


def test_a_copied_profile_merges_game_for_game_in_both_directions():
    first = play(device(), "wlwl")
    second = play(device(dict(first.stored), wall=TODAY + DAY // 2), "lww")
    early = backup_of(play(first, "wwl"))
    for _ in range(2):
        first.load(backup_of(second))
        second.load(early)
        assert totals(first) == totals(second) == (10, 6, 2, 2)
    play(first, "w").load(backup_of(play(second, "l")))
    assert (totals(first)[:2], len(results_of(first))) == ((12, 7), 12)


def test_a_copy_s_own_games_outlast_a_merge_with_one_that_played_on_for_long():
    first = play(device(), "w")
    second = device(dict(first.stored), wall=TODAY + DAY)
    backup = backup_of(play(first, "lw" * 60))
    play(second, "wwwww")
    for _ in range(2):
        assert "room" not in second.load(backup)["notice"]
        assert totals(second)[:3] == (126, 66, 6)


def test_copies_that_each_play_for_long_lose_no_game_at_any_merge():
    first = play(device(), "wl" * 5)
    second = device(dict(first.stored))
    for games, total in [(150, 310), (110, 530)]:
        for tab in (first, second):
            play(tab, "l" * (games - 1) + "w")
        backup = backup_of(first)
        for _ in range(2):
            first.load(backup_of(second))
            second.load(backup)
            assert totals(first)[0] == totals(second)[0] == total
    assert totals(first)[1] == totals(second)[1] == 9


@pytest.mark.parametrize("seed", range(5))
def test_any_web_of_copies_visits_and_merges_counts_every_game_once(seed):
    rng, visits, ids = Random(seed), count(), count(1)
    copies = [(Tally(), next(visits), {})]
    for _ in range(60):
        at = rng.randrange(len(copies))
        tally, visit, known = copies[at]
        other, _, known_there = rng.choice(copies)
        match rng.choice(["play", "play", "copy", "reload", "merge"]):
            case "play":
                for _ in range(rng.choice([1, 3, 130])):
                    id = f"{next(ids):09x}0"
                    known[id] = rng.choice(["won", "lost", "dropped"])
                    tally.count(f"{visit:x}", id, known[id], TODAY)
            case "copy":
                copies.append((Tally.from_data(tally.to_data()), next(visits), dict(known)))
            case "reload":
                copies[at] = tally, next(visits), known
            case "merge":
                tally.merge(Tally.from_data(other.to_data()), TODAY, played_later=True)
                known |= known_there
        assert tally.played_and_won == (len(known), [*known.values()].count("won"))


def test_a_game_in_progress_that_two_copies_both_end_counts_once():
    first = device().deal()
    second = Tab(dict(first.stored))
    second.send("play")
    second.win()
    first.send("new-game")
    for _ in range(2):
        first.load(backup_of(second))
        second.load(backup_of(first))
        assert totals(first)[:2] == totals(second)[:2] == (1, 1)


def test_copies_that_parted_in_version_1_count_at_least_the_games_that_are_listed():
    backup = json.loads(OLD_BACKUP)["data"]
    backup["records"]["recent"]["easy/no-guess"][1][0] = "c0b1"
    tab = Tab(stored_by("v1"))
    tab.load(in_version_1(backup, kind="sea-mines-backup"))
    assert (totals(tab)[:2], len(results_of(tab))) == ((3, 1), 3)


def test_counts_stay_exact_once_games_are_no_longer_counted_by_id():
    ours, theirs = Tally(), Tally()
    for number in range(600):
        for name, tally in [("a", ours), ("b", theirs)]:
            tally.count(name, f"{number:09x}{name}", "lost" if number % 3 else "won", number)
        if number % 70 == 0:
            ours.merge(theirs, 10**9, played_later=True)
        if number % 130 == 0:
            theirs.merge(ours, 10**9, played_later=True)
    ours.merge(theirs, 10**9, played_later=True)
    assert ours.played_and_won == (1200, 400)


@pytest.mark.parametrize(
    ("first", "second", "counted"),
    [
        ("drop", "drop", (1, 0)),
        ("drop", "win", (1, 1)),
        ("win", "drop", (1, 1)),
        ("win", "win", (1, 1)),
        ("lose", "win", (1, 0)),
    ],
)
def test_a_game_that_two_tabs_each_end_counts_once(first, second, counted):
    one = device().deal()
    two = Tab(one.stored)
    for tab in (one, two):
        tab.send("configure", preferences={"keep": False}, byOtherTab=False)
    for tab, ending in [(one, first), (two, second)]:
        tab.catch_up()
        tab.send("play")
        {"drop": lambda tab: tab.send("new-game"), "win": Tab.win, "lose": Tab.lose}[ending](tab)
    assert (totals(two)[:2], len(two.records()["bests"])) == (counted, counted[1])


def test_an_import_says_what_came_in_and_where_to_see_it():
    reply = Tab().load(OLD_BACKUP)
    assert reply["notice"] == (
        "Records imported. 4 games came in. 2 best times came in. 1 daily result came in. "
        "4 replays came in."
    )
    other = Tab()
    other.choose(level="hard", deal="random")
    other.deal().lose()
    tab = Tab()
    for _ in range(2):
        assert tab.load(backup_of(other))["imported"] == {"level": "hard", "grade": "random"}


def test_an_import_says_what_was_left_out():
    notice = Tab(keep=False).load(OLD_BACKUP)["notice"]
    assert notice.endswith("4 replays were left out, because Keep my game is off.")


def reversed_keys(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


def sorted_keys(text):
    return json.dumps(json.loads(text), sort_keys=True, indent=2)


def indented(text):
    return "\ufeff" + json.dumps(json.loads(text), indent=8).replace("\n", "\r\n")


@pytest.mark.parametrize("rewrite", [reversed_keys, sorted_keys, indented])
@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_that_a_json_tool_rewrote_still_imports(rewrite, version):
    source, tab = Tab(stored_by("v1")), Tab()
    notice = tab.load(rewrite(OLD_BACKUP if version == 1 else backup_of(source)))["notice"]
    assert ("could not be checked" in notice) == (version == 1 and rewrite is not indented)
    for category in ("easy/no-guess", "other/random"):
        assert tab.records(category) == source.records(category)


def test_an_altered_backup_is_refused_wherever_its_checksum_can_tell():
    for text in (indented(OLD_BACKUP), sorted_keys(backup_of(Tab(stored_by("v1"))))):
        assert "Nothing was imported" in Tab().load(text.replace(" 2400,", " 1400,"))["error"]
