"""Every format: its name and endings, how to recognise it, and its reader and writers."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ..board import Board
from ..position import Position
from ..replay import Replay
from . import (
    avf,
    bm,
    evf,
    jsminesweeper,
    link,
    mbf,
    metasweeper,
    mine,
    mvf,
    plain_grid,
    rawvf,
    rmv,
    tatham,
)  # fmt: skip
from .counting import Uncounted
from .grid_rows import BOARD_GAP
from .source import Text

Source = TypeVar("Source", bytes, Text)


class Kind(NamedTuple, Generic[Source]):
    name: str
    title: str  # the key of its name in the catalogue
    endings: tuple[str, ...]  # the first is the one to write
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Board | Position | Replay | Uncounted]
    write_board: Callable[[Board], str | bytes] | None = None
    write_position: Callable[[Position], str] | None = None
    write_replay: Callable[[Replay], str] | None = None
    gap: str = ""  # between two in one stream

    @property
    def is_binary(self) -> bool:
        return any(kind.name == self.name for kind in BINARY)


MBF = Kind("mbf", "format.mbf", ("mbf", "abf"), mbf.recognises, mbf.read, mbf.write)

# The first kind to recognise the input reads it, so the most distinctive go first.
BINARY: list[Kind[bytes]] = [
    MBF,
    Kind("rmv", "format.rmv", ("rmv",), rmv.recognises, rmv.read),
    Kind("mvf", "format.mvf", ("mvf",), mvf.recognises, mvf.read),
    Kind("avf", "format.avf", ("avf",), avf.recognises, avf.read),
    Kind("evf", "format.evf", ("evf",), evf.recognises, evf.read),
]
TEXT: list[Kind[Text]] = [
    Kind("board", "format.board", ("board",), metasweeper.recognises, metasweeper.read),
    Kind("sav", "format.tatham-save", ("sav",), tatham.recognises_save, tatham.read_save),
    Kind(
        "rawvf", "format.rawvf", ("rawvf",), rawvf.recognises, rawvf.read, write_replay=rawvf.write
    ),
    Kind(
        "link", "format.link", ("txt",), link.recognises, link.read, link.write, link.write_position
    ),
    Kind(
        "mine",
        "format.mine",
        ("mine",),
        mine.recognises,
        mine.read,
        mine.write_board,
        mine.write_position,
        gap="\n",
    ),
    Kind("analysis", "format.analysis", ("txt",), jsminesweeper.recognises, jsminesweeper.read),
    Kind("bm", "format.bm", ("txt",), bm.recognises, bm.read, bm.write),
    Kind("tatham", "format.tatham", ("txt",), tatham.recognises, tatham.read, tatham.write),
    Kind("array", "format.array", ("json",), metasweeper.recognises_array, metasweeper.read_array),
    Kind(
        "grid",
        "format.grid",
        ("txt",),
        plain_grid.recognises,
        plain_grid.read,
        plain_grid.write,
        gap=BOARD_GAP,
    ),
    Kind("hex", "format.hex", ("txt",), mbf.recognises_hex, mbf.read_hex, mbf.write_hex),
]
KINDS: dict[str, Kind[bytes] | Kind[Text]] = {kind.name: kind for kind in BINARY}
KINDS |= {kind.name: kind for kind in TEXT}
