"""Says what each square of the board is, and which of them are in doubt."""

from collections import Counter, defaultdict

from ..grid import Square
from .marks import signs_of
from .pixels import median
from .sheet import FAINT, Look, Looks, Mark, Sheet, apart, around, clumps, middle, roughness
from .signs import DIGITS, FLAG, MINE, QUERY

CLOSED, EMPTY = ".", "0"
_MOST_EXAMPLES = 24


class Naming:
    def __init__(self, sheet: Sheet, squares: list[Square], beyond: set[Square]) -> None:
        """`beyond` has the unknown squares that lie past the cut sides."""
        self.sheet, self.beyond = sheet, beyond
        marks = {square: mark for square in squares if (mark := sheet.mark(square))}
        inks = [it.ink.strength for it in marks.values() if it.is_clear_digit]
        least = max(FAINT, 0.3 * median(inks or [0]))  # anything weaker is a square's shading
        marks = {at: m for at, m in marks.items() if m.ink.strength >= least or m.sign in DIGITS}
        signs = signs_of(marks)
        for unread, share in (marks.keys() - signs.keys(), 0.6), ({*squares} - marks.keys(), 0.4):
            signs |= dict.fromkeys(self._flag_like(unread, signs, share), FLAG)
        blots = {square: mark for square, mark in marks.items() if square not in signs}
        self._plain = set(squares) - signs.keys()
        closed = self._name(signs, blots)
        if mistaken := self._numbers_on(closed):
            # A flag is much like a 1. Any other number on a closed square was written by hand.
            signs |= {square: FLAG if signs[square] == "1" else QUERY for square in mistaken}
            closed = self._name(signs, blots)
            self.doubtful |= {square for square in mistaken if signs[square] == QUERY}
        self._name_blotted(blots, closed)
        self._check_blots(blots)
        self._check_open_flags(closed)
        self._check_logic()
        self.is_lost = MINE in signs.values() or self._has_blast()

    def _flag_like(self, some: set[Square], signs: dict[Square, str], share: float) -> set[Square]:
        """A thin pole is easily lost from a flag's shape, but the square still looks the same."""
        flags = [self.sheet.look(square) for square, sign in signs.items() if sign == FLAG]
        flags = [middle(look) for look in flags[:_MOST_EXAMPLES]]
        looks = {square: middle(self.sheet.look(square)) for square in some}
        return {at for at, look in looks.items() if _nearest(look, flags) < share * roughness(look)}

    def _name(self, signs: dict[Square, str], blots: dict[Square, Mark]) -> list[Look]:
        """Names all but the blots, and returns examples of closed squares."""
        self.names = {at: {QUERY: CLOSED, MINE: FLAG}.get(sign, sign) for at, sign in signs.items()}
        self.doubtful: set[Square] = set()
        self._numbers = {square for square, sign in signs.items() if sign in DIGITS}
        self._open_rims = self._examples(self._numbers)
        return self._name_plain(set(blots))

    def _numbers_on(self, closed: list[Look]) -> set[Square]:
        """Those that stand on what looks like a closed square, where other numbers do not."""
        found = set()
        for digit in {self.names[square] for square in self._numbers}:
            own = {square for square in self._numbers if self.names[square] == digit}
            others = self._examples(self._numbers - own)
            for square in own if others else ():
                rim = self.sheet.rim(square)
                gap = _nearest(rim, closed)
                if gap < 4 + 0.4 * roughness(rim) and _nearest(rim, others) > 2.5 * gap + 5:
                    found.add(square)
        return found

    def _check_open_flags(self, closed: list[Look]) -> None:
        """A flag on what looks like an open square may be a 1, or a mine."""
        for square, name in self.names.items():
            mark = self.sheet.mark(square)
            if name == FLAG and mark and (mark.sign != FLAG or mark.chance < 0.9):
                rim = self.sheet.rim(square)
                if _nearest(rim, self._open_rims) < 0.5 * _nearest(rim, closed):
                    self.doubtful.add(square)

    def _has_blast(self) -> bool:
        """Nearly every game shows the mine that was hit on bright red."""
        red = [square for square in self.names if _is_red(self.sheet.rim(square))]
        return len(red) == 1 and red[0] not in self._numbers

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
                is_closed = _nearest(rim, closed) < max(min(gap, leeway), gap / 2)
            else:
                is_closed = _nearest(rim, flags) < 0.5 * gap or gap > 2 * leeway
            names[rim] = CLOSED if is_closed else EMPTY
        self.names.update({square: names[rim] for square, rim in rims.items()})
        self.names.update(dict.fromkeys(self._coloured_open(plain, sure), EMPTY))
        for patch in patches:
            self._settle(patch, sure, closed)
        return closed or flags

    def _coloured_open(self, plain: set[Square], sure: set[Square]) -> set[Square]:
        """Large digits spoil their squares' rims as examples, but not the colour behind them."""
        opened = list({self.sheet.background(square) for square in self._numbers})
        closed = list({self.sheet.core(square) for square in sure})
        cores = {self.sheet.core(square) for square in plain if sure}
        alike = {it for it in cores if 2 * _nearest(it, opened) + 3 < _nearest(it, closed)}
        return {square for square in plain if self.sheet.core(square) in alike}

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

    def _check_logic(self) -> None:
        """A number has room for its mines and no flag too many, and a flag has a number near."""
        self.short: set[Square] = set()
        reasons = self._numbers | self.beyond
        for square, name in self.names.items():
            near = [self.names.get(each) for each in around(square)]
            is_exposed = name == EMPTY and CLOSED in near
            if name == FLAG and reasons.isdisjoint(around(square)):
                self.doubtful.add(square)
            elif name.isdigit() and sum(map(self._may_be_mine, around(square))) < int(name):
                self.short.add(square)
            elif name.isdigit() and (near.count(FLAG) > int(name) or is_exposed):
                self.doubtful.add(square)
        self.doubtful |= self.short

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


def _is_red(rim: Look) -> bool:
    size = len(rim) // 3
    pixels = zip(rim[:size], rim[size : 2 * size], rim[2 * size :], strict=True)
    return sum(red > 120 + max(green, blue) for red, green, blue in pixels) > size / 2
