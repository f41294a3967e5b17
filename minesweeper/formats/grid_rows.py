"""From the lines of a grid as it was typed to its rows, with one sign for each square."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..grid import Square
from ..levels import LEVELS
from . import signs
from .source import Line, Lines, Problems, quote, squeeze

BOARD_GAP = "\n\n"  # two blank lines part one grid from the next; one may be an accident
BLANK = " "  # an empty square that was drawn as nothing

_SPACED = re.compile(r"\S(?: \S)*")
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
        return Rows(_even(filled), _unhidden(filled))
    separator = next((s for s in signs.SEPARATORS if any(s in t.strip() for t in block.texts)), "")
    if separator:
        block = Lines(block.numbers, [_joined(line, separator) for line in block])
        filled = block.where(str.strip)
    has_zeros = any(zero in text for text in filled.texts for zero in signs.ZEROS)
    if has_zeros or (not separator and _is_spaced(filled)):
        return Rows(_even(filled))
    above, below = typed[: first - 1][::-1], typed[last:]
    if separator:
        above, below = (
            [BLANK * len(block[0].text) for _ in _empty_rows(side, separator)]
            for side in (above, below)
        )
    elif below[-1:] == [""]:
        below.pop()  # only the end of the last line
    return _with_blanks(block, above, below)


def bare(text: str) -> str:
    """Without whatever may stand between squares."""
    return squeeze(text).translate(_BETWEEN_SQUARES)


def _empty_rows(outwards: list[str], separator: str) -> Iterator[str]:
    return takewhile(lambda text: separator in text and not bare(text), outwards)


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


def _even(lines: Lines) -> Lines:
    """The bare rows, which must be of one length and of one board."""
    rows = Lines(lines.numbers, list(map(bare, lines.texts))).where(bool)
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
        return (is_unnumbered and has_blanks) or not set(edge) & set(signs.SOLID)

    doubts = [
        bool(margin) and is_open("".join(row[0] for row in rows)),
        lengths != {width} and is_open("".join(row[-1] for row in rows)),
    ]

    def empty_rows(outwards: list[str], edge: str) -> int:
        """Lines of spaces that are as wide as the grid. Any other width leaves a doubt."""
        spaces = list(takewhile(lambda text: not text.strip(), outwards)) if is_open(edge) else []
        count = len(list(takewhile(lambda text: len(text) == margin + width, spaces)))
        for text in spaces[count : count + 1]:
            doubts.append(min(lengths) < width or len(text) > margin + width)
        return count

    before, after = empty_rows(above, rows[0]), empty_rows(below, rows[-1])
    rows = [BLANK * width] * before + rows + [BLANK * width] * after
    numbers = [*range(numbers[0] - before, numbers[0]), *numbers]
    numbers += range(numbers[-1] + 1, numbers[-1] + 1 + after)
    return Rows(Lines(numbers, rows), may_be_larger=any(doubts))
