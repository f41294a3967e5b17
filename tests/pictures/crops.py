"""Crops, rescales and compresses the samples, and judges each against its part of the answer."""

from functools import cache
from io import BytesIO
from math import ceil, floor
from random import Random
from typing import NamedTuple

from PIL import Image

from minesweeper import FormatError, read

from .boards import encoded
from .samples import rows_of, shots

# A cautious reading is true, but cuts a side at the board's edge or leaves out a line in view.
OUTCOMES = ("exact", "cautious", "refused", "wrong")
BOARDS = {  # the box round the squares of each answer, in pixels
    "antimine_1": (91, 579, 988, 1477),
    "antimine_2": (93, 259, 991, 1749),
    "antimine_3": (12, 190, 1109, 1888),
    "classic_1": (21, 103, 165, 248),
    "gnome_1": (79, 119, 655, 695),
    "kmines_1": (68, 146, 329, 407),
    "kmines_2": (136, 167, 434, 464),
    "libremines_1": (9, 70, 958, 1017),
    "navy_1": (12, 901, 1072, 1969),
    "navy_lost": (12, 901, 1072, 1969),
    "secuso_1": (19, 89, 355, 570),
    "secuso_2": (46, 82, 574, 354),
    "tatham_1": (10, 10, 251, 250),
}


@cache
def _samples():
    return {
        name: (Image.open(BytesIO(data)).convert("RGBA").convert("RGB"), answer)
        for name, data, answer in shots()
        if name in BOARDS
    }


class Crop(NamedTuple):
    name: str
    box: tuple[int, int, int, int]
    scale: float = 1
    quality: int = 0  # of a JPEG, or none for a PNG

    def data(self):
        image = _samples()[self.name][0].crop(self.box)
        image = image.resize([round(side * self.scale) for side in image.size], Image.LANCZOS)
        if self.quality:
            return encoded(image, "JPEG", quality=self.quality)
        return encoded(image, compress_level=0)

    def outcome(self):
        answer = _samples()[self.name][1]
        try:
            position = read(self.data())
        except FormatError:
            return "refused" if answer else "exact"
        return self._judged(rows_of(position), position.cut, *answer) if answer else "wrong"

    def _judged(self, rows, cut, true_rows, true_cut):
        found = {"wrong"}
        for x, x_cut, x_is_all in self._places(0, len(rows[0]), len(true_rows[0])):
            for y, y_cut, y_is_all in self._places(1, len(rows), len(true_rows)):
                part = [row[x : x + len(rows[0])] for row in true_rows[y : y + len(rows)]]
                if part == rows and cut >= (needed := true_cut | x_cut | y_cut):
                    found.add("exact" if cut == needed and x_is_all and y_is_all else "cautious")
        return min(found, key=OUTCOMES.index)

    def _places(self, axis, length, count):
        """Where so many lines may start, the sides that this cuts, and if no whole one is lost."""
        start, stop = BOARDS[self.name][axis::2]
        low, high = ((at - start) * count / (stop - start) for at in self.box[axis::2])
        whole = range(max(0, ceil(low - 0.03)), min(count, floor(high + 0.03)))
        before, after = [("left", "right"), ("top", "bottom")][axis]
        for first in range(max(0, floor(low)), min(count, ceil(high)) - length + 1):
            cut = ({before} if first else set()) | ({after} if first + length < count else set())
            yield first, cut, first <= whole.start and whole.stop <= first + length


def random_crop(name, seed):
    """It has numbers in view. Each side lies in the board, near its edge, or where it was."""
    rng, (image, answer) = Random(f"{name}-{seed}"), _samples()[name]
    rows = answer[0] if answer else ["1" * 9] * 9
    numbers = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in "123"]
    spans = []
    for axis, at in enumerate(rng.choice(numbers)):
        (start, stop), count = BOARDS[name][axis::2], (len(rows[0]), len(rows))[axis]
        pitch = (stop - start) / count
        low = rng.uniform(-1.5, max(0, at - 2)) if rng.random() < 0.75 else -99
        high = rng.uniform(min(count, at + 3), count + 1.5) if rng.random() < 0.75 else 99
        ends = (round(start + end * pitch) for end in (low, high))
        spans.append([min(max(end, 0), image.size[axis]) for end in ends])
    (left, right), (top, bottom) = spans
    scale = rng.choice([1, round(rng.uniform(22, 60) / pitch, 2)])
    return Crop(name, (left, top, right, bottom), scale, rng.choice([0, rng.randint(65, 92)]))


def sweep(seeds):
    return [random_crop(name, seed) for name in BOARDS for seed in seeds]
