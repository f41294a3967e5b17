"""What the signs mean. They differ from site to site, so the numbers decide."""

import re
from dataclasses import replace

from ...board import Board
from ...errors import FormatError, ImpossiblePositionError
from ...grid import Grid, grid_of
from ...logic.deduce import certain
from ...position import Position
from .. import bitmap
from ..counting import ConflictError, conflict, fitting
from ..source import Line, quote
from .cells import Rows
from .signs import BLANK, BOARD, CLOSED, EITHER, FLAGS, MINES, NUMBERS, USUAL, ZEROS, bare, problems

Reading = Board | Position
Meaning = dict[str, str]  # from a sign to a digit, a blank, * for a mine, F for a flag, or ?


def readings(rows: Rows, grid: Grid) -> list[Reading]:
    """Those of the likeliest meanings that can be true, or the error of the very likeliest."""
    squares = "".join(line.text for line in rows.lines)
    _refuse_slip(rows.lines, squares)
    usual, others = _meanings(set(squares))
    found, errors = [], []
    for meanings in usual, others:
        for meaning in meanings:
            table = str.maketrans(meaning)
            lines = [Line(number, text.translate(table)) for number, text in rows.lines]
            try:
                found.append(_reading(rows._replace(lines=lines), grid))
            except FormatError as error:
                errors.append(error)
        if meanings is others:
            found = list(filter(_has_flags_that_fit, found))
        if found or _is_nearly_a_board(rows.lines):
            break
    if not found:
        conflicts = [e for e in errors if isinstance(e, ConflictError) and e.position.closed_bits]
        raise (conflicts or errors)[0]
    if (inside := _inside_hashes(rows.lines)) and _is_nearly_a_board(inside, slips=0):
        return found + readings(Rows(inside), grid_of(len(inside[0].text), len(inside)))
    # Where all the mines are on show, nothing is left to be closed.
    boards: list[Reading] = [reading for reading in found if isinstance(reading, Board)]
    return boards if boards and set(squares) & set(MINES) else found


def _meanings(used: set[str]) -> tuple[list[Meaning], list[Meaning]]:
    """The usual meanings, and those to try if none of them fits."""
    usual = dict.fromkeys(used - set(NUMBERS + "0" + BLANK), "?") | {".": "0"}
    usual |= dict.fromkeys(MINES, "*") | dict.fromkeys(FLAGS, "F")
    either, closed = sorted(used & set(EITHER)), used & set(CLOSED)
    has_zeros, shut = bool(used & set(ZEROS + BLANK)), closed.union(either)
    if not shut and used - set(BOARD + MINES + BLANK):
        usual["*"] = "?"  # beside flags or lettered squares, it is all that can be closed
    empties = [usual] if has_zeros else [usual | {sign: BLANK} for sign in either]
    if not used & set(NUMBERS):  # no game looks like this, so one of two signs is the mine
        if len(used) == 2 and not used & set(MINES + "?Hh"):
            empties = [meaning | {s: "*" for s in shut if meaning[s] == "?"} for meaning in empties]
        rest = [usual] * (not has_zeros and len(either) < 2)
        return (empties, rest) if empties and len(used) == 2 else (empties + rest, [])
    if not has_zeros and len(shut) < 2:
        empties.append(usual)
    others = [usual] if closed and len(either) == 1 else []
    if used == {"0", "1"}:
        others.append({"1": "*"})
    if not shut and "." in used:
        others.append(usual | {".": "?", "*": "*"})
    if not shut and not used >= set(ZEROS):
        others += [usual | {sign: "?"} for sign in "*9" if sign in used]
    return empties or [usual], others


