"""Read the file that a command names."""

import sys
from pathlib import Path

from ..errors import FormatError
from ..formats import MAX_BYTES, Content, read_file
from ..formats.counting import MissingCountError
from .output import STANDARD


def read_named(name: str, mines: int | None) -> Content:
    # One byte past the limit is enough to refuse a file, however large it is.
    if name != STANDARD:
        with Path(name).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    else:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        return read_file(data, name, mines)
    except MissingCountError as error:
        raise FormatError(f"{error} Use --mines N.") from None
