"""Train, Rush, the report on a game, and the progress that they keep."""

import json
from collections import Counter
from random import Random

import pytest

from minesweeper import SKILLS, Position, deal, hint, odds
from minesweeper.app.records.progress import DrillAnswer, Kept, Progress
from minesweeper.app.scenes import report
from minesweeper.game import Action, GameState, Move
from minesweeper.grid import grid_of
from minesweeper.logic.deduce import certain
from minesweeper.replay import Replay
from minesweeper.training.cutting import cut_out
from minesweeper.training.study import study
from tests.browser.boards import BOARD, MINE, OTHER_SAFE

from .pictures import board_from
from .tab import Tab

DAY = 24 * 60 * 60 * 1000
# After the first open, only a 1-1 at either end leads on.
WALL = board_from("*.......* .*..*..*. ......... ......... .........", first=(4, 4))


def shown(tab):
    view = tab.view
    grid = grid_of(view["width"], view["height"])
    clues = {grid.index(at): number for number in range(9) for at in tab.where(str(number))}
    return Position(grid, view["mines"], clues, grid.pack(tab.where("b")))


def answer(tab, *, right=True, after=1000):
    position = shown(tab)
    chances = odds(position)
    square = min(tab.where("."), key=lambda at: chances[at] not in (0, 1))
    return tab.move(square, "open" if (chances[square] == 0) == right else "buoy", after=after)


def rows(tab):
    return json.loads(tab.stored["records"])["data"]["progress"]["answers"]


def play_round(tab, is_right=lambda number: True, **start):
    """Gives the skills that were asked, as the stored answers tell."""
    tab.send("drills", **start)
    began, number = tab.wall, 0
    while "again" not in tab.view["task"]["offers"]:
        answer(tab, right=is_right(number))
        number += 1
        tab.send("onward")
    answers = [
        (when, skill) for skill, all in rows(tab).items() for when, *_ in all if when > began
    ]
    return [skill for _, skill in sorted(answers)]


def standing(tab, skill):
    return next(row for row in tab.send("skills")["skills"] if row["skill"] == skill)


def test_a_round_of_one_skill_gives_its_accuracy_time_and_level():
    tab = Tab()
    assert play_round(tab, lambda number: number != 1, skill="1-2") == ["1-2"] * 5
    assert tab.view["task"]["title"] == "4 of 5 right"
    assert standing(Tab(tab.stored), "1-2") == {
        "skill": "1-2",
        "level": 1,
        "now": [80, 1.0],
        "earlier": None,
    }


def test_a_lucky_guess_is_wrong_and_gets_a_layout_and_the_way_on():
    tab = Tab()
    tab.send("drills", skill="groups")
    position = shown(tab)
    beside = position.grid.unpack(position.grid.near(position.open_bits) & position.closed_bits)
    frames = tab.move(next(at for at in beside if 0 < odds(position)[at] < 1))["view"]["coach"][
        "frames"
    ]
    said = " ".join(
        tab.send("turn-frame", by=bool(at))["view"]["coach"]["text"] for at in range(frames)
    )
    assert all(
        words in said for words in ("would be a guess", "could lie like this", "a sure move")
    )
    assert "move" not in tab.view["can"]
    assert standing(tab, "groups")["now"] == [0, None]


@pytest.mark.parametrize("help", ["hint", "odds"])
def test_an_answer_with_help_does_not_count(help):
    tab = Tab()
    tab.send("drills", skill="corner")
    tab.send(help)
    assert "will not count as right" in answer(tab)["view"]["task"]["text"]
    assert standing(tab, "corner")["now"] == [0, None]


def test_train_begins_with_the_first_skills_and_brings_a_miss_back():
    asked = play_round(Tab(), lambda number: number != 3)
    assert (len(asked), set(asked) <= set(SKILLS[:3]), asked[5]) == (10, True, asked[3])


def test_train_reaches_further_as_skills_are_learned():
    tab = Tab()
    play_round(tab, skill="reduced")
    asked = {skill for _ in range(4) for skill in play_round(tab)}
    assert "corner" in asked


def test_what_is_weak_or_due_is_needed_more():
    progress = Progress()
    for skill, right, day in [("1-1", True, 99), ("1-2", True, 1), ("corner", False, 99)]:
        for number in range(20):
            progress.add_answer(skill, DrillAnswer(day * DAY + number, right or number % 2, 1000))
    needs = [progress.need(skill, 100 * DAY) for skill in ("1-1", "1-2", "corner")]
    assert needs[0] * 4 < min(needs[1:])


def test_rush_gets_harder_and_ends_at_the_third_mistake():
    tab = Tab()
    asked = play_round(tab, lambda number: number < 14, rush=True)
    assert (len(asked), asked[0], SKILLS.index(asked[-1]) >= 5) == (17, "all-mines", True)
    assert tab.view["task"]["title"] == "Score 14: your best yet!"
    play_round(tab, lambda number: False, rush=True)
    assert tab.view["task"]["title"] == "Score 0. Your best is 14."


