"""The `analyze` command: a report on one file, or a line for each of many."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ..errors import FormatError, MinesweeperError
from ..formats.source import visible
from . import terminal
from .files import read_named
from .output import STANDARD
from .report import Facts, as_json, report

# Each heading, with the fact under it and how to write that.
_COLUMNS = {
    "mines": ("mines", "{}"),
    "result": ("result", "{}"),
    "time": ("time", "{:.3f}"),
    "3BV": ("bbbv", "{}"),
    "3BV/s": ("bbbv_per_second", "{:.2f}"),
    "clicks": ("clicks", "{}"),
    "eff": ("efficiency", "{:.0%}"),
    "ZiNi": ("zini", "{}"),
    "mode": ("mode", "{}"),
}


def analyze(options: Namespace) -> None:
    names: list[str] = options.files
    if len(names) > 1 or _is_folder(names[0]):
        _analyze_many(options)
        return
    document = read_named(names[0], options.mines)
    facts = report(document)
    if options.json:
        print(as_json(facts))
    else:
        terminal.show_report(document, facts)


def _analyze_many(options: Namespace) -> None:
    """A bad file gets a line on standard error, and the rest are still read."""
    if not (names := list(_files_in(options.files))):
        raise FormatError("There are no files to analyze there.")
    rows, failed = [], False
    for name in names:
        try:
            facts = {"file": name} | report(read_named(name, options.mines))
        except (MinesweeperError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(visible(f"minesweeper: {name}: {cause}"), file=sys.stderr)
            failed = True
            continue
        if options.json:
            print(as_json(facts), flush=True)
        else:
            rows.append(_row(facts))
    if rows:
        terminal.show_table(["file", "kind", "size", *_COLUMNS, "player"], rows)
    if failed:
        raise SystemExit(2)


def _is_folder(name: str) -> bool:
    return name not in (STANDARD, "") and Path(name).is_dir()


def _files_in(names: list[str]) -> Iterator[str]:
    """A folder stands for all the files below it, but for hidden ones."""
    for name in names:
        if not _is_folder(name):
            yield name
            continue
        for path in sorted(Path(name).rglob("*")):
            is_hidden = any(part.startswith(".") for part in path.relative_to(name).parts)
            if path.is_file() and not is_hidden:
                yield str(path)


def _row(facts: Facts) -> list[str]:
    figures = [
        "-" if facts.get(name) is None else form.format(facts[name])
        for name, form in _COLUMNS.values()
    ]
    size = "{width}x{height}".format_map(facts)
    return [visible(facts["file"]), facts["kind"], size, *figures, facts.get("player", "")]
