"""Boards, positions, puzzles and hints, as SVG or as text."""

from collections.abc import Mapping
from dataclasses import replace

from ..board import Board
from ..coach.hint import Hint, Step
from ..coach.knowledge import Mark
from ..errors import BoardError
from ..grid import Index
from ..logic.odds import odds as odds_of
from ..position import Position
from ..puzzle_board import Puzzle
from ..replay import Replay
from ..texts import say
from .hints import outcome_of
from .picture import Picture
from .svg import as_svg


def draw(
    subject: Board | Position | Puzzle | Replay,
    *,
    hint: Hint | Step | None = None,
    odds: bool = False,
) -> str:
    """A self-contained SVG. A puzzle is drawn as it starts, and a replay as its board.

    A position or puzzle may show what a hint, or one of its steps, cites and proves, and the odds.
    """
    if not isinstance(subject, Board | Position | Puzzle | Replay):
        raise BoardError(say("board.not-drawn", kind=type(subject).__name__))
    picture = Picture.of(subject.board if isinstance(subject, Replay) else subject)
    if hint is None and not odds:
        return as_svg(picture)
    position = subject.position_after() if isinstance(subject, Puzzle) else subject
    if not isinstance(position, Position):
        raise BoardError(say("logic.not-a-position", kind=type(subject).__name__))
    marks = {} if hint is None else outcome_of(position, _steps_for(position, hint))
    if not odds:
        return svg_of(position, marks)
    chances = odds_of(position)
    by_index = {position.grid.index(square): chance for square, chance in chances.items()}
    return as_svg(replace(picture, marks=marks, chances=by_index))


def svg_of(position: Position, marks: Mapping[Index, Mark]) -> str:
    """With the marks of one frame, which for a cut position go by its `extended` one."""
    return as_svg(Picture(position.extended, marks))


def _steps_for(position: Position, hint: Hint | Step) -> tuple[Step, ...]:
    if not isinstance(hint, Hint | Step):
        raise BoardError(say("board.not-its-hint"))
    steps = hint.steps if isinstance(hint, Hint) else (hint,)
    for step in steps:
        if step.position and replace(step.position, buoy_bits=position.buoy_bits) != position:
            raise BoardError(say("board.not-its-hint"))
    return steps
