"""95% intervals that, unlike the usual ±, hold for few games or few wins."""

from math import sqrt

_Z_95 = 1.96


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Of a win rate."""
    centre = wins + _Z_95**2 / 2
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    low, high = ((centre + side) / (games + _Z_95**2) for side in (-reach, reach))
    return low if wins else 0.0, high if wins < games else 1.0


def paired_interval(gained: int, lost: int, games: int) -> tuple[float, float]:
    """Of the difference of two win rates on the same boards, from those that only one player won.

    This is Bonett and Price's: the usual interval, with one more board won by each alone.
    """
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    reach = _Z_95 * sqrt((up + down - (up - down) ** 2) / (games + 2))
    return max(-1.0, up - down - reach), min(1.0, up - down + reach)
