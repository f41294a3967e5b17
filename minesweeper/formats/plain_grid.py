"""A plain grid: * for a mine, and . or a digit for a safe square."""

import re
from itertools import pairwise

from ..board import Board
from ..levels import LEVELS
from . import bitmap
from .source import Line, Lines, Problems, quote

_ALPHABET = "*.012345678"
_TELLTALE = re.compile(r"[0-8\s]*+[*.][*.0-8\s]*+")  # digits alone are more likely hex
_WITHOUT_SQUARES = str.maketrans("", "", _ALPHABET)
BOARD_GAP = "\n\n"  # two blank lines part one grid from the next; one may be an accident

_problems = Problems("format.grid")


def read(lines: Lines) -> Board | None:
    if not lines.mention("*", ".") or not any(map(_TELLTALE.fullmatch, lines.texts)):
        return None
    lines = lines.squeezed()
    places = [place for place, text in enumerate(lines.texts) if not text.strip(_ALPHABET)]
    block = lines.part(places[0], places[-1] + 1)
    width = len(block[0].text)
    for others in lines.part(0, places[0]), lines.part(places[-1] + 1):
        for line in others.where(lambda text: abs(len(text) - width) <= 1):
            _refuse_near_miss(line, width)
    _refuse_several(block, width)
    grid = _problems.grid(block[0], width, len(block))
    rows = _problems.rows(block, grid, _ALPHABET)
    board = Board.from_bits(grid, bitmap.from_rows(rows, "*"))
    if any(row.strip("*.0") for row in rows):  # with no higher digit, 0 only means safe
        _check_numbers(board, block)
    return board


def write(board: Board) -> str:
    return "\n".join([*bitmap.to_rows(board.grid, board.mine_bits, ".", "*"), ""])


def _refuse_near_miss(line: Line, width: int) -> None:
    """A first or last row with a slip in it must not be dropped as a title."""
    row = line.text
    strays = row.translate(_WITHOUT_SQUARES)
    if 2 * len(strays) < len(row) or (len(row) == width and ("*" in row or "." in row)):
        raise _problems.at(line, "grid.near-miss", character=quote(strays[0]))


def _refuse_several(block: Lines, width: int) -> None:
    """Blank lines are ignored, unless they cut the rows into what look like whole boards."""
    gaps = {
        place: after - before - 1
        for place, (before, after) in enumerate(pairwise(block.numbers), 1)
        if after > before + 1
    }
    height = min(gaps, default=0)
    if height < 2 or len(block) % height or list(gaps) != list(range(height, len(block), height)):
        return
    if gaps[height] >= len(BOARD_GAP) or (width, height) in [size[:2] for size in LEVELS.values()]:
        raise _problems.at(block[height], "read.second-board")


def _check_numbers(board: Board, block: Lines) -> None:
    for line, indices in zip(block, board.grid.rows, strict=True):
        for column, (index, mark) in enumerate(zip(indices, line.text, strict=True), 1):
            if mark.isdigit() and int(mark) != (found := board.counts[index]):
                raise _problems.at(
                    line, "grid.wrong-number", number=mark, column=column, found=found
                )
