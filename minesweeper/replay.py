"""A recorded game, and the statistics that the community draws from one."""

from dataclasses import dataclass
from functools import cached_property

from .board import Board
from .game import Game, Move, Result


@dataclass(frozen=True, repr=False)
class Replay:
    """A board and the timed moves that were made on it."""

    board: Board
    moves: tuple[Move, ...]
    house_rules: bool = True

    @cached_property
    def game(self) -> Game:
        """The state after the last move."""
        return self.after(len(self.moves))

    def after(self, move_count: int) -> Game:
        """The state after this many moves."""
        game = Game.on(self.board, house_rules=self.house_rules)
        for move in self.moves[:move_count]:
            game.play(move)
        return game

    @property
    def width(self) -> int:
        return self.board.width

    @property
    def height(self) -> int:
        return self.board.height

    @property
    def result(self) -> Result:
        return self.game.result

    @property
    def time(self) -> float:
        """Seconds from the first opening to the last move."""
        game = self.game
        return (game.moves[-1].time - game.start_time) / 1000 if game.first else 0.0

    @property
    def clicks(self) -> int:
        """Opens, buoys and chords, wasted ones included."""
        return len(self.game.moves)

    @property
    def solved_bbbv(self) -> int:
        return self.board.solved_bbbv(self.game.opened)

    def __repr__(self) -> str:
        return f"<Replay {self.width}x{self.height}, {self.result} in {self.time:.3f} s>"
