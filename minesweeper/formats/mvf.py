"""MVF, the replays of Minesweeper Clone. They hold samples of the mouse, not its events."""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from struct import Struct

from ..replay import Mode, Replay
from .binary import Fields
from .mouse import Events, Recording
from .source import Problems

# The time, the buttons that are down, x and y.
Samples = Iterable[tuple[int, int, int, int]]

_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_BUTTONS = {_LEFT: "l", _RIGHT: "r", _MIDDLE: "m"}
_SIGNATURE = b"Minesweeper Clone"
_YEAR_AT = 27
# By the last digit of the year: where the mode and the marks are, and the bytes in a sample.
_LAYOUTS = {"5": (82, 96, 5), "8": (82, 96, 5), "6": (79, 83, 6), "7": (79, 83, 6)}
_MODES: dict[int, Mode] = {3: "upk", 4: "cheat"}
_SIZE = Struct(">BBH")

_OLD_STARTS = (b"\x08\x08\x00\x0a", b"\x10\x10\x00\x28", b"\x1e\x10\x00\x63")
_OLD_SAMPLE = Struct(">BBBHHx")
_OLD_NAME_BYTES, _SHORTEST_TAIL = 100, 13

_problems = Problems("format.mvf")


def recognises(data: bytes) -> bool:
    if data.startswith(_OLD_STARTS):  # as MBF does, which has nothing after the mines
        return len(data) >= _SIZE.size + 2 * data[3] + _OLD_SAMPLE.size + _SHORTEST_TAIL
    return data.startswith(b"\x11" + _SIGNATURE[:4])


def read(data: bytes) -> Replay:
    if data.startswith(_OLD_STARTS):
        return _read_old(data)
    fields = Fields(data, _problems, _YEAR_AT)
    if not (layout := _LAYOUTS.get(chr(fields.number()))):
        raise fields.damaged()
    mode_at, fields.at, sample_bytes = layout
    marks = fields.number()
    width, height, count = fields.unpack(_SIZE)
    board = _problems.board(None, width, height, ((x - 1, y - 1) for x, y in fields.pairs(count)))
    player = fields.take(fields.number())
    key = fields.number(2)
    samples = _unshuffled(fields.take(fields.number(3) * sample_bytes), sample_bytes, key)
    recording = Recording(board, question_marks=bool(marks))
    recording.play(_events(_in_hundredths(samples) if sample_bytes == 5 else _exact(samples)))
    return recording.replay(player, _MODES.get(data[mode_at]))


def bit_order(key: int, sample_bytes: int) -> list[int]:
    """Where each bit of a sample is stored, from the lowest."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join(f"{round(abs(wave) * 1e8):08}"[:8] for wave in waves[:sample_bytes])
    return sorted(range(len(digits)), key=digits.__getitem__)


def _unshuffled(data: bytes, sample_bytes: int, key: int) -> Iterator[int]:
    order = bit_order(key, sample_bytes)
    columns = []
    for place in range(sample_bytes):
        table = [0]  # the true bits that each value of this byte stands for
        for stored in range(8 * place, 8 * place + 8):
            bit = 1 << order.index(stored)
            table += [bits | bit for bits in table]
        columns.append(map(table.__getitem__, data[place::sample_bytes]))
    return map(sum, zip(*columns, strict=True))


def _in_hundredths(samples: Iterable[int]) -> Samples:
    for bits in samples:
        time = 1000 * (bits >> 28 & 0x3FF) + 10 * (bits >> 21 & 0x7F)
        yield time, bits & 7, bits >> 12 & 0x1FF, bits >> 3 & 0x1FF


def _exact(samples: Iterable[int]) -> Samples:
    for bits in samples:
        yield bits >> 25 & 0x3FFFFF, bits & 7, (bits >> 14 & 0x7FF) - 32, (bits >> 3 & 0x7FF) - 32


def _events(samples: Samples) -> Events:
    held, was_at = 0, None
    for time, buttons, x, y in samples:
        if (x, y) != was_at:
            was_at = x, y
            yield time, "mv", x, y
        if buttons != held:
            for changed, edge in (buttons & ~held, "c"), (held & ~buttons, "r"):
                for bit, name in _BUTTONS.items():
                    if changed & bit:
                        yield time, name + edge, x, y
            held = buttons


def _read_old(data: bytes) -> Replay:
    """Up to version 0.96. Only the look of the last bytes tells where the samples end."""
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        tail_bytes = 125
    else:
        tail_bytes = 113 if data[-13:-10] == b"   " else _SHORTEST_TAIL
    fields, tail = Fields(data[:-tail_bytes], _problems), Fields(data[-tail_bytes:], _problems)
    width, height, count = fields.unpack(_SIZE)
    board = _problems.board(None, width, height, fields.pairs(count))
    marks, _ = fields.take(2)
    end = 1000 * tail.number(2) + 10 * tail.number()
    name = tail.take(_OLD_NAME_BYTES) if tail_bytes > _SHORTEST_TAIL else b""
    recording = Recording(board, question_marks=bool(marks))
    recording.play(_events(_old_samples(fields, end)))
    replay = recording.replay(name)
    # There is no length to check. But Clone saves no game before its end, and no name holds a 0.
    if replay.result == "unfinished" or 0 in name:
        raise fields.cut()
    return replay


def _old_samples(fields: Fields, end: int) -> Samples:
    latest = (0, 0, 0, 0)
    whole = fields.take((len(fields.data) - fields.at) // _OLD_SAMPLE.size * _OLD_SAMPLE.size)
    for seconds, hundredths, buttons, x, y in _OLD_SAMPLE.iter_unpack(whole):
        time = 1000 * seconds + 10 * hundredths
        if not latest[0] <= time <= end:
            break  # stray bytes come before the tail
        # Left and right are the other way round from the later versions.
        latest = time, (buttons & 1) * _LEFT | buttons & _MIDDLE | (buttons >> 2 & 1) * _RIGHT, x, y
        yield latest
    yield latest[0], 0, latest[2], latest[3]
