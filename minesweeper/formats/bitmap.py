"""Sets of squares as strings of 0 and 1 in row order, which most formats build on."""

from collections.abc import Iterable
from hashlib import sha1

from ..grid import Grid, Squares, indices
from ..position import Position

BASE32 = "0123456789abcdefghijklmnopqrstuv"


def to_rows(grid: Grid, squares: Squares, outside: str = "0", inside: str = "1") -> list[str]:
    digits = f"{squares:0{grid.stride * grid.height}b}"[::-1]
    drawn = digits.translate({ord("0"): outside, ord("1"): inside})
    return [drawn[row.start : row.stop] for row in grid.rows]


def from_rows(rows: Iterable[str], inside: str = "1") -> Squares:
    """The squares that are drawn with one of the characters in `inside`."""
    return int("".join("01"[mark in inside] for mark in " ".join(rows))[::-1], 2)


def position(grid: Grid, mine_count: int | None, rows: list[str], buoys: str) -> Position:
    """Digits are open squares, the characters in `buoys` are buoys, and the rest is closed."""
    clues = {
        index: int(mark)
        for row, places in zip(rows, grid.rows, strict=True)
        for index, mark in zip(places, row, strict=True)
        if mark in "012345678"
    }
    return Position(grid, mine_count, clues, from_rows(rows, buoys))


def position_rows(position: Position, closed: str, buoy: str) -> list[str]:
    grid, clues = position.grid, position.counts
    marks = dict.fromkeys(indices(position.buoy_bits), buoy)
    return ["".join(str(clues.get(at, marks.get(at, closed))) for at in row) for row in grid.rows]


def to_bits(grid: Grid, squares: Squares) -> str:
    return "".join(to_rows(grid, squares))


def from_bits(grid: Grid, bits: str) -> Squares:
    """Missing bits count as 0, and any past the end of the board are ignored."""
    return from_rows(cut_into_rows(grid, bits.ljust(grid.area, "0")))


def cut_into_rows(grid: Grid, squares: str) -> list[str]:
    return [squares[start : start + grid.width] for start in range(0, grid.area, grid.width)]


def to_digits(bits: str, size: int) -> str:
    """Hex digits for a size of 4, base 32 for 5. Zeros fill the last digit."""
    groups = (bits[start : start + size] for start in range(0, len(bits), size))
    return "".join(BASE32[int(group.ljust(size, "0"), 2)] for group in groups)


def from_digits(digits: str, size: int) -> str:
    return "".join(f"{int(digit, 32):0{size}b}" for digit in digits)


def mask(bits: str) -> str:
    """Scramble a bitmap as Simon Tatham's Mines does. There is no key: it only stops a glance."""
    front, back = _halves(bits)
    front = _scramble(front, back)
    return _join(front, _scramble(back, front), len(bits))


def unmask(bits: str) -> str:
    front, back = _halves(bits)
    # Going through the bits again zeroes the filler, as it was when the front was masked.
    front, back = _halves(_join(front, _scramble(back, front), len(bits)))
    return _join(_scramble(front, back), back, len(bits))


def _halves(bits: str) -> tuple[bytes, bytes]:
    length = (len(bits) + 7) // 8
    data = int(bits.ljust(8 * length, "0"), 2).to_bytes(length)
    return data[: length // 2], data[length // 2 :]


def _join(front: bytes, back: bytes, length: int) -> str:
    return "".join(f"{byte:08b}" for byte in front + back)[:length]


def _scramble(data: bytes, seed: bytes) -> bytes:
    blocks = range(len(data) // 20 + 1)
    stream = b"".join(
        sha1(seed + b"%d" % block, usedforsecurity=False).digest() for block in blocks
    )
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))
