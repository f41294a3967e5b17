from dataclasses import replace

import pytest

from minesweeper import Position, deal, read, write
from minesweeper.app.games import saves, timed_game
from minesweeper.app.games.clock import format_time
from minesweeper.game import Action

from .examples import BOARD
from .pictures import board_from
from .tab import Tab


@pytest.fixture
def tab():
    return Tab().begin(BOARD)


def test_the_view_holds_no_mine_until_the_game_is_over(tab):
    assert tab.view["squares"] == "....." ".211." "1101." "0001."  # fmt: skip
    tab.move((0, 0), "buoy")
    tab.move((4, 2))
    assert tab.view["squares"] == "wm..." "m211." "1101h" "0001."  # fmt: skip


def test_the_clock_counts_only_playing_time_and_then_stands(tab):
    tab.send("pause", after=1000)
    assert tab.move((0, 0), after=50_000)["view"]["squares"][0] == "."
    tab.send("play")
    assert tab.win(pace=1234)["title"] == "Solved in 00:05.93"
    assert tab.send("play", after=9000)["view"]["clock"] == 1000 + 4 * 1234


def test_a_changed_system_clock_changes_no_time(tab):
    tab.wall -= 10**9
    assert tab.send("pause", after=500)["view"]["clock"] == 500


@pytest.mark.parametrize(
    ("time", "text"), [(0, "00:00.00"), (59_999, "00:59.99"), (3_723_450, "1:02:03.45")]
)
def test_times_are_cut_to_a_hundredth(time, text):
    assert str(format_time(time)) == text


def test_a_locked_choice_cannot_change(tab):
    assert tab.choose(level="hard")["view"]["width"] == 5


@pytest.mark.parametrize(
    "size", [[4, 9, 5], [9, 101, 5], [9, 9, 0], [9, 9, 73], [9.5, 9, 5], [None] * 3]
)
def test_a_bad_custom_size_is_refused_and_changes_nothing(size):
    tab = Tab()
    assert tab.choose(level="custom", custom=size)["error"]
    assert (tab.view["width"], tab.stored) == (16, {})


def test_a_failed_deal_unlocks_the_choice():
    tab = Tab()
    tab.choose(level="custom", custom=[5, 5, 16], logic="tricky")
    tab.send("play")
    assert "No Tricky 5×5 board" in tab.move((2, 2))["view"]["failedDeal"]["text"]
    assert (tab.view["phase"], tab.view["locked"], "game" in tab.stored) == ("ready", False, False)


@pytest.mark.parametrize(
    ("size", "logic", "offered"),
    [
        ([40, 40, 20], "tricky", ["More mines: 320", "Any logic", "Random"]),
        ([5, 5, 16], "tricky", ["Fewer mines: 5", "Random"]),
    ],
)
def test_a_failed_deal_offers_only_changes_that_work(size, logic, offered):
    tab, middle = Tab(), (size[0] // 2, size[1] // 2)
    tab.choose(level="custom", custom=size, logic=logic)
    stored = dict(tab.stored)
    remedies = dict(tab.move(middle)["view"]["failedDeal"]["remedies"])
    assert list(remedies) == offered
    for change in remedies.values():
        tab = Tab(dict(stored))
        tab.choose(**change)
        assert tab.move(middle)["view"]["laid"]


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({"sides": [18, 24]}, [18, 24, 75]),
        ({"sides": [40, 40]}, [40, 40, 278]),
        ({"sides": [40, 40], "mines": 75}, [40, 40, 75]),
        ({"sides": [40, None]}, None),
        ({"sides": [40, 40], "mines": None}, None),
    ],
)
def test_a_custom_level_keeps_its_density_until_it_is_given_a_count(fields, size):
    assert Tab().send("check-custom", **fields)["customCheck"]["size"] == size


