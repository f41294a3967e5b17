"""Drawing a position, or correcting what was read of a picture or a text."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...coach.knowledge import marked
from ...errors import BoardError, ImpossiblePositionError, WorkLimitError
from ...formats import bitmap, link
from ...grid import Square, grid_of, is_whole
from ...levels import MAX_PLAYED_SIDE
from ...logic.deduce import certain
from ...position import Position, Side
from ...texts import Message, say
from ..protocol import Ability, Answer, BoardView, Editor, Gesture, Panels, Reshape
from .drawing import draw_marks, draw_position
from .scene import Scene

if TYPE_CHECKING:
    from ...pictures import Picture, Reading

EDITING = "&edit"  # after a position's link, it opens the editor
SIGNS = "012345678.b"

_KEYS = dict.fromkeys(["?", "x", "h", "delete", "backspace"], ".") | {"f": "b"}


class Photo(NamedTuple):
    picture: "Picture"
    reading: "Reading"


class EditorScene(Scene):
    name = "editor"

    def __init__(self, position: Position, on_change: Callable[[Position], None]) -> None:
        super().__init__(position.grid)
        self._on_change = on_change
        self._mines, self._cut = position.mine_count, position.cut
        # By square, so that what a smaller size hides comes back with a larger one.
        self._signs = dict(zip(self._squares(), draw_position(position)["squares"], strict=True))
        self._brush, self._paints_alike = "1", True
        self._photo: Photo | None = None
        self._corrected: set[Square] = set()
        self.conflict: ImpossiblePositionError | None = None
        self._changed()

    @staticmethod
    def of_picture(picture: "Picture", on_change: Callable[[Position], None]) -> "EditorScene":
        from ...pictures import read_picture

        reading = read_picture(picture)
        grid = grid_of(*_checked_sides(*reading.frame[-2:]))
        read = bitmap.position(grid, None, bitmap.cut_into_rows(grid, reading.squares), "b")
        scene = EditorScene(replace(read, cut=reading.cut), on_change)
        scene._photo, scene._brush = Photo(picture, reading), ""  # a stray tap does no harm
        return scene

    def point_out(self, problem: ImpossiblePositionError) -> None:
        """What was wrong with a text shows until the first change, even if a layout fits."""
        self.conflict = self.conflict or problem

    def _squares(self) -> list[Square]:
        return self.grid.unpack(self.grid.all)

    def _changed(self) -> None:
        rows = bitmap.cut_into_rows(self.grid, "".join(map(self._sign_at, self._squares())))
        drawn = bitmap.position(self.grid, None if self._cut else self._mines, rows, "b")
        self._position = replace(drawn, cut=self._cut)
        self.conflict = None
        try:
            with suppress(WorkLimitError):
                certain(self._position.extended)
        except ImpossiblePositionError as error:
            self.conflict = error
        self._on_change(self._position)

    def _sign_at(self, square: Square) -> str:
        return self._signs.get(square, ".")

    # What it shows

    def position(self) -> Position:
        return self._position

    def drawing(self) -> Position:
        return self._position

    def abilities(self) -> list[Ability]:
        return ["move", "leave"]

    def hold_shows(self) -> dict[str, str]:
        return {".": "b", "b": "."}

    def _doubts(self) -> list[Square]:
        places = self._photo.reading.doubtful if self._photo else ()
        squares = [(place % self.grid.width, place // self.grid.width) for place in places]
        return [square for square in squares if square not in self._corrected]

    def board(self) -> BoardView:
        # A set of squares has another order in each runtime.
        broken = sorted(self.conflict.numbers if self.conflict else ())
        marks = marked(map(self.grid.index, sorted(self._doubts())), "doubt")
        marks |= marked(map(self.grid.index, broken), "broken")
        board = draw_position(self._position)
        board |= {"marks": draw_marks(self.grid, marks), "fixed": True}
        if self._photo:
            board |= {"photo": self._photo.reading.frame[:4], "margin": 2}
        return board

    def panels(self) -> Panels:
        asked = "editor.doubts" if self._doubts() else "editor.check"
        editor: Editor = {
            "text": self.conflict.message
            if self.conflict
            else say(asked if self._photo else "editor.draw"),
            "isTrue": not self.conflict,
            "signs": SIGNS,
            "brush": self._brush,
            "alike": self._paints_alike if self._photo else None,
        }
        return {"editor": editor}

    def caption(self) -> Message:
        return say("caption.editor")

    def address(self) -> str:
        return link.write_position(self._position).strip() + EDITING

    def shareable(self) -> Position:
        return self._position

    # What can be done to it

    def pick(self, brush: str, *, alike: bool) -> None:
        self._brush, self._paints_alike = brush, alike

    def move(self, gesture: Gesture, square: Square) -> Answer:
        """A second tap takes a sign off again: on a picture, back to what was read."""
        sign = "b" if gesture in ("buoy", "hold") else self._brush
        if not sign:
            return {"notice": say("editor.draw")}
        if self._sign_at(square) != sign:
            return self._put(sign, square)
        x, y = square
        return self._put(
            self._photo.reading.squares[y * self.grid.width + x] if self._photo else ".", square
        )

    def type(self, key: str, square: Square) -> Answer:
        sign = _KEYS.get(key, key)
        return self._put(sign, square) if len(sign) == 1 and sign in SIGNS else {}

    def _put(self, sign: str, square: Square) -> Answer:
        squares = [square]
        if self._photo and self._paints_alike:
            looks = dict(zip(self._squares(), self._photo.reading.looks, strict=True))
            squares = [other for other in looks if looks[other] == looks[square]]
        self._signs |= dict.fromkeys(squares, sign)
        self._corrected.update(squares)
        self._changed()
        return {"announce": self.conflict.message} if self.conflict else {}

    def reshape(self, command: Reshape) -> None:
        mines = command["mines"]
        if mines is not None and not (is_whole(mines) and mines >= 0):
            raise BoardError(say("read.mines", value=repr(mines)))
        width, height = _checked_sides(*command["sides"])
        if self._photo:
            self.move_edge("right", width - self.grid.width)
            self.move_edge("bottom", height - self.grid.height)
        self.grid, self._mines, self._cut = grid_of(width, height), mines, frozenset(command["cut"])
        self._changed()

    def move_edge(self, side: Side, outwards: int) -> None:
        """Read more or less of the picture. The player's corrections stay where they are in it."""
        from ...pictures import read_picture

        if not (self._photo and outwards):
            return
        picture, (frame, *_) = self._photo
        before = {"left": frame.x / frame.across, "top": frame.y / frame.down}
        room = before | {
            "right": picture.width / frame.across - before["left"] - frame.width,
            "bottom": picture.height / frame.down - before["top"] - frame.height,
        }
        is_across = side in ("left", "right")
        length = frame.width if is_across else frame.height
        by = max(1 - length, min(outwards, round(room[side]), MAX_PLAYED_SIDE - length))
        left, top = by * (side == "left"), by * (side == "top")
        moved = frame._replace(x=frame.x - left * frame.across, y=frame.y - top * frame.down)
        moved = (
            moved._replace(width=length + by) if is_across else moved._replace(height=length + by)
        )
        reading = read_picture(picture, moved)
        kept = {(x + left, y + top): self._signs[x, y] for x, y in self._corrected}
        self.grid, self._photo = grid_of(moved.width, moved.height), Photo(picture, reading)
        self._signs = dict(zip(self._squares(), reading.squares, strict=True)) | kept
        self._corrected, self._cut = set(kept), self._cut - {side} | reading.cut & {side}
        self._changed()


def _checked_sides(width: int, height: int) -> tuple[int, int]:
    if not all(is_whole(side) and 1 <= side <= MAX_PLAYED_SIDE for side in (width, height)):
        raise BoardError(say("custom.side", least=1, most=MAX_PLAYED_SIDE))
    return width, height
