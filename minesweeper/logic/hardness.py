"""Whether logic alone solves a puzzle, and how much thought that takes."""

from collections.abc import Iterator

from ..puzzle_board import Puzzle
from .analysis import Analysis, walk
from .deduce import certain_in
from .work import ONE_SECOND, Work


def hard_rounds(puzzle: Puzzle) -> int | None:
    """How often one clue at a time gives out. None if the clues together do too."""
    rounds = list(each_hard_round(puzzle))
    return len(rounds) if all(rounds) else None


def each_hard_round(puzzle: Puzzle, work_for_each: int = ONE_SECOND) -> Iterator[bool]:
    """Whether each leads on. A round settles all that the clues in view prove together."""
    mines, undecided = puzzle.mine_bits, puzzle.sea_bits ^ puzzle.given_bits
    clues = [(puzzle.sea_bits, 0), *((clue.bits, clue.shown_by) for clue in puzzle.clues)]
    while undecided & ~mines:
        before = undecided
        for bits, shown_by in clues:
            if not shown_by & undecided and bits & undecided & mines in (0, bits & undecided):
                undecided &= ~bits
        if undecided == before:
            position = puzzle.seen(puzzle.safe_bits & ~undecided)
            analysis = walk(position, Work(work_for_each), mines & ~undecided)
            assert isinstance(analysis, Analysis)  # the puzzle's own mines fit
            proven = certain_in(analysis)
            yield bool(proven.safe)
            if not proven.safe:
                return
            undecided &= ~(proven.safe | proven.mines)
