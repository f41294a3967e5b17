"""A picture as a grid of signs, and its marks in words. Both are in English only."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..coach.knowledge import Mark, letter
from ..coach.percent import percent
from ..grid import Index
from .picture import Picture

_SIGNS = {"closed": "?", "buoy": "F", "mine": "*", "land": "^", "fog": "~"}
# Each mark's sign, and its name in the words that hints use.
_MARKS = {
    "number": ("", "lit"),
    "doubt": ("", "doubtful"),
    "broken": ("", "cannot be met"),
    "known": ("*", "proved mine"),
    "shared": ("///", "striped"),
    "group": ("", "group"),
    "safe": ("✓", "safe"),
    "mine": ("*", "mine"),
    "if-safe": ("(✓)", "dashed, supposed safe"),
    "if-mine": ("(*)", "dashed, supposed mine"),
    "faint": ("(*)", "supposed mine"),
    "wrong": ("X", "crossed buoy"),
    "odds": ("%", "chance in %"),
    "move": ("[ ]", "framed"),
}


class Cell(NamedTuple):
    sign: str
    at: Index | None = None  # None for a ruler or a gap
    zone: str = ""


def text_of(picture: Picture) -> str:
    rows = (" ".join(cell.sign + cell.zone for cell in row).rstrip() for row in cells_of(picture))
    return "\n".join([*rows, *notes_on(picture)])


def cells_of(picture: Picture, closed: str = "?") -> list[list[Cell]]:
    """Rows of cells of one width. The totals of lines come at their ends."""
    position, stride = picture.position, picture.position.grid.stride
    totals = {
        clue.margin: Cell("=" + _figure(picture, at), at)
        for at, clue in picture.clues.items()
        if clue.margin
    }

    def square(at: Index) -> Cell:
        inside = (one for one, zone in picture.zones.items() if zone.bits >> at & 1)
        zone = "".join(_zone_letter(picture, one) for one in inside)
        return Cell(_sign(picture, at, closed), at, zone)

    rows = [
        [*(square(y * stride + x) for x in picture.columns), totals.get((-1, y), Cell(""))]
        for y in picture.rows
    ]
    if any(y < 0 for _, y in totals):
        rows.append([totals.get((x, -1), Cell("")) for x in picture.columns])
    if picture.has_rulers:
        left, top = position.origin
        names = ["", *(str(y - top) for y in picture.rows), ""]
        rows.insert(0, [Cell(str(x - left)) for x in picture.columns])
        rows = [[Cell(name), *row] for name, row in zip(names, rows, strict=False)]
    width, gap = max(len(cell.sign) for row in rows for cell in row), int(bool(picture.zones))
    return [
        [Cell(sign.rjust(width), at, zone.ljust(gap)) for sign, at, zone in row] for row in rows
    ]


def _sign(picture: Picture, at: Index, closed: str) -> str:
    state = picture.state(at)
    if state in ("number", "lighthouse"):
        return "L" * (state == "lighthouse") + _figure(picture, at)
    if mark := picture.marks.get(at):
        return mark.label + _MARKS[mark.kind][0]
    if at in picture.chances:
        return f"{percent(picture.chances[at])}%"
    if at in picture.beyond:
        return ":"
    return closed if state == "closed" else _SIGNS[state]


def _figure(picture: Picture, at: Index) -> str:
    count = picture.count(at)
    if not (mark := picture.marks.get(at)):
        return str(count) if count or at in picture.clues else "."
    if mark.kind == "broken":
        return f"!{count}!"
    return f"{mark.label}:{count}" if mark.label else f"[{count}]"


def _zone_letter(picture: Picture, at: Index) -> str:
    return letter(list(picture.zones).index(at)).lower()


def notes_on(picture: Picture) -> Iterator[str]:
    """What the grid itself has no room for."""
    if zones := [f"{name_of(picture, at)} = {_figure(picture, at)}" for at in picture.zones]:
        yield ", ".join(zones)
    if cut := picture.position.cut:
        yield "cut: " + " ".join(sorted(cut))


def name_of(picture: Picture, at: Index) -> str:
    """A square, or a clue that has none."""
    if at in picture.zones:
        return f"zone {_zone_letter(picture, at)}"
    if at in picture.clues and (margin := picture.clues[at].margin):
        return f"row {margin[1]}" if margin[0] < 0 else f"column {margin[0]}"
    return "({},{})".format(*picture.position.square_of(at))


def by_mark(picture: Picture) -> dict[Mark, list[Index]]:
    """The clues first, and each kind in the order of its letters."""
    groups: dict[Mark, list[Index]] = {}
    for at, mark in sorted(picture.marks.items()):
        groups.setdefault(mark, []).append(at)
    order = sorted(groups, key=lambda mark: (list(_MARKS).index(mark.kind), mark.label))
    return {mark: groups[mark] for mark in order}


def marks_in_words(picture: Picture) -> str:
    """Such as `lit A: (3,2); striped: (4,2) (4,3)`."""

    def names(members: Iterable[Index]) -> str:
        return " ".join(name_of(picture, at) for at in members)

    return "; ".join(
        f"{_MARKS[kind][1]} {label}".strip() + f": {names(members)}"
        for (kind, label), members in by_mark(picture).items()
    )
