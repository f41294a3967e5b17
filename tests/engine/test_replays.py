"""Other programs' binary replays, and the statistics of any game."""

import base64
import pickle
import subprocess
import sys
from random import Random

import ms_toollib
import pytest
from hypothesis import given

from minesweeper import Board, FormatError, read, write
from minesweeper.app.records.book import Records
from minesweeper.formats.mvf import bit_order
from tests.conftest import ROOT, SAMPLES, needs_samples

from .recordings import BOARD, DEVICE, FILES, NAME, evf, evfs, mutated, mvf, outcome, rawvf, rmv
from .stored import records_in
from .strategies import boards
from .tab import Tab


def actions(replay):
    return "".join(move.action.value for move in replay.moves)


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_game(name):
    replay = read(FILES[name])
    assert (replay.board, replay.result, replay.time) == (BOARD, "lost", 2.5)
    assert (actions(replay), replay.player) == ("obco", NAME)
    assert DEVICE not in pickle.dumps(replay)
    again = read(write(replay, "rawvf"))
    assert (again, again.player) == (replay, NAME)


@pytest.mark.parametrize("name", FILES)
def test_a_cut_file_is_refused_by_its_format(name):
    data = FILES[name]
    # The oldest MVF is an MBF file at first, and has nothing to tell that its last bytes are gone.
    lengths = range(50, len(data) - 130) if "0." in name else range(6, len(data))
    for length in lengths:
        with pytest.raises(FormatError, match=name[:3].upper()):
            read(data[:length])


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_raises_only_our_error(name):
    outcomes = {outcome(data).split()[0] for data in mutated(FILES[name], 400)}
    assert {"<Replay", name[:3].upper()} <= outcomes


