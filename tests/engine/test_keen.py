"""Evil, the bests, the history, and the mouse's choices."""

import csv
import json
from io import StringIO

import pytest

from minesweeper import BoardError, deal, odds
from minesweeper.app.records.logbook import Logbook
from minesweeper.app.storage.store import Store

from .examples import BOARD, finished_play
from .stored import stored_by
from .tab import Tab, backup_of

ALL = {"level": "all", "grade": "all", "result": "all", "sort": "date"}


def hard_points(board):
    """How often no one number, and no two, decide a square. It fails if a guess is needed."""
    opened, mines, points = {board.first}, set(), 0
    while len((position := board.position_after(opened)).numbers) + len(board.mines) < 600:
        opened = set(position.numbers)
        clues = [
            (one.squares - opened - mines, one.count - len(one.squares & mines))
            for one in position.clues
        ]
        clues = [clue for clue in clues if clue[0]] + [(set(), 0)]
        known = len(opened) + len(mines)
        for first, need in clues:
            for second, other in clues:
                if need - other == len(first - second) and (
                    first & second or not (first and second)
                ):
                    mines |= first - second
                    opened |= second - first
        if len(opened) + len(mines) == known:
            chances, points = odds(position), points + 1
            assert 0 in chances.values()
            opened |= {square for square in chances if chances[square] == 0}
            mines |= {square for square in chances if chances[square] == 1}
    return points


@pytest.mark.parametrize("seed", range(12))
def test_an_evil_board_has_two_hard_points_and_needs_no_guess(seed):
    board = deal(first=(seed * 2, seed), level="evil", seed=seed)
    assert (board.size, hard_points(board) >= 2) == ((30, 20, 130), True)


def test_evil_has_records_but_neither_logic_nor_a_daily():
    with pytest.raises(BoardError, match="does not apply to Evil"):
        deal(level="evil", logic="gentle")
    tab = Tab()
    view = tab.choose(level="evil", logic="gentle")["view"]
    assert (view["grade"], view["grades"]) == ("no-guess", ["no-guess", "random"])
    assert hard_points(tab.deal().board) >= 2
    tab.lose()
    assert Tab(tab.stored).records("evil/tricky")["total"]["played"] == 1
    assert "evil" not in [one["level"] for one in tab.send("today")["today"]["boards"]]


def win(tab, pace, *, buoys=0):
    tab.deal()
    for _ in range(buoys):
        tab.move(min(tab.board.mines), "buoy", after=1)
    return tab.win(pace)


def test_each_measure_has_its_best_with_a_replay_and_a_new_one_is_named():
    tab = Tab()
    tab.choose(level="easy")
    win(tab, 1000, buoys=200)
    assert win(tab, 1, buoys=900)["text"] == "A new best: Time, 3BV/s!"
    assert win(tab, 9000)["text"] == "A new best: Efficiency, Time without buoys!"
    page = Tab(tab.stored).records()
    *_, third, second, _ = (game["id"] for game in page["recent"])
    assert [(measure, game["id"], game["replay"]) for measure, game in page["tops"]] == [
        ("rate", second, True),
        ("efficiency", third, True),
        ("buoyless", third, True),
    ]


def test_the_means_are_of_the_last_5_and_12_wins():
    tab = Tab()
    tab.choose(level="easy")
    for pace in range(100, 113):
        win(tab, pace)
        tab.deal().lose()
    times = [game["seconds"] for game in tab.records()["recent"] if game["won"]]
    means = {count: 60 * int(text[:2]) + float(text[3:]) for count, text in tab.records()["means"]}
    assert means == pytest.approx(
        {count: sum(times[:count]) / count for count in (5, 12)}, abs=0.011
    )


