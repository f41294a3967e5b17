"""Every format: how to recognise and read it, and how to write it."""

from collections.abc import Callable
from typing import NamedTuple

from ..board import Board
from ..position import Position
from ..puzzle_board import Puzzle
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
    picture,
    posted,
    puzzle_link,
    rawvf,
    rmv,
    tatham,
)  # fmt: skip
from .posted.cells import BOARD_GAP
from .source import Text

Reading = Board | Position | Puzzle | Replay

# The first to recognise the input reads it, so the most distinctive go first.
BINARY: list[tuple[Callable[[bytes], bool], Callable[[bytes], Reading]]] = [
    (picture.recognises, picture.read),
    (mbf.recognises, mbf.read),
    (rmv.recognises, rmv.read),
    (mvf.recognises, mvf.read),
    (avf.recognises, avf.read),
    (evf.recognises, evf.read),
]
TEXT: list[tuple[Callable[[Text], object], Callable[[Text], Reading]]] = [
    (metasweeper.recognises, metasweeper.read),
    (tatham.recognises_save, tatham.read_save),
    (rawvf.recognises, rawvf.read),
    (link.recognises, link.read),
    (puzzle_link.recognises, puzzle_link.read),
    (mine.recognises, mine.read),
    (jsminesweeper.lines_with_query, jsminesweeper.read),
    (bm.lines_with_size, bm.read),
    (tatham.recognises, tatham.read),
    (metasweeper.recognises_array, metasweeper.read_array),
    (posted.recognises, posted.read),
    (mbf.recognises_hex, mbf.read_hex),
]


class Kind(NamedTuple):
    """A format that can be written."""

    endings: tuple[str, ...]  # the first is the one to write
    write_board: Callable[[Board], str | bytes] | None = None
    write_position: Callable[[Position], str] | None = None
    write_replay: Callable[[Replay], str] | None = None
    gap: str = ""  # between two in one stream


KINDS = {
    "grid": Kind(("txt",), posted.write, gap=BOARD_GAP),
    "mbf": Kind(("mbf", "abf"), mbf.write),
    "hex": Kind(("txt",), mbf.write_hex),
    "mine": Kind(("mine",), mine.write_board, mine.write_position, gap="\n"),
    "tatham": Kind(("txt",), tatham.write),
    "bm": Kind(("txt",), bm.write),
    "link": Kind(("txt",), link.write, link.write_position),
    "rawvf": Kind(("rawvf",), write_replay=rawvf.write),
    "svg": Kind(("svg",)),  # a picture of anything, which `write` asks the drawing for
}