@pytest.mark.parametrize("gesture", ["hold", "buoy", "chord"])
@pytest.mark.parametrize("notes", [False, True])
def test_the_marked_square_takes_nothing_but_an_open(tab, gesture, notes):
    tab.send("configure", preferences={"keep": True, "notes": notes}, byOtherTab=False)
    tab.lose()
    fresh = tab.send("try-again")["view"]
    assert tab.move(BOARD.first, gesture)["view"] == fresh
    assert tab.move(BOARD.first, "tap")["view"]["squares"] == "......211.1101.0001."


def test_a_stored_game_with_a_buoy_on_its_marked_square_opens_there(tab):
    stuck = saves.from_text(tab.stored["game"]).again("1")
    stuck.move(Action.BUOY, BOARD.first, 0, 0)
    tab = Tab({"game": saves.to_text(stuck, 0)})
    tab.send("play")
    assert tab.move(BOARD.first, "tap")["view"]["squares"] == "......211.1101.0001."


def test_statistics_count_wasted_clicks(tab):
    tab.move((1, 0), "buoy", after=600)
    tab.move((1, 1), after=100)
    tab.move((2, 1), after=500)
    tab.move((0, 0), after=700)
    tab.move((4, 3), after=600)
    tab.send("report")
    statistics = tab.view["result"]["statistics"].replace("\N{NO-BREAK SPACE}", " ")
    assert statistics.startswith("3BV 4 · 3BV/s 1.60 · Clicks 6 · Efficiency 67% · Left ")


def test_a_hint_takes_three_presses_and_marks_the_game_assisted(tab):
    assert {kind for _, kind, _ in tab.send("hint")["view"]["marks"]} == {"number"}
    tab.send("hint")
    explained = tab.send("turn-frame", by=9)["view"]
    safe = [place for place, kind, _ in explained["marks"] if kind == "safe"]
    assert {explained["squares"][place] for place in safe} == {"."}
    played = tab.send("hint")["view"]["squares"]
    assert all(played[place].isdigit() for place in safe)
    assert "assisted" in tab.win()["notes"][0]


def test_help_is_free_before_the_first_open_and_off_while_paused():
    tab = Tab()
    tab.choose(level="easy")
    assert "Start anywhere" in tab.send("hint")["notice"]
    tab.move((4, 4))
    tab.send("pause")
    assert "coach" not in tab.send("hint")["view"]
    assert "odds" not in tab.send("odds")["view"]
    tab.send("play")
    assert tab.win()["best"]


def test_take_back_goes_on_as_practice_and_the_loss_stands():
    tab = Tab()
    tab.choose(level="easy")
    before = tab.deal().view["squares"]
    tab.lose()
    assert tab.send("take-back")["view"]["squares"] == before
    tab = Tab(tab.stored)
    assert tab.view["caption"] == "Practice"
    tab.send("play")
    assert not tab.win()["best"]
    page = tab.records()
    assert (page["total"]["played"], page["total"]["won"], page["bests"]) == (1, 0, [])
    assert [game["time"] for game in page["recent"]] == ["00:00.10"]


def test_a_review_marks_guesses_and_the_longest_pauses(tab):
    tab.move((0, 0), "buoy", after=7000)
    tab.move((2, 0))
    tab.move((0, 0), "buoy")
    tab.win()
    review = tab.send("review")["view"]["review"]
    assert review["timeline"] == [[1, "pause"], [2, "needless"]]
    assert "pause of 7.0 s" in tab.send("seek", step=1)["announce"]
    assert [0, 0] in tab.send("odds")["view"]["odds"]
    assert tab.send("hint")["view"]["coach"]
    assert tab.send("leave")["view"]["result"]["text"] is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (write(BOARD, "tatham"), "needs no guess"),
        (write(BOARD, "grid"), "needs no guess"),
        (write(board_from("*.... .....", first=(4, 0)), "tatham"), "needs guessing"),
        (
            write(board_from("*.*.. ..*.. ..... ***.. *.*.. ***.. ..... *.*.. ..*.."), "grid"),
            "needs guessing",
        ),
    ],
)
def test_a_loaded_board_gets_a_safe_marked_start_and_a_verdict(text, words):
    tab = Tab()
    assert words in tab.load(text)["notice"]
    assert tab.move(tab.start)["view"]["phase"] != "lost"


