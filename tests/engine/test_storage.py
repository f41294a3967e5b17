import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper import read
from minesweeper.app.games import saves
from minesweeper.app.storage.envelope import DamagedError, Migration, NewerError, StoredFormat

from .stored import RELEASED, records_in, stored_by
from .tab import Tab, backup_of


def assert_only_the_game_is_rewritten(tab, stored):
    assert tab.stored | {"game": ""} == stored | {"game": ""}
    assert saves.to_text(saves.from_text(stored["game"]), 0) == tab.stored["game"]


def test_version_1_storage_opens_whole():
    stored = stored_by("v1")
    tab = Tab(dict(stored))
    assert "error" not in tab.reply
    assert (tab.view["phase"], tab.view["clock"], tab.view["buoys"]) == ("paused", 4300, 1)
    assert tab.view["choice"] == {
        "level": "custom",
        "deal": "no-guess",
        "logic": "gentle",
        "custom": [7, 6, 8],
    }
    assert tab.view["squares"] == "000001.122101..b.421......................"
    page = tab.records()
    assert (page["total"]["played"], page["total"]["won"], len(page["bests"])) == (2, 1, 1)
    assert len(tab.records("other")["custom"]) == 1
    assert tab.send("today", date="2026-12-25")["today"]["boards"][0]["outcome"] == "won"
    for game in page["recent"] + tab.records("other")["recent"]:
        assert tab.send("review", id=game["id"])["view"]["review"]["steps"] == game["clicks"]
    assert_only_the_game_is_rewritten(tab, stored)


def test_version_2_storage_opens_whole():
    stored = stored_by("v2")
    tab = Tab(dict(stored))
    assert "error" not in tab.reply
    assert (tab.view["clock"], tab.view["buoys"], tab.view["buoying"]) == (4200, 1, True)
    assert len(saves.from_text(stored["game"]).taken_back) == 1
    page, others = tab.records(), tab.records("other")["recent"]
    assert (page["total"]["played"], page["total"]["won"], len(page["bests"])) == (3, 1, 1)
    assert [game["origin"] for game in others] == ["shared", "dealt", "daily"]
    for game in page["recent"] + others:
        assert tab.send("review", id=game["id"])["view"]["review"]["steps"] == game["clicks"]
    assert_only_the_game_is_rewritten(tab, stored)
    assert (
        Tab(dict(stored), showedChosen=stored["chosen-board"]).view["caption"] == "Daily 2027-01-15"
    )


def test_what_the_second_release_stored_opens_whole():
    stored = stored_by("03bd31d")
    tab = Tab(dict(stored))
    tab.send("configure", preferences={"keep": True, "notes": True}, byOtherTab=False)
    assert "error" not in tab.reply
    assert (tab.view["clock"], tab.view["squares"][:10]) == (1000, "002?b.....")
    pocket = tab.records("pocket/no-guess")
    totals = [page["total"] for page in (tab.records(), pocket)]
    assert [(total["played"], total["won"]) for total in totals] == [(104, 26), (4, 1)]
    for game in pocket["recent"] + tab.records("other")["recent"]:
        assert tab.send("review", id=game["id"])["view"]["review"]["steps"] == game["clicks"]
    progress = records_in(backup_of(tab), "records").progress
    assert (progress.lessons, len(progress.unsolved), progress.rush) == (["lone"], 6, 2)
    assert tab.send("today", today="2027-01-15")["today"]["streak"] == 1
    assert_only_the_game_is_rewritten(tab, stored)
    tab.send("new-game")
    assert Tab(tab.stored).records()["total"] == totals[0]


def test_a_version_1_position_link_opens():
    position = read((RELEASED / "03bd31d" / "position-link.txt").read_text("utf-8"))
    assert position == read("5x4x3\nHHHHH\nF211H\n1101H\n0001H\n")


@pytest.mark.parametrize("version", ["v1", "v2", "03bd31d"])
def test_a_released_backup_imports(version):
    tab = Tab()
    tab.load((RELEASED / version / "backup.json").read_text("utf-8"))
    assert tab.records() == Tab(stored_by(version)).records()


def test_a_version_1_link_opens():
    link = (RELEASED / "v1" / "link.txt").read_text("utf-8")
    board = read(link)
    assert (board.width, board.height, board.first) == (5, 4, (2, 3))
    assert board.mines == {(1, 0), (0, 1), (4, 2)}
    assert Tab().send("link", fragment=link)["view"]["caption"].endswith("Beat 00:02.50")


@pytest.mark.parametrize("start", ["play", "buoy"])
def test_a_game_with_no_mines_yet_comes_back(start):
    tab = Tab()
    tab.send("play") if start == "play" else tab.move((3, 3), "buoy")
    tab.send("pause", after=1500)
    back = Tab(tab.stored)
    assert back.view == tab.view
    back.send("play")
    assert back.move((9, 9))["view"]["laid"]


def assert_set_aside(key, text):
    tab = Tab(stored_by("v1") | {key: text})
    assert "set aside" in tab.reply["error"]
    assert tab.stored.get(key) != text
    assert text in [kept for name, kept in tab.stored.items() if name.startswith("aside:")]
    assert tab.deal().view["phase"] == "playing"


