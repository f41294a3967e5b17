"""The settings that change what a gesture does or how a board is drawn. None changes a rule."""

from dataclasses import dataclass

from ...game import GameState
from ...grid import Square, Squares
from ..protocol import Chording


@dataclass
class Aids:
    dim: bool = False
    notes: bool = False
    tap_buoys: bool = False
    hold_opens: bool = False
    live: bool = False
    chording: Chording = "click"


def finished_numbers(game: GameState) -> Squares:
    """The numbers that have exactly their buoys, and nothing left to open."""
    if game.board is None:
        return 0
    # This gives nothing away: beside such a number, a wrong buoy is one too many for all to see.
    unsettled = game.board.mine_bits ^ game.buoys | game.board.safe_bits & ~game.opened
    return game.opened & game.grid.near(game.buoys) & ~game.grid.near(unsettled)


def sure_mines(game: GameState, number: Square) -> Squares:
    """The neighbours still to buoy, if this number needs all that are closed."""
    index = game.grid.index(number)
    closed = game.grid.around(index) & ~game.opened
    if game.board is None or not game.opened >> index & 1:
        return 0
    return closed & ~game.buoys if closed.bit_count() == game.board.counts[index] else 0
