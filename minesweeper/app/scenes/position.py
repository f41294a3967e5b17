"""The scenes of a position, whose mines are not known. A move on one is an answer."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from ...coach.knowledge import Frame, marked
from ...grid import Square, Squares, indices
from ...logic.deduce import Certain, certain
from ...position import Position
from ...texts import Message, say
from ...training.answers import objection
from ..protocol import Ability, Answer, BoardView, Gesture, Panels, SceneName
from .aids import Aids
from .coaching import Coaching
from .drawing import draw_marks, draw_position, place_of
from .scene import Scene


class PositionScene(Scene):
    """A right answer leaves a tick or a buoy."""

    name: ClassVar[SceneName] = "position"

    def __init__(self, position: Position, aids: Aids) -> None:
        super().__init__(position.grid, aids)
        self._position = position
        self._ticked: Squares = 0

    @cached_property
    def _proven(self) -> Certain:
        return certain(self._position)

    def position(self) -> Position:
        return self._position

    def abilities(self) -> list[Ability]:
        return ["move", "hint", "odds", "leave"]

    def board(self) -> BoardView:
        ticks = draw_marks(self.grid, marked(indices(self._ticked), "safe"))
        return {**draw_position(self._position), "marks": ticks}

    def caption(self) -> Message:
        return say("caption.position")

    def shareable(self) -> Position:
        return self._position

    def move(self, gesture: Gesture, square: Square) -> Answer:
        position, bit = self._position, self.grid.bit(square)
        if gesture == "chord" or bit & position.open_bits:
            return {"notice": say("answer.on-closed")}
        opens = not self.buoys_by(gesture)
        if bit & position.buoy_bits:
            return self._at_buoy(square, opens=opens)
        self.near = square
        if frames := objection(position, self._proven, square, opens=opens):
            return self._wrong(frames)
        self.coaching = None
        if opens:
            self._ticked |= bit
        else:
            self._position = replace(position, buoy_bits=position.buoy_bits | bit)
        return self._right(say("answer.right-safe" if opens else "answer.right-mine"))

    def _at_buoy(self, square: Square, *, opens: bool) -> Answer:
        at = place_of(self.grid, square)
        if opens:
            return {"announce": say("move.blocked"), "events": [{"type": "blocked", "place": at}]}
        buoys = self._position.buoy_bits ^ self.grid.bit(square)
        self._position, self.coaching = replace(self._position, buoy_bits=buoys), None
        return {"announce": say("hint.did-lift", count=1)}

    def _right(self, praise: Message) -> Answer:
        return {"notice": praise, "events": [{"type": "right"}]}

    def _wrong(self, frames: list[Frame]) -> Answer:
        self.coaching = Coaching(frames)
        return {"events": [{"type": "explained"}, {"type": "wrong"}]}


class ProofScene(Scene):
    """The board as it stood before a fatal move. It is there for its proof, and goes with it."""

    name = "position"
    closes_coach_by = "leave"

    def __init__(self, position: Position, proof: list[Frame]) -> None:
        super().__init__(position.grid)
        self._position = position
        self.coaching = Coaching(proof)

    def position(self) -> Position:
        return self._position

    def board(self) -> BoardView:
        return draw_position(self._position)

    def panels(self) -> Panels:
        return {}

    def caption(self) -> Message:
        return say("caption.why")

    def abilities(self) -> list[Ability]:
        return ["odds", "leave"]