def test_loading_asks_before_it_replaces_a_game(tab):
    assert tab.load("...\n..*")["ask"]
    assert tab.confirm(tab.reply, yes=False)["view"]["width"] == 5
    assert tab.confirm(tab.load("...\n..*"), yes=True)["view"]["width"] == 3


def test_the_answer_to_one_question_leaves_the_next_one_open(tab):
    first, second = tab.load("...\n..*"), tab.load("....\n...*")
    tab.confirm(first, yes=False)
    reply = tab.confirm(second, yes=True)
    assert (reply["view"]["width"], "This board needs" in reply["notice"]) == (4, True)


def test_a_question_can_be_answered_after_the_engine_has_restarted(tab):
    question = tab.load("...\n..*")
    assert tab.restarted().confirm(question, yes=True)["view"]["width"] == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("nonsense", "not the start"),
        ("." * 101, "up to 100"),
        ("**", "no safe"),
    ],
)
def test_bad_input_changes_nothing(tab, text, words):
    before = dict(tab.stored)
    assert words in tab.load(text)["error"]
    assert (tab.stored, tab.view["scene"], tab.view["phase"]) == (before, "game", "playing")


def test_a_game_exports_as_a_position_until_it_is_over(tab):
    def exported(format):
        return tab.send("export", format=format)

    assert isinstance(read(exported("mine")["file"]["text"]), Position)
    assert "where the mines are" in exported("grid")["error"]
    tab.win()
    assert read(exported("rawvf")["file"]["text"]).result == "won"


def test_a_shared_link_carries_the_time_to_beat(tab):
    tab.win(pace=1000)
    other = Tab()
    other.send("link", fragment=tab.send("share")["links"]["timed"])
    assert other.view["caption"] == "Shared board · Beat 00:04.00"
    other.move(other.start)
    assert "You beat" in other.win()["text"]


def test_a_replay_from_a_file_is_timed_from_its_first_open():
    tab = Tab()
    events = "100.0 lc (0 0)\n100.0 lr (0 0)\n101.0 lc (16 0)\n101.0 lr (16 0)"
    tab.load(f"Width: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n{events}")
    assert tab.send("seek", step=2)["announce"] == "Mine hit at 00:01.00, on move 2."


def test_changing_the_deal_keeps_the_level_on_show():
    tab = Tab()
    tab.send("daily", date="2027-01-01", level="easy")
    assert tab.choose(deal="random")["view"]["choice"]["level"] == "easy"


def test_undo_brings_a_paused_game_back_paused(tab):
    tab.send("pause")
    tab.send("new-game")
    assert tab.send("undo")["view"]["phase"] == "paused"


@pytest.mark.parametrize(("command", "fields"), [("puzzle", {}), ("lesson", {"key": "count"})])
def test_undo_is_not_offered_over_another_scene(tab, command, fields):
    assert tab.send("new-game")["view"]["undo"]
    assert not tab.send(command, **fields)["view"]["undo"]


def test_an_offered_board_waits_for_its_answer_whatever_happens_meanwhile(tab):
    question = tab.load("...\n..*")
    tab.send("new-game")
    assert tab.confirm(question, yes=True)["view"]["width"] == 3


def test_a_review_shares_the_board_under_review(tab):
    tab.lose()
    (game,) = tab.deal().records("other")["recent"]
    tab.send("review", id=game["id"])
    assert read(tab.send("share")["links"]["plain"]) == BOARD


def test_only_the_board_on_show_is_shared():
    tab = Tab().deal()
    tab.send("lesson", key="count")
    assert "Go back to your game" in tab.send("share")["error"]
    tab.load("3x1x1\nH1H")
    assert tab.send("share")["links"]["plain"].startswith("#position=")


