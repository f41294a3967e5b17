"""Where the pointer went during a recorded game, and which buttons were down."""

from array import array
from bisect import bisect_right
from typing import NamedTuple

LEFT, RIGHT, MIDDLE = 1, 2, 4


class Spot(NamedTuple):
    time: int  # milliseconds, on the clock of the moves
    x: float  # in squares from the top left corner of the board
    y: float
    buttons: int


class Trail:
    """A column for each part of an event, since a file may hold millions. Places are in pixels."""

    def __init__(self, square_size: int) -> None:
        self.square_size = square_size
        self.times, self.xs, self.ys = array("q"), array("q"), array("q")
        self.buttons = bytearray()

    def between(self, start: int, end: int, most: int) -> list[Spot]:
        """From where the pointer was at `start` until `end`, thinned to about `most` spots."""
        size = self.square_size
        chosen = range(max(0, bisect_right(self.times, start) - 1), bisect_right(self.times, end))
        return [
            Spot(self.times[at], self.xs[at] / size, self.ys[at] / size, self.buttons[at])
            for at in chosen[:: 1 + len(chosen) // most]
        ]
