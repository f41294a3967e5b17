"""The time and the chance that came with the command in hand, and the ids that are made of them."""

from collections.abc import Callable
from random import Random

ID = r"[0-9a-f]{1,32}"

_TIME_DIGITS = 9
_BLIND_AFTER = 500
_CLOCKS_MAY_DIFFER_BY = 24 * 60 * 60 * 1000


class Moment:
    def __init__(self) -> None:
        self.now = 0  # monotonic milliseconds
        self.wall = 0  # milliseconds since 1970, by a clock that may be wrong
        self.today = "2000-01-01"  # the player's own date
        self._rng = Random(0)
        self._unseen: tuple[int, Callable[[int], None]] | None = None

    def set(self, now: int, wall: int, seed: str, shown: int) -> None:
        """`shown` is when the page last drew a reply."""
        if self._unseen:
            asked_at, skip = self._unseen
            is_shown = shown >= asked_at  # or this command was sent during the wait
            skip(max(0, (shown if is_shown else now) - self.now))
            self._unseen = None if is_shown else self._unseen
        self.now, self.wall = int(now), max(0, int(wall))
        self._rng.seed(int(seed, 16))

    def excuse_wait(self, skip: Callable[[int], None]) -> None:
        """A board is being made. `skip` will be told how long the player waited to see it."""
        self._unseen = self.now, skip

    @property
    def is_waiting(self) -> bool:
        return self._unseen is not None

    @property
    def is_blind(self) -> bool:
        """Whether the player has waited so long that a tap cannot be meant for the coming board."""
        return self._unseen is not None and self.now - self._unseen[0] > _BLIND_AFTER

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
