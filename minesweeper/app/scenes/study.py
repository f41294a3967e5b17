"""A position that was brought from elsewhere. It may be cut, and may lack its mine count."""

from contextlib import suppress
from dataclasses import replace

from ...coach.advice import Advice, advice_to, advise
from ...coach.knowledge import Frame, Mark, marked
from ...errors import WorkLimitError
from ...formats import link
from ...grid import Grid, Index, Square, Squares, indices
from ...position import Position
from ...texts import Message, say, sentences
from ..protocol import Answer, BoardView, Gesture, Illustration, Panels
from .aids import Aids
from .coaching import Coaching
from .drawing import draw_position, place_of
from .position import PositionScene


class StudyScene(PositionScene):
    """It reasons on the extended position, and shows the one that it was given."""

    def __init__(self, position: Position, aids: Aids) -> None:
        super().__init__(position.extended, aids)
        self._given = position

    @property
    def shown_grid(self) -> Grid:
        return self._given.grid

    def given(self) -> Position:
        """With the player's buoys."""
        whole = self._position
        buoys = self._given.grid.pack(map(whole.square_of, indices(whole.buoy_bits)))
        return replace(self._given, buoy_bits=buoys)

    @property
    def plays_hints(self) -> bool:
        return True

    @property
    def _still_to_find(self) -> Squares:
        proven = self._proven
        return proven.safe & ~self._ticked or proven.mines & ~self._position.buoy_bits

    def board(self) -> BoardView:
        board = draw_position(self.given())
        return self.with_marks({**board, "fixed": True}, {})

    def with_marks(self, board: BoardView, marks: dict[Index, Mark]) -> BoardView:
        whole, inside, outside = self._position, [], []
        for index, mark in (marked(indices(self._ticked), "safe") | marks).items():
            square = whole.square_of(index)
            if whole.beyond_bits >> index & 1:
                outside.append((square, *mark))
            else:
                inside.append((place_of(self._given.grid, square), *mark))
        return {**board, "marks": inside, "beyond": outside}

    def panels(self) -> Panels:
        text = say("position.about")
        with suppress(WorkLimitError):
            text = text if self._still_to_find else self._the_end()
        return {"study": text}

    def _the_end(self) -> Message:
        more = [say("position.more-with-count")] if self._given.mine_count is None else []
        return sentences(say("position.done"), *more)

    def address(self) -> str:
        return link.write_position(self.given()).strip()

    def shareable(self) -> Position:
        return self.given()

    def exportable(self) -> Position:
        return self.given()

    def drawing(self) -> Position:
        return self.given()

    def move(self, gesture: Gesture, square: Square) -> Answer:
        x, y = self._position.origin
        answer = super().move(gesture, (square[0] + x, square[1] + y))
        if "notice" in answer and not self._still_to_find:
            return {"announce": self._the_end(), "events": answer.get("events", [])}
        return answer

    def _at_buoy(self, square: Square, *, opens: bool) -> Answer:
        if opens:
            return {"notice": say("move.blocked")}
        return super()._at_buoy(square, opens=opens)

    def toggle_odds(self) -> Answer:
        return {"asksCount": True} if self._given.mine_count is None else super().toggle_odds()

    def _advise(self) -> Advice:
        position = self._position
        try:
            proven, wanted = self._proven, self._still_to_find
        except WorkLimitError:  # an easy hint may exist even so
            return advise(position, self.near, whole_way=True)
        is_first = proven.safe and not self._ticked
        must_guess = position.mine_count is not None and not proven.safe
        if is_first or must_guess or proven.safe & position.buoy_bits:
            return advise(position, self.near, whole_way=True)
        if wanted:
            return advice_to(position, wanted, self.near)
        return Advice(Frame(self._the_end(), {}), [])

    def _follow(self, advice: Advice) -> Answer:
        position, in_view = self._position, ~self._position.beyond_bits
        buoys = (position.buoy_bits & ~advice.squares | advice.mines) & in_view
        self._position = replace(position, buoy_bits=buoys)
        self._ticked |= advice.safe & in_view & ~buoys
        self.near = next(iter(self.grid.unpack(advice.squares)), self.near)
        return {"announce": self.panels()["study"]}

    def explain_at_once(self) -> Answer:
        self.coaching = Coaching.hinting(self._advise())
        if self.coaching.next_stage:
            self.coaching.explain()
        return {"events": [{"type": "explained"}]}

    def illustration(self) -> Illustration:
        """The hint's last frame, and a link to all of it."""
        from ...drawing import svg_of

        advice = (self.coaching and self.coaching.advice) or self._advise()
        last = (advice.frames or [advice.nudge])[-1]
        text = sentences(last.text, say("position.answer"))
        return {"svg": svg_of(self._position, last.marks), "text": text, "link": self.address()}
