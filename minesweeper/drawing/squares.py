"""One square in SVG, with its corner at the origin. No mark relies on its hue alone."""

from ..coach.knowledge import Mark
from ..coach.percent import percent
from ..grid import Index
from . import art
from .art import DARK, SIDE, WHITE, box, moved, writing
from .picture import Picture

_MIDDLE = SIDE / 2
_EDGE = f' stroke="{DARK}"'
_GROUNDS_AND_SIGNS = {
    "known": (art.UNDER_MINE, art.MINE),
    "shared": (art.LIT, art.STRIPES),
    "safe": (art.SAFE, art.TICK),
    "mine": (art.PROVED, art.MINE),
    "if-safe": (WHITE, art.TICK),
    "if-mine": (WHITE, art.MINE),
    "wrong": (art.SAFE, art.BUOY + art.CROSS),
}


def ground_of(picture: Picture, at: Index) -> str:
    """Its colour. A pencil needs the closed squares white."""
    state = picture.state(at)
    is_closed = state in ("closed", "buoy")
    if picture.is_for_pencil:
        return WHITE if is_closed or state == "mine" else art.GIVEN
    if state == "mine":
        return art.UNDER_MINE
    if at in picture.beyond:
        return art.BEYOND
    if is_closed:
        return art.CLOSED[sum(picture.position.grid.square(at)) % 2]
    return art.SAFE if at == picture.first else art.WATER


def content_of(picture: Picture, at: Index) -> str:
    state, mark = picture.state(at), picture.marks.get(at)
    if mark and mark.kind == "move":
        return _unmarked(picture, at) + _tile("none", f' stroke="{art.GOLD}" stroke-width="3"')
    if mark and state in ("number", "lighthouse"):
        return _lit_clue(picture.count(at), mark, is_lighthouse=state == "lighthouse")
    if not mark:
        return _unmarked(picture, at)
    marked = _marked(mark, has_buoy=state == "buoy")
    return f'<g opacity=".6">{marked}</g>' if at in picture.beyond else marked


def letter_tag(label: str) -> str:
    """The letter of a clue, for its corner."""
    width = 3 + 6 * len(label)
    return label and box(0, 0, width, 10, DARK, ' rx="2"') + writing(label, width / 2, 5, 8, WHITE)


def _unmarked(picture: Picture, at: Index) -> str:
    state = picture.state(at)
    if at in picture.chances:
        return _chance(picture.chances[at], has_buoy=state == "buoy")
    if state == "lighthouse":
        return art.LIGHTHOUSE + writing(picture.count(at), _MIDDLE, _MIDDLE, 11, DARK)
    if state != "number":
        return {"buoy": art.BUOY, "mine": art.MINE, "fog": art.FOG}.get(state, "")
    if count := picture.count(at):
        colour = DARK if picture.is_for_pencil else art.NUMBERS[count]
        return writing(count, _MIDDLE, _MIDDLE, 15, colour)
    return art.START if at == picture.first else ""


def _tile(fill: str, edge: str = _EDGE) -> str:
    return box(0.5, 0.5, SIDE - 1, SIDE - 1, fill, edge)


def _lit_clue(count: int, mark: Mark, *, is_lighthouse: bool) -> str:
    ground, ink = (art.BROKEN, WHITE) if mark.kind == "broken" else (art.LIT, DARK)
    tile = box(1, 1, SIDE - 2, SIDE - 2, ground, f'{_EDGE} stroke-width="2"')
    if is_lighthouse:
        figure = art.LIGHTHOUSE + writing(count, _MIDDLE, _MIDDLE, 11, DARK)
    else:  # the digit makes way for a letter
        figure = writing(
            count, _MIDDLE + 2.5 * bool(mark.label), _MIDDLE + bool(mark.label), 15, ink
        )
    return tile + figure + letter_tag(mark.label)


def _marked(mark: Mark, *, has_buoy: bool) -> str:
    kind, label = mark
    if kind == "faint":
        return art.BUOY if has_buoy else f'<g opacity=".45">{moved(art.MINE, 4, 4, 2 / 3)}</g>'
    ground, sign = _GROUNDS_AND_SIGNS.get(kind, (art.LIT, ""))
    tile = _tile(ground)
    if kind.startswith("if-"):
        tile = _tile(ground, "") + box(2, 2, 20, 20, "none", f'{_EDGE} stroke-dasharray="3 2"')
        sign = moved(sign, 3, 3, 0.75)
    if has_buoy and kind != "wrong":  # a mark never hides the player's buoy
        tick = moved(_tile(art.SAFE) + art.TICK, 12, 12, 0.5) if kind.endswith("safe") else ""
        buoy = moved(box(0, 0, SIDE, SIDE, art.CLOSED[0]) + art.BUOY, 3, 3, 0.75)
        return tile + (sign if kind == "shared" else "") + buoy + tick + letter_tag(label)
    if not label:
        return tile + sign
    size = 14 if len(label) == 1 else 11
    if sign:
        return tile + moved(sign, 12, 12, 0.48) + writing(label, 9, 10, size, DARK)
    return tile + writing(label + "%" * (kind == "odds"), _MIDDLE, _MIDDLE, size - 2, DARK)


def _chance(chance: float, *, has_buoy: bool) -> str:
    """The square fills up with the risk. Certainty is a sign, not a figure."""
    if has_buoy:
        return moved(art.BUOY, 0, 0, 0.75) + moved(letter_tag(str(percent(chance))), 2, 14)
    if chance in (0, 1):
        return _marked(Mark("mine" if chance else "safe"), has_buoy=False)
    depth = round(SIDE * chance, 1)
    figure = writing(percent(chance), _MIDDLE, _MIDDLE, 11, WHITE)
    return box(0, SIDE - depth, SIDE, depth, art.RISK) + figure
