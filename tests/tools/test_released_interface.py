"""The library and the command line as release 1.0.0 documents them.

Programs rely on all of this, so add tests here but never change one. Additions to the interface
must pass, and which board a seed gives is not promised, nor is the wording of a message.
"""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, build_opener

import pytest

import minesweeper
from minesweeper import (
    Board,
    BoardError,
    DealError,
    FormatError,
    Hint,
    ImpossiblePositionError,
    MinesweeperError,
    Position,
    Replay,
    Step,
    WorkLimitError,
    deal,
    hint,
    odds,
    read,
    write,
)

ROOT = Path(__file__).parents[2]
MINES = {(1, 0), (0, 1), (4, 2)}
SMALL = Board(5, 4, MINES, (2, 3))
WRITTEN = {
    "grid": ".*...\n*....\n....*\n.....\n",
    "mbf": bytes([5, 4, 0, 3, 1, 0, 0, 1, 4, 2]),
    "hex": "05 04 00 03 01 00 00 01 04 02\n",
    "mine": "5x4x3\nHMHHH\nMHHHH\nHHHHM\nHHHHH\n",
    "tatham": "5x4:2,3,m05bbb\n",
    "bm": "?b=54&m=8g10\n",
    "link": "#board=1-5x4-2x3-0mtr-n-8c208f30\n",
}
POSITION = "5x4x3\nHHHHH\nH211H\n1101H\n0001H\n"
ODDS = [
    [0.0, 0.5, 0.5, 0.0, 0.0],
    [1.0, None, None, None, 0.0],
    [None, None, None, None, 0.5],
    [None, None, None, None, 0.5],
]
COIN_FLIP = "2x2x1\nHH\n11\n"


def rawvf(*squares):
    """A replay on the small board that opens these squares, 1.5 seconds apart."""
    events = [
        f"{1.5 * turn:.2f} {event} {x + 1} {y + 1} ({16 * x + 8} {16 * y + 8})\n"
        for turn, (x, y) in enumerate(squares)
        for event in ("lc", "lr")
    ]
    board = WRITTEN["grid"].replace(".", "0")
    return f"Width: 5\nHeight: 4\nMines: 3\nBoard:\n{board}Events:\n{''.join(events)}"


LOST = rawvf((2, 3), (1, 0))


def outline(subject):
    return subject.width, subject.height, subject.mine_count


# The library


def test_the_names():
    names = "Board BoardError DealError FormatError Hint ImpossiblePositionError MinesweeperError"
    names += " Position Replay Step WorkLimitError deal hint odds read write"
    assert set(names.split()) <= set(minesweeper.__all__)
    assert Path(minesweeper.__file__).with_name("py.typed").exists()


def test_deal_takes_its_arguments_by_place_or_by_name():
    board = deal(width=30, height=16, mines=99, first=(3, 3), no_guess=True, logic="any", seed=1)
    assert isinstance(board, Board)
    assert (*outline(board), len(board.mines), board.first) == (30, 16, 99, 99, (3, 3))
    assert not board.mines & {(x, y) for x in (2, 3, 4) for y in (2, 3, 4)}
    assert deal(30, 16, 99, (3, 3), seed=1).mines == board.mines


def test_deal_defaults_to_the_centre_and_a_fresh_seed():
    assert (deal(9, 9, 10).first, deal(30, 16, 10).first) == ((4, 4), (15, 8))
    assert deal(30, 16, 99).mines != deal(30, 16, 99).mines


def hinted_steps(board):
    """The steps that clear a board, or None if it needs a guess."""
    opened, steps = [board.first], []
    while len((position := board.position_after(opened)).numbers) + board.mine_count < 81:
        if (advice := hint(position)) is None:
            return None
        steps += advice.steps
        opened += advice.steps[-1].safe
    return steps


