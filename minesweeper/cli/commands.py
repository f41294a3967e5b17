"""What each subcommand does."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ..board import Board
from ..dealing.deal import deal
from ..errors import BoardError, FormatError
from ..formats import FORMATS, MAX_BYTES, Document, read_file, write
from ..formats.plain_grid import BOARD_GAP
from ..levels import LEVELS, Size
from ..site import command as site
from ..site.paths import user_cache
from . import terminal
from .report import report


def serve(options: Namespace) -> None:
    site.run(options, user_cache() / "site", user_cache(), terminal.steps)


def build(options: Namespace) -> None:
    site.run(options, Path("dist"), user_cache(), terminal.steps)


def deal_boards(options: Namespace) -> None:
    to_file = options.output not in (None, "-")
    ending = Path(options.output).suffix[1:].lower() if to_file else ""
    format = options.to or (ending if ending in FORMATS else "mbf" if ending == "abf" else "grid")
    to_folder = to_file and (options.output.endswith("/") or os.path.isdir(options.output))  # noqa: PTH112
    if format == "mbf" and options.count > 1 and not to_file:
        raise FormatError("An MBF file holds one board. Give -o PATH to get a file for each.")
    boards = _dealt(options)
    if to_folder or (format == "mbf" and options.count > 1):
        _write_numbered(boards, format, Path(options.output), options.count, to_folder=to_folder)
    elif not to_file and not options.to and sys.stdout.isatty():
        for board in list(boards):
            terminal.show_board(board)
    else:
        gap = {"grid": BOARD_GAP, "mine": "\n"}.get(format, "").encode()
        _emit(gap.join(_as_bytes(board, format) for board in boards), options.output, format)


def analyze(options: Namespace) -> None:
    document = _read(options.file)
    facts = report(document)
    if options.json:
        print(json.dumps(facts))
    else:
        terminal.show_report(document, facts)


def convert(options: Namespace) -> None:
    _emit(_as_bytes(_read(options.file), options.to), options.output, options.to)


def _dealt(options: Namespace) -> Iterator[Board]:
    if (options.size is None) != (options.mines is None):
        raise BoardError("--size and --mines go together, in place of --level.")
    if options.size:
        size = Size(options.size[0], options.size[1], options.mines)
    else:
        size = LEVELS[options.level or "medium"]
    for number in terminal.counting(options.count, "Dealing"):
        seed = None if options.seed is None else options.seed + number
        yield deal(
            *size, options.first, no_guess=not options.random, logic=options.logic, seed=seed
        )


def _write_numbered(
    boards: Iterator[Board], format: str, path: Path, count: int, *, to_folder: bool
) -> None:
    ending = f".{format}" if format in ("mbf", "mine") else ".txt"
    pattern = path / f"board{ending}" if to_folder else path
    for number, board in enumerate(boards, 1):
        data = _as_bytes(board, format)
        pattern.parent.mkdir(parents=True, exist_ok=True)
        pattern.with_stem(f"{pattern.stem}-{number:0{len(str(count))}}").write_bytes(data)


def _read(name: str) -> Document:
    # One byte past the limit is enough to refuse a file, however large it is.
    if name == "-":
        return read_file(sys.stdin.buffer.read(MAX_BYTES + 1), "")
    with Path(name).open("rb") as file:
        return read_file(file.read(MAX_BYTES + 1), name)


def _as_bytes(document: Document, format: str) -> bytes:
    written = write(document, format)
    return written.encode() if isinstance(written, str) else written


def _emit(data: bytes, output: str | None, format: str) -> None:
    if output not in (None, "-"):
        # Path would drop a trailing slash, and write a file where a folder was meant.
        with open(str(output), "wb") as file:  # noqa: PTH123
            file.write(data)
    elif format == "mbf" and sys.stdout.isatty():
        raise FormatError("MBF is binary. Give -o PATH, pipe it, or use --to hex.")
    else:
        sys.stdout.buffer.write(data)
