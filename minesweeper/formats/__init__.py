"""Read and write the formats that Minesweeper programs share.

`table.py` lists them. It and the drawing are imported at first use, so the page starts sooner.
"""

from typing import TYPE_CHECKING, Literal, get_args

from ..board import Board
from ..errors import BoardError, FormatError
from ..grid import is_whole
from ..position import Position
from ..puzzle_board import Puzzle
from ..replay import Replay
from ..texts import say
from . import picture, puzzle_link
from .counting import counted
from .source import Problems, Text, decode, quote

if TYPE_CHECKING:
    from .table import Kind

Content = Board | Position | Puzzle | Replay
Format = Literal["grid", "mbf", "hex", "mine", "tatham", "bm", "link", "rawvf", "svg"]

MAX_BYTES = 8 * 1024 * 1024
MAX_PICTURE_BYTES = 64 * 1024 * 1024  # a PNG of a large screen can be well over MAX_BYTES
FORMATS: tuple[Format, ...] = get_args(Format)
_REPLAY_NAMES = {"rmv": "format.rmv", "mvf": "format.mvf", "avf": "format.avf", "evf": "format.evf"}


def read(data: str | bytes, *, mines: int | None = None) -> Content:
    """The board, position or replay in a file's text or bytes. The content tells the format.

    `mines` is the count for a position whose text lacks one.
    """
    return read_file(data, "", mines)


def read_file(data: str | bytes, name: str, mines: int | None = None) -> Content:
    """`read`, with the file's name to help explain a refusal."""
    if not isinstance(data, str | bytes | bytearray):
        raise FormatError(say("read.type", kind=type(data).__name__))
    if mines is not None and not (is_whole(mines) and mines >= 0):
        raise BoardError(say("read.mines", value=repr(mines)))
    is_picture = not isinstance(data, str) and picture.recognises(bytes(data[:12]))
    check_size(len(data), MAX_PICTURE_BYTES if is_picture else MAX_BYTES)
    found = _read_text(data) if isinstance(data, str) else _read_bytes(bytes(data), name)
    return counted(found, mines) if isinstance(found, Position) else found


def _read_bytes(data: bytes, name: str) -> Content:
    from . import mbf
    from .table import BINARY

    for recognises, reader in BINARY:
        if recognises(data):
            return reader(data)
    if (text := decode(data)) is not None:
        return _read_text(text)
    if title := _REPLAY_NAMES.get(ending_of(name)):
        raise Problems(title).at(None, "binary.damaged")
    return mbf.read(data)  # it has no signature, and will say what is wrong


def _read_text(text: str) -> Content:
    from .table import TEXT

    if not (lines := Text(text)):
        raise FormatError(say("read.empty"))
    if lines[0].text.startswith("<svg"):  # its text alternative could pass for a posted grid
        raise FormatError(say("read.svg"))
    for recognises, reader in TEXT:
        if recognises(lines):
            return reader(lines)
    raise FormatError(say("read.unknown", line=lines[0].number, start=quote(lines[0].text)))


def check_size(length: int, most: int = MAX_BYTES) -> None:
    if length > most:
        raise FormatError(say("read.too-big", megabytes=most >> 20))


def write(document: Content, format: str) -> str | bytes:
    """The document in one of `FORMATS`: bytes for "mbf", and text for the others."""
    if format not in FORMATS:
        raise FormatError(say("write.format", formats=", ".join(FORMATS), name=repr(format)))
    if format == "svg" and isinstance(document, Content):
        from ..drawing import draw

        return draw(document)
    if isinstance(document, Puzzle) and format == "link":
        return puzzle_link.write(document)
    if isinstance(document, Puzzle) or (isinstance(document, Position) and not document.is_plain):
        raise FormatError(say("write.puzzle"))
    if not isinstance(document, Board | Position | Replay):
        raise FormatError(say("write.kind", kind=type(document).__name__))
    if isinstance(document, Position) and document.mine_count is None and format != "link":
        raise FormatError(say("write.uncounted"))
    kind = kind_of(format)
    if isinstance(document, Replay) and kind.write_replay:
        return kind.write_replay(document)
    if isinstance(document, Position) and kind.write_position:
        return kind.write_position(document)
    if not kind.write_board:
        raise FormatError(say("write.needs-moves"))
    if isinstance(document, Position):
        raise FormatError(say("write.needs-mines", format=format))
    return kind.write_board(document.board if isinstance(document, Replay) else document)


def kind_of(format: str) -> "Kind":
    from .table import KINDS

    return KINDS[format]


def ending_of(file_name: str) -> str:
    return file_name.lower().rpartition(".")[2] if "." in file_name else ""
