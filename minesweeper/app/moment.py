"""The time and the chance that came with the command in hand, and the ids that are made of them."""

from random import Random

ID = r"[0-9a-f]{1,32}"

_TIME_DIGITS = 9
_CLOCKS_MAY_DIFFER_BY = 24 * 60 * 60 * 1000


class Moment:
    def __init__(self) -> None:
        self.now = 0  # monotonic milliseconds
        self.wall = 0  # milliseconds since 1970, by a clock that may be wrong
        self._rng = Random(0)

    def set(self, now: int, wall: int, seed: str) -> None:
        self.now, self.wall = int(now), max(0, int(wall))
        self._rng.seed(int(seed, 16))

    def new_seed(self) -> int:
        return self._rng.getrandbits(128)

    def new_id(self) -> str:
        """A name for a game, a tab or a device. They sort by age."""
        return f"{self.wall // 1000:0{_TIME_DIGITS}x}{self._rng.getrandbits(28):07x}"


def believed(time: int, wall: int) -> int:
    """The time, or 0 if it is so far ahead that the clock which gave it must have been wrong."""
    return time if time <= wall + _CLOCKS_MAY_DIFFER_BY else 0


def time_in_id(id: str) -> int:
    """When it was made, in milliseconds since 1970."""
    return 1000 * int(id[:_TIME_DIGITS], 16)
