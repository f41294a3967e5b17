"""What each subcommand does."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..board import Board
from ..dealing.deal import deal
from ..errors import BoardError, FormatError
from ..formats import FORMATS, Content, kind_named_by, kind_of, write
from ..levels import LEVELS, Size
from ..site import command as site
from ..site.paths import user_cache
from . import output, terminal
from .files import read_named
from .output import STANDARD


def serve(options: Namespace) -> None:
    site.run(options, user_cache() / "site", user_cache(), terminal.steps)


def build(options: Namespace) -> None:
    site.run(options, Path("dist"), user_cache(), terminal.steps)


def deal_boards(options: Namespace) -> None:
    to_file = options.output != STANDARD
    named = kind_named_by(options.output)
    format = options.to or (named.name if named and named.name in FORMATS else "grid")
    to_folder = to_file and _names_a_folder(options.output)
    if kind_of(format).is_binary and options.count > 1 and not to_file:
        raise FormatError("An MBF file holds one board. Give -o PATH to get a file for each.")
    to_screen = not to_file and sys.stdout.isatty()
    # Through a pipe or a device, the boards may be printed just where the bar would be.
    hidden = not to_screen and output.is_pipe_or_device(options.output)
    dealt = _dealt(options)
    with terminal.tracked(dealt, options.count, hidden=hidden, shared=to_screen) as boards:
        if to_folder or (kind_of(format).is_binary and options.count > 1):
            path = Path(options.output)
            _write_numbered(boards, format, path, options.count, to_folder=to_folder)
        elif to_screen and not options.to:
            for board in boards:
                terminal.show_board(board)
        else:
            _write(boards, format, options.output)


def convert(options: Namespace) -> None:
    if output.is_same_file(options.file, options.output):
        raise FormatError("The output is the same file as the input. Give -o another path.")
    _write([read_named(options.file, options.mines)], options.to, options.output)


def _names_a_folder(name: str) -> bool:
    return name.endswith(("/", os.sep)) or os.path.isdir(name)  # noqa: PTH112


def chosen_size(options: Namespace) -> Size:
    if (options.size is None) != (options.mines is None):
        raise BoardError("--size and --mines go together, in place of --level.")
    if options.size:
        return Size(options.size[0], options.size[1], options.mines)
    return LEVELS[options.level or "medium"]


def _dealt(options: Namespace) -> Iterator[Board]:
    size = chosen_size(options)
    for number in range(options.count):
        seed = None if options.seed is None else options.seed + number
        yield deal(
            *size, options.first, no_guess=not options.random, logic=options.logic, seed=seed
        )


def _write_numbered(
    boards: Iterator[Board], format: str, path: Path, count: int, *, to_folder: bool
) -> None:
    pattern = path / f"board.{kind_of(format).endings[0]}" if to_folder else path
    for number, board in enumerate(boards, 1):
        data = _as_bytes(board, format)
        pattern.parent.mkdir(parents=True, exist_ok=True)
        numbered = pattern.with_stem(f"{pattern.stem}-{number:0{len(str(count))}}")
        output.send([data], str(numbered))


def _as_bytes(document: Content, format: str) -> bytes:
    written = write(document, format)
    return written.encode() if isinstance(written, str) else written


def _write(documents: Iterable[Content], format: str, name: str) -> None:
    if kind_of(format).is_binary and name == STANDARD and sys.stdout.isatty():
        raise FormatError("MBF is binary. Give -o PATH, pipe it, or use --to hex.")
    gap = kind_of(format).gap.encode()
    chunks = (
        (gap if place else b"") + _as_bytes(document, format)
        for place, document in enumerate(documents)
    )
    output.send(chunks, name)
