"""Turn the button presses of another program's replay into moves."""

from ..game import Action, Effect, Game, Move
from ..grid import Square


class Mouse:
    """Three buttons playing a game. A square of None is off the board, where nothing is played."""

    def __init__(self, game: Game, *, question_marks: bool, left_click_chords: bool) -> None:
        self._game = game
        self._question_marks = question_marks
        self._left_click_chords = left_click_chords
        self._questioned: set[Square] = set()
        self._left = self._right = self._middle = self._shift = False
        self._spent = False  # a chord has used this left press already
        self._wasted_right = False  # pressed on an open square: a click, unless a chord follows
        self._square: Square | None = None
        self._time = 0

    def event(self, code: str, square: Square | None, time: int) -> None:
        self._square, self._time = square, time
        if code == "mt":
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
