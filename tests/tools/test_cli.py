import json
import os
import subprocess
from contextlib import suppress
from random import Random

import pytest

from minesweeper import WorkLimitError, __version__, deal, read
from minesweeper.cli import main, report
from minesweeper.formats import FORMATS

from .command import COMMAND, POSITION, cli, output


def test_version_and_help():
    assert __version__.encode() in output("--version")
    assert b"example: minesweeper deal" in output("deal", "--help")


@pytest.mark.parametrize(("level", "size"), [("hard", (30, 16, 99)), ("pocket", (10, 15, 24))])
def test_deal_gives_the_board_of_the_library(level, size):
    text = output("deal", "--level", level, "--first", "3,3", "--seed", 1, "--to", "tatham")
    assert read(text) == deal(*size, (3, 3), seed=1)


def test_count_gives_a_line_or_a_file_for_each_board(tmp_path):
    options = ["deal", "--size", "7x6", "--mines", 5, "--random", "--seed", 4, "--count", 3]
    expected = [deal(7, 6, 5, no_guess=False, seed=seed).mines for seed in (4, 5, 6)]
    assert [read(line).mines for line in output(*options, "--to", "bm").splitlines()] == expected
    output(*options, "-o", tmp_path / "board.mbf")
    assert [read(path.read_bytes()).mines for path in sorted(tmp_path.iterdir())] == expected
    assert b"second board" in cli("analyze", "-", given=output(*options)).stderr


@pytest.mark.parametrize("format", [name for name in FORMATS if name not in ("rawvf", "svg")])
def test_convert_reads_standard_input(format):
    converted = output("convert", "-", "--to", format, given=b"5x4:2,3,m05bbb")
    assert read(converted).mines == {(1, 0), (0, 1), (4, 2)}


def test_analyze_a_board():
    facts = json.loads(output("analyze", "-", "--json", given=b"5x4:2,3,m05bbb"))
    size = {"kind": "board", "width": 5, "height": 4, "mines": 3}
    figures = {"bbbv": 4, "openings": 2, "islands": 2, "zini": 4}
    assert facts == size | figures | {"first": [2, 3], "no_guess": True}


def test_analyze_a_position():
    facts = json.loads(output("analyze", "-", "--json", given=POSITION))
    assert facts["odds"][:2] == [[0, 0.5, 0.5, 0, 0], [1, None, None, None, 0]]
    assert facts["hint"]["steps"][-1]["safe"]
    plain = output("analyze", "-", given=POSITION)
    assert b" 50%" in plain
    assert b"\x1b" not in plain


def lattice(corner):
    """Too many overlapping numbers to count the layouts. A 0 in the corner is an easy hint."""
    rng, span = Random(1), range(-1, 40)
    rows = ["".join("H" if x % 2 or y % 2 else rng.choice("34") for x in span) for y in span]
    return ("41x41x560\n" + corner + "\n".join(rows)[1:]).encode()


def test_analyze_gives_the_hint_when_the_odds_are_too_tangled():
    facts = json.loads(output("analyze", "-", "--json", given=lattice("0")))
    assert (facts["odds"], facts["hint"]["steps"][-1]["safe"]) == (None, [[0, 1], [1, 0]])
    plain = output("analyze", "-", given=lattice("0"))
    assert b"odds are too tangled" in plain
    assert b"safe (0,1) (1,0)" in plain


def test_analyze_fails_when_it_can_give_neither_odds_nor_hint():
    done = cli("analyze", "-", "--json", given=lattice("H"))
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"too tangled" in done.stderr


@pytest.mark.parametrize(
    ("tangled", "given", "kept", "field", "value"),
    [
        ("hint", POSITION, "odds", "hint", "absent"),
        ("needs_no_guess", b"5x4:2,3,m05bbb", "bbbv", "no_guess", None),
    ],
)
def test_analyze_gives_the_rest_when_another_fact_is_too_tangled(
    tangled, given, kept, field, value, tmp_path, monkeypatch, capsys
):
    def give_up(*arguments):
        raise WorkLimitError

    monkeypatch.setattr(report, tangled, give_up)
    (path := tmp_path / "given").write_bytes(given)
    assert main(["analyze", str(path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts[kept]
    assert facts.get(field, "absent") == value
    assert main(["analyze", str(path)]) == 0
    assert "too tangled" in capsys.readouterr().out


def test_analyze_a_replay():
    replay = b"Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.0 lc (0 0)\n0.0 lr (0 0)\n"
    facts = json.loads(output("analyze", "-", "--json", given=replay))
    assert (facts["kind"], facts["result"], facts["time"]) == ("replay", "won", 0)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_and_a_progress_bar():
    ours, theirs = os.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    command = [*COMMAND, "deal", "--count", "2"]
    shown = b""
    with subprocess.Popen(
        command, stdout=theirs, stderr=theirs, env=environment | {"TERM": "xterm"}
    ):
        os.close(theirs)
        with suppress(OSError):  # how Linux reports the end
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"\x1b[94m1" in shown
    assert b"Dealing" in shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "required"),
        ("deal --size 9", "30x16"),
        ("deal --size 9x9", "--mines"),
        ("deal --level easy --size 9x9 --mines 3", "not allowed"),
        ("deal --first 99,0", "outside"),
        ("deal --count 0", "from 1"),
        ("deal --count 99999999999999999999", "9 digits"),
        ("convert - --to mine -o no-such-folder/", "directory"),
        ("convert - --to mine -o no-such-folder/.", "No such file"),
        ("deal --to rawvf", "moves"),
        ("deal --to mbf --count 2", "one board"),
        ("deal --size 5x5 --mines 16 --logic tricky", "No Tricky 5×5 board"),
        ("analyze no-such-file", "No such file"),
        ("convert - --to mbf", "where the mines are"),
        ("convert - --to png", "invalid choice"),
        ("convert - --to mine -o no/such/folder", "No such file"),
    ],
)
def test_a_mistake_exits_2_with_one_line(arguments, words):
    done = cli(*arguments.split(), given=POSITION)
    assert (done.returncode, done.stdout) == (2, b"")
    (line,) = done.stderr.decode().splitlines()
    assert words in line


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("line", "status", "error"),
    [("analyze - <&-", 2, "standard input is closed"), ("deal >&-", 0, ""), ("deal 2>&-", 0, "")],
)
def test_a_closed_stream_gives_no_traceback(line, status, error):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *COMMAND], capture_output=True)
    message = done.stderr.decode().removeprefix("minesweeper: ").strip()
    assert (done.returncode, message) == (status, error)
