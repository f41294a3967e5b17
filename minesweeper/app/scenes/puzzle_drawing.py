"""A puzzle's squares and clues, as the page draws them."""

from collections.abc import Collection, Mapping

from ...clue import Clue
from ...coach.knowledge import Mark, other_clues_of
from ...grid import Index, indices
from ...position import Position
from ...texts import Message, say
from ..protocol import BoardView, ClueView
from ..puzzles.attempt import Attempt
from .drawing import draw_position, place, place_of


def clues_of(position: Position) -> dict[Index, Clue]:
    """Every clue in view, by the index that stands for it in marks."""
    return {at: position.number_at(at) for at in position.counts} | other_clues_of(position)


def draw_puzzle(attempt: Attempt, lit: Collection[Index], marks: Mapping[Index, Mark]) -> BoardView:
    position, puzzle = attempt.position(), attempt.puzzle
    grid, board = position.grid, draw_position(position)
    squares, clues = list(board["squares"]), []
    for character, bits in [("l", puzzle.land_bits), ("f", position.blank_bits)]:
        for at in indices(bits):
            squares[place(grid, at)] = character
    for at, clue in clues_of(position).items():
        is_finished = not (attempt.is_solved or attempt.unmarked(clue) or attempt.left_by(clue))
        if clue.square and clue.kind == "lighthouse":
            squares[place_of(grid, clue.square)] = "t"
        elif clue.square and clue.count and is_finished:
            squares[place_of(grid, clue.square)] = "ABCDEFGH"[clue.count - 1]
        view: ClueView = {
            "id": at,
            "kind": clue.kind,
            "count": clue.count,
            "places": [place(grid, index) for index in indices(clue.bits)],
            "place": place_of(grid, clue.square) if clue.square else None,
            "margin": clue.margin,
            "name": _name_of(clue, attempt),
            "finished": is_finished,
            "lit": at in lit,
            "mark": marks.get(at),
        }
        clues.append(view)
    margin = int(bool(puzzle.lines))
    return {**board, "squares": "".join(squares), "clues": clues, "margin": margin, "fixed": True}


def _name_of(clue: Clue, attempt: Attempt) -> Message | None:
    """A clue on a square is named with that."""
    if clue.kind == "zone":
        number = attempt.puzzle.zones.index(clue.bits) + 1
        return say("clue.zone", number=number, total=clue.count)
    if not clue.margin:
        return None
    x, y = clue.margin
    return say("clue.row" if x < 0 else "clue.column", number=max(x, y) + 1, total=clue.count)
