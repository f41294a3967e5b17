"""Small boards that each teach one idea. A wrong move is explained, and not made."""

from typing import NamedTuple

from ...board import Board
from ...coach.advice import frames_of, still_to_show
from ...coach.hint import chain_to
from ...coach.knowledge import Frame, marked
from ...formats.bitmap import from_rows
from ...game import Action, Game, Move
from ...grid import Square, Squares, grid_of, indices
from ...logic.deduce import certain
from ...texts import Message, say
from .. import protocol
from ..protocol import Ability, Answer, Panels
from .aids import Aids
from .coaching import Coaching
from .drawing import draw_game, draw_marks
from .playable import PlayableScene, feedback


class Plan(NamedTuple):
    """A lesson's board, and the keys of its sentences."""

    # o open, L open and lit, F a buoyed mine, M a mine to buoy, S a square to open, * . the rest
    picture: str
    title: str
    task: str
    done: str


LESSONS = {
    "lone": Plan(
        "oooo oLoo ooM. oo..", "lesson.lone.title", "lesson.lone.task", "lesson.lone.done"
    ),
    "satisfied": Plan(
        "oooLS oooFS ooooS",
        "lesson.satisfied.title",
        "lesson.satisfied.task",
        "lesson.satisfied.done",
    ),
    "diagonals": Plan(
        "Mooo oLoo ooM. oo..",
        "lesson.diagonals.title",
        "lesson.diagonals.task",
        "lesson.diagonals.done",
    ),
    "chord": Plan(
        "oooFS oooLS oooFS", "lesson.chord.title", "lesson.chord.task", "lesson.chord.done"
    ),
    "one_one": Plan(
        "*.S*. LLooo ooooo", "lesson.one-one.title", "lesson.one-one.task", "lesson.one-one.done"
    ),
    "one_two": Plan(
        "S*.M.* oLLooo oooooo", "lesson.one-two.title", "lesson.one-two.task", "lesson.one-two.done"
    ),
    "one_two_one": Plan(
        "SMSMS oLLLo ooooo",
        "lesson.one-two-one.title",
        "lesson.one-two-one.task",
        "lesson.one-two-one.done",
    ),
    "count": Plan(
        "oooo oFLo oo*S ooSS", "lesson.count.title", "lesson.count.task", "lesson.count.done"
    ),
}


class LessonScene(PlayableScene):
    name = "lesson"

    def __init__(self, key: str, aids: Aids) -> None:
        rows = LESSONS[key].picture.split()
        board = Board.from_bits(grid_of(len(rows[0]), len(rows)), from_rows(rows, "FM*"))
        super().__init__(board.grid, aids)
        self.key = key
        self._game = Game.on(board)
        self.game.opened, self.game.buoys = from_rows(rows, "oL"), from_rows(rows, "F")
        self._lit, self._to_buoy, self._to_open = (from_rows(rows, kind) for kind in "LMS")

    @property
    def game(self) -> Game:
        return self._game

    @property
    def done(self) -> bool:
        game = self.game
        return game.over or not (self._to_buoy & ~game.buoys or self._to_open & ~game.opened)

    @property
    def text(self) -> Message:
        plan = LESSONS[self.key]
        return say(plan.done if self.done else plan.task)

    def abilities(self) -> list[Ability]:
        return ["leave"] if self.game.over else ["move", "hint", "odds", "leave"]

    def board(self) -> protocol.Board:
        lit = draw_marks(self.grid, marked(indices(self._lit), "number"))
        return {**draw_game(self.game), "marks": lit, "fixed": True}

    def panels(self) -> Panels:
        keys = list(LESSONS)
        later = keys[keys.index(self.key) + 1 :]
        title, onward = say(LESSONS[self.key].title), later[0] if later else None
        return {"lesson": {"title": title, "text": self.text, "done": self.done, "next": onward}}

    def caption(self) -> Message:
        return say("caption.lesson", number=list(LESSONS).index(self.key) + 1, count=len(LESSONS))

    def clock(self) -> int:
        return 0

    def _make(self, action: Action, square: Square, *, hinted: bool = False) -> Answer:
        """Make the move if the numbers justify it. Otherwise show why not."""
        game, was_done = self.game, self.done
        target = game.grid.bit(square) & ~(game.opened | game.buoys)
        needs_reason = action is not Action.CHORD and target and not hinted
        objection = self._objection(action, square, target) if needs_reason else []
        self.coaching = Coaching(objection) if objection else None
        if objection:
            return {"events": [{"type": "explained"}]}
        answer = feedback(game, square, game.play(Move(action, square, 0)))
        if self.done and not was_done:
            answer["announce"] = self.text
        return answer

    def _objection(self, action: Action, square: Square, target: Squares) -> list[Frame]:
        position = self.position()
        safe, mines = certain(position)
        right, wrong = (safe, mines) if action is Action.OPEN else (mines, safe)
        if target & wrong:
            chain = still_to_show(chain_to(position, target, square), position.buoy_bits)
            key = "lesson.is-mine" if action is Action.OPEN else "lesson.is-safe"
            first, *rest = frames_of(chain)
            return [first._replace(text=say(key, reason=first.text)), *rest]
        lit = marked(indices(self._lit), "number")
        if not target & right:
            return [Frame(say("lesson.unproven"), lit)]
        return [Frame(say("lesson.use-chord"), lit)] if self.key == "chord" else []
