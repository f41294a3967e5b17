"""MBF and its hex text: the width, the height, a 16-bit mine count, then each mine's x and y."""

import re
from contextlib import suppress

from ..board import Board
from ..errors import FormatError
from .source import Line, Lines, Problems

_HEX_LINE = re.compile(r"[0-9a-fA-F\s]++")
_HEADER_BYTES = 4

_binary_problems, _hex_problems = Problems("format.mbf"), Problems("format.hex")


def read(data: bytes, *, problems: Problems = _binary_problems, line: Line | None = None) -> Board:
    if len(data) < _HEADER_BYTES:
        raise problems.at(line, "mbf.short")
    count = int.from_bytes(data[2:4])
    if len(data) != (expected := _HEADER_BYTES + 2 * count):
        raise problems.at(line, "mbf.length", mines=count, expected=expected, found=len(data))
    grid = problems.grid(line, data[0], data[1])
    mines = set()
    for x, y in zip(data[4::2], data[5::2], strict=True):
        if x >= grid.width or y >= grid.height:
            raise problems.at(line, "mbf.outside", x=x, y=y, width=grid.width, height=grid.height)
        if (x, y) in mines:
            raise problems.at(line, "mbf.repeated", x=x, y=y)
        mines.add((x, y))
    return Board(grid.width, grid.height, mines)


def write(board: Board) -> bytes:
    squares = board.grid.unpack(board.mine_bits)
    header = bytes([board.width, board.height]) + len(squares).to_bytes(2)
    return header + b"".join(map(bytes, squares))


def read_hex(lines: Lines) -> Board | None:
    block = lines.where(_HEX_LINE.fullmatch).squeezed()
    if sum(map(len, block.texts)) < 2 * _HEADER_BYTES:
        return None
    try:
        return _from_hex(block)
    except FormatError:
        if len(block) > 1 and _is_board(block.part(0, 1)):
            raise _hex_problems.at(block[1], "read.second-board") from None
        if _is_board(block.part(1)):  # a title such as "Face" or "2026" can pass for hex
            return _from_hex(block.part(1))
        raise


def _is_board(block: Lines) -> bool:
    with suppress(FormatError):
        return bool(block and _from_hex(block))
    return False


def _from_hex(block: Lines) -> Board:
    digits = "".join(block.texts)
    if len(digits) % 2:
        odd = block.where(lambda text: len(text) % 2)
        raise _hex_problems.at(odd[0], "mbf.odd-digits")
    return read(bytes.fromhex(digits), problems=_hex_problems, line=block[0])


def write_hex(board: Board) -> str:
    return write(board).hex(" ") + "\n"
