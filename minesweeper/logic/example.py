"""One layout that fits a position: the counter-example to a guess."""

from ..grid import Index, Squares, from_indices, indices
from ..position import Position
from .analysis import Analysis, fits, walk
from .frontier import Stretch, Totals, ending_totals, members, running_totals
from .work import Work


def layout_with(position: Position, mines: Squares, work: Work) -> Squares | None:
    """One with mines on these squares, and close to the player's buoys. None if there is none."""
    for assumed in dict.fromkeys([mines | position.buoy_bits, mines]):
        walked = walk(position, work, assumed)
        if isinstance(walked, Analysis) and fits(walked):
            return _layout_of(walked, position.buoy_bits)
    return None


def _layout_of(analysis: Analysis, liked: Squares) -> Squares:
    layout, left, outside = analysis.mines, analysis.mines_left, indices(analysis.outside)
    before = running_totals(analysis.frontier)[:-1]
    for stretch, others in reversed([*zip(analysis.frontier, before, strict=True)]):
        ends = ending_totals(len(outside), left)
        allowed = sum(1 << total for total in members(stretch.totals) if others << total & ends)
        laid = _through(stretch, allowed, liked)
        layout, left = layout | laid, left - laid.bit_count()
    return layout | _some_of(outside, left, liked)


def _through(stretch: Stretch, allowed: Totals, liked: Squares) -> Squares:
    """Back through the boxes, each time by the way on that is nearest to what is liked."""
    laid = state = 0
    for box, reached, edges in reversed(stretch.layers):
        wanted = (from_indices(box) & liked).bit_count()
        _, mines, state = min(
            (abs(mines - wanted), mines, before)
            for before, mines, after in edges
            if after == state and allowed >> mines & reached[before]
        )
        allowed = allowed >> mines & reached[state]
        laid |= _some_of(box, mines, liked)
    return laid


def _some_of(squares: list[Index], count: int, liked: Squares) -> Squares:
    return from_indices(sorted(squares, key=lambda at: not liked >> at & 1)[:count])
