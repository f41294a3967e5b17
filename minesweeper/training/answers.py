"""Why an answer is wrong. Only what can be proved is right: a lucky guess is not."""

from ..coach.advice import frames_of, still_to_show
from ..coach.hint import chain_to
from ..coach.knowledge import Frame, Knowledge, as_clues, marked
from ..errors import WorkLimitError
from ..grid import Index, Square, indices
from ..logic.deduce import Certain
from ..logic.frontier import decided_by_count, decided_by_numbers, stretches
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..texts import say


def objection(position: Position, proven: Certain, square: Square, *, opens: bool) -> list[Frame]:
    """The frames that refute opening or buoying a closed square, if it is not provably right."""
    index = position.grid.index(square)
    right, wrong = (proven.safe, proven.mines) if opens else (proven.mines, proven.safe)
    touched = marked([index], "move")
    if right >> index & 1:
        return []
    if wrong >> index & 1:
        chain = still_to_show(chain_to(position, 1 << index, square), position.buoy_bits)
        lead = Frame(say("answer.is-mine" if opens else "answer.is-safe"), touched)
        return [lead, *frames_of(chain)]
    lead = Frame(say("answer.unproven"), touched)
    try:
        mines = layout_with(position, index, is_mine=opens)
    except WorkLimitError:
        mines = None
    if mines is None:
        return [lead]
    marks = marked(mines - set(indices(position.buoy_bits & proven.mines)), "if-mine")
    marks |= marked([index], "if-mine" if opens else "if-safe", "?")
    return [lead, Frame(say("answer.could-be-mine" if opens else "answer.could-be-safe"), marks)]


def layout_with(position: Position, index: Index, *, is_mine: bool) -> set[Index] | None:
    """Mines for the numbers linked to an undecided square, as part of a layout that fits them all.

    None if no number touches it, since a picture would then add nothing.
    """
    knowledge, work = Knowledge(position), Work(ONE_SECOND // 2)
    linked = {cell for number in knowledge.spreading_from([index]) for cell in number.undecided}
    if not linked:
        return None
    cell, nothing = frozenset([index]), frozenset[Index]()
    knowledge.learn(*((nothing, cell) if is_mine else (cell, nothing)))
    while True:
        numbers = knowledge.unfinished()
        work.spend(position.grid.area // 4)
        outside = knowledge.undecided.difference(*(number.undecided for number in numbers))
        frontier = stretches(as_clues(numbers), work)
        if position.mine_count is None:
            decided = decided_by_numbers(frontier)
        else:
            decided = decided_by_count(frontier, outside, knowledge.mines_left)
        assert decided is not None  # each choice is between values that some layout has
        knowledge.learn(frozenset(decided.safe), frozenset(decided.mines))
        if not (free := linked - knowledge.decided):
            return knowledge.mines & linked
        knowledge.learn(nothing, frozenset([min(free)]))
