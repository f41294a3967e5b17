"""RAWVF replays: a header, the mines, then timed mouse events."""

import re
from collections.abc import Iterator

from ..board import Board
from ..game import Action, Effect, Game, Move
from ..levels import level_of
from ..replay import Replay
from . import bitmap
from .mouse import Mouse
from .source import Line, Lines, Problems, quote

_TELLTALE = re.compile(r"(?:rawvf_version|width|height)\s*:|events\s*:$", re.IGNORECASE)
_EVENT = re.compile(r"(-?)(\d{1,7})(?:[.,](\d{1,9}))?\s+([lrm][cr]|sc|mt)\b(.*)", re.IGNORECASE)
_PIXELS = re.compile(r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)")
_OTHER_RULES = ("SuperFlag", "Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse")
_LEVEL_NAMES = {"easy": "Beginner", "medium": "Intermediate", "hard": "Expert"}
_BUTTONS = {Action.OPEN: "l", Action.BUOY: "r", Action.CHORD: "m"}
_SQUARE_PIXELS = 16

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
            self._fields[name.strip().lower()] = Line(line.number, value.strip().lower())

    def line(self, name: str) -> Line | None:
        return self._fields.get(name.lower())

    def number(self, name: str, default: int | None = None) -> int:
        if (line := self.line(name)) is None:
            if default is None:
                raise _problems.at(None, "rawvf.missing", name=name)
            return default
        if not re.fullmatch(r"[0-9]{1,9}", line.text):
            raise _problems.at(line, "rawvf.number", name=name, value=quote(line.text))
        return int(line.text)

    def is_on(self, name: str) -> bool:
        line = self.line(name)
        ordinary = ("", "0", "1", "off") if name == "Lives" else ("", "0", "off", "no", "false")
        return line is not None and line.text not in ordinary


def read(lines: Lines) -> Replay | None:
    if not lines.mention("rawvf", "width", "height", "events"):
        return None
    if not any(map(_TELLTALE.match, lines.texts)):
        return None
    header = _Header(lines)
    grid = _problems.grid(header.line("Width"), header.number("Width"), header.number("Height"))
    for rule in filter(header.is_on, _OTHER_RULES):
        raise _problems.at(header.line(rule), "rawvf.rule", name=rule)
    body = lines.part(header.length)
    mines = bitmap.from_rows(_problems.rows(body, grid, "0*"), "*")
    if (stated := header.number("Mines", mines.bit_count())) != mines.bit_count():
        raise _problems.at(
            header.line("Mines"), "rawvf.mines", stated=stated, found=mines.bit_count()
        )
    game = Game.on(Board.from_bits(grid, mines), house_rules=False)
    _play_events(game, header, body.part(grid.height))
    return Replay(Board.from_bits(grid, mines, game.first), tuple(game.moves), house_rules=False)


def _play_events(game: Game, header: _Header, lines: Lines) -> None:
    size = header.number("SquareSize", _SQUARE_PIXELS) or _SQUARE_PIXELS
    marks = header.is_on("Marks") or header.is_on("QuestionMarks")
    mouse = Mouse(game, question_marks=marks, left_click_chords=header.is_on("SuperClick"))
    latest = None
    for line in lines:
        if not (event := _EVENT.match(line.text)):
            if line.text.lower().startswith("width:"):
                raise _problems.at(line, "read.second-board")
            continue
        sign, seconds, fraction, code, rest = event.groups("")
        time = (int(seconds) * 10_000 + int(fraction[:4].ljust(4, "0")) + 5) // 10
        time = -time if sign else time
        latest = time if latest is None else max(latest, time)
        square = None
        if pixels := _PIXELS.search(rest):
            x, y = int(pixels[1]) // size, int(pixels[2]) // size
            square = (x, y) if 0 <= x < game.grid.width and 0 <= y < game.grid.height else None
        elif code.lower() != "mt":
            raise _problems.at(line, "rawvf.event")
        mouse.event(code.lower(), square, latest)


def write(replay: Replay) -> str:
    board = replay.board
    header = {
        "RawVF_Version": "Rev6",
        "Program": "Sea Mines",
        "Level": _LEVEL_NAMES.get(level_of(board.size), "Custom"),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mine_count,
        "Marks": "Off",
        "Time": f"{replay.time:.3f}",
        "BBBV": board.bbbv,
        "Status": replay.result.capitalize(),
        "Mode": "Classic",
    }
    lines = [f"{name}: {value}" for name, value in header.items()]
    lines += ["Board:", *bitmap.to_rows(board.grid, board.mine_bits, "0", "*"), "Events:"]
    for action, (x, y), time in _portable_moves(replay):
        pixels = (_SQUARE_PIXELS * place + _SQUARE_PIXELS // 2 for place in (x, y))
        place = "{} {} ({} {})".format(x + 1, y + 1, *pixels)
        seconds = (time - replay.game.start_time) / 1000
        lines += [f"{seconds:.3f} {_BUTTONS[action]}{edge} {place}" for edge in "cr"]
    return "\n".join([*lines, ""])


def _portable_moves(replay: Replay) -> Iterator[Move]:
    """Moves that give the same game in a program that lacks our house rules."""
    game = replay.after(0)
    for move in replay.game.moves:
        buoys, was_open = game.buoys, game.opened & game.grid.bit(move.square)
        effect = game.play(move)
        for lifted in game.grid.unpack(buoys & game.opened):
            yield Move(Action.BUOY, lifted, move.time)
        if effect is Effect.OUT_OF_BUOYS or move.action is Action.IDLE:
            # Still a click, so write one that is sure to do nothing.
            move = move._replace(action=Action.BUOY if was_open else Action.CHORD)
        yield move
