"""Our own link: #board=VERSION-WxH-START-MINES-TIME-CHECK. docs/formats.md has the details."""

import re
from binascii import crc32
from typing import NamedTuple

from ..board import Board
from ..errors import BoardError, FormatError
from ..grid import grid_of
from ..texts import say
from . import bitmap
from .source import Lines, Problems

_VERSION = 1
_FRAGMENT = re.compile(r"(?:^|#|%23)board=(\S*)", re.IGNORECASE | re.MULTILINE)
_FIELDS = re.compile(r"(\d{1,3})x(\d{1,3})-(?:(\d{1,3})x(\d{1,3})|n)-([0-9a-v]+)-(\d{1,10}|n)")
_SENTENCE_END = ".,;:!?)>\"'"


class Challenge(NamedTuple):
    board: Board
    time_to_beat: int | None = None  # milliseconds


def read(lines: Lines) -> Board | None:
    challenge = read_challenge(lines)
    return challenge.board if challenge else None


def read_challenge(lines: Lines) -> Challenge | None:
    likely = lines.matching(_FRAGMENT, if_any=("board=",))
    if not (found := Problems("format.link").only_match(likely, _FRAGMENT)):
        return None
    body, _, check = found[1][1].lower().rstrip(_SENTENCE_END).rpartition("-")
    version, _, fields = body.partition("-")
    if not body.isascii() or check != _check(body):
        raise FormatError(say("link.damaged"))
    if version != str(_VERSION):
        raise FormatError(say("link.newer"))
    if not (parts := _FIELDS.fullmatch(fields)):
        raise FormatError(say("link.damaged"))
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
    body = f"{_VERSION}-{board.width}x{board.height}-{first}-{mines}-{time}"
    return f"#board={body}-{_check(body)}\n"


def _check(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
