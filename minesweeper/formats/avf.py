"""AVF, the replays of Minesweeper Arbiter."""

import re

from ..replay import Replay
from .binary import Fields
from .mouse import Recording
from .source import Problems

_SIGNATURE = b"Minesweeper Arbiter"
_KNOWN_VERSIONS = (49, 52)
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_SUMMARY = re.compile(rb"\[[0-3]\|")
_MARKS_ON = 17
# Nothing gives the length of the gap before the events. The first is in second 1, near the left.
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_EVENT_BYTES = 8
_UNTIL_END = re.compile(rb"(?:(?!..\x00...\x00).{8})*+", re.DOTALL)  # which is in second 0
_CODES = {1: "mv", 3: "lc", 5: "lr", 9: "rc", 17: "rr", 33: "mc", 65: "mr"}
_CODES |= {11: "sc", 21: "lr", 145: "rr", 193: "mr"}
_CHECKSUM_BYTES = 17

_problems = Problems("format.avf")


def recognises(data: bytes) -> bool:
    """A file that is cut has lost its signature, and must still be refused by name."""
    if len(data) < 6 or data[5] not in (*_LEVELS, _CUSTOM):
        return False
    return _SIGNATURE in data[-200:] or data[0] in _KNOWN_VERSIONS


def read(data: bytes) -> Replay:
    fields = Fields(data, _problems, 5)
    level = fields.number()
    if level == _CUSTOM:
        width, height, count = fields.number() + 1, fields.number() + 1, fields.number(2)
    else:
        width, height, count = _LEVELS[level]
    board = _problems.board(None, width, height, ((x - 1, y - 1) for y, x in fields.pairs(count)))
    if not (summary := _SUMMARY.search(data, fields.at)):
        raise fields.cut()
    fields.at = summary.end()
    fields.until(b"]")
    if not (first := _FIRST_EVENT.search(data, fields.at)):
        raise fields.cut()
    fields.at = first.start()
    recording = Recording(board, question_marks=data[summary.start() - 2] == _MARKS_ON)
    _play_events(fields, recording)
    return recording.replay(_player(fields))


def _play_events(fields: Fields, recording: Recording) -> None:
    length = next(_UNTIL_END.finditer(fields.data, fields.at)).end() - fields.at
    for table in fields.tables(length // _EVENT_BYTES, _EVENT_BYTES, _CODES):
        clock = zip(table.column(6, 2), table.column(4), strict=True)
        times = [1000 * (second - 1) + 10 * hundredths for second, hundredths in clock]
        recording.play_columns(times, table.codes, table.column(1, 3), table.column(5, 7))
    fields.take(_EVENT_BYTES)


def _player(fields: Fields) -> bytes:
    fields.until(b"cs=")
    fields.take(_CHECKSUM_BYTES)
    footer, signed, _ = fields.data[fields.at :].rpartition(_SIGNATURE)
    if not signed:
        raise fields.cut()
    return footer.rpartition(b"\r")[0].rpartition(b"\r")[2]
