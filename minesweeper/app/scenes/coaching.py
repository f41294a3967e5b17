"""What the coach is showing, and how far a hint has got."""

from typing import Literal

from ...coach.advice import Advice
from ...coach.knowledge import Frame
from ..protocol import How


class Coaching:
    """Frames to step through. A hint has up to three stages: where to look, why, and the move."""

    def __init__(self, frames: list[Frame], how: How | None = None) -> None:
        self.frames = frames
        self.how = how  # the controls that a correction calls for
        self.at = 0
        self.advice: Advice | None = None  # set only for a hint
        self._explained = False

    @classmethod
    def hinting(cls, advice: Advice) -> "Coaching":
        coaching = cls([advice.nudge])
        coaching.advice = advice
        return coaching

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    @property
    def next_stage(self) -> Literal["explain", "play"] | None:
        if not (self.advice and self.advice.frames):
            return None
        return "play" if self._explained else "explain"

    def explain(self) -> None:
        assert self.advice is not None  # callers go by `next_stage`
        self.frames, self.at, self._explained = self.advice.frames, 0, True

    def turn(self, by: int) -> None:
        self.at = max(0, min(len(self.frames) - 1, self.at + by))
