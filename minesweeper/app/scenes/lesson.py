"""Small boards that each teach one idea. A wrong move is explained, and not made."""

from collections.abc import Callable

from ...board import Board
from ...coach.advice import Advice, advice_to, advise
from ...coach.knowledge import Frame, marked
from ...formats.bitmap import from_rows
from ...game import Action, GameState, Move
from ...grid import Square, Squares, grid_of, indices
from ...logic.deduce import certain
from ...texts import Message, say
from ...training.answers import objection
from .. import protocol
from ..protocol import Ability, Answer, How, Panels
from .aids import Aids
from .coaching import Coaching
from .drawing import draw_game, draw_marks
from .lesson_plans import LESSONS
from .playable import PlayableScene, feedback
from .scene import Scene


class LessonScene(PlayableScene):
    """Only the squares that it asks for can be opened, so that its words stay true."""

    name = "lesson"

    def __init__(
        self,
        key: str,
        aids: Aids,
        on_done: Callable[[str], None],
        following: protocol.OpenLesson | protocol.OpenPuzzle,
        was_done: bool,
    ) -> None:
        rows = LESSONS[key].picture.split()
        board = Board.from_bits(grid_of(len(rows[0]), len(rows)), from_rows(rows, "FM*"))
        super().__init__(board.grid, aids)
        self.key, self._on_done = key, on_done
        self._following, self._was_done = following, was_done
        self._game = GameState.on(board)
        self.game.opened, self.game.buoys = from_rows(rows, "oL"), from_rows(rows, "F")
        self._lit, self._mines, self._safe = (from_rows(rows, kind) for kind in "LMS")
        self.near = next(iter(self.grid.unpack(self._lit)), None)

    @property
    def game(self) -> GameState:
        return self._game

    @property
    def _to_buoy(self) -> Squares:
        return self._mines & ~self.game.buoys

    @property
    def _to_open(self) -> Squares:
        return self._safe & ~self.game.opened

    @property
    def done(self) -> bool:
        return not (self._to_buoy or self._to_open)

    @property
    def text(self) -> Message:
        plan = LESSONS[self.key]
        return say(plan.done if self.done else plan.task)

    def abilities(self) -> list[Ability]:
        return ["leave"] if self.done else ["move", "hint", "odds", "leave"]

    def board(self) -> protocol.BoardView:
        # A whole game has no numbers of its own to light, so it lights those of the next hint.
        is_guided = not (self._lit or self.done)
        lit = self._advise().nudge.marks if is_guided else marked(indices(self._lit), "number")
        if self.key == "supposing":
            lit |= marked(indices(self._to_open), "if-mine", "?")
        return {**draw_game(self.game), "marks": draw_marks(self.grid, lit), "fixed": True}

    def panels(self) -> Panels:
        lesson: protocol.Lesson = {
            "title": LESSONS[self.key].title,
            "text": self.text,
            "how": self._how(),
            "done": self.done,
            "next": self._following if self.done or self._was_done else None,
            "skill": LESSONS[self.key].teaches,
        }
        return {"lesson": lesson}

    def _how(self) -> How | None:
        if self.done:
            return None
        if self.key == "chord":
            return "buoy" if self.game.buoys_left else "chord"
        if self._to_buoy or not self._lit:
            return "both" if self._to_open else "buoy"
        return "open"

    def caption(self) -> Message:
        return say("caption.lesson", number=list(LESSONS).index(self.key) + 1, count=len(LESSONS))

    def clock(self) -> int:
        return 0

    def place_to_return_to(self) -> Scene | None:
        return self.behind

    def _advise(self) -> Advice:
        """The way to what the lesson asks for, though something else may be easier."""
        position = self.position()
        if not self._lit:
            return advise(position, self.near)
        return advice_to(position, self._to_open or self._to_buoy, self.grid.unpack(self._lit)[0])

    def _make(self, action: Action, square: Square, *, hinted: bool = False) -> Answer:
        """Make the move if the numbers justify it. Otherwise show why not."""
        self.coaching = None if hinted else self._correction(action, square)
        if self.coaching:
            return {"events": [{"type": "explained"}]}
        answer = feedback(self.game, square, self.game.play(Move(action, square, 0)))
        if self.done:
            answer["announce"] = self.text
            answer["events"] = [*answer.get("events", []), {"type": "right"}]
            self._on_done(self.key)
        return answer

    def _correction(self, action: Action, square: Square) -> Coaching | None:
        game, index = self.game, self.grid.index(square)
        touched = marked(indices(self._lit), "number") | marked([index], "move")
        if action is Action.CHORD:
            has_its_buoys = (
                self.grid.around(index) & game.buoys
            ).bit_count() == self.position().counts.get(index)
            strays = has_its_buoys and game.closed_around(index) & ~self._safe
            return Coaching([Frame(say("lesson.other-chord"), touched)]) if strays else None
        if (game.opened | game.buoys) >> index & 1:
            return None
        position, opens = self.position(), action is Action.OPEN
        proven = certain(position)
        if frames := objection(position, proven, square, opens=opens):
            is_decided = (proven.safe | proven.mines) >> index & 1
            return Coaching(frames, ("buoy" if opens else "open") if is_decided else None)
        if opens and not self._safe >> index & 1:
            return Coaching([Frame(say("lesson.other-square"), touched)], self._how())
        if opens and self.key == "chord":
            return Coaching([Frame(say("lesson.use-chord"), touched)], "chord")
        return None
