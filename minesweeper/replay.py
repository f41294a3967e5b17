"""A recorded game, and the statistics that the community draws from one."""

from dataclasses import dataclass, field
from functools import cached_property

from .board import Board
from .game import Action, Game, Move, Result
from .trail import Trail


@dataclass(frozen=True, repr=False)
class Replay:
    """A board and the timed moves that were made on it."""

    board: Board
    moves: tuple[Move, ...]
    house_rules: bool = True
    player: str = field(default="", compare=False)
    trail: Trail | None = field(default=None, compare=False)

    @classmethod
    def of_game(cls, board: Board, game: Game) -> "Replay":
        """A game as it stands, without playing it again. It holds until the game's next move."""
        replay = cls(board, tuple(game.moves), game.house_rules)
        vars(replay)["game"] = game
        return replay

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
    def left_clicks(self) -> int:
        return self._count(Action.OPEN)

    @property
    def right_clicks(self) -> int:
        return self._count(Action.BUOY, Action.IDLE)

    @property
    def chord_clicks(self) -> int:
        return self._count(Action.CHORD)

    @cached_property
    def solved_bbbv(self) -> int:
        return self.board.solved_bbbv(self.game.opened)

    @property
    def bbbv_per_second(self) -> float | None:
        """Of the 3BV that was solved. None if no time has passed."""
        return self.solved_bbbv / self.time if self.time else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV for each click. None if there was no click."""
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def estimated_time(self) -> float | None:
        """Seconds for the whole board at the pace so far. None if there is no pace to go by."""
        if self.result == "won":
            return self.time
        return self.board.bbbv / pace if (pace := self.bbbv_per_second) else None

    def _count(self, *actions: Action) -> int:
        return sum(move.action in actions for move in self.game.moves)

    def __repr__(self) -> str:
        return f"<Replay {self.width}x{self.height}, {self.result} in {self.time:.3f} s>"
