"""The b=/m= query of the ZiNi calculator, LlamaSweeper and JSMinesweeper."""

import re

from ..board import Board
from . import bitmap
from .source import Line, Lines, Problems, quote

_VALUE = r"([^&#\s()\[\]<>\"'`|]*)"
_SIZE = re.compile(rf"(?:^|[?&;#\s(\[<\"'`])b={_VALUE}", re.IGNORECASE)
_MINES = re.compile(rf"(?:^|[?&;#\s(\[<\"'`])m={_VALUE}", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9a-z]*")
_SENTENCE_END = ".,;:!?*_~”’»。\uff0c"
_STANDARD_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}

_problems = Problems("format.bm")


def recognises(lines: Lines) -> bool:
    return bool(_with_size(lines))


def _with_size(lines: Lines) -> Lines:
    return lines.matching(_SIZE, if_any=("b=",))


def read(lines: Lines) -> Board:
    line, match = _problems.the_match(_with_size(lines), _SIZE)
    size = match[1].rstrip(_SENTENCE_END)
    if size not in _STANDARD_SIZES and not re.fullmatch(r"[0-9]{2,8}", size):
        raise _problems.at(line, "bm.size", value=quote(size))
    half = len(size) // 2
    width, height = _STANDARD_SIZES.get(size) or (int(size[:half]), int(size[half:]))
    grid = _problems.grid(line, width, height)
    digits = _digits(lines, line, grid.area).rstrip("0")
    if stray := digits.strip(bitmap.BASE32):
        raise _problems.at(line, "bm.character", character=quote(stray[0]))
    if 5 * len(digits) >= grid.area + 5 or "1" in bitmap.from_digits(digits, 5)[grid.area :]:
        raise _problems.at(line, "read.stray-mine", width=width, height=height)
    return Board.from_bits(grid, bitmap.from_bits(grid, bitmap.from_digits(digits, 5)))


def _digits(lines: Lines, line: Line, area: int) -> str:
    if not _MINES.search(line.text):
        raise _problems.at(line, "bm.no-mines")
    _, mines = _problems.the_match([line], _MINES)
    value = mines[1].lower()
    digits = _DIGITS.findall(value)[0]
    if 5 * len(digits) >= area:
        return str(digits)
    # Missing characters mean no mines, so a link that was cut would pass for another board.
    if value.endswith(("..", "…")):
        raise _problems.at(line, "bm.shortened")
    for following in lines.after(line).part(0, 1) if mines.end() == len(line.text) else ():
        rest = following.text.lower().partition("&")[0].rstrip(_SENTENCE_END + ")>")
        if rest and not rest.strip(bitmap.BASE32):
            raise _problems.at(following, "bm.wrapped")
    return value.rstrip(_SENTENCE_END)


def write(board: Board) -> str:
    places = len(str(max(board.width, board.height)))
    codes = {size: code for code, size in _STANDARD_SIZES.items()}
    size = codes.get(
        (board.width, board.height), f"{board.width:0{places}}{board.height:0{places}}"
    )
    return f"?b={size}&m={bitmap.to_digits(bitmap.to_bits(board.grid, board.mine_bits), 5)}\n"