@pytest.mark.parametrize("key", ["game", "chosen-board", "records", "choice"])
@pytest.mark.parametrize(
    "text", ["", "null", "[]", '{"version":1}', '{"version":true}', "[" * 9999, "\ud800"]
)
def test_rubbish_is_set_aside(key, text):
    assert_set_aside(key, text)


@settings(max_examples=150)
@given(st.sampled_from(["game", "records", "choice"]), st.floats(0, 0.999), st.booleans())
def test_any_cut_or_edit_is_noticed(key, share, cut):
    text = stored_by("v1")[key]
    start = text.index('"check"')
    place = start + int(share * (len(text) - start))
    edited = text[:place] + ("7" if text[place] != "7" else "8") + text[place + 1 :]
    assert_set_aside(key, text[:place] if cut else edited)


@pytest.mark.parametrize(
    "change",
    [
        {"mines": "1"},
        {"mines": None},
        {"first": [99, 0]},
        {"moves": "o41.0"},
        {"moves": "o0.0b999.1"},
        {"moves": "o0.0b"},
        {"moves": "o0.99999"},
        {"origin": "daily"},
        {"origin": "daily", "date": "2027-02-30"},
    ],
)
def test_a_save_with_a_right_checksum_must_still_make_sense(change):
    save = json.loads(stored_by("v1")["game"])
    assert_set_aside("game", StoredFormat(None).write(save["data"] | change, clock=save["clock"]))


@pytest.mark.parametrize(
    "change",
    [
        {"started": False},
        {"taken_back": [[1, "o", [0, 0], 5]]},
        {"practice": True, "taken_back": [[9, "o", [0, 0], 5]]},
        {"practice": True, "taken_back": [[1, "o", [99, 0], 5]]},
    ],
)
def test_what_version_2_adds_to_a_save_must_make_sense(change):
    save = saves.DOCUMENT.read(stored_by("v1")["game"])
    assert_set_aside("game", saves.DOCUMENT.write(save["data"] | change, clock=save["clock"]))


def test_brackets_inside_strings_are_not_nesting():
    document, data = StoredFormat(str), '\\"' + "[" * 99
    assert document.read(document.write(data))["data"] == data


@pytest.mark.parametrize("key", ["game", "chosen-board", "records", "choice"])
def test_data_from_a_newer_release_is_left_untouched(key):
    newer = '{"version":99,"anything":"at all"}'
    tab = Tab({key: newer})
    assert "newer release" in tab.reply["error"]
    tab.choose(level="easy")
    tab.deal().win()
    tab.send("daily", date="2027-01-01", level="easy")
    tab.deal()
    assert tab.stored[key] == newer


def test_a_newer_game_is_left_untouched_even_when_games_are_not_kept():
    newer = '{"version":99}'
    assert Tab({"game": newer}, keep=False).deal().stored["game"] == newer
    tab = Tab(keep=False)
    tab.stored["game"] = newer
    tab.send("catch-up", stored={"game": newer})
    assert tab.deal().stored["game"] == newer


@pytest.mark.parametrize("key", ["game", "replay:06b49d200700bb1d"])
def test_text_that_raises_any_error_is_set_aside_alone(key, monkeypatch):
    stored, read_text = stored_by("v1"), saves.from_text
    monkeypatch.setattr(
        saves, "from_text", lambda text: 1 / 0 if text == stored[key] else read_text(text)
    )
    tab = Tab(dict(stored))
    replies = [tab.reply, tab.send("review", id="06b49d200700bb1d")]
    assert sum(reply.get("error", "").count("set aside") for reply in replies) == 1
    assert stored.keys() - tab.stored.keys() == {key}
    assert stored[key] in tab.stored.values()


def test_a_second_attempt_that_version_1_did_not_mark_has_no_time_to_share():
    stored, first = stored_by("v1"), "06b49d200700bb1d"
    again = json.loads(stored[f"replay:{first}"])
    data = again["data"] | {"id": "f", "origin": "shared"}
    tab = Tab(stored | {"replay:f": StoredFormat(None).write(data, clock=again["clock"])})
    assert [bool(tab.send("share", id=id)["links"]["timed"]) for id in (first, "f")] == [
        True,
        False,
    ]


def test_replays_outlive_damaged_records():
    stored = stored_by("v1")
    tab = Tab(stored | {"records": "damaged"})
    tab.deal().win()
    assert {key for key in stored if key.startswith("replay:")} < tab.stored.keys()


def test_a_document_is_checked_in_its_own_version_and_then_migrated_step_by_step():
    first, second = {"a": int}, {"b": int}
    steps = [
        Migration(first, lambda data: {"b": data["a"] + 1}),
        Migration(second, lambda data: {"c": [data["b"]]}),
    ]
    one, two, three = (
        StoredFormat(first),
        StoredFormat(second, steps[:1]),
        StoredFormat({"c": [int]}, steps),
    )
    texts = [one.write({"a": 1}), two.write({"b": 5}), three.write({"c": [7]})]
    assert [three.read(text)["data"] for text in texts] == [{"c": [2]}, {"c": [5]}, {"c": [7]}]
    with pytest.raises(DamagedError):
        three.read(one.write({"b": 5}))
    with pytest.raises(NewerError):
        two.read(texts[2])
