"""Split a large file into what a first game needs, and the rest.

Each part is as long as the whole, with zeros in place of the other, which cost next to nothing once
packed. So nothing moves, and the browser joins the two with a bitwise or. In wasm, a zero is a
trap. In a zip, it spoils the one member, and `stand_ins.py` has Python stop at that.
"""

from collections.abc import Collection, Iterable, Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

from .tools import digest
from .trim import code_of, function_bodies

HOT_FUNCTIONS = Path(__file__).with_name("hot-functions.txt")  # by tests/hot_functions.py


def split_wasm(wasm: bytes) -> tuple[bytes, bytes]:
    made_for, *numbers = HOT_FUNCTIONS.read_text(encoding="ascii").split()
    hot = set(map(int, numbers))
    bodies = function_bodies(wasm) if made_for == digest(code_of(wasm)) else []
    # A body keeps its last byte, which ends it.
    return _split(wasm, ((a, b - 1) for number, (a, b) in enumerate(bodies) if number not in hot))


def split_zip(archive: bytes, needed: Collection[str]) -> tuple[bytes, bytes]:
    return _split(archive, ((a, b) for name, a, b in _members(archive) if name not in needed))


def _members(archive: bytes) -> Iterator[tuple[str, int, int]]:
    with ZipFile(BytesIO(archive)) as opened:
        starts = [member.header_offset for member in opened.infolist()] + [opened.start_dir]
        for name, (start, end) in zip(opened.namelist(), pairwise(starts), strict=True):
            yield name, start, end


def _split(whole: bytes, late: Iterable[tuple[int, int]]) -> tuple[bytes, bytes]:
    first, rest = bytearray(whole), bytearray(len(whole))
    for start, end in late:
        first[start:end], rest[start:end] = bytes(end - start), whole[start:end]
    return bytes(first), bytes(rest)
