"""From the lines of a block, as they were typed, to rows with one sign for each square."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...grid import Square
from ...levels import LEVELS
from ..source import Line, quote
from .signs import ALL, BLANK, NUMBERS, ROW, SEPARATORS, SPOILER, ZEROS, bare, problems

BOARD_GAP = "\n\n"  # two blank lines part one grid from the next; one may be an accident

_BULLET = re.compile(r"\s*+[-*•] (?=\S{2,}\s*$)")


class Rows(NamedTuple):
    lines: list[Line]
    first: Square | None = None  # a square that no spoiler hides
    may_be_larger: bool = False  # spaces around it may be empty squares


def rows_of(block: list[Line], above: list[str], below: list[str]) -> Rows:
    """`above` and `below` run outwards. Some of them may be rows that are drawn as nothing."""
    for line in block:
        if (row := bare(line.text)) and not ROW.fullmatch(line.text):
            at = next((at for at, sign in enumerate(row) if sign not in ALL), 0)
            raise problems.at(line, "read.character", character=quote(row[at]), column=at + 1)
    texts = [line.text.replace('"', "") for line in block]
    filled = list(filter(str.strip, texts))
    has_zeros = bool(set(ZEROS) & set("".join(texts)))
    if any(SPOILER in text for text in texts):
        return Rows(_even(block), _unhidden(filled))
    if has_zeros and all(map(_BULLET.match, filled)):
        texts = [text.lstrip()[2:] for text in texts]
    if is_framed := all(text.strip()[0] == text.strip()[-1] == "|" for text in filled):
        texts, above, below = [text.strip()[1:-1] for text in texts], [], []
    separator = next((s for s in SEPARATORS if any(s in text.strip() for text in texts)), "")
    lines = [Line(line.number, text) for line, text in zip(block, texts, strict=True)]
    if separator:
        lines = [_joined(line, separator) for line in lines]
    words = [line.text.split() for line in lines if line.text.strip()]
    # Among mines alone, a space between each two may be a square.
    is_spaced = all(len(word) == 1 for row in words for word in row) and not separator
    is_spaced &= max(map(len, words)) > 1 and bool("".join(texts).strip("* "))
    if has_zeros or (is_spaced and len(set(map(len, words))) == 1):
        return Rows(_even(lines))
    for odd in (0, 1) if is_spaced else ():
        if not any(text[1 - odd :: 2].strip() for text in texts):  # spaces part and are squares
            lines, above, below = [Line(n, text[odd::2]) for n, text in lines], [], []
    if is_framed and len({len(line.text) for line in lines}) == 1 and all(texts):
        return Rows(lines if separator or is_spaced else _unpadded(lines))
    if separator:
        above, below = (_empty_rows(side, separator, lines[0]) for side in (above, below))
    return _with_blanks(lines, above, below)


def _unpadded(lines: list[Line]) -> list[Line]:
    """A space inside each side of a frame is padding, unless it could be an empty square."""
    outer, inner = (
        "".join(t[at : at + 1] + t[::-1][at : at + 1] for _, t in lines) for at in (0, 1)
    )
    is_padded = not outer.strip() and inner.strip(NUMBERS + BLANK)
    return [Line(number, text[1:-1]) for number, text in lines] if is_padded else lines


def _joined(line: Line, separator: str) -> Line:
    if not line.text.strip(" "):
        return Line(line.number, "")
    cells = [cell.strip() or BLANK for cell in line.text.split(separator)]
    for column, cell in enumerate(cells, 1):
        if len(cell) > 1 and any(map(str.isdigit, cell)):  # 10 or 1.0 is not several squares
            raise problems.at(line, "read.character", character=quote(cell), column=column)
    return Line(line.number, "".join(cells))


def _empty_rows(outwards: list[str], separator: str, top: Line) -> list[str]:
    count = len(list(takewhile(lambda text: separator in text and not bare(text), outwards)))
    if count and any(text.endswith(separator) for text in outwards[count : count + 1]):
        raise problems.at(top, "grid.spaces")  # a spreadsheet's title, so these may be spacers
    return [BLANK * len(top.text)] * count


def _unhidden(texts: list[str]) -> Square | None:
    """The first empty square outside the spoilers, or else the first number."""
    shown = []
    for y, text in enumerate(texts):
        row = [(sign, at % 2) for at, part in enumerate(text.split(SPOILER)) for sign in bare(part)]
        for x, (sign, is_hidden) in enumerate(row):
            if not is_hidden and sign != "*":
                shown.append((sign in NUMBERS, y, x))
    return (min(shown)[2], min(shown)[1]) if shown else None


def _even(lines: list[Line]) -> list[Line]:
    """The bare rows, which must be of one length and of one board."""
    rows = [Line(number, bare(text)) for number, text in lines if bare(text)]
    lengths = [len(row.text) for row in rows]
    width = max(lengths, key=lengths.count)
    for row in rows:
        if len(row.text) != width:
            raise problems.at(row, "read.row-length", found=len(row.text), width=width)
    # Blank lines are ignored, unless they cut the rows into what look like whole boards.
    gaps = [after.number - before.number - 1 for before, after in pairwise(rows)]
    cuts = [at for at, gap in enumerate(gaps, 1) if gap > 0]
    if (
        cuts
        and (height := cuts[0]) > 1
        and [*cuts, len(rows)] == [*range(height, len(rows) + 1, height)]
    ):
        is_level = (width, height) in [size[:2] for size in LEVELS.values()]
        if is_level or gaps[height - 1] >= len(BOARD_GAP):
            raise problems.at(rows[height], "read.second-board")
    return rows


def _with_blanks(lines: list[Line], above: list[str], below: list[str]) -> Rows:
    """No sign stands for an empty square, so a space may, and an editor may have cut some off."""
    filled = [line for line in lines if line.text.strip()]
    margin = min(len(text) - len(text.lstrip()) for _, text in filled)
    end, lengths = max(len(text.rstrip()) for _, text in filled), {len(t) for _, t in filled}
    if filled == lines[::2] != lines:  # a blank line after every line
        if any(text for _, text in lines[1::2]) or any(BLANK in t.strip() for _, t in filled):
            raise problems.at(lines[1], "grid.spaces")
        lines = filled
    rows = [text.ljust(end)[margin:end] for _, text in lines]
    mines_and_blanks = set("".join(rows)) == {"*", BLANK}

    def is_open(edge: str) -> bool:
        """An empty square has only open ones beside it, which settles most edges."""
        return mines_and_blanks or not edge.strip(NUMBERS + BLANK)

    doubt = margin > 0 and is_open("".join(row[0] for row in rows))
    doubt |= lengths != {end} and is_open("".join(row[-1] for row in rows))
    found = [Line(line.number, row) for line, row in zip(lines, rows, strict=True)]
    for outwards, edge in (above, rows[0]), (below, rows[-1]):
        found.reverse()
        # Lines of spaces as wide as the grid are rows. Any other width leaves a doubt.
        for text in takewhile(lambda text: not text.strip(), outwards) if is_open(edge) else ():
            if len(text) != end:
                doubt |= min(lengths) < end or len(text) > end
                break
            found.append(Line(found[-1].number, BLANK * len(edge)))
    return Rows(found, may_be_larger=doubt)