def test_no_guess_and_each_logic():
    def widest_step(**options):
        return max(len(step.numbers) for step in hinted_steps(deal(9, 9, 20, seed=1, **options)))

    assert widest_step() >= 1
    assert widest_step(logic="gentle") == 1
    assert widest_step(logic="tricky") >= 3
    assert any(hinted_steps(deal(9, 9, 30, no_guess=False, seed=n)) is None for n in range(20))


def test_a_side_is_1_to_255_squares():
    assert outline(deal(255, 1, 5, no_guess=False)) == (255, 1, 5)
    assert outline(deal(1, 255, 5, no_guess=False)) == (1, 255, 5)


def test_a_board():
    for board in (SMALL, Board(width=5, height=4, mines=sorted(MINES), first=(2, 3))):
        assert (*outline(board), board.first, board.bbbv, board.openings) == (5, 4, 3, (2, 3), 4, 2)
        assert (type(board.mines), board.mines) == (frozenset, MINES)
    assert Board(5, 4, MINES).first is None


def test_a_position():
    numbers = {(1, 1): 2, (2, 1): 1, (3, 1): 1, (0, 2): 1, (1, 2): 1, (2, 2): 0, (3, 2): 1}
    numbers |= {(0, 3): 0, (1, 3): 0, (2, 3): 0, (3, 3): 1}
    opened = SMALL.position_after([(2, 3)]), SMALL.position_after(squares=[(2, 3)])
    for position in (*opened, read(POSITION)):
        assert isinstance(position, Position)
        assert isinstance(position.numbers, dict)
        assert (*outline(position), position.numbers, position.buoys) == (5, 4, 3, numbers, set())
        assert write(position, "mine") == POSITION


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (rawvf((2, 3)), ("unfinished", 0, 1, 1)),
        (LOST, ("lost", 1.5, 2, 1)),
        (rawvf((2, 3), (4, 0), (0, 0), (4, 3)), ("won", 4.5, 4, 4)),
    ],
    ids=["unfinished", "lost", "won"],
)
def test_a_replay(text, expected):
    for replay in (read(text), read(write(read(text), "rawvf"))):
        assert isinstance(replay, Replay)
        assert (replay.width, replay.height, replay.board.mines) == (5, 4, MINES)
        assert (replay.result, replay.time, replay.clicks, replay.solved_bbbv) == expected


@pytest.mark.parametrize(("format", "written"), WRITTEN.items())
def test_each_format(format, written):
    assert write(SMALL, format) == write(document=SMALL, format=format) == written
    for given in (written, written if format == "mbf" else written.encode()):
        board = read(given)
        assert isinstance(board, Board)
        assert (*outline(board), board.mines) == (5, 4, 3, MINES)
        assert board.first == ((2, 3) if format in ("tatham", "link") else None)


def test_odds_and_hints_ignore_buoys():
    buoyed = read(POSITION.replace("HHHHH", "FHHHH"))
    assert buoyed.buoys == {(0, 0)}
    chances = {(x, y): p for y, row in enumerate(ODDS) for x, p in enumerate(row) if p is not None}
    for position in (read(POSITION), buoyed):
        assert odds(position) == odds(position=position) == chances
        for advice in (hint(position, (3, 3)), hint(position=position, near=(3, 3))):
            step = advice.steps[-1]
            assert (isinstance(advice, Hint), isinstance(step, Step)) == (True, True)
            assert (step.numbers, step.safe, step.mines) == ({(3, 2), (3, 3)}, {(4, 1)}, set())
            assert step.uses_mine_count is False
            assert step.text.strip()


def test_a_hint_is_near_uses_the_count_or_is_none():
    two_ends = read("7x1x1\n0HHHHH0\n")
    assert [hint(two_ends, near=(x, 0)).steps[-1].safe for x in (0, 6)] == [{(1, 0)}, {(5, 0)}]
    step = hint(read("4x1x1\nH1HH\n")).steps[-1]
    assert (step.uses_mine_count, step.safe) == (True, {(3, 0)})
    assert hint(read(COIN_FLIP)) is None


