"""One game as the player has it: the rules, plus a clock, a deal and where it came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...board import Board
from ...coach.verdict import tried_by
from ...dealing.deal import deal, deal_evil
from ...game import Action, Effect, GameState, Move
from ...grid import Square, Squares, grid_of
from ...levels import DAILY_LEVELS, DailyLevel
from ...replay import Replay
from ..protocol import Origin, Phase
from .choice import Choice
from .clock import Clock


class DailyBoard(NamedTuple):
    date: str
    level: DailyLevel

    @property
    def name(self) -> str:
        return f"{self.date}/{self.level}"


@dataclass
class TimedGame:
    id: str
    choice: Choice
    game: GameState
    origin: Origin = "dealt"
    clock: Clock = field(default_factory=Clock)
    assisted: bool = False
    practice: bool = False  # carried on after its loss was recorded
    # Each fatal move that was taken back, after the number of moves that stood before it.
    taken_back: list[tuple[int, Move]] = field(default_factory=list)
    buoying: bool = False  # whether the pad has Buoy pressed
    notes: Squares = 0  # question marks, which no rule heeds
    date: str | None = None  # of a daily board
    time_to_beat: int | None = None
    tab: str = ""  # the tab that last ran it, so that a take-over shows in the save
    # The moves as they are saved. Adding to this keeps saving quick however long the game gets.
    moves_text: str = ""
    helped: set[int] = field(default_factory=set)  # the numbers of the moves made with help
    dealt_ahead: Board | None = None  # for the square that is being pressed; never saved or shown

    @classmethod
    def fresh(cls, id: str, choice: Choice) -> "TimedGame":
        width, height, mines = choice.size
        return cls(id, choice, GameState(grid_of(width, height), mines))

    @property
    def phase(self) -> Phase:
        if (result := self.game.result) != "unfinished":
            return result
        return "playing" if self.clock.running else "paused" if self.clock.started else "ready"

    @property
    def in_progress(self) -> bool:
        return self.clock.started and not self.game.over

    @property
    def is_chosen(self) -> bool:
        """Whether it is a particular board that waits to be started."""
        return self.origin != "dealt" and not self.clock.started

    @property
    def is_won_at_once(self) -> bool:
        return self.game.result == "won" and not self.game.opened_before

    @property
    def has_earned_time(self) -> bool:
        """Whether it was won unassisted, and by more than the luck of the first click."""
        return self.game.result == "won" and not self.assisted and not self.is_won_at_once

    @property
    def board(self) -> Board:
        assert self.game.board is not None  # callers ask only once the mines are laid
        return self.game.board

    @property
    def marked_start(self) -> Square | None:
        """On a board that was laid beforehand, the square that must be opened first."""
        return self.game.board.first if self.game.board and not self.game.first else None

    @property
    def daily(self) -> DailyBoard | None:
        level = self.choice.level
        return DailyBoard(self.date, level) if self.date and level in DAILY_LEVELS else None

    @property
    def is_buoyless(self) -> bool:
        return Action.BUOY.value not in self.moves_text

    def replay(self) -> Replay:
        return Replay(self.board, tuple(self.game.moves))

    def move(self, action: Action, square: Square, now: int, seed: int) -> Effect:
        """Make a move, laying the mines if it is the first open. That can raise `DealError`."""
        game = self.game
        if game.board is None and action is Action.OPEN and not game.buoys & game.grid.bit(square):
            game.board = self._board_from(square, seed)
        self.clock.run(now)
        effect = self.record(
            Move(action, square, max(self.clock.elapsed(now), self.last_move_time))
        )
        if game.over:
            self.clock = Clock(started=True, banked=self.last_move_time)
        return effect

    def deal_ahead(self, square: Square, seed: int) -> None:
        """Use the time that a finger is down to deal the board that lifting it would need."""
        # The finger may only be scrolling, so a deal that can be slow is not begun for it.
        is_quick = self.choice.level != "custom" and self.choice.grade != "gentle"
        if is_quick and self.game.board is None:
            self.dealt_ahead = self._board_from(square, seed)

    def _board_from(self, first: Square, seed: int) -> Board:
        if self.dealt_ahead and self.dealt_ahead.first == first:
            return self.dealt_ahead
        choice = self.choice
        no_guess = choice.deal == "no-guess"
        if no_guess and choice.level == "evil":
            return deal_evil(first, seed)
        logic = choice.logic if no_guess else "any"
        return deal(*choice.size, first, no_guess=no_guess, logic=logic, seed=seed)

    def record(self, move: Move) -> Effect:
        x, y = move.square
        pause = move.time - self.last_move_time
        effect = self.game.play(move)
        self.notes &= ~(self.game.opened | self.game.buoys)
        self.moves_text += f"{move.action.value}{y * self.game.grid.width + x}.{pause}"
        return effect

    @property
    def last_move_time(self) -> int:
        return self.game.moves[-1].time if self.game.moves else 0

    def take_back(self, now: int) -> None:
        *moves, fatal = self.game.moves
        self.taken_back.append((len(moves), fatal))
        self.game, self.moves_text, notes = GameState.on(self.board), "", self.notes
        for move in moves:
            self.record(move)
        self.notes = notes
        self.assisted = self.practice = True
        self.clock.run(now)

    def note_help(self) -> None:
        """The next move is made with help."""
        self.assisted = True
        self.helped.add(len(self.game.moves) + len(self.taken_back))

    def take_over(self, moves: list[Move]) -> None:
        """Begin as practice, from moves that may have been made under another program's rules."""
        for action, square, time in moves:
            is_fatal = tried_by(Move(action, square, 0), self.game) & self.board.mine_bits
            if action is Action.BUOY or (action is not Action.IDLE and not is_fatal):
                self.record(Move(action, square, max(time, self.last_move_time)))
        self.assisted = self.practice = True
        self.clock = Clock(started=True, banked=self.last_move_time)

    def again(self, id: str) -> "TimedGame":
        game = GameState.on(self.board)
        return TimedGame(
            id, self.choice, game, "again", assisted=True, time_to_beat=self.time_to_beat
        )
