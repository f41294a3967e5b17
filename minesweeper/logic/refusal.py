"""The error for a position that no layout fits."""

from ..errors import ImpossiblePositionError
from ..grid import Index, indices
from ..position import Position
from ..texts import Message, joined, say, square_at
from .analysis import Analysis, DeadEnd, fitting_counts
from .conflict import find_conflict, separate_numbers
from .work import Work

_MOST_NAMED = 12


def refusal(position: Position, walked: Analysis | DeadEnd) -> ImpossiblePositionError:
    """It names the numbers if they are few, and otherwise says what would help to mend it."""
    mines, closed = position.mine_count or 0, position.closed_bits.bit_count()
    if isinstance(walked, Analysis) and mines > closed:
        return ImpossiblePositionError(say("logic.too-many-mines", mines=mines, closed=closed))
    centres = find_conflict(position, walked, _work_for(position, walked)).numbers
    if isinstance(walked, DeadEnd):
        named = _named(position, _nearest(position, centres, indices(walked.numbers)[0]))
        if len(centres) > _MOST_NAMED:
            named = say("list.and-more", list=named, count=len(centres) - _MOST_NAMED)
        message = say("logic.conflict", numbers=named, count=len(centres))
    else:
        counts = indices(fitting_counts(walked))
        # The work may have run out before the search got down to as few as plain adding gives.
        fewer = min(len(centres) - 1, _MOST_NAMED)
        centres = separate_numbers(position, fewer, too_few_mines=mines < counts[0]) or centres
        if 0 < len(centres) <= _MOST_NAMED:
            message = say("logic.count-conflict", numbers=_named(position, centres), mines=mines)
        else:
            message = _counts_that_fit(counts, mines)
    return ImpossiblePositionError(message, map(position.square_of, centres))


def _work_for(position: Position, walked: Analysis | DeadEnd) -> Work:
    """A few times what an answer costs, so that no mistake in the input makes for a long wait."""
    if isinstance(walked, DeadEnd):
        return Work(6000 + position.grid.area)  # it is nearly always local, and takes far less
    boxes = sum(len(stretch.layers) for stretch in walked.frontier)
    return Work(1000 + position.grid.area + 200 * boxes)


def _nearest(position: Position, centres: list[Index], to: Index) -> list[Index]:
    """As many as are named, in row order. The mistake is most likely near the dead end."""
    x, y = position.grid.square(to)
    stride = position.grid.stride
    by_distance = sorted(centres, key=lambda at: abs(at % stride - x) + abs(at // stride - y))
    return sorted(by_distance[:_MOST_NAMED])


def _named(position: Position, centres: list[Index]) -> Message:
    names = []
    for centre in centres:
        square = square_at(*position.square_of(centre))
        names.append(say("logic.number-at", number=position.counts[centre], square=square))
    return joined("list.commas", names)


def _counts_that_fit(counts: list[int], mines: int) -> Message:
    fewest, most = counts[0], counts[-1]
    if fewest == most:
        return say("logic.one-count-fits", mines=mines, only=most)
    if len(counts) == most - fewest + 1:
        return say("logic.counts-fit", mines=mines, fewest=fewest, most=most)
    nearest = min(counts, key=lambda count: abs(count - mines))
    return say("logic.some-counts-fit", mines=mines, fewest=fewest, most=most, nearest=nearest)
