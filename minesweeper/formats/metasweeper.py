"""Metasweeper's .board files, and the arrays of numbers that it and ms_toollib exchange."""

import re

from ..board import Board
from ..errors import ImpossiblePositionError
from ..grid import MAX_SIDE, Grid
from ..position import Position
from . import bitmap
from .counting import conflict, fitting
from .source import Line, Lines, Problems, quote

_SIGNATURE = re.compile(r"#\s*MINESWEEPER-BOARD", re.IGNORECASE)
_SECTION = re.compile(r"\[(?:real|view)\]", re.IGNORECASE)
_COMMENT = re.compile(r"#\s.*[a-z]{3}")
_EMOJI = str.maketrans("⬜🚩❓❌💥💣", "UF?#X*", "\ufe0f\u20e3")
_REAL, _VIEW, _FLAGS = "012345678*", "012345678UF?#X@*", "F#"

_ARRAY_START = re.compile(r"\[\s*+\[\s*+-?\d++(?!\]\])")  # [[1]] is a footnote
_ARRAY = re.compile(r"\[((?:\s*+\[[-\d,\s]*+\]\s*+,?)++)\s*+\]")
# With signs among its numbers, or with only 0 and 1, it is a posted grid.
_DRAWN = re.compile(
    r"""[-\[\]\d,\s]*+(?<!\])(?<!\]\s)["'?*]|(?=[\[\]0,\s]*+1)(?:[\[,\s]|[01]\b|\](?!\s*+\]))*+\]"""
)
_ARRAY_ROW = re.compile(r"\[(.*?)\]", re.DOTALL)
_ARRAY_SIGNS = {str(number): str(number) for number in range(9)} | {"-1": "*", "9": "*"}
_ARRAY_SIGNS |= dict.fromkeys(["10", "12", "15", "16", "18"], "U") | {"11": "F", "14": "F"}

_problems, _array_problems = Problems("format.board"), Problems("format.array")


def recognises(lines: Lines) -> bool:
    return lines.mention("minesweeper-board") and any(map(_SIGNATURE.match, lines.texts))


def read(lines: Lines) -> Board | Position:
    """The board if the file has it, and otherwise the position."""
    for line in lines.where(_SIGNATURE.match).part(1):
        raise _problems.at(line, "read.second-board")
    height, width, count = (_number(lines, name) for name in ("rows", "columns", "mines"))
    grid = _problems.grid(None, width, height)
    sections = {line.text.lower(): line for line in lines.where(_SECTION.fullmatch)}
    if not (start := sections.get("[real]") or sections.get("[view]")):
        raise _problems.at(None, "binary.cut")
    body = lines.after(start).where(lambda text: not _COMMENT.match(text)).part(0, height + 1)
    body = Lines(body.numbers, [text.translate(_EMOJI) for text in body.texts])
    if "[real]" not in sections:
        return bitmap.position(grid, count, _problems.rows(body, grid, _VIEW), _FLAGS)
    rows = _problems.rows(body, grid, _REAL)
    board = _board(_problems, grid, Lines(body.numbers[:height], rows))
    if board.mine_count != count:
        raise _problems.at(start, "read.mine-count", stated=count, found=board.mine_count)
    return board


def _number(lines: Lines, name: str) -> int:
    for line in lines.where(re.compile(rf"{name}\s*:", re.IGNORECASE).match):
        if not re.fullmatch(r"[0-9]{1,9}", value := line.text.partition(":")[2].strip()):
            raise _problems.at(line, "rawvf.number", name=name, value=quote(value))
        return int(value)
    raise _problems.at(None, "read.missing", name=name)


def recognises_array(lines: Lines) -> bool:
    start = _ARRAY_START.search(lines.lowered)
    return bool(start and not _DRAWN.match(lines.lowered, start.start()))


def read_array(lines: Lines) -> Board | Position:
    """By pattern, not as JSON: it may stand in prose, and nesting could overflow the stack."""
    text, problems = lines.lowered, _array_problems

    def line_at(offset: int) -> Line:
        return lines[text.count("\n", 0, offset)]

    start = next(_ARRAY_START.finditer(text)).start()
    if not (array := _ARRAY.match(text, start)) or array[1].count("[") > MAX_SIDE:
        raise problems.at(line_at(start), "array.shape")
    if second := _ARRAY_START.search(text, array.end()):
        raise problems.at(line_at(second.start()), "read.second-board")
    found = [
        _array_row(line_at(row.start()), row[1])
        for row in _ARRAY_ROW.finditer(text, *array.span(1))
    ]
    body = Lines([line.number for line in found], [line.text for line in found])
    grid = problems.grid(body[0], len(body[0].text), len(body))
    rows = problems.rows(body, grid, _VIEW)
    if not "".join(rows).strip(_REAL):
        return _board(problems, grid, body)
    position = bitmap.position(grid, None, rows, _FLAGS)
    try:
        fitting(position)
    except ImpossiblePositionError as error:
        raise conflict(problems, body[0], position, error) from None
    return position


def _array_row(line: Line, numbers: str) -> Line:
    signs = []
    for column, number in enumerate(numbers.replace(",", " ").split(maxsplit=MAX_SIDE), 1):
        if number not in _ARRAY_SIGNS:
            raise _array_problems.at(line, "read.character", character=quote(number), column=column)
        signs.append(_ARRAY_SIGNS[number])
    return Line(line.number, "".join(signs))


def _board(problems: Problems, grid: Grid, rows: Lines) -> Board:
    board = Board.from_bits(grid, bitmap.from_rows(rows.texts, "*"))
    problems.check_numbers(board, rows)
    return board
