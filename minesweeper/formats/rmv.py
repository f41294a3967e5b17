"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from struct import Struct

from ..replay import Replay
from .binary import CODES, Fields
from .mouse import SQUARE_PIXELS, Events, Recording
from .source import Problems

_SIGNATURE = b"*rmv"
_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
_BOARD = Struct(">4xBBH")  # after the date: width, height, mines
_MOUSE = Struct(">Ixhh")  # the code and a time of three bytes, x, y
_WINDOW_CORNER = (12, 56)  # version 1 counts its pixels from there
_NUDGE, _ENDS = 28, (15, 16, 17)
_SQUARE_CHANGES = frozenset([*range(9, 15), *range(18, 28)])

_problems = Problems("format.rmv")


def recognises(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Replay:
    fields = Fields(data, _problems, len(_SIGNATURE))
    if (version := fields.number(2)) not in _SECTIONS:
        raise _problems.at(None, "binary.version", version=version)
    fields.take(4 if version == 1 else 6)  # real files get their own length wrong
    lengths = {name: fields.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {name: Fields(fields.take(length), _problems) for name, length in lengths.items()}

    width, height, count = sections["board"].unpack(_BOARD)
    board = _problems.board(None, width, height, sections["board"].pairs(count))
    marks, _, mode_number = sections["properties"].take(3)
    mode = fields.mode(mode_number)
    size = SQUARE_PIXELS if version == 1 else sections["properties"].take(4)[-1]
    if not size:
        raise fields.damaged()

    recording = Recording(board, size, question_marks=marks == 1)
    if (flags := sections["flags"]).data:
        recording.play((0, "flag", x * size, y * size) for x, y in flags.pairs(flags.number(2)))
    events = _events(sections["events"], version)
    for time, code, x, y in events:
        # The recording starts only as the first click is released.
        recording.play([(time, "lc", x, y), (time, code, x, y)])
        recording.play(events)
    return recording.replay(_player(sections["player"]), mode)


def _player(fields: Fields) -> bytes:
    """The first of its texts. A tournament's token may be among the others."""
    return fields.take(fields.number()) if fields.data and fields.number(2) else b""


def _events(fields: Fields, version: int) -> Events:
    left, top = _WINDOW_CORNER if version == 1 else (0, 0)
    # Padded, so that a record which is cut can be read, and the length checked once for each.
    data, end, unpack = fields.data + bytes(_MOUSE.size), len(fields.data), _MOUSE.unpack_from
    at = time = x = y = 0
    while at < end:
        code = data[at]
        if code in CODES:
            stamp, x, y = unpack(data, at)
            at, time, x, y = at + 9, stamp & 0xFFFFFF, x - left, y - top
            yield time, CODES[code], x, y
        elif code in _SQUARE_CHANGES:
            at += 3
        elif code == _NUDGE and version == 2:
            time, both, at = time + data[at + 1], data[at + 2], at + 3
            x, y = x + _signed(both >> 4), y + _signed(both & 15)
            yield time, "mv", x, y
        elif code == 0 and version == 1:
            at += 5
        elif code in _ENDS:
            return
        else:
            raise fields.unknown_event(code)
    raise fields.cut()


def _signed(four_bits: int) -> int:
    return four_bits - 16 if four_bits >= 8 else four_bits
