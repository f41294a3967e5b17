"""The .mine format: WIDTHxHEIGHTxMINES, then what a player sees, and sometimes the mines too."""

import re

from ..board import Board
from ..grid import Grid, Squares
from ..position import Position
from . import bitmap
from .source import Lines, Problems

# A × that was saved in a code page arrives as the replacement character.
_HEADER = re.compile(r"^(\d{1,9}+) ?[x×\ufffd] ?(\d{1,9}) ?[x×\ufffd] ?(\d{1,9})$", re.IGNORECASE)
_ROW_WITH_CROSSES = re.compile(r"[0-8xX.F!*]{5,}")
_ROW_WITH_LETTERS = re.compile(r"[0-8F?]*+[HM][0-8F?HM]*+", re.IGNORECASE)
_NUMBERS, _CLOSED, _FLAGS, _KNOWN_MINES = "012345678", "HI", "FO", "M?"
# Other readers ignore what follows the rows. To ours, this line says that flags are only claims.
_POSITION_NOTE = "Position from Sea Mines"

_problems = Problems("format.mine")


def recognises(lines: Lines) -> bool:
    if not lines.mention("x", "×", "\ufffd") or not (headers := lines.where(_HEADER.match)):
        return False
    if lines.after(headers[0]).part(0, 1).where(_ROW_WITH_LETTERS.fullmatch):
        return True
    # Among other rows of its length, 1x2x1 is one of them, unless it gives that as the width.
    number, text = headers.squeezed()[0]
    rows = (
        lines.squeezed().where(_ROW_WITH_CROSSES.fullmatch).where(lambda row: len(row) == len(text))
    )
    return len(rows) < 2 or number not in rows.numbers or text.lower().startswith(f"{len(text)}x")


def read(lines: Lines) -> Board | Position:
    header, match = _problems.the_match(lines.where(_HEADER.match), _HEADER)
    width, height, count = map(int, match.groups())
    grid = _problems.grid(header, width, height)
    body = lines.after(header)
    rows = _problems.rows(body, grid, _NUMBERS + _CLOSED + _FLAGS + _KNOWN_MINES)
    position = bitmap.position(grid, count, rows, _FLAGS)
    if count > (closed := grid.area - len(position.counts)):
        raise _problems.at(header, "mine.too-many", mines=count, closed=closed)
    mines = bitmap.from_rows(rows, _FLAGS + _KNOWN_MINES)
    noted = _POSITION_NOTE.lower() in map(str.lower, body.texts[height:])
    return Board.from_bits(grid, mines) if _fits(position, mines) and not noted else position


def write_board(board: Board) -> str:
    return _with_header(
        board.grid, board.mine_count, bitmap.to_rows(board.grid, board.mine_bits, "H", "M")
    )


def write_position(position: Position) -> str:
    rows = bitmap.position_rows(position, "H", "F")
    if _fits(position, position.buoy_bits):
        rows.append(_POSITION_NOTE)
    return _with_header(position.grid, position.known_count, rows)


def _with_header(grid: Grid, count: int, rows: list[str]) -> str:
    return "\n".join([f"{grid.width}x{grid.height}x{count}", *rows, ""])


def _fits(position: Position, mines: Squares) -> bool:
    """Whether these could be all of the position's mines."""
    counts = position.grid.count_near(mines)
    return mines.bit_count() == position.mine_count and all(
        counts[index] == number for index, number in position.counts.items()
    )
