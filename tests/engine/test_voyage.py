"""Playing puzzles, as the page does."""

import re
from datetime import date

import pytest

from minesweeper import daily_puzzle, voyage, write
from minesweeper.formats.puzzle_link import to_code, write_set

from . import sat
from .examples import BOARD
from .puzzling import chances, having, shown, solve
from .tab import Tab, backup_of

FIRST, EVERY_RULE = voyage()[0].puzzles[0], voyage()[7].puzzles[2]


def on(puzzle, tab=None, **fields):
    tab = tab or Tab()
    tab.send("link", fragment=write(puzzle, "link"), **fields)
    return tab


def sail(tab, id, slips=0):
    tab.send("puzzle", id=id)
    for square in sorted(shown(tab).mines)[:slips]:
        tab.move(square)
    return solve(tab)


def chart(tab):
    return tab.send("chart")["chart"]


def marked(tab, *kinds):
    width = tab.view["width"]
    return {(at % width, at // width) for at, kind, _ in tab.view["marks"] if kind in kinds}


@pytest.mark.parametrize("chapter", range(8))
def test_only_a_provable_square_opens_and_any_other_shows_a_layout_that_fits(chapter):
    puzzle = voyage()[chapter].puzzles[9]
    tab, sea = on(puzzle), sat.sea_of(puzzle)
    for _ in range(3):
        opened, before = set(tab.where("012345678ft")), tab.view["squares"]
        clues = sat.in_view(puzzle, opened)
        safe, mines = sat.forced(sea, clues, safe=opened)
        for square in sorted(sea - safe)[::3]:
            view = tab.move(square)["view"]
            layout = marked(tab, "mine", "if-mine", "faint")
            assert (view["squares"], square in layout, layout & opened) == (before, True, set())
            assert all(len(squares & layout) == count for squares, count in clues)
            assert ("certainly a mine" in view["coach"]["text"]) == (square in mines)
            assert (view["coach"]["frames"] > 1) == (square in mines)
            near = {square}.union(*(squares for squares, _ in clues[:-1] if square in squares))
            assert marked(tab, "faint") == layout - near
        assert tab.move(min(safe - opened))["view"]["squares"] != before


def test_the_view_gives_away_nothing_that_is_closed():
    tab = on(EVERY_RULE)
    closed = sat.sea_of(EVERY_RULE) - EVERY_RULE.given
    assert set(tab.where(".")) == closed
    assert len(tab.view["clues"]) == len(sat.in_view(EVERY_RULE, EVERY_RULE.given)) - 1


def test_a_slip_counts_once_for_each_square_and_the_best_stars_stay():
    tab, stars = on(FIRST), []
    for square in [min(FIRST.mines), *sorted(FIRST.mines)[:3]]:
        stars.append(tab.move(square)["view"]["puzzle"]["stars"])
    assert (stars, solve(tab)["stars"], chart(tab)["stars"]) == ([2, 2, 2, 1], 1, 1)
    tab.send("try-again")
    assert (set(tab.where("012345678")), solve(tab)["stars"]) == (FIRST.given, 3)
    assert (sail(tab, "1.1", slips=1)["stars"], chart(Tab(tab.stored))["stars"]) == (2, 3)


def test_a_hint_counts_once_through_its_presses_and_ends_in_an_opening():
    tab = on(EVERY_RULE)
    for stars in (2, 2, 1):
        closed = len(set(tab.where(".b")))
        for type in ("hint", "dismiss", "hint", "hint", "hint"):
            assert tab.send(type)["view"]["puzzle"]["stars"] == stars
        assert len(tab.where(".b")) < closed


@pytest.mark.parametrize("chapter", range(8))
def test_hints_finish_a_puzzle_whatever_the_buoys(chapter):
    puzzle = voyage()[chapter].puzzles[5]
    tab = on(puzzle)
    for square in tab.where(".")[::2]:
        tab.move(square, "buoy")
    for _ in range(400):
        if tab.send("hint")["view"]["puzzle"]["ending"]:
            break
    assert tab.view["puzzle"]["ending"]["remarks"][-1].startswith("Slips: 0")


def squares_of(tab, clue):
    return [divmod(place, tab.view["width"])[::-1] for place in clue["places"]]


@pytest.mark.parametrize(("chapter", "kind"), [(3, "line"), (4, "zone"), (5, "lighthouse")])
def test_a_clue_is_lit_for_free_then_chords_and_dims(chapter, kind):
    puzzle = voyage()[chapter].puzzles[0]
    tab = on(puzzle)

    def ready():
        safe = set(having(tab, puzzle, 0))
        for clue in tab.view["clues"]:
            rest = set(squares_of(tab, clue)).intersection(tab.where(".")) - puzzle.mines
            if clue["kind"] == kind and rest and rest <= safe:
                return clue
        tab.move(min(safe))
        return ready()

    clue = ready()
    lit = [tab.send("clue", id=clue["id"])["view"]["clues"] for _ in range(2)]
    assert [sum(one["lit"] for one in clues) for clues in lit] == [1, 0]
    for mine in puzzle.mines.intersection(squares_of(tab, clue)):
        tab.move(mine, "buoy")
    before = tab.view["squares"]
    assert tab.send("clue", id=clue["id"])["view"]["squares"] == before
    view = tab.send("clue", id=clue["id"])["view"]
    assert not set(tab.where(".")).intersection(squares_of(tab, clue))
    (after,) = (one for one in view["clues"] if one["places"] == clue["places"])
    assert (view["puzzle"]["stars"], after["lit"]) == (3, False)
    assert after["finished"] or view["puzzle"]["ending"]


def test_several_clues_stay_lit_until_the_next_move():
    tab = on(EVERY_RULE)
    for clue in tab.view["clues"][-3:]:
        tab.send("clue", id=clue["id"])
    assert sum(clue["lit"] for clue in tab.view["clues"]) == 3
    tab.move(tab.where(".")[0], "buoy")
    assert not any(clue["lit"] for clue in tab.view["clues"])


def test_a_chord_on_unproven_buoys_opens_nothing_and_is_one_slip():
    tab = on(EVERY_RULE)
    unsure = {square for square, chance in chances(tab, EVERY_RULE).items() if 0 < chance < 1}
    clue = next(one for one in tab.view["clues"] if unsure.issuperset(squares_of(tab, one)))
    for mine in EVERY_RULE.mines.intersection(squares_of(tab, clue)):
        tab.move(mine, "buoy")
    before = tab.view["squares"]
    for _ in range(8):
        tab.send("clue", id=clue["id"])
    assert tab.view["squares"] == before
    for mine in tab.where("b"):
        tab.move(mine, "buoy")
    assert solve(tab)["remarks"] == ["Slips: 1 · Hints: 0"]


def test_the_latest_twenty_keep_their_state_and_the_game_waits():
    tab, puzzles = Tab().begin(BOARD), [*voyage()[2].puzzles, *voyage()[3].puzzles][:21]
    game, squares = tab.view["squares"], []
    for puzzle in puzzles:
        on(puzzle, tab).move(min(puzzle.mines), "buoy")
        squares.append(tab.move(max(puzzle.mines))["view"]["squares"])
    tab = Tab(tab.stored)
    assert (tab.view["phase"], tab.view["squares"]) == ("paused", game)
    views = [on(puzzle, tab).view for puzzle in puzzles]
    assert [view["puzzle"]["stars"] for view in views] == [3] + [2] * 20
    assert [view["squares"] for view in views[1:]] == squares[1:]


def test_with_keep_my_game_off_only_the_stars_are_stored():
    tab = on(EVERY_RULE)
    tab.move(min(EVERY_RULE.mines), "buoy")
    tab.send("configure", preferences={"keep": False}, byOtherTab=False)
    tab.move(max(EVERY_RULE.mines), "buoy")
    assert to_code(EVERY_RULE) not in str(tab.stored)
    sail(tab, "1.1")
    tab = Tab(tab.stored, keep=False)
    assert (on(EVERY_RULE, tab).where("b"), chart(tab)["stars"]) == ([], 3)


def test_two_tabs_keep_each_other_s_puzzles():
    one = on(EVERY_RULE)
    other = on(FIRST, Tab(one.stored))
    one.move(min(EVERY_RULE.mines), "buoy")
    other.catch_up()
    other.move(min(FIRST.mines), "buoy")
    on(EVERY_RULE, other).move(max(EVERY_RULE.mines), "buoy")
    one.catch_up()
    assert len(one.where("b")) == 2
    other.send("try-again")
    one.catch_up()
    assert (len(one.where("b")), len(on(FIRST, one).where("b"))) == (0, 1)


def test_damaged_puzzles_are_set_aside():
    tab = Tab({"puzzles": '{"version":1}'})
    assert "set aside" in tab.reply["error"]
    assert list(tab.stored.values()) == ['{"version":1}']


def test_ten_solved_or_two_stars_on_the_last_open_the_next_chapter():
    def open_chapters():
        return sum(chapter["isOpen"] for chapter in chart(tab)["chapters"])

    tab = Tab()
    assert tab.send("puzzle", id="2.1")["view"]["scene"] == "game"
    for id, slips in [("1.15", 3), *((f"1.{number}", 0) for number in range(1, 9))]:
        sail(tab, id, slips)
    assert open_chapters() == 1
    assert sail(tab, "1.9")["remarks"] == ["A new chapter is open: Islands."]
    assert tab.send("onward")["view"]["caption"] == "First Waters 10"
    sail(tab, "2.15", slips=2)
    assert (open_chapters(), chart(tab)["next"]) == (3, ["3.1", "Fog 1"])


def test_the_first_screen_invites_to_the_voyage_and_then_to_the_next_puzzle():
    tab = Tab()
    assert tab.view["voyage"] == {"text": "Voyage: start here", "isPuzzle": False}
    sail(tab, "1.1")
    assert Tab(tab.stored).view["voyage"] == {"text": "Voyage: First Waters 2", "isPuzzle": True}
    assert sail(tab, "1.2")["lesson"] == ["diagonals", "Diagonals count"]
    tab.send("puzzle", id="1.9")
    tab.move(tab.where(".")[0], "buoy")
    assert Tab(tab.stored).send("puzzle")["view"]["caption"] == "First Waters 9"


def test_stars_are_exported_merged_by_the_best_and_erased():
    phone, laptop = Tab(), Tab()
    for tab, id, slips in [(phone, "1.1", 0), (phone, "1.2", 3), (laptop, "1.2", 1)]:
        sail(tab, id, slips)
    notices = [laptop.load(backup_of(phone))["notice"] for _ in range(2)]
    assert ["New stars: 3." in notice for notice in notices] == [True, False]
    assert chart(laptop)["stars"] == 5
    laptop.send("erase")
    assert chart(laptop)["stars"] == 0


def test_a_link_to_today_s_puzzle_is_the_daily_one():
    tab = on(daily_puzzle(date(2027, 1, 4)), today="2027-01-04")
    tab.move(having(tab, shown(tab), 0)[0])
    tab = on(shown(tab), Tab(tab.stored), today="2027-01-05")  # reloaded after midnight
    assert (tab.view["caption"], solve(tab)["stars"]) == ("Puzzle of 2027-01-04", 3)
    assert tab.send("today", date="2027-01-04")["today"]["stars"] == 3


def test_a_set_goes_on_where_it_was_left_and_ends_with_a_summary():
    puzzles = voyage()[1].puzzles[:3]
    link, tab = write_set(list(map(to_code, puzzles))), Tab()
    tab.send("link", fragment=link)
    tab.move(min(puzzles[0].mines))
    assert solve(tab, puzzles[0])["summary"] is None
    tab = Tab(tab.stored)
    assert tab.load(link)["view"]["caption"] == "Puzzle 2 of 3"
    solve(tab, puzzles[1])
    tab.send("onward")
    summary = solve(tab, puzzles[2])["summary"]
    assert summary.endswith("Stars: 8 of 9. 1:★★ 2:★★★ 3:★★★")
    assert Tab(tab.stored).load(link)["view"]["puzzle"]["ending"]["summary"] == summary
    assert tab.send("onward")["view"]["caption"] == "Puzzle 1 of 3"
    assert "Stars: 9 of 9" in solve(tab, puzzles[0])["summary"]
    assert "at most 20" in tab.load(write_set([to_code(FIRST)] * 21))["error"]


def test_endless_remembers_its_order_and_makes_the_next_ahead():
    tab = Tab()
    choice = tab.send("offer-endless", choice={"rules": ["zones"], "side": 6, "grade": 5})
    assert choice["endless"]["choice"] == {"rules": ["zones"], "side": 6, "grade": 2}
    tab = Tab(tab.stored)
    tab.send("endless")
    first = shown(tab)
    slices = next(count for count in range(10_000) if tab.send("make-ahead")["isMade"])
    solve(tab)
    tab.send("onward")
    assert (slices > 3, shown(tab) != first, shown(tab).rules) == (True, True, ("zones",))


def test_an_endless_puzzle_stays_one_after_a_reload_and_can_be_gone_back_to():
    tab = Tab()
    link = tab.send("endless")["view"]["address"]
    tab = Tab(tab.stored)
    assert tab.send("link", fragment=link)["view"]["caption"] == "Endless"
    tab.move(tab.where(".")[0], "buoy")
    assert Tab(tab.stored).send("offer-endless")["endless"]["unfinished"] == link
    assert Tab(tab.stored).view["voyage"]["text"] == "Voyage: start here"


@pytest.mark.parametrize(("chapter", "kind"), [(3, "row|column"), (4, "zone"), (5, "lighthouse")])
def test_a_hint_names_the_kind_of_clue(chapter, kind):
    tab, said = on(voyage()[chapter].puzzles[0]), ""
    while not tab.send("hint")["view"]["puzzle"]["ending"]:
        said += tab.view["coach"]["text"] if "coach" in tab.view else ""
    assert re.search(kind, said)


def test_a_set_is_made_one_puzzle_at_a_time():
    tab = Tab()
    for count in (2, 3):
        tab.send("offer-endless")
        *_, link = (tab.send("add-to-set")["links"]["plain"] for _ in range(count))
        assert tab.load(link)["view"]["caption"] == f"Puzzle 1 of {count}"
