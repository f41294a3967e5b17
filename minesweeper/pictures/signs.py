"""Names a shape, with a small network that `tests/pictures/train.py` taught from drawings."""

from base64 import b64decode
from functools import cache
from math import exp
from operator import mul

from .ink import HEIGHT, WIDTH
from .weights import SCALE, WEIGHTS

DIGITS = "12345678"
FLAG, QUERY, MINE, OTHER = "b", "?", "*", "x"
SIGNS = DIGITS + FLAG + QUERY + MINE + OTHER
INPUTS, HIDDEN = WIDTH * HEIGHT + 4, 96  # the shape, its three measures and a constant
CONSTANT, ZERO = 60, 32  # a weight is stored with ZERO added


@cache
def _layers() -> tuple[list[int], list[list[int]]]:
    """An input's weights share one int, so that a single product serves every hidden unit."""
    data = b64decode(WEIGHTS)
    rows = [data[at : at + HIDDEN] for at in range(0, len(data), HIDDEN)]
    first = [sum(weight << 24 * unit for unit, weight in enumerate(row)) for row in rows[:INPUTS]]
    return first, [[weight - ZERO for weight in row] for row in rows[INPUTS:]]


def chances(shape: bytes) -> list[float]:
    """For each of SIGNS."""
    first, second = _layers()
    inputs = shape + bytes([CONSTANT])
    sums: bytes = sum(map(mul, inputs, first)).to_bytes(3 * HIDDEN, "little")
    excess = ZERO * sum(inputs)
    parts = zip(sums[::3], sums[1::3], sums[2::3], strict=True)
    hidden = [max(0, low + 256 * mid + 65536 * high - excess) for low, mid, high in parts]
    scores = [SCALE * sum(map(mul, hidden, row)) for row in second]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
