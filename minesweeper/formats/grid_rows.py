"""From the lines of a grid as it was typed to its rows, with one sign for each square."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..grid import Square
from ..levels import LEVELS
from . import signs
from .source import Line, Lines, Problems, quote, squeeze

BOARD_GAP = "\n\n"  # two blank lines part one grid from the next; one may be an accident
BLANK = " "  # an empty square that was drawn as nothing

_SPACED = re.compile(r"\S(?: \S)*")
_SOLID = signs.MINE + signs.FLAGS + signs.CLOSED + signs.PLAIN_SQUARES
_BETWEEN_SQUARES = str.maketrans("", "", signs.SEPARATORS + ' "')

problems = Problems("format.grid")


class Rows(NamedTuple):
    lines: Lines
    start: Square | None = None  # a square that no spoiler hides
    may_be_larger: bool = False  # spaces around it may be empty squares


def rows_in(typed: list[str], first: int, last: int) -> Rows:
    """The rows from one line of the text to another, counting from 1."""
    block = Lines(
        list(range(first, last + 1)), [text.replace('"', "") for text in typed[first - 1 : last]]
    )
    filled = block.where(str.strip)
    if any(signs.SPOILER in text for text in filled.texts):
        return Rows(_even(_bare(filled)), _unhidden(filled))
    separator = next((s for s in signs.SEPARATORS if any(s in t.strip() for t in block.texts)), "")
    if separator:
        block = Lines(block.numbers, [_joined(line, separator) for line in block])
        filled = block.where(str.strip)
    has_zeros = any(zero in text for text in filled.texts for zero in signs.ZEROS)
    if has_zeros or (not separator and _is_spaced(filled)):
        return Rows(_even(_bare(filled)))
    above, below = typed[max(0, first - 2) : first - 1], typed[last : last + 1]
    if separator:
        above, below = (
            [BLANK * len(block[0].text) for text in side if separator in text and not bare(text)]
            for side in (above, below)
        )
    elif below == [""] and last + 1 == len(typed):
        below = []  # only the end of the last line
    return _with_blanks(block, above, below)


def bare(text: str) -> str:
    """Without whatever may stand between squares."""
    return squeeze(text).translate(_BETWEEN_SQUARES)


def _bare(lines: Lines) -> Lines:
    return Lines(lines.numbers, list(map(bare, lines.texts))).where(bool)


def _joined(line: Line, separator: str) -> str:
    if not line.text.strip(" "):
        return ""
    cells = [cell.strip() or BLANK for cell in line.text.split(separator)]
    for column, cell in enumerate(cells, 1):
        if len(cell) > 1 and any(map(str.isdigit, cell)):  # 10 or 1.0 is not several squares
            raise problems.at(line, "read.character", character=quote(cell), column=column)
    return "".join(cells)


def _is_spaced(lines: Lines) -> bool:
    """Whether a space follows each square but the last. Among mines alone, it may be a square."""
    rows = [text.strip() for text in lines.texts]
    margins = {len(text) - len(text.lstrip()) for text in lines.texts}
    is_regular = len(margins) == len(set(map(len, rows))) == 1 and all(map(_SPACED.fullmatch, rows))
    return is_regular and len(rows[0]) > 1 and bool("".join(rows).strip("* "))


def _unhidden(lines: Lines) -> Square | None:
    """The first empty square outside the spoilers, or else the first number."""
    shown = []
    for y, text in enumerate(lines.texts):
        parts = map(bare, text.split(signs.SPOILER))
        row = [(sign, place % 2) for place, part in enumerate(parts) for sign in part]
        for x, (sign, is_hidden) in enumerate(row):
            if not is_hidden and sign != signs.MINE:
                shown.append((sign in signs.NUMBERS, y, x))
    return (min(shown)[2], min(shown)[1]) if shown else None


def _even(rows: Lines) -> Lines:
    """The same rows, which must be of one length and of one board."""
    width = len(rows[0].text)
    for line in rows:
        if len(line.text) != width:
            raise problems.at(line, "read.row-length", found=len(line.text), width=width)
    _refuse_several(rows, width)
    return rows


def _refuse_several(rows: Lines, width: int) -> None:
    """Blank lines are ignored, unless they cut the rows into what look like whole boards."""
    gaps = {
        place: after - before - 1
        for place, (before, after) in enumerate(pairwise(rows.numbers), 1)
        if after > before + 1
    }
    height = min(gaps, default=0)
    if height < 2 or len(rows) % height or list(gaps) != list(range(height, len(rows), height)):
        return
    if gaps[height] >= len(BOARD_GAP) or (width, height) in [size[:2] for size in LEVELS.values()]:
        raise problems.at(rows[height], "read.second-board")


def _with_blanks(block: Lines, above: list[str], below: list[str]) -> Rows:
    """No sign stands for an empty square, so a space may, and an editor may have cut some off."""
    filled = block.where(str.strip)
    margin = min(len(text) - len(text.lstrip()) for text in filled.texts)
    width = max(len(text.rstrip()) for text in filled.texts) - margin
    lengths = {len(text) - margin for text in filled.texts}
    if len(block) == 2 * len(filled) - 1 > 1 and not any(map(str.strip, block.texts[1::2])):
        if any(block.texts[1::2]) or any(BLANK in text.strip() for text in filled.texts):
            raise problems.at(block[1], "grid.spaces")
        block = filled  # a blank line after every line
    rows = [text[margin:].rstrip().ljust(width) for text in block.texts]
    numbers = list(block.numbers)
    has_blanks = any(BLANK in row for row in rows)
    # An empty square has only open ones beside it, which settles most edges. Mines alone never do.
    is_unnumbered = not "".join(rows).strip(signs.MINE + BLANK)

    def is_open(edge: str) -> bool:
        return (is_unnumbered and has_blanks) or not set(edge) & set(_SOLID)

    doubts = [
        bool(margin) and is_open("".join(row[0] for row in rows)),
        lengths != {width} and is_open("".join(row[-1] for row in rows)),
    ]
    for side, edge, place in (below, rows[-1], len(rows)), (above, rows[0], 0):
        if side and not side[0].strip() and is_open(edge):
            if len(side[0]) == margin + width:
                rows.insert(place, BLANK * width)
                numbers.insert(place, numbers[place - 1] + 1 if place else numbers[0] - 1)
            else:
                doubts.append(min(lengths) < width or len(side[0]) > margin + width)
    return Rows(Lines(numbers, rows), may_be_larger=any(doubts))


def refuse_rows_outside(rows: Lines, above: Lines, below: Lines, *, is_board: bool) -> None:
    """A first or last row with a slip in it, or with words beside it, must not pass for prose."""
    width = len(rows[0].text)
    alphabet = signs.WHOLE_BOARD if is_board else signs.ALL
    without_squares = str.maketrans("", "", alphabet)
    for others in above, below:
        for line in others.squeezed().where(lambda text: abs(len(text) - width) <= 1):
            strays = line.text.translate(without_squares)
            has_marks = len(line.text) == width and ("*" in line.text or "." in line.text)
            if strays and (2 * len(strays) < len(line.text) or has_marks):
                raise problems.at(line, "grid.near-miss", character=quote(strays[0]))
    for line in (*above.part(-1), *below.part(0, 1)):
        text = bare(line.text)
        is_word = sum(map(str.isalpha, set(text))) > 2
        if len(text) == width and not (is_board or is_word):
            strays = text.translate(without_squares) or text
            raise problems.at(line, "grid.near-miss", character=quote(strays[0]))
    _refuse_row_in_text(rows, above.part(-1), below.part(0, 1), alphabet)


def _refuse_row_in_text(rows: Lines, above: Lines, below: Lines, alphabet: str) -> None:
    used = set("".join(rows.texts))
    if used <= set(signs.MINE + signs.ZEROS):
        alphabet = "".join(sorted(used | {signs.MINE}))  # so that a year is no row
    sign, more = signs.any_of(alphabet + signs.PLAIN_SQUARES), len(rows[0].text) - 1
    start, end = rf"(?<!\w)(?<!{sign})", rf"(?!\w|{sign})"
    whole_row = f'{start}{sign}(?:[ \t,;|"]*+{sign}){{{more}}}{end}'
    # Where spaces may be squares, a row may look any length. It would be at the nearer end.
    short_row = f"{sign}++" if BLANK in used else rf"(?=[1-8]*+[?*]){sign}{{2,}}+"
    for lines, at_end in (above, f"{start}{short_row}$"), (below, f"^{short_row}{end}"):
        pattern = re.compile(whole_row if used & set(signs.ZEROS) else f"{whole_row}|{at_end}")
        for line in lines.where(pattern.search):
            raise problems.at(line, "grid.row-in-text")
