"""Read a file by its path. This does not go to the browser."""

import os
from pathlib import Path

from .formats import MAX_PICTURE_BYTES


def bytes_at(path: str | os.PathLike[str]) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)  # enough to refuse a file, however large it is
