"""What each subcommand does."""

import os
import sys
from argparse import Namespace
from collections.abc import Generator, Iterable
from contextlib import closing
from pathlib import Path

from ..board import Board
from ..errors import BoardError, FormatError
from ..formats import FORMATS, Content, ending_of, kind_of, write
from ..levels import LEVELS, Size
from ..library import deal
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
    ending = ending_of(options.output)
    named = (name for name in FORMATS if ending in (name, *kind_of(name).endings))
    format = options.to or next(named, "grid")
    to_folder = to_file and _names_a_folder(options.output)
    needs_several_files = format in ("mbf", "svg") and options.count > 1
    if needs_several_files and not to_file:
        raise FormatError(
            f"An {format.upper()} file holds one board. Give -o PATH to get a file for each."
        )
    to_screen = not to_file and sys.stdout.isatty()
    boards = _dealt(options)
    # Through a pipe or a device, the boards may be printed just where the bar would be.
    if to_screen or not output.is_pipe_or_device(options.output):
        boards = terminal.tracked("Dealing", boards, options.count, shared=to_screen)
    with closing(boards):
        if to_folder or needs_several_files:
            pattern = Path(options.output)
            if to_folder:
                pattern /= f"board.{kind_of(format).endings[0]}"
            _write_numbered(boards, format, pattern, options.count)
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


def _dealt(options: Namespace) -> Generator[Board, None, None]:
    size = chosen_size(options)
    for number in range(options.count):
        seed = None if options.seed is None else options.seed + number
        how = {"no_guess": not options.random, "logic": options.logic, "seed": seed}
        how |= {"level": options.level} if options.level else size._asdict()
        yield deal(first=options.first, **how)


def _write_numbered(boards: Iterable[Board], format: str, pattern: Path, count: int) -> None:
    for number, board in enumerate(boards, 1):
        data = _as_bytes(board, format)
        pattern.parent.mkdir(parents=True, exist_ok=True)
        numbered = pattern.with_stem(f"{pattern.stem}-{number:0{len(str(count))}}")
        output.send([data], str(numbered))


def _as_bytes(document: Content, format: str) -> bytes:
    written = write(document, format)
    return written.encode() if isinstance(written, str) else written


def _write(documents: Iterable[Content], format: str, name: str) -> None:
    if format == "mbf" and name == STANDARD and sys.stdout.isatty():
        raise FormatError("MBF is binary. Give -o PATH, pipe it, or use --to hex.")
    gap = kind_of(format).gap.encode()
    chunks = (
        (gap if place else b"") + _as_bytes(document, format)
        for place, document in enumerate(documents)
    )
    output.send(chunks, name)
