"""The b=/m= query of the ZiNi calculator, LlamaSweeper and JSMinesweeper."""

import re

from ..board import Board
from . import bitmap
from .source import Lines, Problems, quote

_SIZE = re.compile(r"(?:^|[?&;#\s])b=([^&#\s]*)", re.IGNORECASE)
_MINES = re.compile(r"(?:^|[?&;#\s])m=([^&#\s]*)", re.IGNORECASE)
_STANDARD_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}

_problems = Problems("format.bm")


def read(lines: Lines) -> Board | None:
    if not (found := _problems.only_match(lines.matching(_SIZE, if_any=("b=",)), _SIZE)):
        return None
    line, match = found
    size = match[1]
    if size not in _STANDARD_SIZES and not re.fullmatch(r"[0-9]{2,8}", size):
        raise _problems.at(line, "bm.size", value=quote(size))
    half = len(size) // 2
    width, height = _STANDARD_SIZES.get(size) or (int(size[:half]), int(size[half:]))
    grid = _problems.grid(line, width, height)
    if not (mines := _MINES.search(line.text)):
        raise _problems.at(line, "bm.no-mines")
    # Missing characters mean no mines, so a link that was wrapped would pass for another board.
    is_short = 5 * len(mines[1]) < grid.area and mines.end() == len(line.text)
    for following in lines.after(line).part(0, 1):
        if is_short and not following.text.lower().partition("&")[0].strip(bitmap.BASE32):
            raise _problems.at(following, "bm.wrapped")
    digits = mines[1].lower().rstrip("0")
    if stray := digits.strip(bitmap.BASE32):
        raise _problems.at(line, "bm.character", character=quote(stray[0]))
    if 5 * len(digits) >= grid.area + 5 or "1" in bitmap.from_digits(digits, 5)[grid.area :]:
        raise _problems.at(line, "read.stray-mine", width=width, height=height)
    return Board.from_bits(grid, bitmap.from_bits(grid, bitmap.from_digits(digits, 5)))


def write(board: Board) -> str:
    places = len(str(max(board.width, board.height)))
    codes = {size: code for code, size in _STANDARD_SIZES.items()}
    size = codes.get(
        (board.width, board.height), f"{board.width:0{places}}{board.height:0{places}}"
    )
    return f"?b={size}&m={bitmap.to_digits(bitmap.to_bits(board.grid, board.mine_bits), 5)}\n"
