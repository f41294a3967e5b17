"""Proposes where the squares may lie, from edges that repeat. The numbers decide among them."""

from collections.abc import Iterator
from typing import NamedTuple

from .edges import PITCHES, Axis
from .pixels import Frame, Planes, turned

_PITCHES_TRIED = 4
_SMALL_PICTURE = 300_000  # pixels


class Proposal(NamedTuple):
    frame: Frame  # of every square whose centre is in the picture
    columns: list[int]  # how many repeating edges each column of pixels has
    rows: list[int]
    is_ruled: bool  # whether it is plainly a grid, even with no number on it


def regions(planes: Planes) -> Iterator[tuple[range, range]]:
    """Columns and rows to search. On a whole screen, lines of text would drown the board."""
    area = planes.width * planes.height
    if area > _SMALL_PICTURE:
        wide, high = Axis(planes.grey, planes.width, only_lines=True).busiest()
        if min(len(wide), len(high)) > 60 and len(wide) * len(high) < 0.7 * area:
            yield wide, range(high.start, min(high.stop, planes.height))
    yield range(planes.width), range(planes.height)


def proposals(planes: Planes, wide: range, high: range) -> Iterator[Proposal]:
    starts = (y * planes.width for y in high)
    grey = b"".join([planes.grey[at + wide.start : at + wide.stop] for at in starts])
    level, upright = Axis(grey, len(wide)), Axis(turned(grey, len(wide)), len(high))
    for rough_across, rough_down in _pitches(level, upright):
        across, xs, columns = level.fitted(rough_across)
        down, ys, rows = upright.fitted(rough_down)
        is_ruled = _has_rules(columns, across) and _has_rules(rows, down)
        columns, rows = [0] * wide.start + columns, [0] * high.start + rows
        tried: list[tuple[float, float]] = []
        for x, y in zip(xs, ys, strict=True):
            if not any(_is_near(x - a, across) and _is_near(y - b, down) for a, b in tried):
                tried.append((x, y))
                frame = covering(planes, wide.start + x, high.start + y, across, down)
                yield Proposal(frame, columns, rows, is_ruled)


def covering(planes: Planes, x: float, y: float, across: float, down: float) -> Frame:
    """Every square of this lattice whose centre is in the picture."""
    x, y = (x + across / 2) % across - across / 2, (y + down / 2) % down - down / 2
    width, height = round((planes.width - x) / across), round((planes.height - y) / down)
    return Frame(x, y, across, down, width, height)


def _has_rules(profile: list[int], pitch: float) -> bool:
    step = round(pitch)
    parts = (profile[at : at + step] for at in range(0, len(profile), step))
    return sum(max(part) > step + 2 * min(part) for part in parts) > 6


def _is_near(offset: float, pitch: float) -> bool:
    return abs((offset / pitch + 0.5) % 1 - 0.5) < 0.1


def _pitches(level: Axis, upright: Axis) -> list[tuple[float, float]]:
    across, down = ([axis.beat(pitch) for pitch in PITCHES] for axis in (level, upright))
    scored = []
    for at, pitch in enumerate(PITCHES):
        reach = int(0.7 * pitch)  # squares may be a quarter wider than they are high
        low = max(0, at - reach)
        if across[at] > 0 and across[at] == max(across[low : at + reach]):
            near = down[low : at + reach]
            other = low + near.index(max(near))
            if down[other] > 0:
                scored.append((across[at] * down[other], pitch, PITCHES[other]))
    scored = sorted(scored, reverse=True)[:_PITCHES_TRIED]
    # The finest of the good ones is likeliest, because the others are its multiples.
    best = [(a, b) for _, a, b in sorted(scored, key=lambda at: (at[0] < scored[0][0] / 3, at[1]))]
    # A chequered board repeats best at two squares.
    for a, b in best[:1]:
        if a >= 2 * PITCHES[0] and all(abs(2 * other / a - 1) > 0.04 for other, _ in best):
            best.append((a / 2, b / 2))
    return best
