"""SVG paths for sets of squares, as web/board/outlines.js makes them for the page."""

from collections.abc import Set

from ..grid import Square
from .art import SIDE


def edge(squares: Set[Square], inset: float) -> str:
    """Their edge, a little way inside it, so that neighbours' edges stay apart."""

    def end(x: int, y: int, dx: int, dy: int, way: int) -> str:
        ax, ay = way * dy, way * dx  # along this side
        turn = int((x + ax + dx, y + ay + dy) in squares) if (x + ax, y + ay) in squares else -1
        out, along = SIDE / 2 - inset, SIDE / 2 + turn * inset
        left, top = SIDE * (x + 0.5), SIDE * (y + 0.5)
        return f"{left + dx * out + ax * along:g} {top + dy * out + ay * along:g}"

    return "".join(
        f"M{end(x, y, dx, dy, 1)}L{end(x, y, dx, dy, -1)}"
        for x, y in sorted(squares)
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        if (x + dx, y + dy) not in squares
    )


def skeleton(squares: Set[Square]) -> str:
    """Lines between their middles. With a wide round stroke, that is an island."""
    path = ""
    for x, y in sorted(squares):
        start = f"M{SIDE * (x + 0.5):g} {SIDE * (y + 0.5):g}"
        right, down = SIDE * ((x + 1, y) in squares), SIDE * ((x, y + 1) in squares)
        is_block = right and down and (x + 1, y + 1) in squares
        path += f"{start}h{SIDE}v{SIDE}h-{SIDE}z" if is_block else f"{start}h{right}{start}v{down}"
    return path


def clear_spot(squares: Set[Square]) -> tuple[float, float]:
    """A point inside them that hides no number: where four meet, or else two."""
    in_order = sorted(squares, key=lambda square: square[::-1])
    pairs = [(x, y) for x, y in in_order if (x + 1, y) in squares]
    for x, y in pairs:
        if (x, y + 1) in pairs:
            return SIDE * (x + 1), SIDE * (y + 1)
    if pairs:
        return SIDE * (pairs[0][0] + 1), SIDE * (pairs[0][1] + 0.3)
    x, y = in_order[0]
    return SIDE * (x + 0.25), SIDE * (y + (len(squares) > 1))
