"""One game, written in every binary replay format as its description has it."""

from random import Random
from struct import pack

from minesweeper import Board, FormatError, read, write
from minesweeper.formats.mvf import bit_order

# The oldest MVF knows only the standard sizes.
BOARD = Board(8, 8, [*((3, y) for y in range(8)), (0, 0), (7, 7)], (0, 7))
NAME, DEVICE = "Zoë <b>", b"device-1234"
# A flag, a chord that opens one square, and then a mine.
CLICKS = [(0, "l", (0, 7)), (600, "r", (0, 0)), (1200, "m", (0, 1)), (2500, "l", (3, 3))]


def events(clicks=CLICKS):
    """Each click is a move, a press and a release, but for the first, which needs no move."""
    for time, button, (x, y) in clicks:
        place = 16 * x + 8, 16 * y + 8
        if time:
            yield time - 200, "mv", place[0] + 2, place[1]
        yield max(0, time - 100), button + "c", *place
        yield time, button + "r", *place


def numbered(code):
    return ["mv", "lc", "lr", "rc", "rr", "mc", "mr"].index(code) + 1


def mines(order, start):
    return bytes(square[axis] + start for square in sorted(BOARD.mines) for axis in order)


def avf(custom=False, clicks=CLICKS):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}
    data = b"\x34abcd" + (b"\6\7\7\0\x0a" if custom else b"\3") + mines((1, 0), 1)
    data += b"[x\x7f\0[0|1.1.2026.12:00:00|B9T3,50]\x09\x09\x09\x09\x09"
    data += b"".join(
        bytes([codes[code], 0, time // 1000 + 1, x, time % 1000 // 10, 0, 0, y])
        for time, code, x, y in events(clicks)
    )
    footer = f"RealTime: 2.5\rSkin: 1\r{NAME}\rMinesweeper Arbiter"
    return data + bytes(8) + b"cs=" + b"\r" * 17 + footer.encode()


def evf(version, mode=0, steps=None):
    data = bytes([version, 8 * (version == 4)]) + bytes(version >= 3)
    data += pack(">BBHBHH", 8, 8, 10, 16, mode, 9)
    bitmap = sum(1 << 63 - 8 * y - x for x, y in BOARD.mines).to_bytes(8)
    if version < 4:
        strings = [b"program", NAME.encode(), *[b"x"] * 5, *[DEVICE] * (version >= 2), b""]
        data += bytes(3) + b"\0".join(strings) + bitmap
        for time, code, x, y in steps or events():
            number = code if isinstance(code, int) else numbered(code)
            data += bytes([number]) + time.to_bytes(3) + pack(">HH", x, y)
        return data + (bytes(33) if version else b"\xff")
    data += bytes(22) + b"program\0converter\0gbk\0" + NAME.encode() + b"\0x\0x\0"
    data += pack(">H", len(DEVICE)) + DEVICE + bitmap + b"\0\1extra\0"
    data += b"\x51\0" + b"\x64\0ab" + b"\xc8\0ab12345678" + b"\xc9\0abnote\0"
    was = (0, 0, 0)
    for time, code, x, y in events():
        data += pack(">BHBBhh", 255, time - was[0], numbered(code), 0, x - was[1], y - was[2])
        was = time, x, y
    return data + b"\0\0\2ab"


def rmv(version, flags=b"", clicks=CLICKS, mode=0):
    left, top = (12, 56) if version == 1 else (0, 0)
    played = b"".join(
        pack(">BIhh", numbered(code), time << 8, x + left, y + top) + b"\x0d\0\0"
        for time, code, x, y in list(events(clicks))[1:]
    )
    played += b"\0abcd" if version == 1 else b"\x1c\1\xf1"
    name = NAME.encode()
    player = b"\0\2" + bytes([len(name)]) + name + bytes([len(DEVICE)]) + DEVICE
    sections = [b"program", player, b"date\x08\x08\0\x0a" + mines((0, 1), 0), flags]
    if version == 1:
        sections = [b"3BV:9#", *sections, bytes([0, 0, mode, 0])]
    else:
        sections += [bytes([0, 0, mode, 0, 0, 0, 16]), b"\0\0"]
    lengths = b"".join(pack(">H", len(section)) for section in sections)
    start = b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6)
    return (
        start
        + lengths
        + pack(">IH", len(played) + 4, 2)
        + b"".join(sections)
        + played
        + b"\x0f\0\0\0ab"
    )


def samples(bits):
    for time, code, x, y in events():
        yield time, bits[code[0]] if code[1] == "c" else 0, x, y


def mvf(year, mode=1):
    size, key, body = 5 if year == 5 else 6, 56766, b""
    for time, buttons, x, y in samples({"r": 1, "m": 2, "l": 4}):
        if year == 5:
            true = buttons | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28
        else:
            true = buttons | y + 32 << 3 | x + 32 << 14 | time << 25
        stored = sum((true >> bit & 1) << at for bit, at in enumerate(bit_order(key, size)))
        body += stored.to_bytes(size, "little")
    start = (b"\x11Minesweeper Clone".ljust(27) + b"%d" % year).ljust(82 if year == 5 else 79)
    start += bytes([mode]) + bytes(13 if year == 5 else 3)
    name = bytes([len(NAME.encode())]) + NAME.encode()
    start += b"\0\x08\x08\0\x0a" + mines((0, 1), 1) + name + pack(">H", key)
    return start + (len(body) // size).to_bytes(3) + body


def old_mvf(checksum):
    data = write(BOARD, "mbf") + b"\0\0"
    for time, buttons, x, y in samples({"l": 1, "m": 2, "r": 4}):
        data += pack(">BBBHHx", time // 1000, time % 1000 // 10, buttons, x, y)
    return data + b"\xff" * 11 + b"\0\2\x32" + NAME.encode().ljust(100) + checksum


def evfs(games, checksum=b"c" * 32, name="game é"):
    cells = (name.encode() + b"\0" + len(game).to_bytes(4) + game + checksum for game in games)
    return b"\0" + len(checksum).to_bytes(2) + b"".join(cells)


def rawvf(board, clicks, header=""):
    """As LlamaSweeper lays it out: a left click on a number is a chord."""
    rows = [
        "".join("0*"[(x, y) in board.mines] for x in range(board.width))
        for y in range(board.height)
    ]
    lines = [header, f"Width: {board.width}", f"Height: {board.height}", "SuperClick: On"]
    lines += ["SquareSize: 64", "Board:", *rows, "Events:"]
    for time, (button, (x, y)) in enumerate(clicks):
        lines += [f"{time}.000 {button}{edge} {x} {y} ({64 * x} {64 * y})" for edge in "cr"]
    return "\n".join(lines)


FILES = {
    "avf": avf(),
    "avf custom": avf(custom=True),
    **{f"evf {version}": evf(version) for version in range(5)},
    **{f"rmv {version}": rmv(version) for version in (1, 2)},
    **{f"mvf 200{year}": mvf(year) for year in (5, 6, 7)},
    "mvf 0.96": old_mvf(b"x" * 22),
    "mvf 0.76": old_mvf(b"1" * 10),
}


def mutated(data, count):
    rng = Random(len(data))
    for _ in range(count):
        at = rng.randrange(len(data))
        added = rng.choice([rng.randbytes(rng.randrange(3)), b"\0", b"\xff", b"\xff\xff"])
        yield data[:at] + added + data[at + rng.choice([0, 1, len(added), len(added), 9999]) :]


def outcome(data):
    try:
        return repr(read(data))
    except FormatError as error:
        return str(error)
