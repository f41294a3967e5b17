"""The analysis= link of JSMinesweeper: a position, as runs of equal squares."""

import re
from itertools import groupby

from ..grid import indices
from ..position import Position
from . import bitmap
from .source import Lines, Problems

_QUERY = re.compile(r"(?:^|[?&;])analysis=([0-9a-z]*)", re.IGNORECASE | re.MULTILINE)
_BASE62 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# Each kind of square has its own digits, in which the length of its runs is written.
_CERTAIN_MINE, _CLOSED, _FLAG, _UNCOUNTED_FLAG = "MHFO"
_DIGITS = {
    "0": "abcdefghij",
    "1": "klmnopq",
    "2": "rstuv",
    "3": "wxyzA",
    "4": "BCDE",
    "5": "FGH",
    "6": "IJK",
    "7": "L",
    "8": "M",
    _CERTAIN_MINE: "NOPQ",
    _CLOSED: "RSTUVWXYZ0",
    _FLAG: "12345678",
    _UNCOUNTED_FLAG: "9",
}
_KINDS = {digit: kind for kind, digits in _DIGITS.items() for digit in digits}
_HEADER_LENGTH = 8
_LONGEST_RUN = 16  # in digits: more than the largest board takes in any base

_problems = Problems("format.analysis")


def lines_with_query(lines: Lines) -> Lines:
    return lines.matching(_QUERY, if_any=("analysis=",))


def read(lines: Lines) -> Position:
    line, match = _problems.the_match(lines_with_query(lines), _QUERY)
    if len(code := match[1]) <= _HEADER_LENGTH:
        raise _problems.at(line, "binary.cut")
    width, height, count = (_number(part, _BASE62) for part in (code[:2], code[2:4], code[4:8]))
    grid = _problems.grid(line, width, height)
    if len(code) > _HEADER_LENGTH + 2 * grid.area:
        raise _problems.at(line, "binary.damaged")
    groups = groupby(code[_HEADER_LENGTH:], _KINDS.__getitem__)
    runs = [(kind, _run_length("".join(digits), _DIGITS[kind])) for kind, digits in groups]
    if (found := sum(length for _, length in runs)) != grid.area:
        raise _problems.at(line, "analysis.length", found=found, expected=grid.area)
    rows = bitmap.cut_into_rows(grid, "".join(kind * length for kind, length in runs))
    reduced = bitmap.position(grid, count, rows, _FLAG + _UNCOUNTED_FLAG)
    # Each number is stored less the flags and the certain mines around it.
    taken_off = grid.count_near(bitmap.from_rows(rows, _FLAG + _CERTAIN_MINE))
    clues = {at: reduced.counts[at] + taken_off[at] for at in indices(reduced.open_bits)}
    if max(clues.values(), default=0) > 8:
        raise _problems.at(line, "binary.damaged")
    return Position(grid, count, clues, reduced.buoy_bits)


def _run_length(text: str, digits: str) -> int:
    return len(text) if len(digits) == 1 else _number(text[:_LONGEST_RUN], digits)


def _number(text: str, digits: str) -> int:
    value = 0
    for digit in text:
        value = value * len(digits) + digits.index(digit)
    return value
