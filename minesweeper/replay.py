"""A recorded game, and the statistics that the community draws from one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from .board import Board
from .game import Action, Effect, GameState, Move, Result
from .texts import Message, say
from .trail import Trail

Mode = Literal["upk", "cheat"]  # in UPK, the player knew the board beforehand


@dataclass(frozen=True, repr=False)
class Replay:
    """A board and the timed moves that were made on it."""

    board: Board
    moves: tuple[Move, ...]
    house_rules: bool = True
    player: str = field(default="", compare=False)
    trail: Trail | None = field(default=None, compare=False)
    always_lifts: bool = False
    mode: Mode | None = None

    @classmethod
    def of_game(cls, board: Board, game: GameState) -> "Replay":
        """A game as it stands, without playing it again. It holds until the game's next move."""
        replay = cls(board, tuple(game.moves), game.house_rules, always_lifts=game.always_lifts)
        vars(replay)["game"] = game
        return replay

    @cached_property
    def game(self) -> GameState:
        """The state after the last move."""
        return self.after(len(self.moves))

    def after(self, move_count: int) -> GameState:
        """The state after this many moves."""
        game = GameState.on(
            self.board, house_rules=self.house_rules, always_lifts=self.always_lifts
        )
        for move in self.moves[:move_count]:
            game.play(move)
        return game

    def portable_moves(self) -> Iterator[Move]:
        """Moves that give the same game where buoys never run out, and no opening lifts one."""
        game, grid = self.after(0), self.board.grid
        for move in self.game.moves:
            buoys, was_open = game.buoys, game.opened & grid.bit(move.square)
            effect = game.play(move)
            # A fatal chord would not go off without the wrong buoys that it counted.
            counted = grid.around(grid.index(move.square)) if game.hit else 0
            for lifted in grid.unpack(buoys & game.opened & ~counted):
                yield Move(Action.BUOY, lifted, move.time)
            if effect is Effect.OUT_OF_BUOYS or move.action is Action.IDLE:
                # Still a click, so give one that is sure to do nothing.
                move = move._replace(action=Action.BUOY if was_open else Action.CHORD)
            yield move

    @property
    def caveat(self) -> Message | None:
        """Why its time does not compare with that of an ordinary game."""
        if self.mode is None:
            return None
        return say("review.mode-upk") if self.mode == "upk" else say("review.mode-cheat")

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