def test_rush_has_three_minutes_of_thought_and_no_help():
    tab = Tab()
    assert "hint" not in tab.send("drills", rush=True)["view"]["can"]
    answer(tab, after=100_000)
    assert tab.send("onward", after=500_000)["view"]["task"]["rush"]["left"] == 80_000
    assert answer(tab, after=80_000)["view"]["task"]["text"] == "Time is up."
    assert tab.progress.rush == 1


def insight(tab):
    assert "insight" not in tab.view["result"]
    return tab.send("report")["view"]["result"]["insight"]


def test_a_loss_names_the_skill_that_was_missed():
    tab = Tab().begin(WALL)
    tab.move((1, 1))
    assert insight(tab) == {
        "praise": None,
        "advice": "To practise: The 1-1 pattern.",
        "skill": "1-1",
    }


def test_a_win_names_the_longest_pause_and_reports_time_by_skill():
    tab = Tab().begin(WALL)
    tab.move((4, 4), after=8900)
    tab.move((2, 1))
    while tab.view["phase"] == "playing":
        tab.move(min(hint(shown(tab)).steps[-1].safe))
    said = insight(tab)
    assert said["advice"] == "You paused 9 s at move 3. To practise: The 1-1 pattern."
    assert said["praise"].startswith("You found a hard step all by yourself")
    report = tab.reply["report"]
    assert sum(seconds for *_, seconds in report["skills"]) == pytest.approx(
        report["progress"][-1][0], abs=0.3
    )
    assert (report["progress"][-1][1], report["facts"][1]) == (100, "Avoidable guesses: 0")


def test_lucky_guesses_and_wrong_buoys_are_counted():
    tab = Tab().begin(BOARD)
    tab.move((0, 0), "buoy")
    tab.move((0, 0), "buoy")
    tab.move((7, 4))
    tab.move((7, 3), "buoy")
    tab.move((7, 3), "buoy")
    tab.move(MINE)
    assert insight(tab)["skill"] == "all-mines"
    assert tab.reply["report"]["facts"][1::2] == ["Avoidable guesses: 1", "Wrong buoys: 2"]


def test_a_mistake_that_was_taken_back_still_counts():
    tab = Tab().begin(WALL)
    tab.move((1, 1))
    tab.send("take-back")
    while tab.view["phase"] == "playing":
        tab.move(min(hint(shown(tab)).steps[-1].safe))
    assert insight(tab)["advice"].startswith("Move 2 opened a sure mine.")


def test_mines_that_were_opened_and_taken_back_show_in_the_report():
    tab = Tab().begin(WALL)
    for mine in ((1, 1), (7, 1)):
        tab.move(mine)
        tab.send("take-back")
    tab.win()
    assert "Sure mines opened: 2" in tab.send("report")["report"]["facts"]


def practised(tab):
    """The move whose position "Practise it" shows, and the skill that it is kept under."""
    skill = insight(tab)["skill"]
    tab.send("drills", skill=skill)
    assert "one of your games" in tab.view["task"]["text"]
    answer(tab)
    kept = json.loads(tab.stored["records"])["data"]["progress"]["positions"]
    (solved,) = (Kept(*row) for row in kept if row[-1])
    return int(solved.id[-5:]) + 1, solved.skill


def test_practise_it_shows_the_mistake_even_if_the_cut_made_it_easier(monkeypatch):
    monkeypatch.setattr(report, "cut_out", lambda *given: ("satisfied", cut_out(*given)[1]))
    tab = Tab().begin(WALL)
    tab.move((1, 1))
    assert practised(tab) == (2, "1-1")


def test_practise_it_shows_the_mistake_and_not_a_later_pause():
    tab = Tab().begin(WALL)
    tab.move((1, 1))
    tab.send("take-back")
    tab.move((2, 1), after=9000)
    while tab.view["phase"] == "playing":
        tab.move(min(hint(shown(tab)).steps[-1].safe))
    assert practised(tab) == (2, "1-1")


def test_reading_a_hint_is_no_pause_and_its_moves_are_not_the_player_s():
    tab = Tab().begin(WALL)
    while tab.view["phase"] == "playing":
        tab.send("hint", after=2000)
    assert insight(tab)["praise"].startswith("You got there")
    assert tab.reply["report"]["skills"] == []
    assert len(tab.progress.unsolved) == 1


def test_the_pad_stays_as_it_is_from_one_drill_to_the_next():
    tab = Tab()
    tab.send("drills")
    tab.send("pad", buoying=True)
    answer(tab)
    assert tab.send("onward")["view"]["buoying"]


