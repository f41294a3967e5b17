"""The library's `Game`: the rules for programs that play, with every argument checked."""

from .board import Board
from .errors import BoardError
from .game import Action, GameState, Move, Result
from .grid import Square, is_whole
from .position import Position
from .replay import Replay
from .texts import say

# The engine has no clock, so moves without a time get a pace at which a replay can be watched.
_PACE = 100
_LATEST = 10**9


class Game:
    """A game on a board whose mines are laid. Once it is over, moves are ignored.

    A move's `time` is in milliseconds, and may not be earlier than that of the move before.
    """

    def __init__(self, board: Board) -> None:
        if not isinstance(board, Board):
            raise BoardError(say("board.not-a-board", kind=type(board).__name__))
        self._board = board
        self._game = GameState.on(board)

    @classmethod
    def on(cls, board: Board) -> "Game":
        """A new game, with every square closed."""
        return cls(board)

    @property
    def result(self) -> Result:
        return self._game.result

    def position(self) -> Position:
        """What the player sees. A mine that was hit stays closed in it."""
        return self._game.position()

    def replay(self) -> Replay:
        """The moves so far."""
        return Replay(self._board, tuple(self._game.moves))

    def open(self, square: Square, *, time: int | None = None) -> None:
        """Open a square, unless it has a buoy."""
        self._play(Action.OPEN, square, time)

    def buoy(self, square: Square, *, time: int | None = None) -> None:
        """Set a buoy on a closed square, or take it off. There are as many as there are mines."""
        self._play(Action.BUOY, square, time)

    def chord(self, square: Square, *, time: int | None = None) -> None:
        """Open the other neighbours of a number that has exactly its count of buoys."""
        self._play(Action.CHORD, square, time)

    def _play(self, action: Action, square: Square, time: int | None) -> None:
        grid, moves = self._game.grid, self._game.moves
        last = moves[-1].time if moves else 0
        if time is None:
            time = last + _PACE if moves else 0
        elif not (is_whole(time) and last <= time <= _LATEST):
            raise BoardError(say("board.move-time", least=last, most=_LATEST, value=repr(time)))
        self._game.play(Move(action, grid.square(grid.index(square)), time))

    def __repr__(self) -> str:
        return f"<Game {self._board.width}x{self._board.height}, {self.result}>"