@pytest.mark.parametrize("version", ["v1", "03bd31d"])
def test_bests_are_worked_out_from_what_a_release_stored_and_nothing_is_dropped(version):
    stored = stored_by(version)
    tab = Tab(dict(stored))
    page = tab.records()
    tops, earned = (
        dict(page["tops"]),
        [g for g in page["bests"] + page["recent"] if g["won"] and not g["assisted"]],
    )
    assert tops["rate"]["rate"] == max(game["rate"] or 0 for game in earned)
    bare = [
        g["seconds"]
        for g in earned
        if "b"
        not in json.loads(stored.get(f"replay:{g['id']}", '{"data":{"moves":"b"}}'))["data"][
            "moves"
        ]
    ]
    assert tops.get("buoyless", {}).get("seconds") == min(bare, default=None)
    tab.deal().lose()
    assert {key for key in stored if key.startswith("replay:")} - tab.stored.keys() == set()


@pytest.fixture(scope="module")
def many_games():
    store = Store()
    logbook, plays = (
        Logbook(store),
        [finished_play("hard", "any", won=won) for won in (True, False)],
    )
    for number in range(2300):
        play = plays[number % 2]
        play.id, play.clock.banked = f"{number:016x}", 10**6 + number * 7919 % 2300 * 10
        logbook.finish(play, 1_700_000_000_000 + 1000 * number, "2027-01-01")
    return store.texts


def history(tab, count=50, **wanted):
    return tab.send("history", filter=ALL | wanted, count=count)["history"]


def test_history_goes_back_two_thousand_games_and_can_be_filtered_and_sorted(many_games):
    tab = Tab(dict(many_games))
    ids = [game["id"] for game in history(tab, 2000)["games"]]
    assert ids == [f"{number:016x}" for number in range(2299, 299, -1)]
    assert (history(tab, level="easy")["total"], history(tab, result="lost")["chart"]) == (0, [])
    times = [game["seconds"] for game in history(tab, sort="time")["games"]]
    assert (times, times[0]) == (sorted(times), tab.records("hard/no-guess")["bests"][0]["seconds"])


def test_history_merges_once(many_games):
    source, tab = Tab(dict(many_games)), Tab()
    tab.deal().lose()
    for _ in range(2):
        tab.load(backup_of(source))
        assert history(Tab(tab.stored))["total"] >= 2051
    assert "records" not in tab.reply["store"]


def test_an_import_says_how_many_games_are_too_old_for_a_full_history(many_games):
    old = Tab(wall=10**12)
    old.choose(level="hard")
    old.deal().lose()
    tab = Tab(dict(many_games))
    assert tab.load(backup_of(old))["notice"].endswith("1 game is too old to be listed.")


def test_history_exports_as_a_spreadsheet(many_games):
    tab = Tab(dict(many_games))
    file = tab.send("history-file", filter=ALL | {"result": "won"}, count=0)["file"]
    rows = list(csv.DictReader(StringIO(file["text"])))
    assert (len(rows), file["text"].isascii()) == (history(tab, result="won")["total"], True)
    last = rows[-1]
    assert (last["Ended (UTC)"], last["Level"], last["Mines"]) == (
        "2023-11-14 22:51:38",
        "hard",
        "99",
    )
    assert float(last["3BV/s"]) == pytest.approx(
        int(last["3BV"]) / float(last["Seconds"]), abs=0.001
    )


@pytest.mark.parametrize(
    ("chording", "opens"),
    [("click", [True, True]), ("both", [False, True]), ("off", [False, False])],
)
def test_the_choice_of_chording_holds_for_the_mouse_alone(chording, opens):
    def chords(gesture, **how):
        tab = Tab().begin(BOARD)
        tab.send("configure", preferences={"keep": True, "chording": chording}, byOtherTab=False)
        tab.move((0, 1), "buoy")
        before = tab.move((1, 0), "buoy")["view"]["squares"]
        tab.send("move", gesture=gesture, **tab.aim((1, 1)), **how)
        return tab.view["squares"] != before

    assert [chords(gesture, byMouse=True) for gesture in ("tap", "chord")] == opens
    assert chords("tap")


def test_the_same_mines_again_drops_a_game_in_progress_and_can_be_undone():
    tab = Tab().deal()
    board, squares = tab.board, tab.view["squares"]
    assert (tab.send("try-again")["view"]["phase"], tab.board) == ("ready", board)
    assert tab.send("undo")["view"]["squares"] == squares