def tangled():
    rng, span = Random(1), range(-1, 40)
    rows = ["".join("H" if x % 2 or y % 2 else rng.choice("34") for x in span) for y in span]
    return read("\n".join(["41x41x560", *rows]))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (BoardError, lambda: deal(0, 9, 1)),
        (BoardError, lambda: deal(256, 9, 10)),
        (BoardError, lambda: deal("9", 9, 10)),
        (BoardError, lambda: deal(9, 9, 81)),
        (BoardError, lambda: deal(9, 9, 10, first=(9, 0))),
        (BoardError, lambda: deal(9, 9, 10, logic="no such logic")),
        (BoardError, lambda: Board(5, 4, [(5, 0)])),
        (DealError, lambda: deal(5, 5, 16, logic="tricky", seed=1)),
        (FormatError, lambda: read("not a board")),
        (FormatError, lambda: write(SMALL, "rawvf")),
        (FormatError, lambda: write(read(POSITION), "mbf")),
        (ImpossiblePositionError, lambda: hint(read("3x2x2\nHHH\n13H"))),
        (WorkLimitError, lambda: odds(tangled())),
    ],
)
def test_each_error(error, call):
    assert issubclass(error, MinesweeperError)
    assert issubclass(MinesweeperError, ValueError)
    with pytest.raises(error):
        call()


def test_an_impossible_position_names_its_numbers():
    with pytest.raises(ImpossiblePositionError) as caught:
        odds(read("3x2x2\nHHH\n13H"))
    assert caught.value.numbers == {(1, 1)}


# The command line


@pytest.fixture
def command(capfdbinary, monkeypatch, tmp_path):
    """Runs `python -m minesweeper` in a new folder, and in this process, which is quicker."""
    monkeypatch.chdir(tmp_path)

    def run(line, *, status=0):
        monkeypatch.setattr(sys, "argv", ["minesweeper", *line.split()])
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("minesweeper", run_name="__main__")
        out, err = capfdbinary.readouterr()
        assert (ended.value.code or 0, len(err.splitlines())) == (status, 1 if status else 0)
        return out

    return run


def saved(text):
    Path("given").write_text(text, encoding="utf-8")
    return "given"


def test_python_m_reads_standard_input():
    line = [sys.executable, "-m", "minesweeper", "convert", "-", "--to", "mbf"]
    done = subprocess.run(line, input=WRITTEN["tatham"].encode(), capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stdout, done.stderr) == (0, WRITTEN["mbf"], b"")


@pytest.mark.parametrize(
    ("flags", "size", "options"),
    [
        ("", (16, 16, 40), {}),
        ("--level easy --logic gentle", (9, 9, 10), {"logic": "gentle"}),
        ("--level medium --logic tricky", (16, 16, 40), {"logic": "tricky"}),
        ("--level hard --logic any --first 3,4", (30, 16, 99), {"first": (3, 4)}),
        ("--size 12x7 --mines 30 --random", (12, 7, 30), {"no_guess": False}),
    ],
)
def test_deal_flags(command, flags, size, options):
    expected = write(deal(*size, seed=5, **options), "tatham")
    assert command(f"deal {flags} --seed 5 --to tatham").decode() == expected


def test_deal_writes_a_grid_or_what_the_ending_names(command):
    board = deal(16, 16, 40, seed=5)
    assert command("deal --seed 5").decode() == write(board, "grid")
    assert command("deal --seed 5 -o a.mbf") == command("deal --seed 5 -o a.mine") == b""
    assert Path("a.mbf").read_bytes() == write(board, "mbf")
    assert Path("a.mine").read_bytes().decode() == write(board, "mine")


def test_count_gives_one_stream_or_numbered_files(command):
    expected = [deal(16, 16, 40, seed=seed).mines for seed in (5, 6, 7)]
    lines = command("deal --seed 5 --count 3 --to link").splitlines()
    assert [read(line).mines for line in lines] == expected
    Path("folder").mkdir()
    for target, pattern in [("folder", "folder/*"), ("a.mbf", "a*.mbf")]:
        command(f"deal --seed 5 --count 3 -o {target}")
        assert [read(file.read_bytes()).mines for file in sorted(Path().glob(pattern))] == expected


