"""A position from a review, for the player to answer or to play on from."""

from ...replay import Replay
from ...texts import Message, say
from ..protocol import Panels
from .aids import Aids
from .position import PositionScene


class TryItScene(PositionScene):
    def __init__(self, so_far: Replay, aids: Aids) -> None:
        super().__init__(so_far.game.position(), aids)
        self._so_far = so_far
        # Worked out now, so that a position too tangled to judge is refused.
        self.task = say("answer.task" if self._proven.safe else "answer.no-safe-square")

    def moves_so_far(self) -> Replay:
        return self._so_far

    def panels(self) -> Panels:
        return {"task": {"text": self.task, "how": "both", "offers": ["play-on"]}}

    def caption(self) -> Message:
        return say("caption.try-it")
