"""Grids without a header: a whole board, or a position if any square is closed or flagged.

There is no standard, so each likely reading is tried. Exactly one must make sense.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..board import Board
from ..errors import FormatError, ImpossiblePositionError
from ..grid import MAX_SIDE, Grid
from ..logic.deduce import certain
from ..position import Position
from . import bitmap, mbf, signs
from .counting import conflict, fitting
from .grid_rows import BLANK, Rows, bare, problems, rows_in
from .non_rows import only_rows
from .prose import refuse_rows_outside
from .source import Line, Lines, Text, quote

Reading = Board | Position

_BETWEEN = rf'[\s{signs.SEPARATORS}"]'
_ROW = re.compile(rf"{_BETWEEN}*+(?:{signs.any_of(signs.ALL)}++{_BETWEEN}*+)++")
_NO_SQUARES = re.compile(rf"{_BETWEEN}*+")
_STRAY = re.compile(f"[^{re.escape(signs.ALL)}]")
_COULD_BE_HEX = re.compile(r"[0-8Ff\s]++")
_COUNT = re.compile(r"(?:mines?\s*[:=]?\s*)?(0|[1-9]\d{0,4})(?:\s*mines?)?", re.IGNORECASE)
_SIZE = re.compile(r"([1-9]\d{0,2})\s*[xX×,\s]\s*([1-9]\d{0,2})(?:[,\s]+(\d{1,5})(?:\s*mines)?)?")
_MOST_HEADINGS = 2  # a size and a count
_LONGEST_LINE = 20 * MAX_SIDE


class _Heading(NamedTuple):
    line: Line
    size: tuple[int, int] | None
    mines: int | None


def recognises(text: Text) -> bool:
    rows = _in_signs(text).where(_ROW.fullmatch)
    if not all(map(_COULD_BE_HEX.fullmatch, rows.texts)):
        return rows.mention(signs.MINE, ".") or not mbf.is_hex_board(text)
    if len(rows) < 2 or mbf.is_hex_board(text):
        return False
    return rows.mention("f") and len(rows) == len(text.where(mbf.HEX_LINE.fullmatch))


def read(text: Text) -> Reading:
    lines = _in_signs(text)
    rows = only_rows(lines.where(_ROW.fullmatch))
    first, stop = lines.numbers.index(rows[0].number), lines.numbers.index(rows[-1].number) + 1
    if stop - first > MAX_SIDE + _MOST_HEADINGS or max(map(len, rows.texts)) > _LONGEST_LINE:
        problems.grid(rows[0], len(bare(max(rows.texts, key=len))), stop - first)
    # Whatever stands above the rows, or could be the first of them, may give the size or count.
    starts = [first]
    while starts[-1] + 1 < stop and len(starts) <= _MOST_HEADINGS and _heading(lines[starts[-1]]):
        starts.append(starts[-1] + 1)
    readings, errors = [], []
    for start in starts:
        try:
            readings.append((start, _reading(lines, first, start, stop)))
        except FormatError as error:
            errors.append(error)
    if len(readings) > 1:
        raise problems.at(lines[first], "grid.two-readings")
    # A line as long as a row is never given up for the sake of a reading that fits.
    is_row = len(bare(lines[first].text)) == len(bare(lines[stop - 1].text))
    if readings and (readings[0][0] == first or not is_row):
        if (reading := readings[0][1]) is None:
            raise problems.at(lines[first], "grid.spaces")
        return reading
    raise errors[0] if is_row else errors[-1]


def write(board: Board) -> str:
    return "\n".join([*bitmap.to_rows(board.grid, board.mine_bits, ".", "*"), ""])


def _in_signs(text: Text) -> Text:
    plain = signs.without_emoji(text.whole)
    return text if plain == text.whole else Text(plain)


def _heading(line: Line) -> _Heading | None:
    text = line.text.strip(signs.SEPARATORS)
    if count := _COUNT.fullmatch(text):
        return _Heading(line, None, int(count[1]))
    if size := _SIZE.fullmatch(text):
        return _Heading(line, (int(size[1]), int(size[2])), int(size[3]) if size[3] else None)
    return None


def _reading(lines: Text, first: int, start: int, stop: int) -> Reading | None:
    """With the rows from `start`, under any headings. None if it is not clear where they end."""
    top = first
    while top > max(0, start - _MOST_HEADINGS) and _heading(lines[top - 1]):
        top -= 1
    headings = list(filter(None, map(_heading, lines.part(top, start))))
    for line in lines.part(start, stop):
        if stray := _STRAY.search(bare(line.text)):
            column = stray.start() + 1
            raise problems.at(line, "read.character", character=quote(stray[0]), column=column)
    rows = rows_in(lines.whole.split("\n"), lines[start].number, lines[stop - 1].number)
    grid = problems.grid(rows.lines[0], len(rows.lines[0].text), len(rows.lines))
    used = set("".join(rows.lines.texts))
    above, below = (
        part.where(lambda text: not _NO_SQUARES.fullmatch(text))
        for part in (lines.part(0, top), lines.part(stop))
    )
    is_board = used <= set(signs.WHOLE_BOARD + BLANK)
    refuse_rows_outside(rows.lines, above, below, is_board=is_board)
    if (above or below) and _may_be_punctuation(grid, used, is_board=is_board):
        raise problems.at(rows.lines[0], "grid.only-text")
    is_sure = _check_size(headings, grid) or not rows.may_be_larger
    reading: Reading = _only_meaning(rows, grid, used)
    for heading in headings:
        # A larger number is no count, but may be a title such as a year.
        if heading.mines is not None and (
            heading.mines <= grid.area or _ROW.fullmatch(heading.line.text)
        ):
            reading = _with_count(reading, heading.line, heading.mines)
    return reading if is_sure else None


def _may_be_punctuation(grid: Grid, used: set[str], *, is_board: bool) -> bool:
    if len(used) == 1:
        return not (used == {"."} and grid.width > 3 and grid.height > 2)
    return grid.height == 1 and not (is_board and grid.width > 3)


def _check_size(headings: list[_Heading], grid: Grid) -> bool:
    """Whether a size is given. It must fit, one way round or the other."""
    sizes = [(heading.line, heading.size) for heading in headings if heading.size]
    for line, (a, b) in sizes:
        if sorted((a, b)) != sorted((grid.width, grid.height)):
            size = {"width": grid.width, "height": grid.height}
            raise problems.at(line, "grid.size", first=a, second=b, **size)
    return bool(sizes)


def _only_meaning(rows: Rows, grid: Grid, used: set[str]) -> Reading:
    meanings, errors = [], []
    for empty in _empty_squares(used):
        table = str.maketrans(
            {sign: BLANK if sign == empty else "?" for sign in signs.PLAIN_SQUARES}
        )
        lines = Lines(rows.lines.numbers, [text.translate(table) for text in rows.lines.texts])
        try:
            meanings.append(_meaning(rows._replace(lines=lines), grid))
        except FormatError as error:
            errors.append(error)
    if not meanings:
        raise errors[-1]
    # Where all the mines are on show, nothing is left to be closed.
    if len(meanings) > 1 and not (isinstance(meanings[0], Board) and signs.MINE in used):
        raise problems.at(rows.lines[0], "grid.two-readings")
    return meanings[0]


def _empty_squares(used: set[str]) -> Iterator[str | None]:
    """Which plain square may stand for an empty one. The others are then closed."""
    plain = sorted(used & set(signs.PLAIN_SQUARES))
    has_zeros = bool(used & set(signs.ZEROS + BLANK))
    if not has_zeros:
        yield from plain
    if has_zeros or len(plain) < 2:
        yield None


def _meaning(rows: Rows, grid: Grid) -> Reading:
    lines, texts = rows.lines, rows.lines.texts
    used = set("".join(texts))
    has_numbers = bool(used & set(signs.NUMBERS))
    is_board = used <= set(signs.WHOLE_BOARD + BLANK)
    solid = bitmap.from_rows(texts, signs.MINE + signs.FLAGS + signs.CLOSED)
    # A game opens all around an empty square. A gap anywhere else is a slip, or is not a square.
    if (has_numbers or not is_board) and (
        gaps := bitmap.from_rows(texts, BLANK) & grid.near(solid)
    ):
        raise problems.at(lines[grid.unpack(gaps)[0][1]], "grid.spaces")
    if is_board:
        board = Board.from_bits(grid, solid, rows.start)
        if has_numbers:  # with no higher digit, 0 only means safe
            problems.check_numbers(board, lines)
        return board
    if not has_numbers and (used & set(signs.ZEROS + signs.MINE) or grid.height == 1):
        closed_or_flagged = lines.where(lambda text: text.strip(signs.WHOLE_BOARD + BLANK))
        raise problems.at(closed_or_flagged[0], "grid.no-numbers")
    digits = [text.replace(".", "0").replace(BLANK, "0") for text in texts]
    position = bitmap.position(grid, None, digits, signs.MINE + signs.FLAGS)
    try:
        fitting(position)
    except ImpossiblePositionError as error:
        raise conflict(problems, lines[0], position, error) from None
    return position


def _with_count(reading: Reading, line: Line, count: int) -> Board | Position:
    if reading.mine_count is not None:
        if reading.mine_count != count:
            raise problems.at(line, "read.mine-count", stated=count, found=reading.mine_count)
        return reading
    assert isinstance(reading, Position)
    position = replace(reading, mine_count=count)
    if (counts := fitting(position)) and count not in counts:
        try:
            certain(position)
        except ImpossiblePositionError as error:
            raise conflict(problems, line, position, error) from None
    return position
