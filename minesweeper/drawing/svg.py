"""A picture as SVG. It has no ids and no style sheet, so that many can share any page."""

from collections.abc import Iterator
from typing import NamedTuple

from ..coach.knowledge import Mark
from . import art
from .art import DARK, SIDE, WHITE, box, escaped, moved, stroke, writing
from .outlines import clear_spot, edge, skeleton
from .picture import Picture
from .squares import content_of, ground_of, letter_tag
from .text import marks_in_words, text_of

_PADDING, _RULER, _FOOT = 4, 16, 18
_NARROWEST = 56  # the mine count must fit
_LARGEST_ENLARGED = 16  # squares a side


class Drawn(NamedTuple):
    content: str
    width: int
    height: int


def as_svg(picture: Picture) -> str:
    position = picture.position
    width, height = _size_in_view(picture)
    mines = "unknown" if position.mine_count is None else position.mine_count
    title = f"Minesweeper, {width} by {height} squares. Mines: {mines}."
    key = "Row by row, with ? closed, . empty, * mine, F buoy"
    if picture.beyond:
        key += ", : out of view"
    if not position.is_plain:
        key += ", ^ land, ~ fog, L lighthouse, = total, and a letter for each zone"
    description = f"{key}.\n{text_of(picture)}\n{marks_in_words(picture)}".strip()
    scale = 1.5 if max(width, height) <= _LARGEST_ENLARGED else 1
    return document(drawn(picture), title, description, scale)


def _size_in_view(picture: Picture) -> tuple[int, int]:
    grid = picture.position.grid
    squares = grid.unpack(grid.all ^ picture.position.beyond_bits)
    (left, top), (right, bottom) = squares[0], squares[-1]
    return right - left + 1, bottom - top + 1


def document(inner: Drawn, title: str, description: str, scale: float) -> str:
    content, width, height = inner
    ground = box(0, 0, width, height, WHITE, ' rx="4"')  # it must read on a dark page too
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * scale)}"'
        f' height="{round(height * scale)}" viewBox="0 0 {width} {height}" role="img"'
        ' font-family="system-ui, Arial, sans-serif" font-weight="700" text-anchor="middle"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escaped(title)}</title><desc>{escaped(description)}</desc>"
        f"{ground}{content}</svg>\n"
    )


def drawn(picture: Picture) -> Drawn:
    columns, rows, count = picture.columns, picture.rows, picture.position.mine_count
    has_totals = any(clue.margin for clue in picture.clues.values())
    margin = _PADDING + SIDE * has_totals + _RULER * picture.has_rulers
    width, height = margin + SIDE * len(columns), margin + SIDE * len(rows)
    layers = [*_sea(picture), *_land(picture), *_squares(picture), *_clues(picture)]
    content = moved("".join(layers), margin - SIDE * columns[0], margin - SIDE * rows[0])
    if picture.has_rulers:
        content += "".join(_rulers(picture, margin))
    if count is not None:
        figure = writing(count, 17, 8, 11, DARK, ' text-anchor="start"')
        content += moved(moved(art.MINE, 0, 0, 2 / 3) + figure, margin - 2, height + 4)
        width, height = max(width, _NARROWEST), height + _FOOT
    return Drawn(content, width + _PADDING, height + _PADDING)


def _rulers(picture: Picture, margin: int) -> Iterator[str]:
    (left, top), middle, plain = picture.position.origin, 2 + _RULER / 2, ' font-weight="400"'
    for place, x in enumerate(picture.columns):
        yield writing(x - left, margin + SIDE * (place + 0.5), middle, 8, art.SOFT, plain)
    for place, y in enumerate(picture.rows):
        yield writing(y - top, middle, margin + SIDE * (place + 0.5), 8, art.SOFT, plain)


def _sea(picture: Picture) -> Iterator[str]:
    """The ground of every square, with one path for each colour."""
    stride, columns, rows = picture.position.grid.stride, picture.columns, picture.rows
    paths: dict[str, list[str]] = {}
    for y in rows:
        for x in columns:
            square = f"M{SIDE * x} {SIDE * y}h{SIDE}v{SIDE}h-{SIDE}z"
            paths.setdefault(ground_of(picture, y * stride + x), []).append(square)
    for colour, squares in paths.items():
        line = art.CLOSED_LINE if colour in art.CLOSED else art.WATER_LINE
        line = art.SOFT if picture.is_for_pencil else line
        yield f'<path d="{"".join(squares)}" fill="{colour}" stroke="{line}" stroke-width=".6"/>'
    if not (picture.beyond or picture.part):  # a frame would say that the board ends there
        yield box(0, 0, SIDE * len(columns), SIDE * len(rows), "none", f' stroke="{art.RAISED}"')


def _land(picture: Picture) -> Iterator[str]:
    position = picture.position
    if path := skeleton(set(position.grid.unpack(position.land_bits))):
        for colour, width in (art.SAND, 22), (art.GRASS, 15):
            yield f'<path d="{path}" fill="{colour}" stroke="{colour}" stroke-width="{width}"/>'


def _squares(picture: Picture) -> Iterator[str]:
    stride = picture.position.grid.stride
    for y in picture.rows:
        for x in picture.columns:
            yield moved(content_of(picture, y * stride + x), SIDE * x, SIDE * y)


def _clues(picture: Picture) -> Iterator[str]:
    """The zones, the light on what a cited clue counts, and over these the totals."""
    colours = {at: art.ZONES[place % len(art.ZONES)] for place, at in enumerate(picture.zones)}
    for at, zone in picture.zones.items():
        path = edge(zone.squares, 2)
        yield stroke(path, DARK, 1.3) if picture.is_for_pencil else _outline(path, colours[at])
    cited = [clue for at, clue in picture.clues.items() if at in picture.marks]
    for place, clue in enumerate(cited):
        yield _outline(edge(clue.squares, 1 + 1.5 * (place % 3)), art.GOLD)
    for at, clue in picture.clues.items():
        mark = picture.marks.get(at)
        if clue.margin:
            colour = WHITE if picture.is_for_pencil else art.RAISED
            x, y = (SIDE * (place + 0.5) for place in clue.margin)
            yield moved(_total(clue.count, mark, colour, rounding=10), x, y)
        elif clue.kind == "zone":
            badge = _total(clue.count, mark, colours[at], rounding=4)
            yield moved(badge, *clear_spot(clue.squares), 0.7 if mark else 0.58)


def _outline(path: str, colour: str) -> str:
    return stroke(path, DARK, 2.6) + stroke(path, colour, 1.4)


def _total(count: int, mark: Mark | None, colour: str, rounding: int) -> str:
    if mark:
        colour = art.BROKEN if mark.kind == "broken" else art.GOLD
    ink = WHITE if colour in (art.BROKEN, art.RAISED) else DARK
    rim = f' rx="{rounding}" stroke="{DARK}" stroke-width="{2 if mark else 1}"'
    tag = moved(letter_tag(mark.label), -13, -13) if mark else ""
    return box(-10, -10, 20, 20, colour, rim) + writing(count, 0, 0, 14, ink) + tag