def test_the_report_sets_a_game_beside_the_best_other_one():
    tab = Tab()
    tab.choose(level="easy")
    tab.deal().win(pace=100)
    best = tab.send("report")["report"]
    tab.deal().win(pace=5000)
    assert (best["best"], tab.send("report")["report"]["best"]) == (None, best["progress"])


@pytest.mark.parametrize("keep", [True, False])
def test_a_mistake_comes_back_until_it_is_solved_twice(keep):
    tab = Tab(keep=keep).begin(WALL)
    tab.move((1, 1))
    tab.send("report")
    met = []
    for is_right in (True, False, True, True):
        tab.send("drills", skill="1-1")
        met.append("one of your games" in tab.view["task"]["text"])
        answer(tab, right=is_right)
    assert met == [keep, keep, keep, False]


def test_a_cutting_is_small_and_still_takes_its_skill():
    rng, sizes, kept = Random(1), [], Counter()
    for seed in range(3):
        board = deal(30, 16, 99, seed=seed)
        game = GameState.on(board)
        game.play(Move(Action.OPEN, board.first, 0))
        while not game.over:
            near = rng.choice(board.grid.unpack(game.opened))
            game.play(Move(Action.OPEN, min(hint(game.position(), near).steps[-1].safe), 0))
        decisions = study(Replay(board, tuple(game.moves))).decisions
        assert not any(one.fault for one in decisions)
        for one in [one for one in decisions if one.skill != "satisfied"] + decisions[::40]:
            skill, cutting = cut_out(board, one.opened, one.square, one.skill) or (None, None)
            kept[skill == one.skill] += 1
            if cutting:
                position = cutting.position(skill)
                assert certain(position).safe & cutting.square
                assert not position.buoy_bits & ~certain(position).mines
                steps = hint(position, position.grid.unpack(cutting.square)[0]).steps
                assert max((step.skill for step in steps), key=SKILLS.index) == skill
                sizes.append(position.grid.area)
    assert kept[True] > 4 * kept[False]
    assert sorted(sizes)[len(sizes) // 2] <= 49


def test_only_the_last_fifty_positions_are_kept():
    tab = Tab()
    for _ in range(52):
        tab.begin(WALL).move((1, 1), after=1000)
        tab.send("report")
    assert len(tab.progress.unsolved) == 50


def test_progress_is_exported_merged_once_and_erased():
    phone, laptop = Tab().begin(WALL), Tab(wall=1_900_000_000_000)
    phone.move((1, 1))
    phone.send("report")
    phone.send("lesson", key="lone")
    phone.move((2, 2), "buoy")
    play_round(phone, lambda number: False, skill="1-2")
    play_round(laptop, skill="1-2")
    text = phone.send("backup")["file"]["text"]
    notices = [laptop.load(text)["notice"] for _ in range(2)]
    assert ["Training progress came in" in notice for notice in notices] == [True, False]
    assert (laptop.progress.lessons, len(laptop.progress.unsolved)) == (["lone"], 1)
    assert standing(laptop, "1-2")["now"][0] == 50
    laptop.send("erase")
    assert "records" not in laptop.stored
    assert laptop.send("skills")["skills"] == Tab().send("skills")["skills"]


def test_try_it_judges_an_answer_and_goes_back_to_the_review():
    tab = Tab().begin(BOARD)
    tab.move(MINE)
    tab.send("review")
    assert len(tab.send("try-it")["view"]["squares"].replace(".", "")) > 9
    tab.send("leave")
    tab.send("seek", step=2)
    tab.send("try-it")
    assert "is a mine" in tab.move(MINE)["view"]["coach"]["text"]
    assert tab.move(MINE, "buoy")["notice"] == "Right: that square is a mine."
    assert tab.send("leave")["view"]["review"]["step"] == 2


def test_playing_on_from_a_review_is_practice_and_asks_before_it_replaces_a_game():
    loser = Tab().begin(BOARD)
    loser.move(OTHER_SAFE)
    loser.move(MINE)
    replay = loser.send("export", format="rawvf")["file"]["text"]
    tab = Tab().deal()
    tab.load(replay)
    tab.send("seek", step=2)
    tab.send("try-it")
    tab.confirm(tab.send("play-on"), yes=True)
    assert (tab.view["phase"], tab.view["caption"]) == ("playing", "Same mines · Practice")
    assert OTHER_SAFE in Tab(tab.stored).where("1")
    assert tab.win()["notes"][0].startswith("Practice: it does not count")
    assert tab.records("other/")["recent"] == []


def test_a_loaded_position_opens_without_odds_and_takes_answers():
    tab = Tab()
    assert "odds" not in tab.load("5x4x3\nHHHHH\nH211H\n1101H\n0001H\n")["view"]
    assert tab.move((4, 1))["view"]["marks"] == [[9, "safe", ""]]
    assert "would be a guess" in tab.move((1, 0))["view"]["coach"]["text"]
