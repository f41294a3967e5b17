"""Drills under the shipped Pyodide, beside a Hard deal in the same run."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from minesweeper import SKILLS
from tests.conftest import build_site
from tests.pyodide import shipped_python

from .figures import heading, row, spread

DRILLS = 200

TIMED = """
from time import perf_counter
from minesweeper import deal, drill

def timed(function, *arguments, **options):
    start = perf_counter()
    function(*arguments, **options)
    return 1000 * (perf_counter() - start)

def in_turns(skill, count):
    return [
        (timed(drill, skill, seed=seed), timed(deal, 30, 16, 99, seed=seed))
        for seed in range(count)
    ]
"0"
"""


def main():
    with TemporaryDirectory() as folder, shipped_python(build_site(Path(folder, "site"))) as python:
        python(TIMED)
        heading("Drill: ms, median / p99", "", "over a Hard deal")
        for skill in SKILLS:
            drills, deals = zip(*python(f"json.dumps(in_turns({skill!r}, {DRILLS}))"), strict=True)
            row(skill, spread(drills), f"{median(drills) / median(deals):.1f}x")


if __name__ == "__main__":
    main()
