"""Says what each square of the board is, and which of them are in doubt."""

from collections import Counter, defaultdict
from statistics import median

from ..grid import Square
from .sheet import FAINT, Look, Looks, Mark, Sheet, apart, around, clumps, roughness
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
        closed = self._name_plain(rest)
        blots = {square: marks[square] for square in sorted(rest)}
        self._name_blotted(blots, closed)
        self._check_blots(blots)
        self._check_numbers()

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
            is_placed = median(ink.off_centre + ink.spills / 8 for ink in inks) < 0.2
            is_faint = median(ink.strength for ink in inks) < FAINT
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

    def _name_plain(self, blotted: set[Square]) -> list[Look]:
        """An empty square never touches a closed one, so each patch is all one or all the other.

        Logic shows some patches to be closed, and the rest are closed if they look like those.
        """
        plain = self._plain - blotted  # a blot may be an unread number, which joins no patches
        rims = {square: self.sheet.rim(square) for square in plain}
        to_open = {rim: _nearest(rim, self._open_rims) for rim in set(rims.values())}
        patches = clumps(plain)
        patches.sort(key=lambda patch: median(to_open[rims[square]] for square in patch))
        sure = self._beside_flags(plain) | self._needed(patches, in_turn=False)
        sure = sure or self._needed(patches, in_turn=True)
        closed = self._examples(sure)
        closed = [rim for rim in closed if to_open[rim] >= to_open[closed[0]] / 3]
        flags = self._examples(self.names.keys() - self._numbers)
        names = {}
        for rim, gap in to_open.items():
            leeway = 12 + 0.6 * roughness(rim)
            if closed:
                is_closed = _nearest(rim, closed) < min(gap, leeway)
            else:
                is_closed = _nearest(rim, flags) < 0.5 * gap or gap > 2 * leeway
            names[rim] = CLOSED if is_closed else EMPTY
        self.names.update({square: names[rim] for square, rim in rims.items()})
        for patch in patches:
            self._settle(patch, sure, closed)
        return closed or flags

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

    def _beside_flags(self, plain: set[Square]) -> set[Square]:
        return {each for flag in self.names.keys() - self._numbers for each in around(flag)} & plain

    def _needed(self, patches: list[set[Square]], *, in_turn: bool) -> set[Square]:
        """Squares without which a number would go short, were their patch empty.

        In turn, each patch that can be spared is taken as empty, which leaves less for the rest.
        """
        spare = {
            square: sum(each in self._plain or self._may_be_mine(each) for each in around(square))
            - int(self.names[square])
            for square in self._numbers
        }
        found = set()
        for patch in patches:
            lost = Counter(each for square in patch for each in around(square) if each in spare)
            short = [number for number, count in lost.items() if count > spare[number] >= 0]
            found |= {each for number in short for each in around(number)} & patch
            if in_turn and not short:
                spare.update({number: spare[number] - count for number, count in lost.items()})
        return found

    def _may_be_mine(self, square: Square) -> bool:
        return square in self.beyond or self.names.get(square) in (CLOSED, FLAG)

    def _name_blotted(self, blots: dict[Square, Mark], closed: list[Look]) -> None:
        """A blot on a square that looks open may be a number that could not be read."""
        named = {}
        for square, mark in blots.items():
            rim, near = self.sheet.rim(square), {self.names.get(each) for each in around(square)}
            looks_open = _most_like(rim, self._open_rims) < _most_like(rim, closed)
            is_digit, is_strong = mark.sign in DIGITS, mark.ink.strength >= FAINT
            is_covered = mark.ink.spills or mark.ink.off_centre > 0.15
            if EMPTY in near and near.isdisjoint((CLOSED, FLAG)):
                named[square], is_sure = EMPTY, is_covered or not is_strong or not is_digit
            elif looks_open or EMPTY in near:
                named[square], is_sure = EMPTY, not is_strong and near.isdisjoint((CLOSED, FLAG))
            else:
                named[square], is_sure = CLOSED, is_covered or not is_strong or not is_digit
            if not is_sure:
                self.doubtful.add(square)
                named[square] = mark.sign if is_digit else named[square]
        self.names.update(named)

    def _check_blots(self, blots: dict[Square, Mark]) -> None:
        """Several neat signs that we cannot name are most likely the mines of a lost game."""
        neat = {
            square
            for square, (_, _, ink) in blots.items()
            if ink.strength >= FAINT and ink.off_centre < 0.1 and not ink.spills
        }
        closed = sum(name == CLOSED for name in self.names.values())
        if 3 <= len(neat) < 0.7 * closed:  # any more are the closed squares' own pattern
            self.doubtful |= neat

    def _check_numbers(self) -> None:
        for square in self._numbers:
            if sum(map(self._may_be_mine, around(square))) < int(self.names[square]):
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


def _most_like(look: Look, examples: list[Look]) -> int:
    """Like `_nearest`, but a few pixels that differ greatly count for little."""
    gaps = (sum(min(abs(a - b), 25) for a, b in zip(look, each, strict=True)) for each in examples)
    return min(gaps, default=25 * len(look))
