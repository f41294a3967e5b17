"""Read the file that a command names."""

import sys

from ..disk import bytes_at
from ..formats import MAX_PICTURE_BYTES, Content, read_file
from .output import STANDARD


def read_named(name: str, mines: int | None) -> Content:
    data = sys.stdin.buffer.read(MAX_PICTURE_BYTES + 1) if name == STANDARD else bytes_at(name)
    return read_file(data, name, mines)
