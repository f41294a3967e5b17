"""Says what each square of the board is, and which of them are in doubt."""

from collections import defaultdict
from statistics import median

from ..grid import Square
from .sheet import Look, Looks, Mark, Sheet, apart, around, clumps, roughness
from .signs import DIGITS, FLAG, MINE, QUERY

CLOSED, EMPTY = ".", "0"
_MOST_EXAMPLES = 24


class Naming:
    def __init__(self, sheet: Sheet, squares: list[Square], beyond: set[Square]) -> None:
        """`beyond` has the unknown squares that lie past the cut sides."""
        self.sheet, self.beyond = sheet, beyond
        self.names: dict[Square, str] = {}
        self.doubtful: set[Square] = set()
        self.has_mines = False
        self._plain = set(squares)
        marks = {square: mark for square in squares if (mark := sheet.mark(square))}
        self._name_numbers(marks)
        self._numbers = set(self.names)
        self._open_rims = self._examples(self._numbers)
        rest = self._name_marks({at: mark for at, mark in marks.items() if at not in self.names})
        self._plain -= self.names.keys()
        closed = self._name_plain()
        self._check_blotted(rest, marks, closed)
        self._check_numbers(closed)

    def _name_numbers(self, marks: dict[Square, Mark]) -> None:
        clear = [mark for mark in marks.values() if mark.is_clear_digit]
        usual = median(mark.ink.height for mark in clear) if clear else 0.5
        for square, mark in marks.items():
            misfit = abs(mark.ink.height / usual - 1)
            if mark.sign in DIGITS and mark.is_clear_digit and misfit < 0.25:
                self.names[square] = mark.sign
        sure = [(marks[square].ink.shape, name) for square, name in self.names.items()]
        for square, mark in marks.items():
            if square in self.names or mark.sign not in DIGITS or not sure:
                continue
            # One that is hard to read by itself may be the twin of one that was easy.
            gap, twin = min((apart(tuple(mark.ink.shape), tuple(a)), name) for a, name in sure)
            if gap < 11 and twin == mark.sign and abs(mark.ink.height / usual - 1) < 0.25:
                self.names[square] = twin

    def _name_marks(self, marks: dict[Square, Mark]) -> set[Square]:
        """Names look-alikes together. Returns what is left: blots, such as a pointer or a pen's."""
        looks, groups = Looks(), defaultdict(list)
        for square in marks:
            groups[looks.add(self.sheet.look(square))].append(square)
        rest = set()
        for group in groups.values():
            votes: dict[str, float] = defaultdict(float)
            for square in group:
                votes[marks[square].sign] += marks[square].chance / len(group)
            sign = max(votes, key=votes.__getitem__)
            inks = [marks[square].ink for square in group]
            is_placed = median(ink.off_centre for ink in inks) < 0.2
            is_faint = median(ink.strength for ink in inks) < 30
            name = self._name_of(group, sign, votes[sign]) if is_placed and not is_faint else None
            if name:
                self.names.update(dict.fromkeys(group, name))
            else:
                rest.update(group)
        return rest

    def _name_of(self, group: list[Square], sign: str, chance: float) -> str | None:
        if sign == MINE and chance > 0.8:
            self.has_mines = True
            return FLAG
        if sign == QUERY and chance > 0.6:
            return CLOSED
        if sign == FLAG and chance > 0.6:
            return FLAG
        if sign in DIGITS or len(group) < 2:
            return None
        # A sign that we do not know is a flag if it stays beside numbers, and else a pattern.
        beside = sum(not self._numbers.isdisjoint(around(square)) for square in group)
        return FLAG if beside >= 0.85 * len(group) else None

    def _name_plain(self) -> list[Look]:
        """An empty square never touches a closed one, so each patch is all one or all the other.

        Logic shows some patches to be closed, and the rest are closed if they look like those.
        """
        patches = clumps(self._plain)
        sure = self._surely_closed(patches)
        closed = self._examples(sure)
        flags = self._examples({at for at, name in self.names.items() if name not in DIGITS})
        for square in self._plain:
            rim = self.sheet.rim(square)
            to_open = _nearest(rim, self._open_rims)
            if closed:
                to_closed = _nearest(rim, closed)
                is_closed = to_closed < min(to_open, 12 + 0.6 * roughness(rim))
            else:
                is_closed = _nearest(rim, flags) < 0.5 * to_open
            self.names[square] = CLOSED if is_closed else EMPTY
        for patch in patches:
            self._settle(patch, sure, closed)
        return closed

    def _settle(self, patch: set[Square], sure: set[Square], closed: list[Look]) -> None:
        looks_closed = {square for square in patch if self.names[square] == CLOSED}
        is_closed = 2 * len(looks_closed) > len(patch) or len(patch & sure) > len(patch) / 4
        is_closed |= bool(patch & sure & looks_closed)
        for square in patch - looks_closed if is_closed else looks_closed:
            rim = self.sheet.rim(square)
            to_open, to_closed = _nearest(rim, self._open_rims), _nearest(rim, closed)
            own, other = (to_open, to_closed) if is_closed else (to_closed, to_open)
            if own < 0.4 * other and own < 4 + 0.4 * roughness(rim):
                self.doubtful.add(square)
            else:  # it is only lit, or shaded, or drawn over
                self.names[square] = CLOSED if is_closed else EMPTY

    def _surely_closed(self, patches: list[set[Square]]) -> set[Square]:
        """Plain squares beside a flag, or in a patch without which a number would go short."""
        patch_of = {square: at for at, patch in enumerate(patches) for square in patch}
        found = set()
        for square, name in self.names.items():
            near = set(around(square))
            plain = near & self._plain
            if name not in DIGITS:
                found |= plain
                continue
            room = len(plain) + sum(self._may_be_mine(other) for other in near - plain)
            for patch in {patch_of[other] for other in plain}:
                part = {other for other in plain if patch_of[other] == patch}
                if room - len(part) < int(name):
                    found |= part
        return found

    def _may_be_mine(self, square: Square) -> bool:
        return square in self.beyond or self.names.get(square) in (CLOSED, FLAG)

    def _check_blotted(
        self, blotted: set[Square], marks: dict[Square, Mark], closed: list[Look]
    ) -> None:
        """A blot on a square that looks open may be a number that could not be read."""
        for square in blotted:
            mark, rim = marks[square], self.sheet.rim(square)
            looks_open = _nearest(rim, self._open_rims) < _nearest(rim, closed)
            touches = any(self.names.get(other) in (CLOSED, FLAG) for other in around(square))
            if self.names[square] == EMPTY and not touches and mark.sign not in DIGITS:
                continue
            if looks_open and (mark.ink.strength >= 30 or mark.sign in DIGITS):
                self.doubtful.add(square)
                if mark.sign in DIGITS:
                    self.names[square] = mark.sign

    def _check_numbers(self, closed: list[Look]) -> None:
        for square in self._numbers:
            name, near = self.names[square], list(around(square))
            if sum(map(self._may_be_mine, near)) < int(name):
                self.doubtful.add(square)

    def _examples(self, squares: set[Square]) -> list[Look]:
        """Rims that stand for all of theirs, the commonest first."""
        looks, groups = Looks(), defaultdict(list)
        for square in sorted(squares):
            rim = self.sheet.rim(square)
            groups[looks.add(rim)].append(rim)
        commonest = sorted(groups.values(), key=len, reverse=True)[:_MOST_EXAMPLES]
        return [rim for group in commonest for rim in group[:: 1 + len(group) // 3]]


def _nearest(look: Look, examples: list[Look]) -> float:
    return min((apart(look, other) for other in examples), default=255)
