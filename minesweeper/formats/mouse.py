"""Turn the mouse events of another program's replay into moves, and keep the pointer's trail."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from struct import pack

from ..board import Board
from ..game import Action, Effect, GameState, Move
from ..grid import Square
from ..replay import Mode, Replay
from ..trail import LEFT, MIDDLE, RIGHT, Trail
from .source import printable

# The time in milliseconds, a code, and x and y in pixels. The codes are RAWVF's, and these:
# "flag" for one set before the game, "both" for a chord's second button, and "l", "r" or "m" for a
# button that goes whichever way it can.
MouseEvent = tuple[int, str, int, int]
Events = Iterator[MouseEvent]

SQUARE_PIXELS = 16
_LONGEST_NAME = 100
BATCH = 1024
_BUTTONS = {"l": LEFT, "r": RIGHT, "m": MIDDLE}


class Recording:
    """Three buttons playing a game. A file's events are played as they are read."""

    def __init__(
        self,
        board: Board,
        square_size: int = SQUARE_PIXELS,
        *,
        question_marks: bool,
        left_click_chords: bool = False,
        always_lifts: bool = False,
    ) -> None:
        self._board = board
        self._game = GameState.on(board, house_rules=False, always_lifts=always_lifts)
        self._trail = Trail(square_size)
        self._question_marks = question_marks
        self._left_click_chords = left_click_chords
        self._questioned: set[Square] = set()
        self._left = self._right = self._middle = self._shift = False
        self._spent = False  # a chord has used this left press already
        self._wasted_right = False  # pressed on an open square: a click, unless a chord follows
        self._square: Square | None = None  # None is off the board, where nothing is played
        self._time = -(2**62)  # a click is never earlier than the one before it

    def play(self, events: Iterable[MouseEvent]) -> None:
        rest = iter(events)
        while batch := list(islice(rest, BATCH)):
            self.play_columns(*zip(*batch, strict=True))

    def play_columns(
        self, times: Sequence[int], codes: Sequence[str], xs: Sequence[int], ys: Sequence[int]
    ) -> None:
        """Nearly all events only move the pointer, and those need no work of their own."""
        trail = self._trail
        for at in [at for at, code in enumerate(codes) if code != "mv"]:
            self._keep_buttons(len(trail.times) + at)
            self._click(times[at], codes[at], xs[at], ys[at])
        for column, more in (trail.times, times), (trail.xs, xs), (trail.ys, ys):
            column.frombytes(pack(f"{len(more)}q", *more))
        self._keep_buttons(len(trail.times))

    def _keep_buttons(self, until: int) -> None:
        self._trail.buttons += bytes([self._held]) * (until - len(self._trail.buttons))

    def replay(self, player: bytes | str, mode: Mode | None = None) -> Replay:
        if isinstance(player, bytes):  # in a code page that no file states: not worth a refusal
            player = player.decode(errors="replace")
        game, board = self._game, self._board
        return Replay(
            Board.from_bits(board.grid, board.mine_bits, game.first),
            tuple(game.moves),
            house_rules=False,
            player=printable(player[:_LONGEST_NAME]).strip(),
            trail=self._trail,
            always_lifts=game.always_lifts,
            mode=mode,
        )

    @property
    def _held(self) -> int:
        return LEFT * self._left | RIGHT * self._right | MIDDLE * self._middle

    def _click(self, time: int, code: str, x: int, y: int) -> None:
        size, grid = self._trail.square_size, self._game.grid
        column, row = x // size, y // size
        is_on_board = 0 <= column < grid.width and 0 <= row < grid.height
        self._square, self._time = (column, row) if is_on_board else None, max(self._time, time)
        if code in _BUTTONS:
            code += "r" if self._held & _BUTTONS[code] else "c"
        if code == "flag":
            self._play(Action.BUOY)
        elif code == "both":
            self._press_both()
        elif code == "mt":
            self._question_marks = not self._question_marks
        elif code.endswith("c") and not self._middle:
            self._press(code)
        elif code == "lr" and self._left:
            self._release_left()
        elif code == "rr" and self._right:
            self._release_right()
        elif code == "mr" and self._middle:
            self._middle = False
            self._play(Action.CHORD)

    def _press_both(self) -> None:
        for button in "lr":
            if not self._held & (_BUTTONS[button] | MIDDLE):
                self._press(button + "c")

    def _press(self, code: str) -> None:
        self._shift = code == "sc"
        self._wasted_right = False
        if code == "mc":
            self._middle, self._left, self._right, self._spent = True, False, False, False
        elif code == "rc":
            self._right = True
            if not self._left and self._square:
                self._cycle_mark(self._square)
        else:
            self._left = True

    def _release_left(self) -> None:
        self._left = False
        if self._right or self._shift:
            self._spent = self._right
            self._play(Action.CHORD)
        elif self._spent:
            self._spent = False
        elif self._left_click_chords and self._square and self._is_open(self._square):
            self._play(Action.CHORD)
        else:
            self._play(Action.OPEN)

    def _release_right(self) -> None:
        self._right = self._shift = False
        self._spent = self._left
        if self._left:
            self._play(Action.CHORD)
        elif self._wasted_right:
            self._play(Action.IDLE)

    def _cycle_mark(self, square: Square) -> None:
        if self._is_open(square):
            self._wasted_right = True
            return
        self._spent = False
        if square in self._questioned:
            self._questioned.remove(square)
            self._play(Action.IDLE)
        elif self._play(Action.BUOY) is Effect.BUOY_LIFTED and self._question_marks:
            self._questioned.add(square)

    def _is_open(self, square: Square) -> bool:
        return bool(self._game.opened & self._game.grid.bit(square))

    def _play(self, action: Action) -> Effect:
        if self._square is None:
            return Effect.NOTHING
        return self._game.play(Move(action, self._square, self._time))
