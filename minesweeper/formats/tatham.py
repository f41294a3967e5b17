"""Game IDs of Simon Tatham's Mines: WxH:x,y, then the mines as hex, masked (m) or plain (u)."""

import re
from collections.abc import Iterable

from ..board import Board
from . import bitmap
from .source import Line, Lines, Problems

_ID = re.compile(
    r"(?:^|[#=])(\d{1,9})(?:x(\d{1,9}))?(?:n\d+%?)?a?(?:x\d+)?(?:y\d+)?([:#]|%23)(\S+)$",
    re.IGNORECASE,
)
_DESCRIPTION = re.compile(r"(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]*)")
# Among other words, "12:30" is a time in a title. An ID has more to show for itself.
_CONVINCING = re.compile(r"\d[xX]\d+\S*[:#]\S{3}|\d:(?:\d+,\d+,|[murMUR]\w)|^\d+:[0-9a-fA-F]{7,}$")
# Every line with a convincing ID has this, and little prose does.
_PROMISING = re.compile(
    r"[xX](?<=\d.)\d[^\s:#xX]*+(?:[xX][^\s:#xX]*+)?[:#]\S{3}"
    r"|:(?<=\d.)(?:\d++,\d++,|[murMUR]|[0-9a-fA-F]{7})"
)

_problems = Problems("format.tatham")


def read(lines: Lines) -> Board | None:
    if not (found := _problems.only_match(_likely_words(lines), _ID)):
        return None
    line, match = found
    grid = _problems.grid(line, int(match[1]), int(match[2] or match[1]))
    description = match[4].lower().replace("%2c", ",")
    if match[3] != ":" or description.startswith("r"):
        raise _problems.at(line, "tatham.no-board")
    if not (parts := _DESCRIPTION.fullmatch(description)):
        raise _problems.at(line, "tatham.description")
    size = {"width": grid.width, "height": grid.height}
    first = (int(parts[1]), int(parts[2])) if parts[1] else None
    if first and (first[0] >= grid.width or first[1] >= grid.height):
        raise _problems.at(line, "read.first-outside", x=first[0], y=first[1], **size)
    if len(parts[4]) != (expected := (grid.area + 3) // 4):
        raise _problems.at(line, "tatham.length", expected=expected, found=len(parts[4]), **size)
    bits = bitmap.from_digits(parts[4], 4)[: grid.area]
    mines = bitmap.from_bits(grid, bitmap.unmask(bits) if parts[3] == "m" else bits)
    return Board.from_bits(grid, mines, first)


def _likely_words(lines: Lines) -> Iterable[Line]:
    """The words that may be an ID. Searching word by word keeps the time linear."""
    if len(lines) == 1 and len(lines[0].text.split(maxsplit=1)) == 1:
        return [lines[0]]
    return (
        Line(number, word)
        for number, text in lines.matching(_PROMISING, if_any=(":", "#"))
        for word in text.rsplit(maxsplit=4)[-4:]
        if _CONVINCING.search(word[:200])
    )


def write(board: Board) -> str:
    first = "{},{},".format(*board.first) if board.first else ""
    digits = bitmap.to_digits(bitmap.mask(bitmap.to_bits(board.grid, board.mine_bits)), 4)
    return f"{board.width}x{board.height}:{first}m{digits}\n"