@pytest.mark.parametrize(("released_on", "deals"), [((3, 3), [(3, 3)]), ((9, 9), [(3, 3), (9, 9)])])
def test_a_press_deals_ahead_unseen_and_only_for_its_own_square(monkeypatch, released_on, deals):
    dealt = []
    monkeypatch.setattr(timed_game, "deal", lambda *a, **k: dealt.append(a[3]) or deal(*a, **k))
    tab = Tab()
    before = tab.send("play")
    after = tab.send("press", **tab.aim((3, 3)))
    assert (after["view"], after["save"]) == (before["view"], before["save"])
    tab.move(released_on)
    assert (tab.board.first, dealt) == (released_on, deals)


@pytest.mark.parametrize("choice", [{"level": "custom"}, {"logic": "gentle"}])
def test_a_press_begins_no_deal_that_can_be_slow(monkeypatch, choice):
    dealt = []
    monkeypatch.setattr(timed_game, "deal", lambda *arguments, **_: dealt.append(arguments))
    tab = Tab()
    tab.choose(**choice)
    tab.send("press", **tab.aim((3, 3)))
    assert dealt == []


def test_each_move_s_event_says_what_happened_and_where(tab):
    moves = [((0, 1), "buoy"), ((0, 1), "open"), ((1, 1), "open"), ((0, 1), "buoy")]
    moves += [((0, 0), "open"), ((1, 0), "open")]
    assert [tab.move(*move)["events"] for move in moves] == [
        [{"type": "buoy-set", "place": 5}],
        [{"type": "blocked", "place": 5}],
        [{"type": "chord-refused", "places": [0, 1, 2]}],
        [{"type": "buoy-lifted", "place": 5}],
        [{"type": "opened", "place": 0}],
        [{"type": "lost", "place": 1}],
    ]
    tab.send("take-back")
    tab.win()
    assert tab.reply["events"] == [{"type": "won", "place": 19}]


def test_a_tap_does_what_the_scene_s_own_pad_says(tab):
    tab.send("pad", buoying=True)
    assert tab.move((0, 0), "tap")["view"]["squares"][0] == "b"
    assert tab.move((2, 0), "open")["view"]["squares"][2] == "1"
    assert not tab.send("lesson", key="lone")["view"]["buoying"]
    assert tab.send("leave")["view"]["buoying"]


def test_the_view_says_what_can_be_done(tab):
    def can(type, **fields):
        return set(tab.send(type, **fields)["view"]["can"])

    assert can("play") == {"move", "hint", "odds", "pause", "new-game", "try-again"}
    assert can("pause") == {"play", "new-game", "try-again"}
    assert can("lesson", key="lone") == {"move", "hint", "odds", "leave"}
    assert can("load", text="3x1x1\nH1H", size=9) == {"move", "hint", "odds", "leave"}
    assert can("new-game") == {"move", "press", "hint", "odds", "play", "new-game", "choose"}


def test_zini_waits_for_the_report_so_that_it_does_not_delay_the_last_move():
    tab = Tab()
    tab.send("move", gesture="open", **tab.aim((8, 8)))
    mine = min(saves.from_text(tab.stored["game"]).board.mines)
    ending = tab.send("move", gesture="open", **tab.aim(mine))["view"]["result"]
    assert ("3BV" in ending["statistics"], "ZiNi" in ending["statistics"]) == (True, False)
    assert "ZiNi" in tab.send("report")["view"]["result"]["statistics"]


def test_a_replay_from_a_cheat_mode_says_so_in_its_preview_and_at_both_ends(tab):
    tab.win()
    text = tab.send("export", format="rawvf")["file"]["text"]
    text = write(replace(read(text), mode="cheat"), "rawvf")
    said = [tab.send("preview", text=text, size=len(text))["preview"]["text"]]
    said.append(tab.load(text)["view"]["review"]["text"])
    said.append(tab.send("seek", step=99)["view"]["review"]["text"])
    assert all(one.endswith("This was played in a cheat mode.") for one in said)