@pytest.mark.parametrize(("format", "written"), WRITTEN.items())
def test_convert(command, format, written):
    line = f"convert {saved(WRITTEN['link'])} --to {format}"
    command(f"{line} -o out")
    expected = written if format == "mbf" else written.encode()
    assert command(line) == Path("out").read_bytes() == expected


def test_convert_a_replay(command):
    assert read(command(f"convert {saved(LOST)} --to rawvf")).result == "lost"
    assert command(f"convert {saved(LOST)} --to mbf") == WRITTEN["mbf"]


BOARD_FACTS = {"kind": "board", "width": 5, "height": 4, "mines": 3, "bbbv": 4, "openings": 2}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (WRITTEN["grid"], BOARD_FACTS),
        (WRITTEN["tatham"], BOARD_FACTS | {"first": [2, 3], "no_guess": True}),
        (write(Board(2, 2, [(0, 0)], (1, 1)), "link"), {"first": [1, 1], "no_guess": False}),
        (LOST, BOARD_FACTS | {"kind": "replay", "result": "lost", "time": 1.5, "clicks": 2}),
        (POSITION, {"kind": "position", "width": 5, "height": 4, "mines": 3, "odds": ODDS}),
        (COIN_FLIP, {"odds": [[0.5, 0.5], [None, None]], "hint": None}),
    ],
    ids=["board", "no guess", "a guess", "replay", "position", "no hint"],
)
def test_analyze(command, text, expected):
    facts = json.loads(command(f"analyze {saved(text)} --json"))
    assert {name: facts[name] for name in expected} == expected
    plain = command(f"analyze {saved(text)}")
    assert plain.strip()
    assert b"\x1b" not in plain


def test_analyze_gives_the_fields_of_a_step(command):
    file = saved("4x1x1\n0HHH\n")
    (step,) = json.loads(command(f"analyze {file} --json"))["hint"]["steps"]
    assert (step["numbers"], step["safe"], step["mines"]) == ([[0, 0]], [[1, 0]], [])
    assert step["uses_mine_count"] is False
    assert step["text"].strip()


@pytest.mark.parametrize(
    "line", ["deal --size 9x9", "deal --to rawvf", "analyze missing", "convert", "build --port x"]
)
def test_a_mistake_exits_2_with_one_line(command, line):
    assert command(line, status=2) == b""


@pytest.fixture
def user_cache(site, tmp_path):
    """The environment of a user whose cache is already filled."""
    (tmp_path / "sea-mines").symlink_to(ROOT / ".cache", target_is_directory=True)
    return os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}


def test_build_writes_dist_and_lists_its_files(user_cache, tmp_path):
    line = [sys.executable, "-m", "minesweeper", "build"]
    subprocess.run(line, cwd=tmp_path, env=user_cache, check=True)
    listed = json.loads((tmp_path / "dist" / ".sea-mines-files.json").read_bytes())
    assert {"index.html", "sw.js"} < set(listed)
    assert any(name.startswith("assets/") for name in listed)


@pytest.mark.parametrize(
    "start", ["build.py --serve", "-m minesweeper build --serve", "-m minesweeper serve"]
)
def test_the_options_of_a_build(start, user_cache, tmp_path):
    line = [sys.executable, *start.split(), "--out", tmp_path / "out", "--port", "0", "--no-open"]
    line += ["--more-games", "../other-games/"]
    options = {"cwd": ROOT, "env": user_cache, "encoding": "utf-8", "errors": "replace"}
    with subprocess.Popen(line, stdout=subprocess.PIPE, **options) as server:
        try:
            addresses = (re.search(r"http://localhost:\d+/", text) for text in server.stdout)
            address = next(filter(None, addresses))[0]
            page = build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
    assert page == (tmp_path / "out" / "index.html").read_bytes()
    assert b"../other-games/" in page
