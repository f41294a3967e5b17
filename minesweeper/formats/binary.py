"""Reading a binary replay field by field, with every length checked before it is used."""

from collections.abc import Iterator
from struct import Struct, unpack
from typing import NamedTuple

from ..errors import FormatError
from ..grid import Square
from ..replay import Mode
from .mouse import BATCH
from .source import Problems

# EVF and RMV number their mouse events and their modes alike.
CODES = {1: "mv", 2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr"}
_MODES: dict[int, Mode] = {1: "upk", 2: "cheat"}
_LAST_ORDINARY_MODE = 10


class Table(NamedTuple):
    """Records of one size. Slices take a field from all of them at once."""

    data: bytes
    size: int
    codes: list[str]

    def column(self, *places: int) -> tuple[int, ...]:
        """The number that the bytes at these places in each record make, high byte first."""
        wide = bytearray(4 * len(self.codes))
        for to, place in enumerate(places, 4 - len(places)):
            wide[to::4] = self.data[place :: self.size]
        return unpack(f">{len(self.codes)}I", wide)


class Fields:
    """A place in some bytes, which moves on as they are read. Numbers have the high byte first."""

    def __init__(self, data: bytes, problems: Problems, at: int = 0) -> None:
        self.data, self.problems, self.at = data, problems, at

    def take(self, length: int) -> bytes:
        start, self.at = self.at, self.at + length
        if self.at > len(self.data):
            raise self.cut()
        return self.data[start : self.at]

    def number(self, length: int = 1) -> int:
        return int.from_bytes(self.take(length))

    def unpack(self, layout: Struct) -> tuple[int, ...]:
        start, self.at = self.at, self.at + layout.size
        if self.at > len(self.data):
            raise self.cut()
        return layout.unpack_from(self.data, start)

    def tables(self, count: int, size: int, codes: dict[int, str]) -> Iterator["Table"]:
        """So many events of this size, a batch at a time. Each starts with one of the codes."""
        for done in range(0, count, BATCH):
            data = self.take(size * min(BATCH, count - done))
            if unknown := set(data[::size]) - codes.keys():
                raise self.unknown_event(min(unknown))
            yield Table(data, size, list(map(codes.__getitem__, data[::size])))

    def until(self, mark: bytes) -> bytes:
        """What comes before the next such mark, which is passed too."""
        if (end := self.data.find(mark, self.at)) < 0:
            raise self.cut()
        return self.take(end - self.at + len(mark))[: -len(mark)]

    def pairs(self, count: int) -> Iterator[Square]:
        both = self.take(2 * count)
        return zip(both[::2], both[1::2], strict=True)

    def mode(self, number: int) -> Mode | None:
        if number > _LAST_ORDINARY_MODE:
            raise self.problems.at(None, "binary.mode", mode=number)
        return _MODES.get(number)

    def cut(self) -> FormatError:
        return self.problems.at(None, "binary.cut")

    def damaged(self) -> FormatError:
        return self.problems.at(None, "binary.damaged")

    def unknown_event(self, code: int) -> FormatError:
        return self.problems.at(None, "binary.event", code=code)
