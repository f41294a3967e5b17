"""Read and write the formats that Minesweeper programs share, one module for each."""

from collections.abc import Callable
from typing import Literal

from ..board import Board
from ..errors import FormatError
from ..position import Position
from ..replay import Replay
from ..texts import say
from . import binary_replays, bm, link, mbf, mine, plain_grid, rawvf, tatham
from .source import Lines, clean_lines, decode, quote

Document = Board | Position | Replay
Format = Literal["grid", "mbf", "hex", "mine", "tatham", "bm", "link", "rawvf"]

MAX_BYTES = 8 * 1024 * 1024

# Each gives None for text that is not its own. The most distinctive formats go first.
_READERS: list[Callable[[Lines], Document | None]] = [
    rawvf.read,
    link.read,
    mine.read,
    bm.read,
    tatham.read,
    plain_grid.read,
    mbf.read_hex,
]
_BOARD_WRITERS: dict[Format, Callable[[Board], str | bytes]] = {
    "grid": plain_grid.write,
    "mbf": mbf.write,
    "hex": mbf.write_hex,
    "mine": mine.write_board,
    "tatham": tatham.write,
    "bm": bm.write,
    "link": link.write,
}
FORMATS: tuple[Format, ...] = (*_BOARD_WRITERS, "rawvf")


def read(data: str | bytes) -> Document:
    """The board, position or replay in a file's text or bytes. The content tells the format."""
    if not isinstance(data, str | bytes | bytearray):
        raise FormatError(say("read.type", kind=type(data).__name__))
    check_size(len(data))
    if not isinstance(data, str):
        try:
            return mbf.read(data)
        except FormatError as as_mbf:
            text = decode(data)
            if text is None or data.startswith(b"*rmv"):
                name = binary_replays.name_of(data)
                raise (_refusal(name) if name else as_mbf) from None
            data = text
    if not (lines := clean_lines(data)):
        raise FormatError(say("read.empty"))
    for reader in _READERS:
        if (document := reader(lines)) is not None:
            return document
    raise FormatError(say("read.unknown", line=lines[0].number, start=quote(lines[0].text)))


def read_file(data: str | bytes, name: str) -> Document:
    """`read`, with the file's name to help explain a refusal."""
    try:
        return read(data)
    except FormatError:
        if replay_format := binary_replays.name_from_ending(name):
            raise _refusal(replay_format) from None
        raise


def check_size(length: int) -> None:
    if length > MAX_BYTES:
        raise FormatError(say("read.too-big", megabytes=MAX_BYTES >> 20))


def write(document: Document, format: str) -> str | bytes:
    """The document in one of `FORMATS`: bytes for "mbf", and text for the others."""
    if format not in FORMATS:
        raise FormatError(say("write.format", formats=", ".join(FORMATS), name=repr(format)))
    if not isinstance(document, Board | Position | Replay):
        raise FormatError(say("write.kind", kind=type(document).__name__))
    if format == "rawvf":
        if not isinstance(document, Replay):
            raise FormatError(say("write.needs-moves"))
        return rawvf.write(document)
    if isinstance(document, Position):
        if format != "mine":
            raise FormatError(say("write.needs-mines", format=format))
        return mine.write_position(document)
    return _BOARD_WRITERS[format](document.board if isinstance(document, Replay) else document)


def _refusal(name: str) -> FormatError:
    return FormatError(say("read.binary-replay", name=name))
