"""Grids as people post them: a whole board, or a position if any square is closed or flagged.

There is no standard. Wrappers come off, the block of rows is found and split into squares, and
the numbers decide what the other signs mean. If that leaves a choice, it is the player's.
"""

import re

from ...board import Board
from ...errors import FormatError
from ...texts import Message, joined, say
from .. import bitmap, mbf
from ..counting import AmbiguousError, ConflictError
from ..source import Line, Text
from .block import is_header, labellings, spans, without_borders
from .cells import rows_of
from .meanings import Reading, is_opened_out, readings, with_heading
from .outside import RowInTextError, refuse_rows_in
from .signs import BOARD, HEADING, ROW, RULE, bare, lines_of, problems


def write(board: Board) -> str:
    return "\n".join([*bitmap.to_rows(board.grid, board.mine_bits, ".", "*"), ""])


def recognises(text: Text) -> bool:
    if mbf.is_hex_board(text):  # but so may be some rows of a board
        is_spaced = bool(text.where(re.compile(r"\S +\S +\S ").match))  # hex comes in pairs
        return is_spaced or text.where(ROW.fullmatch).mention("*", ".")
    rows = [line.text for line in lines_of(text) if ROW.fullmatch(line.text)]
    in_pairs = any(re.match(r"\s*\w\w\s+\w\w", row) for row in rows)
    return not all(map(mbf.HEX_LINE.fullmatch, rows)) or (len(rows) > 1 and not in_pairs)


def read(text: Text) -> Reading:
    found: list[Reading] = []
    errors: list[FormatError] = []
    ways = labellings(without_borders(lines_of(text)))
    blocks = [(lines, *span) for lines in ways for span in spans(lines)]
    for lines, top, bottom in blocks:
        try:
            # Once a fuller block fits, a line is not given up for signs with unusual meanings.
            new = _readings(lines, top, bottom + 1, any(map(is_opened_out, found)))
        except FormatError as error:
            # Neither a row of digits nor a column of labels is given up for a reading that fits.
            first, last = bare(lines[top].text), bare(lines[bottom].text)
            is_row = first.isdigit() and len(first) == len(last)
            is_final = not found and (is_row or isinstance(error, RowInTextError))
            if is_final or not (lines is ways[0] or isinstance(error, ConflictError)):
                raise
            errors.insert(len(errors) if HEADING.fullmatch(lines[top].text) else 0, error)
            continue
        if not new:
            raise problems.at(lines[top], "grid.spaces")
        found += [reading for reading in new if reading not in found]
    if not (found := list(filter(is_opened_out, found)) or found):
        raise errors[0] if errors else problems.at(text[0], "grid.only-text")
    if len(found) == 1:
        return found[0]
    choice, line = joined("list.commas", list(map(_named, found[:4]))), ways[0][blocks[0][1]]
    ambiguous = AmbiguousError(problems.at(line, "grid.readings", readings=choice).message)
    ambiguous.readings = found[:4]
    raise ambiguous


def _readings(lines: list[Line], top: int, stop: int, only_usual: bool) -> list[Reading]:
    """With these lines as the rows. There are none if it is not clear where the rows end."""
    sides = lines[:top][::-1], lines[stop:]
    rows = rows_of(lines[top:stop], *([line.text for line in side] for side in sides))
    first, last = rows.lines[0], rows.lines[-1]
    grid = problems.grid(first, width := len(first.text), len(rows.lines))
    above, below = (
        [
            line
            for line in side
            if bare(line.text) and (width < 2 or not is_header(line.text, width))
        ]
        for side in sides
    )
    headings: list[tuple[Line, re.Match[str]]] = []
    while above and len(headings) < 2 and (heading := HEADING.fullmatch(above[0].text)):
        headings.append((above.pop(0), heading))
    used = set("".join(line.text for line in rows.lines))
    refuse_rows_in(above, first.text, used)
    refuse_rows_in(below, last.text, used)
    is_telling = used <= set(BOARD + " ") and width > 3 and not RULE.fullmatch(bare(first.text))
    is_slight = grid.height == 1 and not is_telling
    is_slight |= len(used) == 1 and not (used == {"."} and width > 3 and grid.height > 2)
    if is_slight and (above or below):
        raise problems.at(first, "grid.only-text")
    found = readings(rows, grid, only_usual)
    for line, heading in headings:
        found = [with_heading(reading, line, heading) for reading in found]
    return found if not rows.may_be_larger or any(size["a"] for _, size in headings) else []


def _named(reading: Reading) -> Message:
    size = {"width": reading.width, "height": reading.height}
    if isinstance(reading, Board):
        return say("grid.as-board", mines=reading.mine_count, **size)
    return say("grid.as-position", closed=reading.closed_bits.bit_count(), **size)