def _reading(rows: Rows, grid: Grid) -> Reading:
    lines, texts = rows.lines, [line.text for line in rows.lines]
    used = set("".join(texts))
    has_numbers, is_board = bool(used & set(NUMBERS)), not used & set("?F")
    solid = bitmap.from_rows(texts, "*F?")
    # A game opens all around an empty square. A gap anywhere else is a slip, or is not a square.
    if (has_numbers or not is_board) and (
        gaps := bitmap.from_rows(texts, BLANK) & grid.near(solid)
    ):
        raise problems.at(lines[grid.unpack(gaps)[0][1]], "grid.spaces")
    if is_board and (solid or not has_numbers):
        board = Board.from_bits(grid, solid, rows.first)
        if has_numbers:  # with no higher digit, 0 only means safe
            problems.check_numbers(board, lines)
        return board
    if not has_numbers and (used & set("0*") or grid.height == 1):
        raise problems.at(next(row for row in lines if row.text.strip("0* ")), "grid.no-numbers")
    position = bitmap.position(grid, None, [text.replace(BLANK, "0") for text in texts], "*F")
    try:
        fitting(position)
    except ImpossiblePositionError as error:
        line = lines[min((y for _, y in error.numbers), default=0)]
        raise conflict(problems, line, position, error) from None
    return position


def _refuse_slip(lines: list[Line], squares: str) -> None:
    """One stray sign would turn a whole board into a position."""
    strays = [sign for sign in squares if sign not in BOARD + BLANK]
    if len(strays) == 1 and strays[0] not in USUAL + MINES + "aA" and "*" in squares:
        line = next(line for line in lines if strays[0] in line.text)
        column = line.text.index(strays[0]) + 1
        raise problems.at(line, "read.character", character=quote(strays[0]), column=column)


def _inside_hashes(lines: list[Line]) -> list[Line]:
    """A board in a frame of # would pass for a larger position."""
    is_framed = all(text[0] == text[-1] == "#" for _, text in lines)
    return [Line(number, text[1:-1]) for number, text in lines if is_framed and text.strip("#")]


def _is_nearly_a_board(lines: list[Line], slips: int = 2) -> bool:
    """With a wrong number or so it is a board with a slip, and no other meaning is tried."""
    texts = [line.text for line in lines]
    used, grid = set("".join(texts)), grid_of(len(texts[0]), len(texts))
    if (
        not (mines := bitmap.from_rows(texts, MINES))
        or used - set(BOARD + MINES + BLANK)
        or used >= set(ZEROS)
    ):
        return False
    counts = grid.count_near(mines)
    shown = bitmap.position(grid, None, [text.replace(".", "0") for text in texts], "").counts
    wrong = sum(counts[at] != number for at, number in shown.items())
    return wrong <= slips and 3 * wrong <= sum(map(bool, shown.values()))


def _has_flags_that_fit(reading: Reading) -> bool:
    if isinstance(reading, Board):
        return True
    flags = reading.grid.count_near(reading.buoy_bits)
    return all(flags[at] <= number for at, number in reading.counts.items())


def is_opened_out(reading: Reading) -> bool:
    """A game opens all around an empty square."""
    if isinstance(reading, Board):
        return True
    closed = reading.grid.count_near(reading.closed_bits)
    return all(number or not closed[at] for at, number in reading.counts.items())


def with_heading(reading: Reading, line: Line, heading: re.Match[str]) -> Reading:
    """The size, either way round, and the count that a line above gives must fit."""
    size = {"width": reading.width, "height": reading.height}
    if heading["a"] and {a := int(heading["a"]), b := int(heading["b"])} != set(size.values()):
        raise problems.at(line, "grid.size", first=a, second=b, **size)
    count = int(heading["count"] or heading["mines"] or -1)
    if count < 0 or (count > reading.grid.area and bare(line.text).strip(BOARD)):
        return reading  # no count, though perhaps a year
    if reading.mine_count not in (None, count):
        raise problems.at(line, "read.mine-count", stated=count, found=reading.mine_count or 0)
    if isinstance(reading, Board):
        return reading
    position = replace(reading, mine_count=count)
    try:
        if (counts := fitting(position)) and count not in counts:
            certain(position)
    except ImpossiblePositionError as error:
        raise conflict(problems, line, position, error) from None
    return position
