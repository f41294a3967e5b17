"""MBF and its hex text: the width, the height, a 16-bit mine count, then each mine's x and y."""

import re
from contextlib import suppress

from ..board import Board
from ..errors import FormatError
from .source import Line, Lines, Problems, has_words

HEX_LINE = re.compile(r"[0-9a-fA-F\s]++")
_HEADER_BYTES = 4

_binary_problems, _hex_problems = Problems("format.mbf"), Problems("format.hex")


def recognises(data: bytes) -> bool:
    """There is no signature, so only a file that is right in every way is taken for one."""
    with suppress(FormatError):
        return bool(read(data))
    return False


def read(data: bytes, *, problems: Problems = _binary_problems, line: Line | None = None) -> Board:
    if len(data) < _HEADER_BYTES:
        raise problems.at(line, "mbf.short")
    count = int.from_bytes(data[2:4])
    if len(data) != (expected := _HEADER_BYTES + 2 * count):
        raise problems.at(line, "mbf.length", mines=count, expected=expected, found=len(data))
    return problems.board(line, data[0], data[1], zip(data[4::2], data[5::2], strict=True))


def write(board: Board) -> bytes:
    squares = board.grid.unpack(board.mine_bits)
    header = bytes([board.width, board.height]) + len(squares).to_bytes(2)
    return header + b"".join(map(bytes, squares))


def recognises_hex(lines: Lines) -> bool:
    return sum(map(len, _hex_lines(lines).texts)) >= 2 * _HEADER_BYTES


def is_hex_board(lines: Lines) -> bool:
    with suppress(FormatError):
        return recognises_hex(lines) and bool(read_hex(lines))
    return False


def read_hex(lines: Lines) -> Board:
    block = _hex_lines(lines)
    if not _is_board(block):
        if len(block) > 1 and _is_board(block.part(0, 1)):
            raise _hex_problems.at(block[1], "read.second-board")
        if _is_board(block.part(1)):  # a title such as "Face" or "2026" can pass for hex
            block = block.part(1)
    board = _from_hex(block)
    _refuse_rows(lines, block, board)
    return board


def _hex_lines(lines: Lines) -> Lines:
    return lines.where(HEX_LINE.fullmatch).squeezed()


def _refuse_rows(lines: Lines, block: Lines, board: Board) -> None:
    """Some rows of a grid, in signs that we do not know, may be all digits and add up as hex."""
    if len(lines) > 1 and not board.mine_count:  # any eight digits that end in 0000 would do
        raise _hex_problems.at(block[0], "mbf.rows")
    width = len(block[0].text)
    if set(map(len, block.texts)) != {width} or "".join(block.texts).strip("012345678Ff"):
        return
    taken = set(block.numbers)
    for line in lines.squeezed().where(lambda text: len(text) == width):
        if line.number not in taken and not has_words(line.text):
            raise _hex_problems.at(line, "mbf.rows")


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
