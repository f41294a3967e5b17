"""Simon Tatham's Mines: its saves, and its game IDs, WxH:x,y, then the mines as hex."""

import re
from collections.abc import Iterable

from ..board import Board
from . import bitmap
from .source import Line, Lines, Problems, quote

_ID = re.compile(
    r"(?:^|[#=]|(?<=[a-z]{2}):)(\d{1,9})(?:x(\d{1,9}))?(?:n\d+%?)?a?(?:x\d+)?(?:y\d+)?([:#]|%23)(\S+)$",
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
_WORD = re.compile(r"[0-9A-Za-z:#%,=/.?&-]+")
_SAVE_START = re.compile(r"SAVEFILE:\d+:", re.IGNORECASE)
_RECORD = re.compile(r"(GAME|CPARAMS|DESC)\s*:(\d{1,9}):(.*)", re.IGNORECASE)

_problems, _save_problems = Problems("format.tatham"), Problems("format.tatham-save")


def recognises(lines: Lines) -> bool:
    return any(_ID.search(word.text) for word in _likely_words(lines))


def read(lines: Lines) -> Board:
    return _board(*_problems.the_match(_likely_words(lines), _ID))


def recognises_save(lines: Lines) -> bool:
    return lines.mention("savefile:") and any(map(_SAVE_START.search, lines.texts))


def read_save(lines: Lines) -> Board:
    """The board and its first square. The moves have no times, so they make no replay."""
    records: dict[str, Line] = {}
    for line in lines.where(_RECORD.match):
        key, length, value = _RECORD.findall(line.text)[0]
        if key.upper() in records:
            raise _save_problems.at(line, "read.second-board")
        if len(value) != int(length):
            raise _save_problems.at(line, "binary.cut")
        records[key.upper()] = Line(line.number, value)
    for key in ("GAME", "CPARAMS", "DESC"):
        if key not in records:
            raise _save_problems.at(None, "read.missing", name=key)
    if (game := records["GAME"]).text.lower() != "mines":
        raise _save_problems.at(game, "tatham.other-game", name=quote(game.text))
    if not (match := _ID.match(f"{records['CPARAMS'].text}:{records['DESC'].text}")):
        raise _save_problems.at(records["CPARAMS"], "binary.damaged")
    return _board(records["DESC"], match)


def _board(line: Line, match: re.Match[str]) -> Board:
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
    if len(lines) == 1 and _WORD.fullmatch(only := lines[0].text):
        return [Line(lines[0].number, only.rstrip(".,?"))]
    return (
        Line(number, word.rstrip(".,:?"))
        for number, text in lines.matching(_PROMISING, if_any=(":", "#"))
        for word in filter(_PROMISING.search, _WORD.findall(text))
        if _CONVINCING.search(word[:200])
    )


def write(board: Board) -> str:
    first = "{},{},".format(*board.first) if board.first else ""
    digits = bitmap.to_digits(bitmap.mask(bitmap.to_bits(board.grid, board.mine_bits)), 4)
    return f"{board.width}x{board.height}:{first}m{digits}\n"
