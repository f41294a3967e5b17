"""Chances as the player reads them."""


def percent(chance: float) -> int:
    """A chance in whole percent, where only certainty is 0 or 100."""
    rounded = round(100 * chance)
    return rounded if chance in (0.0, 1.0) else min(99, max(1, rounded))
