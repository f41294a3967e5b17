"""Telling the rows of a grid from the text around them. A row must never pass for prose."""

import re
from collections.abc import Iterator

from . import signs
from .grid_rows import BLANK, bare, problems
from .source import Line, Lines, quote

_GAP = rf'[\s{signs.SEPARATORS}"]'
_ELLIPSIS = "…"  # what a word processor makes of three dots
_REACH = 1000  # how far from either end of a line a row is looked for


def refuse_rows_outside(rows: Lines, above: Lines, below: Lines, *, is_board: bool) -> None:
    """A first or last row with a slip in it, or with words beside it, is refused."""
    width = len(rows[0].text)
    used = set("".join(rows.texts))
    without_squares = str.maketrans("", "", signs.WHOLE_BOARD if is_board else signs.ALL)
    for others in above, below:
        for line in others.squeezed().where(lambda text: abs(len(text) - width) <= 1):
            strays = line.text.translate(without_squares)
            has_marks = len(line.text) == width and ("*" in line.text or "." in line.text)
            if strays and (2 * len(strays) < len(line.text) or has_marks):
                raise problems.at(line, "grid.near-miss", character=quote(strays[0]))
    for line in (*above.part(-1), *below.part(0, 1)):
        text = bare(line.text)
        if len(text) == width and not (is_board or signs.has_words(text)):
            strays = text.translate(without_squares) or text
            raise problems.at(line, "grid.near-miss", character=quote(strays[0]))
        if slip := _slip_in(line.text, width, used):
            raise problems.at(line, "grid.near-miss", character=quote(slip))
    _refuse_row_in_text([*above.part(-2)][::-1], rows[0].text, used)
    _refuse_row_in_text([*below.part(0, 2)], rows[-1].text, used)


def _slip_in(text: str, width: int, used: set[str]) -> str | None:
    """What keeps this line from being a row, if it is a slip that changes the length."""
    dotted = bare(text).replace(_ELLIPSIS, "...")
    if _ELLIPSIS in text and len(dotted) == width and not dotted.strip(signs.ALL):
        return _ELLIPSIS
    cells = re.split(f"{_GAP}+", text.strip(signs.SEPARATORS + '"'), maxsplit=width)
    odd = [cell for cell in cells if cell not in used]
    return odd[0] if len(cells) == width and 0 < 3 * len(odd) <= width else None


def _refuse_row_in_text(outwards: list[Line], edge: str, used: set[str]) -> None:
    """Numbers that the edge cannot explain are a title's, unless the next line explains them."""
    for line in outwards:
        if signs.RULE.fullmatch(bare(line.text)):
            return
        ends = {line.text[:_REACH], line.text[-_REACH:]}
        rows = [row for text in ends for row in _rows_in(text, edge, used)]
        if not rows:
            return
        if any(_could_adjoin(row, edge) for row in rows):
            raise problems.at(line, "grid.row-in-text")
        edge = signs.MINE * len(edge)


def _rows_in(text: str, edge: str, used: set[str]) -> Iterator[str]:
    """Whatever in this text has the look of a row to go beside the edge."""
    if not used & set(signs.NUMBERS) and used <= set(signs.WHOLE_BOARD + BLANK):
        alphabet = "".join(used - {BLANK} | {signs.MINE})  # so that a year is no row
        yield from _runs(text, alphabet, 1 if BLANK in used else len(edge), or_more=BLANK in used)
        return
    yield from _runs(text, signs.ALL, len(edge))
    if used & set(signs.ZEROS):
        return
    # Empty squares may be spaces. Only those that touch a mine or a closed square must be drawn.
    drawn = [x for x in range(len(edge)) if _solid_near(edge, x)]
    for digits in _runs(text, signs.NUMBERS, len(drawn)) if drawn else ():
        numbers = dict(zip(drawn, digits, strict=True))
        yield "".join(numbers.get(x, BLANK) for x in range(len(edge)))
    alphabet = "".join(used - {BLANK}) + signs.NUMBERS + "*?#"
    for run in _runs(text, alphabet, max(len(drawn), 2), or_more=True):
        if set(run) & set(signs.NUMBERS) and set(run) & set(signs.SOLID):
            yield signs.MINE * len(edge)  # wherever its squares stand, it may be a row


def _runs(text: str, alphabet: str, length: int, *, or_more: bool = False) -> Iterator[str]:
    """Each stretch of so many signs that is no part of a word or of a longer stretch."""
    sign = signs.any_of(alphabet)
    more = f"{length - 1}," if or_more else length - 1
    pattern = rf"(?<!\w)(?<!{sign})(?=({sign}(?:{_GAP}*+{sign}){{{more}}})(?!\w|{sign}))"
    return map(bare, re.findall(pattern, text))


def _could_adjoin(row: str, edge: str) -> bool:
    return all(
        int(sign) <= _solid_near(edge, x) + _solid_near(row, x)
        for x, sign in enumerate(row)
        if sign in signs.NUMBERS
    )


def _solid_near(row: str, x: int) -> int:
    return sum(sign in signs.SOLID for sign in row[max(0, x - 1) : x + 2])
