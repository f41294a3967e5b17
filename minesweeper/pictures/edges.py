"""How a picture's edges repeat in one direction."""

from cmath import exp, phase
from itertools import accumulate
from math import ceil, floor, pi

from .pixels import at_least, bits, packed

PITCHES = [third / 3 for third in range(3 * 9, 3 * 260)]  # those tried, in pixels
_HALVED = bytes(level // 2 for level in range(256))
_FAINT, _STRONG = 2, 12  # steps in halved brightness


class Axis:
    """The edges that are met in going along a plane's rows, one bit for each pixel."""

    def __init__(self, plane: bytes, length: int, *, only_lines: bool = False) -> None:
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
        self._edges = self._thin(self.lines(12)) if only_lines else self.lines(6) | self.strong
        shifts = range(min(length * 3 // 4, int(PITCHES[-1] * (1 if only_lines else 1.6))))
        self.echoes: list[int] = []
        for shift in shifts:  # far echoes belong to large squares, and are broad
            is_skipped = shift > 120 and shift % 2
            self.echoes.append(self.echoes[-1] if is_skipped else self._echo(shift))
        self._sums = [0, *accumulate(self.echoes)]

    @staticmethod
    def _thin(edges: int) -> int:
        """Without the wide slopes of photographs."""
        return edges & ~(edges << 2 & edges >> 2)

    def busiest(self) -> tuple[range, range]:
        """The columns and rows, of pixels, in which edges repeat most."""
        pitch = max(PITCHES, key=self.beat)
        text = self._twinned(self._edges, pitch)
        rows = [text.count("1", at, at + self.length) for at in range(0, self.size, self.length)]
        high = _heaviest_run(rows, round(pitch / self.step))
        text = text[high.start * self.length : high.stop * self.length]
        columns = [text[at :: self.length].count("1") for at in range(self.length)]
        wide = _heaviest_run(columns, round(2 * pitch))
        return wide, range(high.start * self.step, high.stop * self.step)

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
        text = self._twinned(edges, pitch)
        return [text[at :: self.length].count("1") for at in range(self.length)]

    def _twinned(self, edges: int, pitch: float) -> str:
        low, high = floor(pitch), ceil(pitch)
        before, after = edges << low | edges << high, edges >> low | edges >> high
        # A board's frame has no twins on both sides, but nor may the lines of a tiny picture.
        twins = before & after if self.length > 4.5 * pitch else before | after
        return f"{edges & twins:0{self.size}b}"[::-1]

    def fitted(self, rough: float) -> tuple[float, list[float], list[int]]:
        """The exact pitch, some places where a square may start, and the repeating edges."""
        pitch = self._exact(rough)
        long, short = (self.repeating(self.lines(share * pitch), pitch) for share in (0.7, 0.4))
        strong = self.repeating(self.strong, pitch)
        every = [2 * a + b + c // 2 for a, b, c in zip(long, short, strong, strict=True)]

        # Long edges lie between squares. Failing those, the strong ones are the numbers.
        starts = [_crest(long, pitch), _crest(short, pitch), _crest(strong, pitch) + pitch / 2]
        return pitch, starts, every


def _crest(profile: list[int], pitch: float) -> float:
    turn = 2j * pi / pitch
    wave = sum(count * exp(turn * at) for at, count in enumerate(profile) if count)
    return phase(wave) * pitch / (2 * pi) + 0.5


def _heaviest_run(profile: list[int], reach: int) -> range:
    """Of high counts with no gap longer than `reach`, and that much more at each end."""
    least = max(profile, default=0) / 4
    runs: list[list[int]] = []
    for at, count in enumerate(profile):
        if count >= least:
            if not runs or at - runs[-1][-1] > reach:
                runs.append([])
            runs[-1].append(at)
    run = max(runs, key=lambda places: sum(profile[at] for at in places))
    return range(max(0, run[0] - reach), min(len(profile), run[-1] + reach))
