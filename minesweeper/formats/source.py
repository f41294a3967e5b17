"""Text as people save and paste it, turned into clean lines that remember their numbers."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

from ..board import Board
from ..errors import FormatError
from ..grid import MAX_SIDE, Grid, Square, grid_of
from ..texts import Figure, Value, say, square_at

MAX_LINES = 600_000  # more than a replay of the largest size has

_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# The marks of a quoted reply, and of a code fence or code span.
_WRAPPING = re.compile(r"^(?:[ \t]*+>)++ ?|^[ \t]*+`++|`++[ \t]*+$", re.MULTILINE)
# Of these, `repr` keeps the printable ones. It would escape the spaces that are left out here.
_UNCOMMON = re.compile(r"[^ -~\xa0\u202f\u3000]")
_FENCE_IN_QUOTE = re.compile(r"^`++", re.MULTILINE)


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


class Text(Lines):
    """A whole text. Its lines are those that are not blank, without the space around them."""

    def __init__(self, text: str) -> None:
        if max(text.count("\n"), text.count("\r")) > MAX_LINES:
            raise FormatError(say("read.too-many-lines", most=Figure("whole", f"{MAX_LINES:,}")))
        for character in _INVISIBLE:
            text = text.replace(character, "")
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if ">" in text or "`" in text:
            text = _FENCE_IN_QUOTE.sub("", _WRAPPING.sub("", text))
        self.whole = text  # for a grid in which a space may be a square
        texts = list(map(str.strip, text.split("\n")))
        super().__init__(list(compress(count(1), texts)), list(filter(None, texts)))


def decode(data: bytes) -> str | None:
    """The text in these bytes, or None if they are not text."""
    text = data.decode(json.detect_encoding(data), "replace")
    return None if _CONTROL.search(text) else text


def printable(text: str) -> str:
    """Without what could move a terminal's cursor, break a line or turn the words around it."""
    spaced = re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", " ".join(text.split()))
    return "".join(filter(str.isprintable, spaced))


def visible(text: str) -> str:
    """The text as it is, but with an escape such as \\x1b for each unprintable character."""
    return _UNCOMMON.sub(lambda found: repr(found[0])[1:-1], text)


def squeeze(text: str) -> str:
    return "".join(text.split())


def has_words(text: str) -> bool:
    """A row has few kinds of letter, even in signs that we do not know."""
    return sum(map(str.isalpha, set(text))) > 2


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

    def board(self, line: Line | None, width: int, height: int, mines: Iterable[Square]) -> Board:
        """From a list of mines, each of which must be on the board and listed once."""
        self.grid(line, width, height)
        seen = set()
        for x, y in mines:
            if not (0 <= x < width and 0 <= y < height):
                raise self.at(
                    line, "mbf.outside", square=square_at(x, y), width=width, height=height
                )
            if (x, y) in seen:
                raise self.at(line, "mbf.repeated", square=square_at(x, y))
            seen.add((x, y))
        return Board(width, height, seen)

    def check_numbers(self, board: Board, rows: Iterable[Line]) -> None:
        """Each digit in a whole board's rows must be the count of the mines around it."""
        for line, indices in zip(rows, board.grid.rows, strict=True):
            for column, (index, mark) in enumerate(zip(indices, line.text, strict=True), 1):
                if mark.isdigit() and int(mark) != (found := board.counts[index]):
                    raise self.at(
                        line, "grid.wrong-number", number=mark, column=column, found=found
                    )

    def the_match(
        self, lines: Iterable[Line], pattern: re.Pattern[str]
    ) -> tuple[Line, re.Match[str]]:
        """The one place that has the pattern, which a format's recogniser has seen."""
        places = ((line, match) for line in lines for match in pattern.finditer(line.text))
        first, found = next(places)
        for line, match in places:
            # A Markdown link may give its address twice.
            if (line.number, match.groups()) != (first.number, found.groups()):
                raise self.at(line, "read.second-board")
        return first, found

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
