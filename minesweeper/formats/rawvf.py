"""RAWVF replays: a header, the mines, then timed mouse events."""

import re

from ..board import Board
from ..game import Action
from ..levels import level_of
from ..replay import Mode, Replay
from . import bitmap
from .mouse import SQUARE_PIXELS, Events, Recording
from .source import Line, Lines, Problems, quote

_TELLTALE = re.compile(r"(?:rawvf_version|width|height)\s*:|events\s*:$", re.IGNORECASE)
_CODE = r"[lrm][cr]|mv|sc|mt"
_PIXELS = r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)"
_EVENT = re.compile(
    rf"(-?)(\d{{1,7}})(?:[.,](\d{{1,9}}))?\s+({_CODE})\b[^(]*+(?:{_PIXELS})?(.*)", re.IGNORECASE
)
# Other lines are notes, and are skipped. One with any part of an event is an event gone wrong.
_BROKEN_EVENT = re.compile(
    rf"^(?=\S*\d)\S++\s+(?:{_CODE})\b|^-?\d++[.,]\d*+\s*(?:[lrms]?$|{_CODE})|{_PIXELS}",
    re.IGNORECASE,
)
_SCROLLING = re.compile(r"\S+\s+s[xy]\b", re.IGNORECASE)
_OTHER_RULES = ("SuperFlag", "Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse")
_LEVEL_NAMES = {"easy": "Beginner", "medium": "Intermediate", "hard": "Expert"}
_MODE_NAMES: dict[Mode | None, str] = {"upk": "UPK", "cheat": "Cheat", None: "Classic"}
_BUTTONS = {Action.OPEN: "l", Action.BUOY: "r", Action.CHORD: "m"}

_problems = Problems("format.rawvf")


class _Header:
    """The `Name: value` lines before the board."""

    def __init__(self, lines: Lines) -> None:
        self._fields: dict[str, Line] = {}
        self.length = 0
        for line in lines:
            if "width" in self._fields and not line.text.strip("0*"):
                break  # some programs leave out "Board:"
            self.length += 1
            name, _, value = line.text.partition(":")
            if name.strip().lower() == "board" and self._fields and not value:
                break
            self._fields[name.strip().lower()] = Line(line.number, value.strip())

    def line(self, name: str) -> Line | None:
        return self._fields.get(name.lower())

    def text(self, name: str) -> str:
        return line.text if (line := self.line(name)) else ""

    def number(self, name: str, default: int | None = None) -> int:
        if (line := self.line(name)) is None:
            if default is None:
                raise _problems.at(None, "read.missing", name=name)
            return default
        if not re.fullmatch(r"[0-9]{1,9}", line.text):
            raise _problems.at(line, "rawvf.number", name=name, value=quote(line.text))
        return int(line.text)

    def is_on(self, name: str) -> bool:
        ordinary = ("", "0", "1", "off") if name == "Lives" else ("", "0", "off", "no", "false")
        return self.text(name).lower() not in ordinary


def recognises(lines: Lines) -> bool:
    mentioned = lines.mention("rawvf", "width", "height", "events")
    return mentioned and any(map(_TELLTALE.match, lines.texts))


def read(lines: Lines) -> Replay:
    header = _Header(lines)
    grid = _problems.grid(header.line("Width"), header.number("Width"), header.number("Height"))
    for rule in filter(header.is_on, _OTHER_RULES):
        raise _problems.at(header.line(rule), "rawvf.rule", name=rule)
    body = lines.part(header.length)
    mines = bitmap.from_rows(_problems.rows(body, grid, "0*"), "*")
    if (stated := header.number("Mines", mines.bit_count())) != mines.bit_count():
        raise _problems.at(
            header.line("Mines"), "read.mine-count", stated=stated, found=mines.bit_count()
        )
    recording = Recording(
        Board.from_bits(grid, mines),
        header.number("SquareSize", SQUARE_PIXELS) or SQUARE_PIXELS,
        question_marks=header.is_on("Marks") or header.is_on("QuestionMarks"),
        left_click_chords=header.is_on("SuperClick"),
        always_lifts="llamasweeper" in header.text("Program").lower(),
    )
    recording.play(_events(body.part(grid.height)))
    return recording.replay(header.text("Player"), _mode_in(header.text("Mode").lower()))


def _mode_in(text: str) -> Mode | None:
    """Programs add words of their own, as in "Cheat (hinted)"."""
    return "cheat" if "cheat" in text else "upk" if "upk" in text else None


def _events(lines: Lines) -> Events:
    x = y = 0
    for place, event in enumerate(map(_EVENT.match, lines.texts)):
        if not event:
            _check_note(lines[place])
            continue
        sign, seconds, fraction, code, across, down, rest = event.groups("")
        if len(rest) > len(" (lrm)") and _BROKEN_EVENT.search(rest):  # two lines have run together
            raise _problems.at(lines[place], "rawvf.broken", text=quote(event[0]))
        code = code.lower()
        if across and code != "mt":
            x, y = int(across), int(down)
        elif code not in ("mt", "mv"):
            raise _problems.at(lines[place], "rawvf.event")
        time = (int(seconds + fraction[:4].ljust(4, "0")) + 5) // 10
        yield -time if sign else time, code, x, y


def _check_note(line: Line) -> None:
    if line.text.lower().startswith("width:"):
        raise _problems.at(line, "read.second-board")
    if _BROKEN_EVENT.search(line.text) and not _SCROLLING.match(line.text):
        raise _problems.at(line, "rawvf.broken", text=quote(line.text))


def write(replay: Replay) -> str:
    board = replay.board
    header = {
        "RawVF_Version": "Rev6",
        "Program": "Sea Mines",
        **({"Player": replay.player} if replay.player else {}),
        "Level": _LEVEL_NAMES.get(level_of(board.size), "Custom"),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mine_count,
        "Marks": "Off",
        "Time": f"{replay.time:.3f}",
        "BBBV": board.bbbv,
        "Status": replay.result.capitalize(),
        "Mode": _MODE_NAMES[replay.mode],
    }
    lines = [f"{name}: {value}" for name, value in header.items()]
    lines += ["Board:", *bitmap.to_rows(board.grid, board.mine_bits, "0", "*"), "Events:"]
    for action, (x, y), time in replay.portable_moves():
        pixels = (SQUARE_PIXELS * place + SQUARE_PIXELS // 2 for place in (x, y))
        place = "{} {} ({} {})".format(x + 1, y + 1, *pixels)
        seconds = (time - replay.game.start_time) / 1000
        lines += [f"{seconds:.3f} {_BUTTONS[action]}{edge} {place}" for edge in "cr"]
    return "\n".join([*lines, ""])
