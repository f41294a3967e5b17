"""Other programs' screenshots with their model-labelled answers, and how a reading is judged."""

import re
from base64 import b64encode

from minesweeper import FormatError, read
from minesweeper.position import SIDES
from tests.conftest import SAMPLES


def shots():
    """Each one's name, bytes and answer: its rows and cut sides, or None if it has no position."""
    for line in (SAMPLES / "SOURCES.tsv").read_text("utf-8").splitlines():
        if line.startswith("shots/"):
            path, answer = SAMPLES / line.split("\t")[0], None
            if (text := path.with_suffix(".txt")).exists():
                rows = text.read_text().replace("H", ".").replace("F", "b").split()
                answer = rows, set(re.search(r"cut: ([\w ]+)", line)[1].split()) & set(SIDES)
            yield path.stem, path.read_bytes(), answer


def rows_of(position):
    names = {square: str(number) for square, number in position.numbers.items()}
    names |= dict.fromkeys(position.buoys, "b")
    columns = range(position.width)
    return ["".join(names.get((x, y), ".") for x in columns) for y in range(position.height)]


def outcome(data, answer):
    try:
        position = read(data)
    except FormatError:
        return "refused" if answer else "exact"
    return "exact" if (rows_of(position), position.cut) == answer else "wrong"


def sent(picture):
    """Python that makes this picture, for another interpreter."""
    return (
        "from base64 import b64decode\n"
        "from minesweeper.pictures import Picture, read_picture\n"
        f"picture = Picture(*{picture[:2]}, b64decode({b64encode(picture.rgb)}))\n"
    )
