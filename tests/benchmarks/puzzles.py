"""Puzzles under the shipped Pyodide, beside a Hard deal in the same run."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.conftest import build_site
from tests.pyodide import shipped_python

from .figures import heading, row, spread

TIMED = """
from random import Random
from time import perf_counter
from minesweeper import deal, odds, puzzle, voyage, write
from minesweeper.app import App

def timed(function, *arguments, **options):
    start = perf_counter()
    function(*arguments, **options)
    return 1000 * (perf_counter() - start)

def send(app, seed=0, **command):
    moment = dict(now=0, shown=0, wall=0, today="2027-01-01", seed=f"{seed:x}")
    return app.handle(json.dumps(dict(command=command, **moment)))

def deals():
    return [timed(deal, 30, 16, 99, seed=seed) for seed in range(300)]

def made(grade):
    return [timed(puzzle, ("fog", "lines"), size=(8, 8), grade=grade, seed=n) for n in range(41)]

def taps():
    # A slip before each opening, so that every position is judged afresh, layout and all.
    app, rng, times = App(), Random(1), []
    for one in (one for chapter in voyage() for one in chapter.puzzles):
        send(app, type="link", fragment=write(one, "link"))
        aim, opened = dict(type="move", gesture="open", size=[one.width, one.height]), []
        while 0 in (chances := odds(one.position_after(opened))).values():
            slip, safe = (rng.choice([s for s in chances if bool(chances[s]) == b]) for b in (1, 0))
            times.append(timed(send, app, place=slip[1] * one.width + slip[0], **aim))
            send(app, place=safe[1] * one.width + safe[0], **aim)
            opened.append(safe)
    return times

def slices():
    app, times = App(), []
    for seed in range(10):
        send(app, seed, type="endless", choice=dict(rules=["fog", "lines"], side=8, grade=4))
        answers = []
        while not (answers and json.loads(answers[-1])["isMade"]):
            times.append(timed(lambda: answers.append(send(app, seed, type="make-ahead"))))
    return times
"0"
"""
MEASURES = {
    "A slip, with its layout": "taps()",
    "8×8, fog and lines, grade 3": "made(3)",
    "8×8, fog and lines, grade 5": "made(5)",
    "One slice of making ahead": "slices()",
}


def main():
    with TemporaryDirectory() as folder, shipped_python(build_site(Path(folder, "site"))) as python:
        python(TIMED)
        heading("ms, median / p99", "", "over a Hard deal")
        for name, call in MEASURES.items():
            times, deals = (python(f"json.dumps({one})") for one in (call, "deals()"))
            row(name, spread(times), f"{median(times) / median(deals):.1f}x")


if __name__ == "__main__":
    main()