@needs_samples
def test_real_files_that_are_cut_or_damaged_raise_only_our_error():
    for path in (SAMPLES / "replays").iterdir():
        data = path.read_bytes()
        assert outcome(data[: len(data) // 2]).startswith(path.suffix[1:].upper()), path.name
        assert all(map(outcome, mutated(data, 4)))


def test_the_bits_of_mvf_are_in_the_published_order():
    assert bit_order(56766, 5)[:4] == [0, 3, 9, 17]


def test_flags_that_were_set_before_the_game_count():
    replay = read(rmv(2, flags=b"\0\1\7\7"))
    assert (actions(replay), replay.time) == ("bobco", 2.5)
    assert (7, 7) in replay.game.position().buoys


def test_the_rarer_codes_of_evf():
    flag, both, left = 8, 9, 10
    steps = [(0, flag, 8, 8), (0, left, 8, 120), (9, left, 8, 120)]
    steps += [(20, "rc", 8, 24), (30, both, 8, 24), (40, "lr", 8, 24), (50, "rr", 8, 24)]
    assert actions(read(evf(3, steps=steps))) == "boc"


def test_a_mode_with_other_rules_is_refused():
    with pytest.raises(FormatError, match=r"EVF.*mode 11"):
        read(evf(3, mode=11))


@pytest.mark.parametrize(
    ("mode", "number", "in_clone", "words"),
    [
        (None, 0, 1, "Classic NG"),
        (None, 3, 2, "Density"),
        ("upk", 1, 3, "Upk"),
        ("cheat", 2, 4, "Cheat (hinted)"),
    ],
)
def test_the_mode_is_read_from_every_format_and_kept(mode, number, in_clone, words):
    files = [evf(version, number) for version in range(5)]
    files += [rmv(version, mode=number) for version in (1, 2)]
    files += [mvf(year, in_clone) for year in (5, 6, 7)]
    for replay in map(read, [*files, rawvf(BOARD, [], f"Mode: {words}")]):
        assert replay.mode == read(write(replay, "rawvf")).mode == mode
        assert (replay.caveat and replay.caveat.key) == (mode and f"review.mode-{mode}")


@pytest.mark.parametrize("version", range(5))
@pytest.mark.parametrize("checksum", [b"", b"c" * 32, b"c" * 260])
def test_a_collection_is_refused_as_one(version, checksum):
    data = evfs([evf(version)] * 2, checksum)
    for file in data, data[:60], evfs([evf(version)], checksum, name=""):
        assert "collection of games" in outcome(file)


LLAMA = "Program: LlamaSweeper"


def test_an_opening_lifts_wrong_flags_only_in_llamasweeper():
    board, clicks = Board(7, 1, [(1, 0)]), [("l", (0, 0)), ("r", (4, 0)), ("l", (6, 0))]
    replay = read(rawvf(board, clicks, LLAMA))
    assert (replay.result, replay.clicks, replay.time) == ("won", 3, 2)
    assert read(rawvf(board, clicks, "Program: Other")).result == "unfinished"


def test_a_llamasweeper_game_is_the_same_once_written():
    rng, fatal_lifts = Random(1), 0
    squares = [(x, y) for x in range(5) for y in range(4)]
    for _ in range(400):
        board = Board(5, 4, rng.sample(squares, 3))
        safe = sorted(set(squares) - board.mines)
        clicks = [(rng.choice("lr"), rng.choice(safe)) for _ in range(25)]
        replay = read(rawvf(board, clicks, LLAMA))
        again = read(write(replay, "rawvf"))
        assert (again.result, again.time) == (replay.result, replay.time)
        assert again.game.hit == replay.game.hit
        assert replay.game.hit or again.game.position() == replay.game.position()
        fatal_lifts += bool(replay.game.hit and replay.after(-1).buoys & replay.game.opened)
    assert fatal_lifts > 3


def test_a_name_cannot_steer_a_terminal():
    assert (
        read(FILES["avf"].replace(NAME.encode(), b"A\x1b[2J\nB\xff")).player == "A\ufffd[2J B\ufffd"
    )


def test_the_page_starts_without_the_readers():
    program = "import sys, minesweeper.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "minesweeper.formats" in loaded
    assert "minesweeper.formats.table" not in loaded


@given(boards(longest=16))
def test_zini_and_islands_agree_with_ms_toollib(board):
    counts = [
        [-1 if (x, y) in board.mines else board.counts[index] for x, index in enumerate(row)]
        for y, row in enumerate(board.grid.rows)
    ]
    theirs = ms_toollib.Board(counts)
    assert (board.zini, board.islands) == (theirs.zini, theirs.isl)


def test_chording_beats_3bv():
    board = Board(3, 3, [(1, 1)])
    assert (board.bbbv, board.zini, board.islands) == (8, 5, 1)


def test_a_lost_game_has_an_estimate():
    replay = read(FILES["avf"])
    assert (replay.left_clicks, replay.right_clicks, replay.chord_clicks) == (2, 1, 1)
    assert (replay.solved_bbbv, replay.board.bbbv) == (2, 4)
    assert (replay.bbbv_per_second, replay.efficiency, replay.estimated_time) == (0.8, 0.5, 5)


def test_a_review_shows_each_moment_and_stores_only_that_it_was_seen():
    tab = Tab()
    before = dict(tab.stored)
    tab.send("load", size=1, bytes=base64.b64encode(FILES["rmv 1"]).decode())
    review = tab.send("seek", time=1199)["view"]["review"]
    assert (review["step"], review["time"], review["until"], review["player"]) == (
        2,
        500,
        1200,
        NAME,
    )
    assert review["trail"][0] == [500, 0.5, 0.5, 2]  # the right button is down
    assert review["trail"][-2:] == [[1100, 0.5, 1.5, 4], [1200, 0.5, 1.5, 0]]
    assert review["statistics"].split()[:5] == ["3BV", "1/4", "·", "3BV/s", "2.00"]
    assert review["timeline"] == [[2, "needless"], [3, "mine"]]
    assert "time 00:05.00" in " ".join(
        tab.send("seek", step=4)["view"]["review"]["details"].split()
    )
    records = records_in(tab.stored.pop("records"))
    assert (tab.stored, len(records.boards)) == (before, 1)
    assert records == Records(boards=records.boards)
