"""Where the command's output goes: files, links, devices and pipes."""

import os
import stat
import subprocess
import sys
from contextlib import suppress

import pytest

from minesweeper import deal, read
from minesweeper.cli import commands, main

from .command import COMMAND, POSITION, cli, output

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell, links and devices")

BOARD = b"5x4:2,3,m05bbb\n"
GRID = b".*...\n*....\n....*\n.....\n"
ENDLESS = ["deal", "--seed", "1", "--count", "999999999"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "board").write_bytes(BOARD)
    (tmp_path / "old").write_bytes(b"old\n")
    return tmp_path


def shell(line, folder):
    """Run a line of shell, in which "$@" is the command."""
    return subprocess.run(["sh", "-c", line, "sh", *COMMAND], cwd=folder, capture_output=True)


@pytest.fixture(autouse=True)
def _as_for_a_user(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "line",
    [
        "board -o board",
        'board -o "$PWD/./board"',
        "board -o soft",
        "soft -o board",
        "board -o hard",
        "- -o board < board",
        "/dev/stdin -o board < board",
        "board >> board",
        "board -o /dev/stdout >> board",
    ],
)
def test_convert_refuses_to_write_over_its_input(folder, line):
    (folder / "soft").symlink_to("board")
    (folder / "hard").hardlink_to(folder / "board")
    before = contents(folder)
    done = shell(f'"$@" convert --to mbf {line}', folder)
    assert (done.returncode, contents(folder)) == (2, before)
    assert b"same file" in done.stderr


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("convert board --to grid -o old", "old"),
        ("convert board --to grid -o new", "new"),
        ("deal --count 3 -o old", "old"),
        ("deal --count 3 -o old.mbf", "old-1.mbf"),
    ],
)
def test_a_failed_write_changes_nothing(folder, line, name):
    (folder / "old-1.mbf").write_bytes(b"old\n")
    before = contents(folder)
    done = shell(f'ulimit -f 0; "$@" {line}', folder)
    assert (done.returncode, contents(folder)) == (2, before)
    assert done.stderr.decode() == f"minesweeper: {name}: File too large\n"


def test_an_interrupted_deal_changes_nothing(folder, monkeypatch):
    def interrupted(*size, seed, **options):
        if seed == 3:
            raise KeyboardInterrupt
        return deal(*size, seed=seed, **options)

    monkeypatch.setattr(commands, "deal", interrupted)
    before = contents(folder)
    assert (main([*ENDLESS, "-o", str(folder / "old")]), contents(folder)) == (130, before)


def test_links_and_permissions_are_kept(folder):
    (folder / "old").chmod(0o604)
    (folder / "soft").symlink_to("old")
    (folder / "dangling").symlink_to("new")
    shell(
        'umask 027; for to in soft dangling; do "$@" convert board --to grid -o $to; done', folder
    )
    for link, name, mode in [("soft", "old", 0o604), ("dangling", "new", 0o640)]:
        assert (folder / link).is_symlink()
        assert (folder / name).read_bytes() == GRID
        assert stat.S_IMODE((folder / name).stat().st_mode) == mode


def test_root_keeps_the_owner_and_others_respect_a_read_only_file(folder):
    old = folder / "old"
    old.chmod(0o444)
    if is_root := os.geteuid() == 0:
        os.chown(old, 1234, 5678)
    done = cli("convert", "-", "--to", "grid", "-o", old, given=BOARD)
    if is_root:
        assert (old.read_bytes(), old.stat().st_uid, old.stat().st_gid) == (GRID, 1234, 5678)
    else:
        assert (done.returncode, contents(folder)) == (2, {"board": BOARD, "old": b"old\n"})


@pytest.mark.parametrize(
    "line",
    [
        "-o /dev/stdout | cat >> old",
        "-o /dev/stdout >> old",
        "-o /dev/fd/3 3>> old",
        "-o fifo & cat fifo >> old; wait; test -p fifo",
    ],
)
def test_pipes_and_descriptors_are_written_not_replaced(folder, line):
    os.mkfifo(folder / "fifo")
    done = shell(f'"$@" convert board --to grid {line}', folder)
    assert (done.returncode, done.stderr, (folder / "old").read_bytes()) == (
        0,
        b"",
        b"old\n" + GRID,
    )


def test_a_file_and_a_stream_get_the_same_boards(tmp_path):
    options = ["deal", "--seed", 1, "--count", 3]
    output(*options, "-o", tmp_path / ("x" * 255))  # the longest name leaves no room for a suffix
    assert contents(tmp_path) == {"x" * 255: output(*options)}


def test_deal_streams_and_stops_when_its_reader_does():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *ENDLESS, "--to", "tatham"], **pipes) as dealer:
        try:
            assert read(dealer.stdout.readline()) == deal(16, 16, 40, seed=1)
            dealer.stdout.close()
            assert (dealer.stderr.read(), dealer.wait()) == (b"", 0)
        finally:
            dealer.kill()


def test_deal_streams_to_a_terminal():
    ours, theirs = os.openpty()
    with subprocess.Popen([*COMMAND, *ENDLESS], stdout=theirs, stderr=theirs) as dealer:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux reports the end
            while shown.count(b"start at") < 2 and (chunk := os.read(ours, 4096)):
                shown += chunk
        dealer.kill()
    os.close(ours)
    assert shown.count(b"start at") >= 2


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "deal --help",
        "deal -o /dev/stdout",
        "analyze -",
        "analyze - --json",
        "convert - --to mine",
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(closed_pipe, line, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    command = [*COMMAND, *line.split()]
    done = subprocess.run(command, input=POSITION, stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("line", ["build", "serve --port 0 --no-open"])
def test_a_build_into_a_closed_pipe_finishes_the_site(
    closed_pipe, line, site, tmp_path, monkeypatch, pytestconfig
):
    (tmp_path / "sea-mines").symlink_to(pytestconfig.rootpath / ".cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    command = [*COMMAND, *line.split(), "--out", tmp_path / "site"]
    done = subprocess.run(command, stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "site" / "sw.js").read_bytes() == (site / "sw.js").read_bytes()


def test_a_mistake_exits_2_even_if_nobody_reads_it(closed_pipe):
    command = [*COMMAND, "deal", "--count", "0"]
    assert subprocess.run(command, stdout=closed_pipe, stderr=closed_pipe).returncode == 2


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["deal", "analyze board", "--help"])
def test_a_full_disk_gets_one_line(folder, line):
    done = shell(f'"$@" {line} > /dev/full', folder)
    assert (done.returncode, done.stderr) == (2, b"minesweeper: output: No space left on device\n")


@pytest.mark.parametrize("flags", [[], ["--help"], ["--serve", "--port", "0", "--no-open"]])
def test_build_py_ends_quietly_on_a_closed_pipe(closed_pipe, flags, tmp_path, pytestconfig):
    command = [sys.executable, pytestconfig.rootpath / "build.py", "--out", tmp_path, *flags]
    done = subprocess.run(command, stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "sw.js").exists() == ("--help" not in flags)
