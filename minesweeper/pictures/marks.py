"""Settles what the marks on a board are, by comparing them with each other."""

from math import dist

from ..grid import Square
from .pixels import median
from .sheet import FAINT, Mark, around
from .signs import DIGITS, FLAG, MINE, OTHER, QUERY

_TWINS, _COUSINS = 110, 200  # distances between shapes


def signs_of(marks: dict[Square, Mark]) -> dict[Square, str]:
    """What is left out is a blot: a pointer, a pen's stroke, a pattern, or something unread."""
    heights = [mark.ink.height for mark in marks.values() if mark.is_clear_digit]
    usual = median(heights) if heights else 0.5
    fitting = {square: mark for square, mark in marks.items() if _fits(mark, usual)}
    signs = {square: mark.sign for square, mark in fitting.items() if _is_sure(mark)}
    examples = {marks[square].ink.shape: sign for square, sign in signs.items()}
    unknown: dict[bytes, list[Square]] = {}
    for square, mark in fitting.items():
        if square in signs:
            continue
        # One that is hard to read by itself may be the twin of one that was easy.
        shape = mark.ink.shape
        gaps = ((dist(shape, other), sign) for other, sign in examples.items())
        gap, twin = min(gaps, default=(_COUSINS, OTHER))
        if gap < (_COUSINS if twin == mark.sign else _TWINS):
            signs[square] = twin
        elif mark.ink.strength >= FAINT:
            first = next((other for other in unknown if dist(shape, other) < _COUSINS), shape)
            unknown.setdefault(first, []).append(square)
    for group in unknown.values():
        if sign := _sign_of_group(group, marks, signs):
            signs.update(dict.fromkeys(group, sign))
    return signs


def _fits(mark: Mark, usual_height: float) -> bool:
    if mark.sign in DIGITS:
        return abs(mark.ink.height / usual_height - 1) < 0.35 and mark.ink.off_centre < 0.2
    return mark.ink.strength >= FAINT and mark.ink.off_centre + mark.ink.spills / 8 < 0.2


def _is_sure(mark: Mark) -> bool:
    return mark.is_clear_digit or (mark.sign in (FLAG, QUERY, MINE) and mark.chance > 0.85)


def _sign_of_group(group: list[Square], marks: dict[Square, Mark], signs: dict[Square, str]) -> str:
    sign = max(marks[square].sign for square in group)
    is_agreed = all(marks[square].sign == sign for square in group)
    chance = median(marks[square].chance for square in group)
    is_neat = len(group) > 1 or not marks[group[0]].ink.spills
    if is_agreed and is_neat and sign != OTHER and chance > (0.6 if len(group) > 2 else 0.75):
        return sign
    if 2 * sum(marks[square].sign == MINE for square in group) >= len(group) and is_neat:
        return MINE if len(group) > 1 else ""
    is_stray = len(group) == 1 and (sign in DIGITS or marks[group[0]].ink.off_centre > 0.1)
    if is_stray or not is_neat or FLAG in signs.values():
        return ""
    # A sign that we do not know is this game's flag, if it stays beside numbers.
    beside = sum(any(signs.get(each, OTHER) in DIGITS for each in around(at)) for at in group)
    return FLAG if beside >= 0.85 * len(group) else ""
