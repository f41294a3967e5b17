"""Finds what is drawn in the middle of a square, whatever its colours and size."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from .pixels import Planes, at_least, bits, difference, packed

WIDTH, HEIGHT = 12, 14  # of a shape
_FAINTEST = 11  # dimmed numbers are hardly stronger than this, and JPEG's noise hardly weaker
_SHADING = 24  # what is weaker than this, and reaches a square's border, is only shading
_ENOUGH_PIXELS = 24  # a side, so that large squares cost no more than small ones

_FULL = bytes.maketrans(b"01", b"\x00\xff")
_Picker = Callable[[bytes], tuple[int, ...]]


class Ink(NamedTuple):
    shape: bytes  # scaled to WIDTH by HEIGHT, and then its width, its height and its motley
    height: float  # as a share of the square's
    offset: tuple[float, float]  # from the square's centre, in squares
    strength: int
    spills: bool  # whether it goes on beyond the square, as a pen's stroke does

    @property
    def off_centre(self) -> float:
        return max(map(abs, self.offset))


def ink_in(planes: Planes, x: float, y: float, across: float, down: float) -> Ink | None:
    area, step = (x, y, across, down), max(1, int(min(across, down) / _ENOUGH_PIXELS))
    found = _ink_within(planes, area, 0.07, step)
    if found and step > 1 and found.height * down < HEIGHT * step:
        step //= 2
        found = _ink_within(planes, area, 0.07, step)
    if found and found.spills:  # it may only have run into the square's border
        if found.strength < _SHADING:
            return None
        closer = _ink_within(planes, area, 0.15, step)
        return found if closer and closer.spills and found.height < 0.8 else closer
    return found


def _ink_within(
    planes: Planes, area: tuple[float, float, float, float], inset: float, step: int
) -> Ink | None:
    x, y, across, down = area
    columns = _span(x + inset * across, x + (1 - inset) * across, step, planes.width)
    rows = _span(y + inset * down, y + (1 - inset) * down, step, planes.height)
    width, height = len(columns), len(rows)
    if min(width, height) < 4:
        return None
    cuts = [
        slice(row * planes.width + columns.start, row * planes.width + columns.stop, step)
        for row in rows
    ]
    crops = [b"".join(itemgetter(*cuts)(plane)) for plane in planes.colours]
    ink, strength = _contrast(crops, width, height, inset < 0.1)
    if strength < _FAINTEST:
        return None
    inked = _without_borders(bits(ink.translate(at_least(int(strength * 0.45)))), width, height)
    blob = _central_blob(inked, width, height)
    text = f"{blob:0{width * height}b}"[::-1]
    top, bottom = text.index("1") // width, text.rindex("1") // width + 1
    used = [column for column in range(width) if "1" in text[column::width]]
    left, right = used[0], used[-1] + 1
    share = (bottom - top) * step / down
    if share < 0.2 and (right - left) * step < 0.4 * across:
        return None
    box = (right - left) * (bottom - top)
    if box > 0.4 * width * height and blob.bit_count() > 0.9 * box:
        return None  # the flat top of a closed square, whose slope was taken for the background
    near = f"{_grown(blob, width, height):0{width * height}b}"[::-1].encode()
    kept = packed(ink.translate(_levels(strength))) & packed(near.translate(_FULL))
    levels = kept.to_bytes(len(ink), "little")
    shape = _scaled(levels, width, (left, top, right, bottom))
    sizes = [min(60, 30 * (right - left) // (bottom - top)), int(60 * share)]
    sizes.append(_motley(crops, levels, top * width, bottom * width, strength))
    off_x = (columns.start + (left + right) * step / 2 - x) / across - 0.5
    off_y = (rows.start + (top + bottom) * step / 2 - y) / down - 0.5
    spills = (left == 0) + (top == 0) + (right == width) + (bottom == height) > 1
    return Ink(shape + bytes(sizes), share, (off_x, off_y), strength, spills)


def _contrast(crops: list[bytes], width: int, height: int, has_border: bool) -> tuple[bytes, int]:
    """How far each pixel is from the background, and the furthest of those in the middle."""
    ring, middle = _ring(width, height, has_border), _middle(width, height)
    ink = difference(crops, [_quantile(ring(crop)) for crop in crops])
    strength = max(middle(ink))
    if strength < _FAINTEST:
        return ink, strength
    outermost, inked = _ring(width, height, False), ink.translate(at_least(int(strength * 0.7)))
    if inked.count(b"1") > 0.45 * len(ink) and _quantile(outermost(ink), 0.2) > 0.7 * strength:
        colour = [_quantile(outermost(crop)) for crop in crops]  # the ring lay on a fat number
    elif _quantile(ring(ink), 0.72) > strength / 5:
        colour = [_quantile(crop) for crop in crops]  # it lay partly on a bevel
    else:
        return ink, strength
    ink = difference(crops, colour)
    return ink, max(middle(ink))


def _span(start: float, stop: float, step: int, most: int) -> range:
    return range(max(0, round(start)), min(most, round(stop)), step)


def _quantile(values: Sequence[int], share: float = 0.5) -> int:
    return sorted(values)[int(share * len(values))]


@cache
def _levels(strength: int) -> bytes:
    return bytes(min(15, max(0, round(19 * level / strength) - 2)) for level in range(256))


@cache
def _ring(width: int, height: int, is_inset: bool) -> _Picker:
    """The pixels between a square's border and its number."""
    x, y = (round(0.1 * width), round(0.1 * height)) if is_inset else (0, 0)
    level = [row * width + at for row in (y, height - 1 - y) for at in range(x, width - x)]
    upright = [at * width + column for column in (x, width - 1 - x) for at in range(y, height - y)]
    return itemgetter(*level, *upright)


