"""Small boards that each teach one idea. A wrong move is explained, and not made."""

from ..board import Board
from ..coach.advice import frames_of, still_to_show
from ..coach.hint import chain_to
from ..coach.knowledge import Frame, marked
from ..formats.bitmap import from_rows
from ..game import Action, Effect, Game, Move
from ..grid import Square, Squares, grid_of, indices
from ..logic.deduce import certain
from ..position import Position
from ..texts import say
from .drawing import draw_marks
from .scene import Scene, View, game_view

# o open, L open and lit, F a buoyed mine, M a mine to buoy, S a square to open, * and . the rest.
LESSONS = {
    "lone": "oooo oLoo ooM. oo..",
    "satisfied": "oooLS oooFS ooooS",
    "diagonals": "Mooo oLoo ooM. oo..",
    "chord": "oooFS oooLS oooFS",
    "one_one": "*.S*. LLooo ooooo",
    "one_two": "S*.M.* oLLooo oooooo",
    "one_two_one": "SMSMS oLLLo ooooo",
    "count": "oooo oFLo oo*S ooSS",
}


class Lesson(Scene):
    name = "lesson"
    playable = True

    def __init__(self, key: str) -> None:
        rows = LESSONS[key].split()
        board = Board.from_bits(grid_of(len(rows[0]), len(rows)), from_rows(rows, "FM*"))
        super().__init__(board.grid)
        self.key = key
        self.game = Game.on(board)
        self.game.opened, self.game.buoys = from_rows(rows, "oL"), from_rows(rows, "F")
        self._lit, self._to_buoy, self._to_open = (from_rows(rows, kind) for kind in "LMS")

    @property
    def done(self) -> bool:
        game = self.game
        return game.over or not (self._to_buoy & ~game.buoys or self._to_open & ~game.opened)

    @property
    def text(self) -> str:
        return say(f"lesson.{self.key}.{'done' if self.done else 'task'}")

    def position(self) -> Position:
        return self.game.position()

    def move(self, action: Action, square: Square, *, hinted: bool = False) -> Effect | None:
        """Make the move if the numbers justify it. Otherwise show why not, and give None."""
        game = self.game
        target = game.grid.bit(square) & ~(game.opened | game.buoys)
        needs_reason = action is not Action.CHORD and target and not hinted
        objection = self._objection(action, square, target) if needs_reason else []
        self.show(objection)
        return None if objection else game.play(Move(action, square, 0))

    def _objection(self, action: Action, square: Square, target: Squares) -> list[Frame]:
        position = self.position()
        safe, mines = certain(position)
        right, wrong = (safe, mines) if action is Action.OPEN else (mines, safe)
        if target & wrong:
            chain = still_to_show(chain_to(position, target, square), position.buoy_bits)
            key = "lesson.is_mine" if action is Action.OPEN else "lesson.is_safe"
            first, *rest = frames_of(chain)
            return [first._replace(text=say(key, reason=first.text)), *rest]
        lit = marked(indices(self._lit), "number")
        if not target & right:
            return [Frame(say("lesson.unproven"), lit)]
        return [Frame(say("lesson.use_chord"), lit)] if self.key == "chord" else []

    def board_view(self) -> View:
        keys = list(LESSONS)
        place = keys.index(self.key)
        lesson = {
            "title": say(f"lesson.{self.key}.title"),
            "text": self.text,
            "done": self.done,
            "next": keys[place + 1] if place + 1 < len(keys) else None,
        }
        return game_view(self.game) | {
            "caption": say("caption.lesson", number=place + 1, count=len(keys)),
            "lesson": lesson,
            "clock": 0,
            "marks": draw_marks(self.game.grid, marked(indices(self._lit), "number")),
        }


def lesson_titles() -> list[tuple[str, str]]:
    return [(key, say(f"lesson.{key}.title")) for key in LESSONS]
