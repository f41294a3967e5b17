"""Our own links, to a board or a position. docs/formats.md has the details."""

import re
from binascii import crc32
from dataclasses import replace
from typing import NamedTuple

from ..board import Board
from ..errors import BoardError, FormatError
from ..grid import grid_of
from ..position import SIDES, Position
from ..texts import say
from . import bitmap
from .source import Lines, Problems

_FRAGMENT = re.compile(r"(?:^|#|%23)board=([0-9a-z-]*)", re.IGNORECASE | re.MULTILINE)
_FIELDS = re.compile(r"(\d{1,3})x(\d{1,3})-(?:(\d{1,3})x(\d{1,3})|n)-([0-9a-v]+)-(\d{1,10}|n)")
_POSITION = re.compile(r"(?:#|%23)position=([0-9a-z-]*)", re.IGNORECASE)
_POSITION_FIELDS = re.compile(r"(\d{1,3})x(\d{1,3})-(\d{1,5}|nl?r?t?b?)-((?:[a-k]\d{0,5}+)++)")
_RUN = re.compile(r"([a-k])(\d*)")
_SQUARES, _LETTERS = "012345678HF", "abcdefghijk"

_problems = Problems("format.link")


class Challenge(NamedTuple):
    board: Board
    time_to_beat: int | None = None  # milliseconds


def recognises(lines: Lines) -> bool:
    return bool(_boards(lines) or _positions(lines))


def read(lines: Lines) -> Board | Position:
    challenge = read_challenge(lines)
    return challenge.board if challenge else _read_position(_positions(lines))


def _boards(lines: Lines) -> Lines:
    return lines.matching(_FRAGMENT, if_any=("board=",))


def _positions(lines: Lines) -> Lines:
    return lines.matching(_POSITION, if_any=("position=",))


def checked_fields(
    lines: Lines, fragment: re.Pattern[str], fields: re.Pattern[str], versions: str = "1"
) -> re.Match[str]:
    if not lines:
        raise FormatError(say("link.damaged"))
    body, _, check = _problems.the_match(lines, fragment)[1][1].lower().rpartition("-")
    version, _, rest = body.partition("-")
    if not body.isascii() or check != _check(body):
        raise FormatError(say("link.damaged"))
    if version not in versions.split():
        raise FormatError(say("link.newer"))
    if not (parts := fields.fullmatch(rest)):
        raise FormatError(say("link.damaged"))
    return parts


def _read_position(lines: Lines) -> Position:
    parts = checked_fields(lines, _POSITION, _POSITION_FIELDS, "1 2")
    grid = _problems.grid(None, int(parts[1]), int(parts[2]))
    runs = [(letter, int(length or 1)) for letter, length in _RUN.findall(parts[4])]
    if sum(length for _, length in runs) != grid.area:
        raise FormatError(say("link.damaged"))
    squares = "".join(_SQUARES[_LETTERS.index(letter)] * length for letter, length in runs)
    count = int(parts[3]) if parts[3].isdigit() else None
    position = bitmap.position(grid, count, bitmap.cut_into_rows(grid, squares), "F")
    return replace(position, cut=frozenset(side for side in SIDES if side[0] in parts[3]))


def read_challenge(lines: Lines) -> Challenge | None:
    """The board of a link, with its time to beat, if there is such a link."""
    if not (likely := _boards(lines)):
        return None
    parts = checked_fields(likely, _FRAGMENT, _FIELDS)
    try:
        grid = grid_of(int(parts[1]), int(parts[2]))
        first = grid.square(grid.index((int(parts[3]), int(parts[4])))) if parts[3] else None
    except BoardError:
        raise FormatError(say("link.damaged")) from None
    if len(parts[5]) != (grid.area + 4) // 5:
        raise FormatError(say("link.damaged"))
    mines = bitmap.from_bits(grid, bitmap.unmask(bitmap.from_digits(parts[5], 5)[: grid.area]))
    return Challenge(
        Board.from_bits(grid, mines, first), None if parts[6] == "n" else int(parts[6])
    )


def write(board: Board, time_to_beat: int | None = None) -> str:
    """The fragment, to be put after the address of any Sea Mines site."""
    first = "{}x{}".format(*board.first) if board.first else "n"
    mines = bitmap.to_digits(bitmap.mask(bitmap.to_bits(board.grid, board.mine_bits)), 5)
    time = "n" if time_to_beat is None else time_to_beat
    return with_check("board", f"{board.width}x{board.height}-{first}-{mines}-{time}")


def write_position(position: Position) -> str:
    squares = "".join(bitmap.position_rows(position, "H", "F"))
    letters = squares.translate(str.maketrans(_SQUARES, _LETTERS))
    runs = re.sub(r"(.)\1+", lambda run: f"{run[1]}{len(run[0])}", letters)
    size = f"{position.width}x{position.height}"
    if position.mine_count is not None:
        return with_check("position", f"{size}-{position.mine_count}-{runs}")
    cut = "".join(side[0] for side in SIDES if side in position.cut)
    return with_check("position", f"{size}-n{cut}-{runs}", version=2)


def with_check(name: str, fields: str, version: int = 1) -> str:
    body = f"{version}-{fields}"
    return f"#{name}={body}-{_check(body)}\n"


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
