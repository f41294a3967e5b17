"""Why a square of a puzzle stays closed, from the clues in view alone."""

from contextlib import suppress

from ..errors import WorkLimitError
from ..grid import Squares, indices
from ..logic.deduce import Certain
from ..logic.example import layout_with
from ..logic.work import Work
from ..position import Position
from ..texts import say
from .advice import frames_of, still_to_show
from .hint import chain_to
from .knowledge import Frame, marked


def explain_slip(position: Position, proven: Certain, square: Squares) -> list[Frame]:
    """A layout with a mine on that one square and, if it is certain, the proof."""
    layout = layout_with(position, square, Work())
    assert layout is not None  # or the square would be safe
    near = 0
    for clue in position.clues:
        near |= clue.bits if clue.bits & square else 0
    marks = marked(indices(layout), "faint") | marked(indices(layout & near), "if-mine")
    marks |= marked(indices(position.buoy_bits & ~layout), "if-safe")
    if not square & proven.mines:
        return [Frame(say("puzzle.slip"), marks | marked(indices(square), "if-mine", "?"))]
    frames = [Frame(say("puzzle.certain-mine"), marks | marked(indices(square), "mine", "!"))]
    with suppress(WorkLimitError):
        chain = chain_to(position, square, position.grid.unpack(square)[0])
        frames += frames_of(still_to_show(chain, position.buoy_bits & ~square))
    return frames
