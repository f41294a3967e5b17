"""Spot layouts that are sure to end in a 50/50, far more cheaply than by solving them.

If swapping some mines with safe squares changes no number outside the swap, no play can tell the
two layouts apart. The solver would reject both, so dropping them early keeps the deal uniform.
"""

from ..grid import Grid, Squares


def has_coin_flip(grid: Grid, mines: Squares) -> bool:
    safe = grid.all ^ mines
    down = grid.stride
    for along, across in ((1, down), (down, 1)):
        # A mine beside a safe square: only the three squares beyond each end could tell.
        unlike = grid.all & grid.all >> along & (mines ^ mines >> along)
        telling = (safe | safe << across | safe >> across) & grid.all
        chains, length = unlike ^ unlike & telling << along, 2 * along
        while chains:
            if chains & telling >> length != chains:
                return True
            # Those see no change if a like pair follows one square on, and is swapped as well.
            link = length + along
            chains &= unlike >> link
            chains ^= chains & (mines ^ mines >> link)
            length = link + 2 * along
    # Two mines on a diagonal of a 2×2: only the four squares off its corners could tell.
    crossed = unlike & unlike >> 1 & (mines ^ mines >> 1)
    corners = safe << 1 | safe >> 2
    return crossed & (corners << down | corners >> 2 * down) != crossed
