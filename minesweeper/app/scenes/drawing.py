"""A board as one character for each square, in row order, and the marks that lie over it."""

from collections.abc import Mapping
from functools import lru_cache

from ...coach.knowledge import Mark, MarkKind
from ...game import GameState
from ...grid import Grid, Index, Square, Squares, as_bytes
from ...position import SIDES, Position
from ..protocol import BoardView, Place

# A square's code is its place here. An open one has 1 more than its number.
_CODES = b".012345678bmhw?-ABCDEFGH"
_CHARACTERS = bytes.maketrans(bytes(range(len(_CODES))), _CODES)
_BUOY, _MINE, _HIT, _WRONG, _NOTE, _SPARE = map(_CODES.index, b"bmhw?-")
_FINISHED = _CODES.index(b"A") - _CODES.index(b"1")  # is added to a number's code


def draw_game(game: GameState, notes: Squares = 0, finished: Squares = 0) -> BoardView:
    """Mines appear only once the game is over."""
    layers = [(_BUOY, game.buoys), (_NOTE, notes), (_FINISHED, finished)]
    if game.board and game.over:
        mines, buoys, hit = game.board.mine_bits, game.buoys, game.hit
        shown = [(_MINE, mines ^ hit), (_HIT, hit), (_WRONG, buoys & ~mines)]
        layers = shown if hit else [(_BUOY, mines)]
    squares = _draw(game.grid, game.board.counts if game.board else b"", game.opened, layers)
    set_buoys = game.mine_count if game.result == "won" else game.buoys.bit_count()
    return _board(game.grid, squares, game.mine_count, set_buoys)


def draw_position(position: Position) -> BoardView:
    counts = bytearray(position.grid.stride * position.height)
    for index, number in position.counts.items():
        counts[index] = number
    squares = _draw(position.grid, bytes(counts), position.open_bits, [(_BUOY, position.buoy_bits)])
    board = _board(position.grid, squares, position.mine_count, position.buoy_bits.bit_count())
    cut = [side for side in SIDES if side in position.cut]
    return {**board, "cut": cut, "margin": 2} if cut else board


def place(grid: Grid, index: Index) -> Place:
    """Where a square's character is."""
    return index - index // grid.stride


def place_of(grid: Grid, square: Square) -> Place:
    return square[1] * grid.width + square[0]


def draw_marks(grid: Grid, marks: Mapping[Index, Mark]) -> list[tuple[Place, MarkKind, str]]:
    """Without those on a puzzle's totals, which have no square."""
    return [(place(grid, index), *mark) for index, mark in marks.items() if grid.all >> index & 1]


def _board(grid: Grid, squares: str, mines: int | None, buoys: int) -> BoardView:
    return {
        "width": grid.width,
        "height": grid.height,
        "squares": squares,
        "mines": mines,
        "buoys": buoys,
        "unmarked": None if mines is None else mines - buoys,
    }


def _draw(grid: Grid, counts: bytes, opened: Squares, layers: list[tuple[int, Squares]]) -> str:
    # With a byte for each square, the whole board is put together in a few sums.
    open_bytes = as_bytes(opened)
    codes = (
        (int.from_bytes(counts, "little") & open_bytes * 0xFF) + open_bytes + _spare_column(grid)
    )
    codes += sum(code * as_bytes(squares) for code, squares in layers if squares)
    drawn = codes.to_bytes(grid.stride * grid.height, "little")
    return drawn.translate(_CHARACTERS, bytes([_SPARE])).decode()


@lru_cache(maxsize=4)
def _spare_column(grid: Grid) -> int:
    return _SPARE * as_bytes(grid.all ^ (1 << grid.stride * grid.height) - 1)
