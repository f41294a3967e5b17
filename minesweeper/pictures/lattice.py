"""Proposes where the squares may lie, from edges that repeat. The numbers decide among them."""

from cmath import exp, phase
from collections.abc import Iterator
from itertools import accumulate
from math import ceil, floor, pi
from typing import NamedTuple

from .pixels import Frame, Planes, at_least, bits, packed, turned

_SMALLEST, _LARGEST = 9, 260  # pitches, in pixels
_PITCHES_TRIED = 4
_HALVED = bytes(level // 2 for level in range(256))
_FAINT, _STRONG = 2, 12  # steps in halved brightness


class Proposal(NamedTuple):
    frame: Frame  # of every square whose centre is in the picture
    columns: list[int]  # how many repeating edges each column of pixels has
    rows: list[int]
    is_ruled: bool  # whether it is plainly a grid, even with no number on it


class Axis:
    """The edges that are met in going along a plane's rows, one bit for each pixel."""

    def __init__(self, plane: bytes, length: int) -> None:
        self.length, self.step = length, 1 + len(plane) // 450_000
        rows = [plane[at : at + length] for at in range(0, len(plane), length * self.step)]
        halves = b"".join(rows).translate(_HALVED)
        self.size = len(halves)
        slopes = packed(halves[1:] + halves[-1:]) + packed(b"\x80" * self.size)
        slope = (slopes - packed(halves[:1] + halves[:-1])).to_bytes(self.size, "little")
        within = bits((b"0" + b"1" * (length - 2) + b"0") * len(rows))

        def steps(least: int) -> tuple[int, int]:
            rising = bits(slope.translate(at_least(128 + least)))
            return rising & within, ~bits(slope.translate(at_least(129 - least))) & within

        self.faint = steps(_FAINT)
        rising, falling = steps(_STRONG)
        self.strong = rising | falling
        self._edges = self.lines(6) | self.strong
        shifts = range(min(length * 3 // 4, 2 * _LARGEST))
        self.echoes = [self._echo(shift) for shift in shifts]
        self._sums = [0, *accumulate(self.echoes)]

    def _echo(self, shift: int) -> int:
        return (self._edges & self._edges >> shift).bit_count()

    def _exact(self, rough: float) -> float:
        """Follows the echo from each multiple of the pitch to a later one, while it lasts."""
        pitch, moment, weight, first, times = rough, 0.0, 0.0, 0, 1
        while (at := round(times * pitch)) < 0.85 * self.length:
            reach = 2 + int(rough / 50)
            near = [self._echo(at + step) for step in range(-reach - 1, reach + 2)]
            top = max(range(1, len(near) - 1), key=near.__getitem__)
            before, peak, after = near[top - 1 : top + 2]
            bend = 2 * peak - before - after
            first = max(first, bend)
            if peak >= max(before, after) and bend > first / 10:
                place = at + top - reach - 1 + (after - before) / (2 * bend)
                moment += bend * times * place
                weight += bend * times * times
                pitch = moment / weight
            times += 1 + times // 3
        return pitch

    def lines(self, least: float) -> int:
        """The edges that run on for so many pixels. Noise does not, and digits not for long."""
        found, rows = 0, max(2, round(least / self.step))
        for edges in self.faint:
            done = 1
            while done < rows:
                more = min(done, rows - done)
                edges &= edges >> more * self.length
                done += more
            found |= edges
        return found

    def beat(self, pitch: float) -> float:
        """How much better the edges match themselves at this pitch's multiples than near them."""
        total = 0.0
        for times in (1, 2, 3):
            at = times * pitch
            if at + 2 < len(self.echoes):
                low, high = int(at - pitch / 2), min(int(at + pitch / 2), len(self.echoes))
                total += self.echoes[round(at)] - (self._sums[high] - self._sums[low]) / (
                    high - low
                )
        return total

    def repeating(self, edges: int, pitch: float) -> list[int]:
        """For each place along the axis, how many of the edges there have twins a pitch away."""
        low, high = floor(pitch), ceil(pitch)
        before, after = edges << low | edges << high, edges >> low | edges >> high
        # A board's frame has no twins on both sides, but nor may the lines of a tiny picture.
        twins = before & after if self.length > 4.5 * pitch else before | after
        text = f"{edges & twins:0{self.size}b}"[::-1]
        return [text[at :: self.length].count("1") for at in range(self.length)]

    def fitted(self, rough: float) -> tuple[float, list[float], list[int]]:
        """The exact pitch, some places where a square may start, and the repeating edges."""
        pitch = self._exact(rough)
        long, short = (self.repeating(self.lines(share * pitch), pitch) for share in (0.7, 0.4))
        strong = self.repeating(self.strong, pitch)
        every = [2 * a + b + c // 2 for a, b, c in zip(long, short, strong, strict=True)]

        # Long edges lie between squares. Failing those, the strong ones are the numbers.
        starts = [_crest(long, pitch), _crest(short, pitch), _crest(strong, pitch) + pitch / 2]
        return pitch, starts, every


def proposals(planes: Planes) -> Iterator[Proposal]:
    level = Axis(planes.grey, planes.width)
    upright = Axis(turned(planes.grey, planes.width), planes.height)
    for rough_across, rough_down in _pitches(level, upright):
        across, xs, columns = level.fitted(rough_across)
        down, ys, rows = upright.fitted(rough_down)
        is_ruled = _has_rules(columns, across) and _has_rules(rows, down)
        tried: list[tuple[float, float]] = []
        for x, y in zip(xs, ys, strict=True):
            if not any(_is_near(x - a, across) and _is_near(y - b, down) for a, b in tried):
                tried.append((x, y))
                yield Proposal(covering(planes, x, y, across, down), columns, rows, is_ruled)


def covering(planes: Planes, x: float, y: float, across: float, down: float) -> Frame:
    """Every square of this lattice whose centre is in the picture."""
    x, y = (x + across / 2) % across - across / 2, (y + down / 2) % down - down / 2
    width, height = round((planes.width - x) / across), round((planes.height - y) / down)
    return Frame(x, y, across, down, width, height)


def _has_rules(profile: list[int], pitch: float) -> bool:
    step = round(pitch)
    parts = (profile[at : at + step] for at in range(0, len(profile), step))
    return sum(max(part) > 2 * step + 2 * min(part) for part in parts) > 6


def _is_near(offset: float, pitch: float) -> bool:
    return abs((offset / pitch + 0.5) % 1 - 0.5) < 0.1


def _pitches(level: Axis, upright: Axis) -> list[tuple[float, float]]:
    tried = [third / 3 for third in range(3 * _SMALLEST, 3 * _LARGEST)]
    across, down = ([axis.beat(pitch) for pitch in tried] for axis in (level, upright))
    scored = []
    for at, pitch in enumerate(tried):
        reach = int(0.7 * pitch)  # squares may be a quarter wider than they are high
        low = max(0, at - reach)
        if across[at] > 0 and across[at] == max(across[low : at + reach]):
            near = down[low : at + reach]
            other = low + near.index(max(near))
            if down[other] > 0:
                scored.append((across[at] * down[other], pitch, tried[other]))
    best = [(a, b) for _, a, b in sorted(scored, reverse=True)[:_PITCHES_TRIED]]
    # A chequered board repeats best at two squares.
    for a, b in best[:1]:
        if a >= 2 * _SMALLEST and all(abs(2 * other / a - 1) > 0.04 for other, _ in best):
            best.append((a / 2, b / 2))
    return sorted(best)


def _crest(profile: list[int], pitch: float) -> float:
    turn = 2j * pi / pitch
    wave = sum(count * exp(turn * at) for at, count in enumerate(profile) if count)
    return phase(wave) * pitch / (2 * pi) + 0.5
