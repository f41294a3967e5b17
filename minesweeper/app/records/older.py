"""The games that have left the recent lists, as one text with a short row for each."""

from collections.abc import Iterable

from ..moment import ID
from ..protocol import Origin
from .entries import SIZE, Entry

_ROWS_KEPT = 2000
_ORIGINS: dict[str, Origin | None] = {
    "n": "dealt",
    "a": "again",
    "d": "daily",
    "s": "shared",
    "-": None,
}
_LETTERS = {origin: letter for letter, origin in _ORIGINS.items()}
_TRUTHS = {"1": True, "0": False, "-": None}
_DIGITS = {truth: digit for digit, truth in _TRUTHS.items()}

# The id, the second at which it ended, the category, size, time, 3BV and clicks; and then a
# character each for won, assisted, buoyless and the origin.
_ROW = rf"{ID},\d{{1,13}},[a-z/-]{{1,20}},{SIZE}(?:,\d{{1,15}}){{3}},[01]{{2}}[01-][nads-];"
SHAPE = f"(?:{_ROW})*+"


def with_added(text: str, category: str, entries: Iterable[Entry]) -> str:
    text += "".join(_row(category, entry) for entry in entries)
    extra = text.count(";") - _ROWS_KEPT
    return text.split(";", extra)[-1] if extra > 0 else text


def of_games(games: Iterable[tuple[str, Entry]]) -> str:
    return with_added("".join(_row(*game) for game in games), "", [])


def games_in(text: str) -> list[tuple[str, Entry]]:
    """Each with its category, oldest first."""
    games = []
    for row in text.split(";")[:-1]:
        id, ended, category, size, time, bbbv, clicks, marks = row.split(",")
        won, assisted, buoyless, origin = list(marks)
        figures = int(time), int(bbbv), int(clicks)
        known = assisted == "1", _ORIGINS[origin], _TRUTHS[buoyless]
        games.append((category, Entry(id, 1000 * int(ended), size, won == "1", *figures, *known)))
    return games


def _row(category: str, one: Entry) -> str:
    marks = "".join(_DIGITS[truth] for truth in (one.won, one.assisted, one.buoyless))
    figures = f"{one.size},{one.time},{one.bbbv},{one.clicks}"
    return f"{one.id},{one.ended // 1000},{category},{figures},{marks}{_LETTERS[one.origin]};"
