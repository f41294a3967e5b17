"""The rules: a board and a list of moves give a state."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from .board import Board
from .grid import Grid, Index, Square, Squares
from .position import Position

Result = Literal["won", "lost", "unfinished"]


class Action(Enum):
    """The values are stored in saves and records, so they never change."""

    OPEN = "o"
    BUOY = "b"  # sets one, or takes it off
    CHORD = "c"
    IDLE = "i"  # a right click that changes nothing here, such as clearing a question mark


class Move(NamedTuple):
    """One click. Wasted ones are kept too, because efficiency counts them."""

    action: Action
    square: Square
    time: int  # milliseconds on the game's clock


class Effect(Enum):
    """What came of a move."""

    OPENED = auto()
    HIT_MINE = auto()
    BUOY_SET = auto()
    BUOY_LIFTED = auto()
    OUT_OF_BUOYS = auto()
    BLOCKED_BY_BUOY = auto()
    CHORD_MISMATCH = auto()
    NOTHING = auto()


class GameState:
    """A game as it stands. Buoys may be set before there is a board; opening needs one.

    Two house rules differ from other programs, whose replays turn them off: there are only as many
    buoys as mines, and the first opening lifts the buoys that it reaches. With `always_lifts`,
    as in LlamaSweeper, every opening does.
    """

    def __init__(
        self, grid: Grid, mine_count: int, *, house_rules: bool = True, always_lifts: bool = False
    ) -> None:
        self.grid = grid
        self.mine_count = mine_count
        self.house_rules = house_rules
        self.always_lifts = always_lifts
        self.board: Board | None = None
        self.first: Square | None = None  # the square that was opened first
        self.start_time = 0  # and when
        self.moves: list[Move] = []
        self.opened: Squares = 0  # safe squares only
        self.opened_before: Squares = 0  # as it was before the last move
        self.buoys: Squares = 0
        self.hit: Squares = 0  # one chord can hit several mines

    @classmethod
    def on(
        cls, board: Board, *, house_rules: bool = True, always_lifts: bool = False
    ) -> "GameState":
        """A game whose mines are already laid."""
        game = cls(board.grid, board.mine_count, house_rules=house_rules, always_lifts=always_lifts)
        game.board = board
        return game

    @property
    def result(self) -> Result:
        if self.hit:
            return "lost"
        if self.board and self.opened and self.opened == self.board.safe_bits:
            return "won"
        return "unfinished"

    @property
    def over(self) -> bool:
        return self.result != "unfinished"

    @property
    def buoys_left(self) -> int:
        return self.mine_count - self.buoys.bit_count()

    def position(self) -> Position:
        if self.board is None:
            return Position(self.grid, self.mine_count, {}, self.buoys)
        return self.board.seen(self.opened, self.buoys)

    def closed_around(self, index: Index) -> Squares:
        """The neighbours that a chord here would open."""
        return self.grid.around(index) & ~(self.opened | self.buoys)

    def play(self, move: Move) -> Effect:
        """Make a move. Once the game is over, moves are ignored and not kept."""
        index = self.grid.index(move.square)
        if self.over:
            return Effect.NOTHING
        self.moves.append(move)
        self.opened_before = self.opened
        match move.action:
            case Action.OPEN:
                if self.first is None and not self.buoys >> index & 1:
                    self.first, self.start_time = move.square, move.time
                return self._open(1 << index)
            case Action.BUOY:
                return self._toggle_buoy(1 << index)
            case Action.CHORD:
                return self._chord(index)
            case Action.IDLE:
                return Effect.NOTHING

    def _open(self, square: Squares) -> Effect:
        if square & self.buoys:
            return Effect.BLOCKED_BY_BUOY
        return self._uncover(square & ~self.opened)

    def _toggle_buoy(self, square: Squares) -> Effect:
        if square & self.opened:
            return Effect.NOTHING
        if self.house_rules and not square & self.buoys and not self.buoys_left:
            return Effect.OUT_OF_BUOYS
        self.buoys ^= square
        return Effect.BUOY_SET if square & self.buoys else Effect.BUOY_LIFTED

    def _chord(self, index: Index) -> Effect:
        if self.board is None or not self.opened >> index & 1:
            return Effect.NOTHING
        if (self.grid.around(index) & self.buoys).bit_count() != self.board.counts[index]:
            return Effect.CHORD_MISMATCH
        return self._uncover(self.closed_around(index))

    def _uncover(self, squares: Squares) -> Effect:
        if self.board is None:
            raise RuntimeError("the mines must be laid before a square is opened")
        if not squares:
            return Effect.NOTHING
        lifts_buoys = self.always_lifts or (self.house_rules and not self.opened)
        blocked = 0 if lifts_buoys else self.opened | self.buoys
        self.hit = squares & self.board.mine_bits
        self.opened |= self.board.spread(squares ^ self.hit, blocked)
        self.buoys &= ~self.opened
        return Effect.HIT_MINE if self.hit else Effect.OPENED