def _middle_places(width: int, height: int) -> list[int]:
    x, y = int(0.32 * width), int(0.32 * height)
    return [row * width + at for row in range(y, height - y) for at in range(x, width - x)]


@cache
def _middle(width: int, height: int) -> _Picker:
    return itemgetter(*_middle_places(width, height))


@cache
def _masks(width: int, height: int) -> tuple[int, int, int]:
    """The middle, and all but the first column, and all but the last."""
    most = b"1" * (width - 1)
    middle = sum(1 << place for place in _middle_places(width, height))
    return middle, bits((b"0" + most) * height), bits((most + b"0") * height)


def _grown(blob: int, width: int, height: int) -> int:
    _, not_first, not_last = _masks(width, height)
    blob |= (blob << 1) & not_first | (blob >> 1) & not_last
    return (blob | blob << width | blob >> width) & (not_first | not_last)


@cache
def _borders(width: int, height: int) -> list[int]:
    """The outer rows and columns."""
    row, column = (1 << width) - 1, sum(1 << at * width for at in range(height))
    rows = [row << at * width for at in range(height) if not 0.14 < (at + 0.5) / height < 0.86]
    return rows + [column << at for at in range(width) if not 0.14 < (at + 0.5) / width < 0.86]


def _without_borders(inked: int, width: int, height: int) -> int:
    kept = inked
    for line in _borders(width, height):
        if (inked & line).bit_count() > 0.9 * line.bit_count():
            kept &= ~line
    return kept


def _central_blob(inked: int, width: int, height: int) -> int:
    """All the ink that is joined to the middle, which leaves out borders and rings."""
    blob = inked & _masks(width, height)[0]
    while (more := _grown(blob, width, height) & inked) != blob:
        blob = more
    return blob


def _motley(crops: list[bytes], levels: bytes, start: int, stop: int, strength: int) -> int:
    """How the top's colour differs from the foot's. A digit has one colour, and many flags two."""
    part = (stop - start) // 3
    top, foot = levels[start : start + part + 1], levels[stop - part - 1 : stop]
    a, b = start + top.index(max(top)), stop - len(foot) + foot.rindex(max(foot))
    changes = [crop[a] - crop[b] for crop in crops]
    return min(60, 40 * (max(changes) - min(changes)) // strength)


def _scaled(ink: bytes, width: int, box: tuple[int, int, int, int]) -> bytes:
    """Each new pixel is the sum of four samples."""
    samples, size = bytes(_samples(width, box)(ink)), WIDTH * HEIGHT
    total = sum(packed(samples[at : at + size]) for at in range(0, 4 * size, size))
    return total.to_bytes(size, "little")


@lru_cache(256)
def _samples(width: int, box: tuple[int, int, int, int]) -> _Picker:
    left, top, right, bottom = box
    span = max(right - left, 0.6 * (bottom - top))  # a thin 1 must not fill the shape
    start = (left + right - span) / 2
    xs = [int(start + (at + 0.5) * span / (2 * WIDTH)) for at in range(2 * WIDTH)]
    xs = [min(max(x, 0), width - 1) for x in xs]
    ys = [int(top + (at + 0.5) * (bottom - top) / (2 * HEIGHT)) for at in range(2 * HEIGHT)]
    return itemgetter(
        *[y * width + x for a in (0, 1) for b in (0, 1) for y in ys[a::2] for x in xs[b::2]]
    )
