"""Pictures, and sums on all their pixels at once: a big int holds one pixel in each byte."""

from collections.abc import Iterable
from functools import cache
from math import ceil, floor
from typing import NamedTuple

MOST_PIXELS = 1_200_000  # callers scale a picture down to this area
LARGEST_PICTURE = 50_000_000  # this many pixels or more are refused before decoding

_SHARES = (0.3, 0.5, 0.2)  # of red, green and blue, in how bright a colour seems


class Picture(NamedTuple):
    width: int
    height: int
    rgb: bytes  # three bytes a pixel


class Frame(NamedTuple):
    """Where the squares lie: the first one's corner, the pitch each way, and how many there are."""

    x: float
    y: float
    across: float
    down: float
    width: int
    height: int


class Planes:
    """A picture's red, green and blue apart, and its brightness."""

    def __init__(self, picture: Picture) -> None:
        self.width, self.height = picture.width, picture.height
        self.colours = [picture.rgb[first::3] for first in range(3)]
        self.grey = difference(self.colours, [0, 0, 0])


def difference(planes: list[bytes], colour: list[int]) -> bytes:
    """How far each pixel is from the colour."""
    parts = zip(planes, colour, _SHARES, strict=True)
    total = sum(packed(plane.translate(_distances(level, share))) for plane, level, share in parts)
    return total.to_bytes(len(planes[0]), "little")


@cache
def _distances(level: int, share: float) -> bytes:
    return bytes(int(abs(other - level) * share) for other in range(256))


def packed(pixels: bytes | bytearray) -> int:
    return int.from_bytes(pixels, "little")


@cache
def at_least(level: int) -> bytes:
    """A table that turns pixels into the text of a binary number."""
    return b"0" * level + b"1" * (256 - level)


def bits(text: bytes) -> int:
    """The first pixel is the lowest bit."""
    return int(text[::-1], 2)


def turned(plane: bytes, width: int) -> bytes:
    """With rows for columns."""
    return b"".join([plane[x::width] for x in range(width)])


def averaged_rows(plane: bytes, width: int, start: float, step: float, count: int) -> bytes:
    """New rows, each the mean of `step` old ones. The first and last go on beyond the picture."""
    height = len(plane) // width
    wide = bytearray(2 * len(plane))  # two bytes a pixel leave room for the weights
    wide[::2] = plane
    rows = [packed(wide[at : at + 2 * width]) for at in range(0, len(wide), 2 * width)]
    made = []
    for index in range(count):
        top, total, used = start + index * step, 0, 0
        for y in range(floor(top), ceil(top + step)):
            weight = round(256 * min(1, (y + 1 - top) / step)) - used
            total += weight * rows[min(max(y, 0), height - 1)]
            used += weight
        made.append(total.to_bytes(2 * width, "little")[1::2])
    return b"".join(made)


def median(values: Iterable[float]) -> float:
    """The standard one would bring several more modules to the browser."""
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
