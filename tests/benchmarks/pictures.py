"""Reading pictures: how often it is right, and its time under Pyodide beside CPython's.

python -m tests.benchmarks.pictures
"""

from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from minesweeper.pictures.decoding import decoded
from tests.conftest import SAMPLES, build_site
from tests.pictures import boards, crops
from tests.pictures.samples import outcome, sent, shots
from tests.pyodide import shipped_python

from .figures import heading, row

OUTCOMES = ("exact", "refused", "wrong")
TIMED = """
from time import perf_counter
start = perf_counter()
try:
    read_picture(picture)
except ValueError:
    pass
taken = 1000 * (perf_counter() - start)
"""


def accuracy(samples):
    heading("Pictures", *OUTCOMES)
    sets = {
        "samples, tuned on": samples,
        "drawn, in the looks tuned on": boards.drawn(boards.TUNED, 10, first=100),
        "drawn, in looks held out": boards.drawn(boards.HELD_OUT, 15),
    }
    for name, cases in sets.items():
        counts = Counter(outcome(data, answer) for _, data, answer in cases)
        row(name, *(counts[each] for each in OUTCOMES))


def cropped():
    heading("Crops of the samples", *crops.OUTCOMES)
    counts = Counter(crop.outcome() for crop in crops.sweep(range(1000, 1060)))
    row("on seeds not tuned on", *(counts[each] for each in crops.OUTCOMES))


def phone_screenshots():
    for name, look in boards.TUNED.items():
        rows, _ = boards.played(Random(name), (12, 22))
        image = boards.picture(look, rows, (20, 20, 200, 76)).resize((1170, 2532))
        yield boards.encoded(image, "JPEG", quality=85)


def times(samples):
    heading("Median / worst, ms, the better of two turns", "Pyodide", "CPython")
    tall = [data for _, data, _ in samples if (it := decoded(data)).height > 1.5 * it.width]
    sets = {"drawn, 1170×2532": phone_screenshots(), "samples from phones": tall}
    sets["other samples"] = [data for _, data, _ in samples if data not in tall]
    with TemporaryDirectory() as folder, shipped_python(build_site(Path(folder))) as python:
        for name, files in sets.items():
            pairs = []
            for data in files:
                source, here = sent(decoded(data)) + TIMED, {}
                turns = []
                for _ in range(2):
                    exec(source, here)
                    turns.append((python(source + "str(taken)"), here["taken"]))
                pairs.append(tuple(map(min, zip(*turns, strict=True))))
            row(
                name,
                *(f"{median(each):.0f} / {max(each):.0f}" for each in zip(*pairs, strict=True)),
            )


if __name__ == "__main__":
    found = list(shots()) if SAMPLES.is_dir() else []
    accuracy(found)
    if found:
        cropped()
    times(found)
