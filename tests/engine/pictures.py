"""Boards and positions drawn as text, one word for each row."""

from minesweeper import Board, Position
from minesweeper.grid import grid_of


def _marks(picture):
    rows = picture.split()
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return grid_of(len(rows[0]), len(rows)), marks


def board_from(picture, first=None):
    """`*` is a mine."""
    grid, marks = _marks(picture)
    return Board(grid.width, grid.height, [at for at, mark in marks.items() if mark == "*"], first)


def position_from(picture, mines):
    """A digit is open, `F` is a buoy, and anything else is closed."""
    grid, marks = _marks(picture)
    clues = {grid.index(at): int(mark) for at, mark in marks.items() if mark.isdigit()}
    return Position(grid, mines, clues, grid.pack(at for at, mark in marks.items() if mark == "F"))
