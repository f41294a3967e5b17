"""A position from a game, cut down to what one proof needs, to be tried again later."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..board import Board
from ..coach.hint import chain_to
from ..coach.skills import ONE_NUMBER, Skill, hardest, rank
from ..errors import WorkLimitError
from ..grid import Squares, from_indices, grid_of
from ..logic.deduce import certain
from ..logic.simplify import simplify
from ..position import Position

LONGEST_SIDE = 16
_MARGINS = range(2, 9)  # each makes another edge, which may give the square away


class Cutting(NamedTuple):
    """A small board of its own. The numbers at its edge count only the mines that are on it."""

    board: Board
    opened: Squares
    square: Squares  # what the proof decides

    def position(self, skill: Skill) -> Position:
        """With buoys on the plain mines, unless finding those is the point."""
        seen = self.board.seen(self.opened)
        plain = simplify(seen.grid, seen.closed_bits, seen.counts).mines
        return self.board.seen(self.opened, 0 if skill == "all-mines" else plain & ~self.square)


def cut_out(
    board: Board, opened: Squares, square: Squares, skill: Skill
) -> tuple[Skill, Cutting] | None:
    """The smallest cutting whose easiest way on is this skill, or else an easier one."""
    second_best = None
    with suppress(WorkLimitError):
        chain = chain_to(board.seen(opened), square, board.grid.unpack(square)[0])
        # Plain mines further off need not be proved again: the cut edge stands in for them.
        core = [step for step in chain if step.skill not in ONE_NUMBER] or chain[-1:]
        needed = square | sum({1 << at for step in core for at in step.numbers})
        for margin in _MARGINS:
            if not (cutting := _window(board, opened, square, needed, margin)):
                break
            for easiest, stage in _stages(cutting):
                if rank(easiest) >= rank(skill):
                    if easiest == skill or easiest in ONE_NUMBER:
                        return skill, stage
                    break
                second_best = second_best or (easiest, stage)
    return second_best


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


def _stages(cutting: Cutting) -> Iterator[tuple[Skill, Cutting]]:
    """The cutting as its easiest moves are made, while its square is closed and can be proved."""
    board, opened, square = cutting
    near = board.grid.unpack(square)[0]
    # A number at the edge may have become empty water, which would have spread.
    while not square & (opened := opened | board.spread(opened)):
        position = board.seen(opened)
        proven = certain(position)
        if not square & (proven.safe | proven.mines):
            return
        chain = chain_to(position, proven.safe or square, near)
        yield hardest(step.skill for step in chain), Cutting(board, opened, square)
        if not proven.safe:
            return
        plain = simplify(board.grid, position.closed_bits, position.counts).safe
        opened |= plain or from_indices(chain[-1].safe)
