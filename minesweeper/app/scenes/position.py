"""The scenes of a position, with no moves to make."""

from ...coach.knowledge import Frame
from ...position import Position
from ...texts import Message, say
from ..protocol import Ability, Board, Panels
from .coaching import Coaching
from .drawing import draw_position
from .scene import Scene


class PositionScene(Scene):
    """One that was loaded, to study."""

    name = "position"

    def __init__(self, position: Position) -> None:
        super().__init__(position.grid)
        self._position = position

    def position(self) -> Position:
        return self._position

    def board(self) -> Board:
        return draw_position(self._position)

    def panels(self) -> Panels:
        return {"study": say("position.about")}

    def caption(self) -> Message:
        return say("caption.position")


class ProofScene(PositionScene):
    """The board as it stood before a fatal move. It is there for its proof, and goes with it."""

    closes_coach_by = "leave"

    def __init__(self, position: Position, proof: list[Frame]) -> None:
        super().__init__(position)
        self.coaching = Coaching(proof)

    def caption(self) -> Message:
        return say("caption.why")

    def abilities(self) -> list[Ability]:
        return ["odds", "leave"]
