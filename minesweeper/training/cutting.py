"""A position from a game, cut down to what one proof needs, to be tried again later."""

from typing import NamedTuple

from ..board import Board
from ..coach.hint import chain_to
from ..coach.skills import ONE_NUMBER, Skill, hardest
from ..errors import WorkLimitError
from ..grid import Squares, grid_of, indices
from ..logic.deduce import certain
from ..logic.simplify import simplify
from ..position import Position

LONGEST_SIDE = 16
_MARGINS = (2, 3, 5, 8)


class Cutting(NamedTuple):
    """A small board of its own. The numbers at its edge count only the mines that are on it."""

    board: Board
    opened: Squares
    square: Squares  # what the proof decides

    def position(self, skill: Skill) -> Position:
        """With buoys on the plain mines, unless finding those is the point."""
        seen = self.board.seen(self.opened)
        plain = simplify(seen.grid, seen.closed_bits, seen.clues).mines
        return self.board.seen(self.opened, 0 if skill == "all-mines" else plain & ~self.square)


def cut_out(board: Board, opened: Squares, square: Squares, skill: Skill) -> Cutting | None:
    """The smallest cutting in which the square still takes this skill, if there is one."""
    try:
        chain = chain_to(board.seen(opened), square, board.grid.unpack(square)[0])
        # Plain mines further off need not be proved again: the cut edge stands in for them.
        core = [step for step in chain if step.skill not in ONE_NUMBER] or chain[-1:]
        needed = square | sum({1 << at for step in core for at in step.numbers})
        for margin in _MARGINS:
            cutting = _window(board, opened, square, needed, margin)
            if cutting and _still_takes(skill, cutting := _with_easier_moves_made(cutting, skill)):
                return cutting
    except WorkLimitError:
        pass
    return None


def _window(
    board: Board, opened: Squares, square: Squares, needed: Squares, margin: int
) -> Cutting | None:
    xs, ys = zip(*board.grid.unpack(needed), strict=True)
    left, top = max(0, min(xs) - margin), max(0, min(ys) - margin)
    width = min(board.width, max(xs) + margin + 1) - left
    height = min(board.height, max(ys) + margin + 1) - top
    if max(width, height) > LONGEST_SIDE:
        return None
    grid = grid_of(width, height)

    def part(squares: Squares) -> Squares:
        rows = (squares >> (top + y) * board.grid.stride + left for y in range(height))
        return sum((row & (1 << width) - 1) << y * grid.stride for y, row in enumerate(rows))

    return Cutting(Board.from_bits(grid, part(board.mine_bits)), part(opened), part(square))


def _with_easier_moves_made(cutting: Cutting, skill: Skill) -> Cutting:
    """Open what single numbers give, or any of that would do for an answer."""
    board, opened = cutting.board, cutting.opened
    while skill not in ONE_NUMBER:
        seen = board.seen(opened)
        if not (safe := simplify(seen.grid, seen.closed_bits, seen.clues).safe):
            break
        opened |= safe
    # A number at the edge may have become empty water, which would have spread.
    return cutting._replace(opened=opened | board.spread(opened))


def _still_takes(skill: Skill, cutting: Cutting) -> bool:
    position = cutting.board.seen(cutting.opened)
    proven = certain(position)
    if not cutting.square & (proven.safe | proven.mines):
        return False
    near = position.grid.square(indices(cutting.square)[0])
    found = hardest(step.skill for step in chain_to(position, cutting.square, near))
    return found == skill or {found, skill} <= set(ONE_NUMBER)
