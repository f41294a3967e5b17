"""How far the board goes, and at which sides its edge is really seen.

A seam is a change of brightness where two squares meet: a line, a gap, a bevel or a chequer.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..grid import Square
from ..position import SIDES, Side
from .sheet import FAINT, Look, Looks, Sheet, apart, middle
from .signs import FLAG

_OUTWARD = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
_FAINTEST_SEAM = 2.4
_SAME_COLOUR = 5


class Box(NamedTuple):
    """The first and last columns and rows."""

    left: int
    right: int
    top: int
    bottom: int

    @property
    def squares(self) -> list[Square]:
        columns = range(self.left, self.right + 1)
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in columns]

    def line(self, side: Side) -> list[Square]:
        """The last row or column at that side."""
        return self._replace(**{_OPPOSITE[side]: getattr(self, side)}).squares

    def wider(self, side: Side, lines: int = 1) -> "Box":
        return self._replace(**{side: getattr(self, side) + lines * sum(_OUTWARD[side])})


def box_round(squares: set[Square]) -> Box:
    xs, ys = zip(*squares, strict=True)
    return Box(min(xs), max(xs), min(ys), max(ys))


class Extent:
    """A box that is known to be on the board, and what the squares in it look like."""

    def __init__(self, sheet: Sheet, box: Box) -> None:
        self.sheet, self.box = sheet, box
        self._looks = Looks()
        self._open_colours: set[Look] = set()
        self._plain: dict[Square, Look] = {}
        self._clipped: set[Side] = set()
        self._learn(box.squares)

    def _learn(self, squares: list[Square]) -> None:
        for square in squares:
            mark = self.sheet.mark(square)
            if mark and mark.is_clear_digit:
                self._open_colours.add(self.sheet.background(square))
                continue
            self._looks.add(self.sheet.look(square))
            if self._is_plain(square):
                self._plain[square] = self.sheet.core(square)

    def grow(self) -> None:
        stuck = 0
        while stuck < len(SIDES):
            for side in SIDES:
                wider = self.box.wider(side)
                line = wider.line(side)
                if line[0] in self.sheet and self._belongs(line, side):
                    self.box, stuck = wider, 0
                    self._learn(line)
                else:
                    stuck += 1
        for side in SIDES:  # a line that the border clips is misread, unless it is plain
            is_plain = all(map(self._is_plain, self.box.line(side)))
            if -self._room(side) > (0.33 if is_plain else 0.16):
                self.box = self.box.wider(side, -1)
                self._clipped.add(side)

    def _belongs(self, line: list[Square], side: Side) -> bool:
        sheet = self.sheet
        known = _share(map(self._is_known, line))
        if min(self._seamed(line, side, 0.3, 0.45), self._seamed(line, side, 0.47, 0.55)) >= 0.7:
            # Closed squares may be new, and a toolbar may hide part of each. But they are alike.
            looks = [middle(sheet.look(square)) for square in line]
            alike = _share(apart(a, b) < 8 for a, b in zip(looks, looks[2:], strict=False))
            coloured = _share(self._is_signed(each) or self._has_known_core(each) for each in line)
            plain = _share(map(self._is_plain, line))
            return known >= 0.5 or coloured >= 0.7 or min(alike, plain) >= 0.7
        if _share(self._is_signed(each) or self._has_known_core(each) for each in line) < 0.85:
            return False
        # Without seams, a line of empty squares cannot be told from the page around the board.
        closed = [sheet.core(each) for each in line if not self._is_open_colour(sheet.core(each))]
        if any(map(self._is_signed, line)):
            return True
        return len(closed) > 0.15 * len(line) and self._merges(max(closed, key=closed.count))

    def _is_plain(self, square: Square) -> bool:
        mark = self.sheet.mark(square)
        return not mark or mark.ink.spills or mark.ink.strength < FAINT

    def _is_signed(self, square: Square) -> bool:
        mark = self.sheet.mark(square)
        if not mark:
            return False
        return mark.is_clear_digit or (mark.sign == FLAG and not self._is_plain(square))

    def _is_known(self, square: Square) -> bool:
        return self._looks.find(self.sheet.look(square)) is not None or self._is_signed(square)

    def _has_known_core(self, square: Square) -> bool:
        core, known = self.sheet.core(square), set(self._plain.values())
        return self._is_plain(square) and any(apart(core, each) < _SAME_COLOUR for each in known)

    def _is_open_colour(self, colour: Look) -> bool:
        return any(apart(colour, other) < _SAME_COLOUR for other in self._open_colours)

    def _merges(self, colour: Look) -> bool:
        """Whether neighbours of this colour on the board show no seam."""
        alike = {each for each, core in self._plain.items() if apart(core, colour) < _SAME_COLOUR}
        pairs: list[tuple[Square, Side]] = []
        for x, y in sorted(alike):
            pairs += [((x, y), "top")] if (x + 1, y) in alike else []
            pairs += [((x, y), "left")] if (x, y + 1) in alike else []
        return _share(self._step(*pair, 0.3, 0.7) < _FAINTEST_SEAM for pair in pairs[:20]) > 0.6

    def cut(self) -> frozenset[Side]:
        return frozenset(self._clipped | {side for side in SIDES if not self._shows_edge(side)})

    def narrow(self) -> frozenset[Side]:
        """The sides with too little in view beyond them to be sure of an edge."""
        return frozenset(side for side in SIDES if self._room(side) < 0.5)

    def _shows_edge(self, side: Side) -> bool:
        room, last = self._room(side), self.box.line(side)
        if room < 0.05 or (room < 0.35 and not self._is_margin(side, room)):
            return False
        if self._seamed(last, side, 0.4, 0.5) > 0.7 and self._seamed(last, side, 0.72, 0.8) < 0.3:
            return False  # something lies over the last line
        far = 1 + min(room, 0.26)
        near = 1 + min(0.6 * room, 0.14)
        steps = sorted(self._step(square, side, 0.3, 0.7) for square in last[:-1] or last)
        ripple = 0.2 * steps[len(steps) // 8]  # JPEG's, which only a wide margin may have
        least = max(_FAINTEST_SEAM, ripple if room > 0.6 else min(ripple, 4))
        if self._seamed(last, side, near, far, least) >= 0.55:
            return False
        return not self._flows_on(last, side, near, room)

    def _is_margin(self, side: Side, room: float) -> bool:
        """So thin a strip may be the next square's start, unless it is new or has a twin."""
        other = _OPPOSITE[side]
        beyond = [self._strip(each, side, 1, room) for each in self.box.line(side)]
        if min(room, self._room(other)) > 0.08 and abs(room - self._room(other)) < 0.05:
            twins = (self._strip(each, other, 1, room) for each in self.box.line(other))
            if _share(apart(a, b) < 12 for a, b in zip(beyond, twins, strict=True)) > 0.6:
                return True
        some = self.box.squares[::3]
        within = {self._strip(each, side, at, room) for each in some for at in (-0.03, 0, 0.05)}
        return _share(all(apart(a, b) > 7 for b in within) for a in beyond) > 0.8

    def _strip(self, square: Square, side: Side, start: float, width: float) -> Look:
        return sum((self._colour(square, side, start + width * at) for at in (0.2, 0.3, 0.4)), ())

    def _flows_on(self, last: list[Square], side: Side, depth: float, room: float) -> bool:
        """Whether squares that have no seams go on beyond the line, or were hidden within it."""
        colours = Counter(self._plain[square] for square in last if square in self._plain)
        for colour, count in colours.most_common()[:2]:  # with a limit, it would import heapq
            if count < max(2, len(last) / 4) or not self._merges(colour):
                continue
            alike = [square for square in last if self._plain.get(square) == colour]
            within, beyond = (
                _share(apart(self._colour(each, side, at), colour) < _SAME_COLOUR for each in alike)
                for at in (0.85, depth)
            )
            # The page around a board often has the colour of its open squares.
            if within < 0.5 or (beyond > 0.5 and (room < 0.5 or not self._is_open_colour(colour))):
                return True
        return False

    def _room(self, side: Side) -> float:
        """How many squares would fit between the box and the picture's edge."""
        frame, planes = self.sheet.frame, self.sheet.planes
        left, top = self.sheet.corner((self.box.left, self.box.top))
        right, bottom = self.sheet.corner((self.box.right + 1, self.box.bottom + 1))
        return {
            "left": left / frame.across,
            "right": (planes.width - right) / frame.across,
            "top": top / frame.down,
            "bottom": (planes.height - bottom) / frame.down,
        }[side]

    def _seamed(
        self, line: list[Square], side: Side, near: float, far: float, least: float = _FAINTEST_SEAM
    ) -> float:
        return _share(self._step(square, side, near, far) >= least for square in line[:-1] or line)

    def _step(self, square: Square, side: Side, near: float, far: float) -> float:
        """The seam between a square and the next in its line, over a band of depths."""
        grey, width = self.sheet.planes.grey, self.sheet.planes.width
        (x1, y1), (x2, y2) = (self._pixel(square, side, *at) for at in ((0.8, near), (1.2, far)))
        left, right, top, bottom = min(x1, x2), max(x1, x2) + 1, min(y1, y2), max(y1, y2) + 1
        if side in ("top", "bottom"):
            runs = [grey[top * width + x : bottom * width : width] for x in range(left, right)]
        else:
            runs = [grey[y * width + left : y * width + right] for y in range(top, bottom)]
        sums = list(map(sum, runs))
        return (max(sums) - min(sums)) / len(runs[0])

    def _colour(self, square: Square, side: Side, depth: float) -> Look:
        (x, y), planes = self._pixel(square, side, 0.5, depth), self.sheet.planes
        return tuple(plane[y * planes.width + x] for plane in planes.colours)

    def _pixel(self, square: Square, side: Side, along: float, depth: float) -> tuple[int, int]:
        """Depth runs from 0 to 1 across the square, towards that side."""
        frame, planes = self.sheet.frame, self.sheet.planes
        depth = depth if side in ("right", "bottom") else 1 - depth
        a, b = (along, depth) if side in ("top", "bottom") else (depth, along)
        left, top = self.sheet.corner(square)
        x, y = int(left + a * frame.across), int(top + b * frame.down)
        return min(max(x, 0), planes.width - 1), min(max(y, 0), planes.height - 1)


def _share(facts: Iterable[bool]) -> float:
    listed = list(facts)
    return sum(listed) / max(1, len(listed))
