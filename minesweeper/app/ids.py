"""Names for games, tabs and devices. They sort by age, so the page can drop the oldest replay."""

from random import Random

ID = r"[0-9a-f]{1,32}"

_TIME_DIGITS = 9


def new_id(wall: int, rng: Random) -> str:
    return f"{wall // 1000:0{_TIME_DIGITS}x}{rng.getrandbits(28):07x}"


def time_in_id(id: str) -> int:
    """When it was made, in milliseconds since 1970."""
    return 1000 * int(id[:_TIME_DIGITS], 16)
