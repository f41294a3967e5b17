"""Read the file that a command names."""

import sys
from pathlib import Path

from ..formats import MAX_PICTURE_BYTES, Content, read_file
from .output import STANDARD


def read_named(name: str, mines: int | None) -> Content:
    # One byte past the limit is enough to refuse a file, however large it is.
    if name != STANDARD:
        with Path(name).open("rb") as file:
            data = file.read(MAX_PICTURE_BYTES + 1)
    else:
        data = sys.stdin.buffer.read(MAX_PICTURE_BYTES + 1)
    return read_file(data, name, mines)
