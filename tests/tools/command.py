"""The command line, run as a user runs it."""

import subprocess
import sys

POSITION = b"5x4x3\nHHHHH\nH211H\n1101H\n0001H\n"
COMMAND = [sys.executable, "-m", "minesweeper"]


def cli(*arguments, given=b""):
    return subprocess.run([*COMMAND, *map(str, arguments)], input=given, capture_output=True)


def output(*arguments, given=b""):
    done = cli(*arguments, given=given)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout
