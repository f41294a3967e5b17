"""The .mine format: WIDTHxHEIGHTxMINES, then what a player sees, and sometimes the mines too."""

import re

from ..board import Board
from ..grid import Grid, Squares
from ..position import Position
from . import bitmap
from .source import Lines, Problems

_HEADER = re.compile(r"^(\d{1,9}+) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})$", re.IGNORECASE)
_NUMBERS, _CLOSED, _FLAGS, _KNOWN_MINES = "012345678", "HI", "FO", "M?"
# Other readers ignore what follows the rows. To ours, this line says that flags are only claims.
_POSITION_NOTE = "Position from Sea Mines"

_problems = Problems("format.mine")


def read(lines: Lines) -> Board | Position | None:
    if not lines.mention("x", "×"):
        return None
    if not (found := _problems.only_match(lines.where(_HEADER.match), _HEADER)):
        return None
    header, match = found
    width, height, count = map(int, match.groups())
    grid = _problems.grid(header, width, height)
    body = lines.after(header)
    rows = _problems.rows(body, grid, _NUMBERS + _CLOSED + _FLAGS + _KNOWN_MINES)
    clues = {
        index: int(mark)
        for row, indices in zip(rows, grid.rows, strict=True)
        for index, mark in zip(indices, row, strict=True)
        if mark in _NUMBERS
    }
    if count > (closed := grid.area - len(clues)):
        raise _problems.at(header, "mine.too-many", mines=count, closed=closed)
    position = Position(grid, count, clues, bitmap.from_rows(rows, _FLAGS))
    mines = bitmap.from_rows(rows, _FLAGS + _KNOWN_MINES)
    noted = _POSITION_NOTE.lower() in map(str.lower, body.texts[height:])
    return Board.from_bits(grid, mines) if _fits(position, mines) and not noted else position


def write_board(board: Board) -> str:
    return _with_header(
        board.grid, board.mine_count, bitmap.to_rows(board.grid, board.mine_bits, "H", "M")
    )


def write_position(position: Position) -> str:
    grid, clues = position.grid, position.clues
    closed = bitmap.to_rows(grid, position.buoy_bits, "H", "F")
    rows = [
        "".join(str(clues.get(index, mark)) for index, mark in zip(indices, row, strict=True))
        for row, indices in zip(closed, grid.rows, strict=True)
    ]
    if _fits(position, position.buoy_bits):
        rows.append(_POSITION_NOTE)
    return _with_header(grid, position.mine_count, rows)


def _with_header(grid: Grid, count: int, rows: list[str]) -> str:
    return "\n".join([f"{grid.width}x{grid.height}x{count}", *rows, ""])


def _fits(position: Position, mines: Squares) -> bool:
    """Whether these could be all of the position's mines."""
    counts = position.grid.count_near(mines)
    return mines.bit_count() == position.mine_count and all(
        counts[index] == number for index, number in position.clues.items()
    )
