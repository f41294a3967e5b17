"""What the signs mean. They differ from site to site, so the numbers decide."""

import re
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase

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


def readings(rows: Rows, grid: Grid, only_usual: bool = False) -> list[Reading]:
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
        if found or only_usual or _is_nearly_a_board(rows.lines):
            break
    if not found:
        conflicts = [e for e in errors if isinstance(e, ConflictError) and e.position.closed_bits]
        raise (conflicts or errors)[0]
    if (inner := _without_trim(rows.lines, found[0])) != rows.lines:
        with suppress(FormatError):
            return found + readings(Rows(inner), grid_of(len(inner[0].text), len(inner)))
    # Where all the mines are on show, nothing is left to be closed.
    boards: list[Reading] = [reading for reading in found if isinstance(reading, Board)]
    return boards if boards and set(squares) & set(MINES) else found


def _meanings(used: set[str]) -> tuple[list[Meaning], list[Meaning]]:
    """The usual meanings, and those to try if none of them fits."""
    usual = dict.fromkeys(used - set(NUMBERS + "0" + BLANK), "?") | {".": "0"}
    usual |= dict.fromkeys(MINES, "*") | dict.fromkeys(FLAGS, "F")
    usual |= {
        sign: "?" for sign in used & set("fFmM") if chr(ord(sign) - 1) in used - {"E"}
    }  # e f g
    either, closed = sorted(used & set(EITHER)), used & set(CLOSED)
    has_zeros, shut = bool(used & set(ZEROS + BLANK)), closed.union(either)
    if not shut and used - set(BOARD + MINES + BLANK):
        usual["*"] = "?"  # beside flags or lettered squares, it is all that can be closed
    empties = [usual] if has_zeros else [usual | {sign: BLANK} for sign in either]
    if not used & set(NUMBERS):  # no game looks like this, so one of two signs is the mine
        if len(used) == 2 and not used & set(MINES + "?Hh" + BLANK):  # a space may be an indent
            empties = [meaning | {s: "*" for s in shut if meaning[s] == "?"} for meaning in empties]
        rest = [usual] * (not has_zeros and len(either) < 2)
        return (empties, rest) if empties and len(used) == 2 else (empties + rest, [])
    if not has_zeros and len(shut) < 2:
        empties.append(usual)
    others = [usual] if closed and len(either) == 1 else []
    if "." in used and "0" not in used:
        others += [usual | {".": "?", sign: BLANK} for sign in either]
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
            _check_numbers(board, lines)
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


def _check_numbers(board: Board, lines: list[Line]) -> None:
    """A board with a wrong number goes to the editor, with flags for its mines."""
    try:
        problems.check_numbers(board, lines)
    except FormatError as cause:
        texts, error = (
            [re.sub(r"[. ]", "0", text) for _, text in lines],
            ConflictError(cause.message),
        )
        error.position = bitmap.position(board.grid, None, texts, "*")
        wrong = [at for at, count in error.position.counts.items() if count != board.counts[at]]
        error.squares = frozenset(map(board.grid.square, wrong))
        raise error from None


def _refuse_slip(lines: list[Line], squares: str) -> None:
    """One stray sign would turn a whole board into a position."""
    strays = [sign for sign in squares if sign not in BOARD + BLANK]
    if len(strays) == 1 and strays[0] not in USUAL + MINES + "aA" and "*" in squares:
        line = next(line for line in lines if strays[0] in line.text)
        column = line.text.index(strays[0]) + 1
        raise problems.at(line, "read.character", character=quote(strays[0]), column=column)


def _without_trim(lines: list[Line], whole: Reading) -> list[Line]:
    """Bullets, labels on the right, or a frame of one sign may have passed for closed squares."""
    left, right = ("".join(text[at] for _, text in lines) for at in (0, -1))
    bullet = left[0] if left[0] in "*#-•" and left == left[0] * len(left) else ""
    stop = -1 if right in (bullet * len(left), ascii_lowercase[: len(left)]) else None
    inner = [Line(n, text[len(bullet) : stop]) for n, text in lines if text.strip(bullet)]
    signs = set("".join(text for _, text in inner))
    is_apart = bullet not in signs and bool(signs - set(NUMBERS + "0"))
    is_likely = isinstance(whole, Position) and (is_apart or not is_opened_out(whole))
    return inner if is_likely and len(inner) > 1 and signs else lines


def _is_nearly_a_board(lines: list[Line]) -> bool:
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
    return wrong <= 2 and 3 * wrong <= sum(map(bool, shown.values()))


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
