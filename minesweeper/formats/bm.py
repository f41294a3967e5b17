"""The b=/m= query of the ZiNi calculator, LlamaSweeper and JSMinesweeper."""

import re

from ..board import Board
from . import bitmap
from .source import Line, Lines, Problems, quote

_VALUE = r"([^&#\s()\[\]<>\"'`|]*)"
_SIZE = re.compile(rf"(?:^|[?&;#\s(\[<\"'`])b={_VALUE}", re.IGNORECASE)
_MINES = re.compile(rf"(?:^|[?&;#\s(\[<\"'`])m={_VALUE}", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9a-z]*")
_SHORTENED = re.compile(r" ?[\[(]?(?:\.\.|…)")
_NEXT_WORD = re.compile(r" ([0-9a-v]++)\b", re.IGNORECASE)
_REST = re.compile(r"([0-9a-v]++)(.*)")
_SENTENCE_END = ".,;:!?*_~”’»。\uff0c"
_STANDARD_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}

_problems = Problems("format.bm")


def lines_with_size(lines: Lines) -> Lines:
    return lines.matching(_SIZE, if_any=("b=",))


def read(lines: Lines) -> Board:
    line, match = _problems.the_match(lines_with_size(lines), _SIZE)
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
    if _SHORTENED.match(after := line.text[mines.start(1) + len(digits) :]):
        raise _problems.at(line, "bm.shortened")
    missing = (area + 4) // 5 - len(digits)
    if (word := _NEXT_WORD.match(after)) and len(word[1]) == missing and not word[1].isalpha():
        raise _problems.at(line, "bm.character", character=quote(" "))
    for rest in () if after else lines.after(line).part(0, 1):
        if _is_the_rest(rest.text.lower(), missing):
            raise _problems.at(rest, "bm.wrapped")
    return value.rstrip(_SENTENCE_END)


def _is_the_rest(text: str, missing: int) -> bool:
    """Whether this is more of the mines, and not a word or a sentence."""
    if not (start := _REST.match(text)):
        return False
    digits, after = start.groups()
    if after[:1] in ("", "&"):
        return True
    signs = [len(digits) == missing, not digits.isalpha(), not after.strip(_SENTENCE_END + ")>")]
    return sum(signs) >= 2  # it fills the board, is no word, and stands alone


def write(board: Board) -> str:
    places = len(str(max(board.width, board.height)))
    codes = {size: code for code, size in _STANDARD_SIZES.items()}
    size = codes.get(
        (board.width, board.height), f"{board.width:0{places}}{board.height:0{places}}"
    )
    return f"?b={size}&m={bitmap.to_digits(bitmap.to_bits(board.grid, board.mine_bits), 5)}\n"
