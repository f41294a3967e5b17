"""Where the pointer went during a recorded game, and which buttons were down."""

from array import array
from bisect import bisect_right
from typing import NamedTuple

LEFT, RIGHT, MIDDLE = 1, 2, 4
FIELDS = 4


class Spot(NamedTuple):
    time: int  # milliseconds, on the clock of the moves
    x: float  # in squares from the top left corner of the board
    y: float
    buttons: int


class Trail(NamedTuple):
    # The time, x and y in pixels, and buttons of each event in turn. A file may hold a million.
    numbers: "array[int]"
    square_size: int

    def between(self, start: int, end: int, most: int) -> list[Spot]:
        """From where the pointer was at `start` until `end`, thinned to about `most` spots."""
        numbers, size = self.numbers, self.square_size
        places = range(0, len(numbers), FIELDS)
        first, stop = (bisect_right(places, time, key=numbers.__getitem__) for time in (start, end))
        chosen = places[max(0, first - 1) : stop]
        return [
            Spot(numbers[at], numbers[at + 1] / size, numbers[at + 2] / size, numbers[at + 3])
            for at in chosen[:: 1 + len(chosen) // most]
        ]
