"""Text as people save and paste it, turned into clean lines that remember their numbers."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

from ..errors import FormatError
from ..grid import MAX_SIDE, Grid, grid_of
from ..texts import Value, say

MAX_LINES = 600_000  # more than a replay of the largest size has

_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """Lines as two plain lists. Most of a large text is only sifted, and never needs a `Line`."""

    def __init__(self, numbers: list[int], texts: list[str]) -> None:
        self.numbers, self.texts = numbers, texts

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[Line]:
        return map(Line, self.numbers, self.texts)

    def __getitem__(self, place: int) -> Line:
        return Line(self.numbers[place], self.texts[place])

    def part(self, start: int, stop: int | None = None) -> "Lines":
        return Lines(self.numbers[start:stop], self.texts[start:stop])

    def after(self, line: Line) -> "Lines":
        return self.part(self.numbers.index(line.number) + 1)

    def where(self, test: Callable[[str], object]) -> "Lines":
        places = list(compress(count(), map(test, self.texts)))
        if len(places) == len(self):
            return self
        return Lines([self.numbers[at] for at in places], [self.texts[at] for at in places])

    @cached_property
    def lowered(self) -> str:
        """All the text in lower case. One search of it is far quicker than one for each line."""
        return "\n".join(self.texts).lower()

    def mention(self, *words: str) -> bool:
        return any(word in self.lowered for word in words)

    def matching(self, pattern: re.Pattern[str], *, if_any: tuple[str, ...]) -> "Lines":
        """The lines that have the pattern, which must ignore case and need one of these words."""
        if not self.mention(*if_any) or not pattern.search(self.lowered):
            return Lines([], [])
        return self.where(pattern.search)

    def squeezed(self) -> "Lines":
        """The same lines without any spaces."""
        return Lines(self.numbers, list(map("".join, map(str.split, self.texts))))


def decode(data: bytes) -> str | None:
    """The text in these bytes, or None if they are not text."""
    head = data[:64]
    try:
        # The functions in codecs, unlike bytes.decode, need no module that the browser lacks.
        if head.startswith(codecs.BOM_UTF16_LE) or (head[1:2] == b"\0" and head[3:4] == b"\0"):
            text = codecs.utf_16_le_decode(data, "strict", True)[0]
        elif head.startswith(codecs.BOM_UTF16_BE) or (head[:1] == b"\0" and head[2:3] == b"\0"):
            text = codecs.utf_16_be_decode(data, "strict", True)[0]
        else:
            text = data.decode()
    except UnicodeDecodeError:
        text = data.decode("latin-1")  # names and titles come in any code page, and do not matter
    return None if _CONTROL.search(text) else text


def clean_lines(text: str) -> Lines:
    """The lines that are not blank, without the space around them."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise FormatError(say("read.too-many-lines", most=f"{MAX_LINES:,}"))
    for character in _INVISIBLE:
        text = text.replace(character, "")
    texts = list(map(str.strip, text.replace("\r\n", "\n").replace("\r", "\n").split("\n")))
    return Lines(list(compress(count(1), texts)), list(filter(None, texts)))


def squeeze(text: str) -> str:
    return "".join(text.split())


def quote(text: str) -> str:
    """A short, printable excerpt of the input, for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


class Problems(NamedTuple):
    """Makes the errors of one format, each naming the format, the line and the cause."""

    name: str  # the key of the format's name

    def at(self, line: Line | None, key: str, /, **values: Value) -> FormatError:
        name, problem = say(self.name), say(key, **values)
        if line:
            return FormatError(say("read.at-line", format=name, line=line.number, problem=problem))
        return FormatError(say("read.in-format", format=name, problem=problem))

    def grid(self, line: Line | None, width: int, height: int) -> Grid:
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise self.at(line, "read.size", width=width, height=height, most=MAX_SIDE)
        return grid_of(width, height)

    def only_match(
        self, lines: Iterable[Line], pattern: re.Pattern[str]
    ) -> tuple[Line, re.Match[str]] | None:
        """The one place that has the pattern, if any has."""
        found = None
        for line in lines:
            for match in pattern.finditer(line.text):
                if found:
                    raise self.at(line, "read.second-board")
                found = line, match
        return found

    def rows(self, lines: Lines, grid: Grid, alphabet: str) -> list[str]:
        """The first lines as rows of the grid, in upper case."""
        rows = []
        for line in lines.part(0, grid.height):
            row = squeeze(line.text)
            if len(row) != grid.width:
                raise self.at(line, "read.row-length", found=len(row), width=grid.width)
            for column, character in enumerate(row, 1):
                if not character.isascii() or character.upper() not in alphabet:
                    raise self.at(line, "read.character", character=quote(character), column=column)
            rows.append(row.upper())
        if len(rows) < grid.height:
            last = lines[-1] if lines else None
            raise self.at(last, "read.row-count", found=len(rows), height=grid.height)
        for line in lines.part(grid.height, grid.height + 1):
            extra = squeeze(line.text).upper()
            if len(extra) == grid.width and set(extra) <= set(alphabet):
                raise self.at(line, "read.extra-row", height=grid.height)
        return rows
