"""A plain grid: * for a mine, and . or a digit for a safe square."""

from itertools import pairwise

from ..board import Board
from ..levels import LEVELS
from . import bitmap
from .source import Line, Problems, quote, squeeze

_ALPHABET = "*.012345678"
BOARD_GAP = "\n\n"  # two blank lines part one grid from the next; one may be an accident

_problems = Problems("format.grid")


def read(lines: list[Line]) -> Board | None:
    lines = [Line(line.number, squeeze(line.text)) for line in lines]
    places = [place for place, line in enumerate(lines) if not line.text.strip(_ALPHABET)]
    if not any(line.text.strip("012345678") for line in (lines[place] for place in places)):
        return None  # digits alone are more likely hex
    block = lines[places[0] : places[-1] + 1]
    width = len(block[0].text)
    for line in lines[: places[0]] + lines[places[-1] + 1 :]:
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
    strays = [mark for mark in line.text if mark not in _ALPHABET]
    is_mostly_squares = abs(len(line.text) - width) <= 1 and 2 * len(strays) < len(line.text)
    if is_mostly_squares or (len(line.text) == width and set(line.text) & set("*.")):
        raise _problems.at(line, "grid.near-miss", character=quote(strays[0]))


def _refuse_several(block: list[Line], width: int) -> None:
    """Blank lines are ignored, unless they cut the rows into what look like whole boards."""
    gaps = {
        place: after.number - before.number - 1
        for place, (before, after) in enumerate(pairwise(block), 1)
        if after.number > before.number + 1
    }
    height = min(gaps, default=0)
    if height < 2 or len(block) % height or list(gaps) != list(range(height, len(block), height)):
        return
    if gaps[height] >= len(BOARD_GAP) or (width, height) in [size[:2] for size in LEVELS.values()]:
        raise _problems.at(block[height], "read.second-board")


def _check_numbers(board: Board, block: list[Line]) -> None:
    for line, indices in zip(block, board.grid.rows, strict=True):
        for column, (index, mark) in enumerate(zip(indices, line.text, strict=True), 1):
            if mark.isdigit() and int(mark) != (found := board.counts[index]):
                raise _problems.at(
                    line, "grid.wrong-number", number=mark, column=column, found=found
                )
