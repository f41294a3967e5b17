"""Buoys that cannot all be right, though the numbers disprove none of them alone."""

from typing import NamedTuple

from ..errors import WorkLimitError
from ..grid import Index, Square, Squares, from_indices, indices
from ..logic.analysis import Analysis, fits, walk
from ..logic.conflict import Checker, find_conflict
from ..logic.shrink import shrink_while_work_lasts
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..texts import say
from .hint import distance_from
from .knowledge import Frame, marked

_WORK_FOR_EACH_PART = ONE_SECOND // 10


class Clash(NamedTuple):
    """Its buoys are framed, not crossed: a cross would say that the square is safe."""

    buoys: Squares  # at least one is wrong
    frame: Frame


def find_clash(position: Position, proven_mines: Squares, near: Square | None) -> Clash | None:
    """The plainest clash. None if some layout fits all the buoys, or it is too tangled to tell."""
    doubtful = position.buoy_bits & ~proven_mines
    if doubtful.bit_count() < 2:
        return None
    clash = _around_one_number(position, doubtful, near)
    # A puzzle's buoys are free notes, and it always has a safe square to point to.
    return clash or (_in_every_layout(position, doubtful) if position.is_plain else None)


def _around_one_number(position: Position, doubtful: Squares, near: Square | None) -> Clash | None:
    grid, buoys = position.grid, position.buoy_bits
    buoys_near = grid.count_near(buoys)
    beside = indices(grid.near(doubtful) & position.number_bits)
    if not (crowded := [at for at in beside if buoys_near[at] > position.counts[at]]):
        return None
    at = min(crowded, key=distance_from(position, near))
    around = grid.around(at) & buoys
    framed, proved = around & doubtful, around & ~doubtful
    marks = marked([at], "number") | marked(indices(proved), "known")
    marks |= marked(indices(framed), "move")
    text = say("hint.too-many-buoys", number=position.counts[at], total=buoys_near[at])
    return Clash(framed, Frame(text, marks))


def _in_every_layout(position: Position, doubtful: Squares) -> Clash | None:
    try:
        walked = walk(position, Work(_WORK_FOR_EACH_PART), doubtful)
    except WorkLimitError:
        return None
    if isinstance(walked, Analysis) and (position.mine_count is None or fits(walked)):
        return None
    numbers, uses_count = find_conflict(position, walked, Work(_WORK_FOR_EACH_PART), doubtful)
    work = Work(_WORK_FOR_EACH_PART)

    def clashes(buoys: list[Index]) -> bool:
        work.spend(position.grid.area // 20)
        return Checker(position, from_indices(buoys), work).fails(numbers, with_count=uses_count)

    suspects = doubtful if uses_count else doubtful & position.grid.near(from_indices(numbers))
    buoys = shrink_while_work_lasts(indices(suspects), clashes)
    if numbers:
        key = "hint.clash-with-count" if uses_count else "hint.clash"
        text = say(key, total=len(buoys), count=len(numbers))
    else:
        text = say("hint.more-buoys-than-mines", total=len(buoys), count=position.known_count)
    return Clash(
        from_indices(buoys), Frame(text, marked(numbers, "number") | marked(buoys, "move"))
    )
