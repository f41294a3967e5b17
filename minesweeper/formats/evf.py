"""EVF, the replays of Metasweeper, in versions 0 to 4."""

import re
from codecs import BOM_UTF32_BE
from struct import Struct

from ..board import Board
from ..replay import Replay
from . import bitmap
from .binary import CODES, Fields
from .mouse import Events, Recording
from .source import Problems

_NEWEST = 4
_CONVERTED, _MARKS_ON = 0x08, 0x80
_CODES = CODES | {8: "flag", 9: "both", 10: "l", 11: "r", 12: "m"}
_SIZES = Struct(">BBHBH2x")  # height, width, mines, pixels a square, mode
_WHOLE_EVENT_BYTES = 8  # the code, a time of three bytes, x, y
_STEP = Struct(">Bhh")  # what to add to the time, x and y
_END, _END_UNSIGNED, _WAIT = 0, 255, 255
_CHECKSUM_BYTES = 32
# Records of version 4 that hold no event, with the bytes that follow their time.
_OTHER_RECORDS = dict.fromkeys(range(81, 100), 0) | dict.fromkeys(range(100, 122), 2)
_OTHER_RECORDS |= {200: 10, 201: 2}
_WITH_STRING = 201
# EVFS: version 0 and a checksum's length; a game's name and length; its version, flags and size.
_COLLECTION = re.compile(rb"\x00..[^\x00]*+\x00\x00...[\x00-\x04]..?[^\x00]{2}", re.DOTALL)

_problems = Problems("format.evf")


def recognises(data: bytes) -> bool:
    """A version, then flags that fill a byte from the top. Wide text may start with a 0 too."""
    if _COLLECTION.match(data):
        return True
    if len(data) < 4 or data[0] > _NEWEST or data[1] & 0b111:
        return False
    return bool(data[0] or data[2]) and not data.startswith(BOM_UTF32_BE)


def read(data: bytes) -> Replay:
    if _COLLECTION.match(data):
        raise _problems.at(None, "binary.collection")
    fields = Fields(data, _problems)
    version, summary = fields.take(2)
    settings = fields.number() if version >= 3 else 0
    height, width, count, square_size, mode_number = fields.unpack(_SIZES)
    player = _player(fields, version, is_converted=bool(summary & _CONVERTED))
    grid = _problems.grid(None, width, height)
    bits = bitmap.from_digits(fields.take((grid.area + 7) // 8).hex(), 4)
    board = Board.from_bits(grid, bitmap.from_bits(grid, bits))
    if board.mine_count != count:
        raise _problems.at(None, "read.mine-count", stated=count, found=board.mine_count)
    if not square_size:
        raise fields.damaged()
    mode = fields.mode(mode_number)
    recording = Recording(board, square_size, question_marks=bool(settings & _MARKS_ON))
    if version == _NEWEST:
        recording.play(_steps(fields))
    else:
        _play_whole_events(fields, recording)
    return recording.replay(player, mode)


def _player(fields: Fields, version: int, *, is_converted: bool) -> bytes:
    """The name, from among the dates and the identifiers, which are passed over."""
    if version == _NEWEST:
        fields.take(22)
        before, after = 3 if is_converted else 1, 2
    else:
        fields.take(3)
        before, after = 1, 6 if version >= 2 else 5
    strings = [fields.until(b"\0") for _ in range(before + 1 + after)]
    if version == _NEWEST:
        fields.take(fields.number(2))
    return strings[before]


def _play_whole_events(fields: Fields, recording: Recording) -> None:
    codes = fields.data[fields.at :: _WHOLE_EVENT_BYTES]
    count = len(codes) - len(codes.lstrip(bytes(_CODES)))
    for table in fields.tables(count, _WHOLE_EVENT_BYTES, _CODES):
        times = table.column(1, 2, 3)
        recording.play_columns(times, table.codes, table.column(4, 5), table.column(6, 7))
    code = fields.number()
    if code not in (_END, _END_UNSIGNED):
        raise fields.unknown_event(code)
    fields.take(_CHECKSUM_BYTES if code == _END else 0)


def _steps(fields: Fields) -> Events:
    for _ in range(fields.number(2)):
        fields.until(b"\0")  # the name of an extra statistic
    time = x = y = 0
    while (code := fields.number()) != _END:
        if code in _CODES:
            wait, right, down = fields.unpack(_STEP)
            time, x, y = time + wait, x + right, y + down
            yield time, _CODES[code], x, y
        elif code == _WAIT:
            time += fields.number(2)
        elif code in _OTHER_RECORDS:
            time += fields.number()
            fields.take(_OTHER_RECORDS[code])
            if code == _WITH_STRING:
                fields.until(b"\0")
        else:
            raise fields.unknown_event(code)
    fields.take(fields.number(2))  # the checksum
