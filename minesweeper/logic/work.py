"""Limits that count work instead of time, so that every machine gives the same answer."""

from ..errors import WorkLimitError
from ..texts import say

# A unit is roughly a microsecond under Pyodide on a laptop.
ONE_SECOND = 1_000_000


class Work:
    """A budget of work, which may be part of a larger one."""

    def __init__(self, limit: float = ONE_SECOND, within: "Work | None" = None) -> None:
        self.left = limit
        self._within = within

    def spend(self, units: int) -> None:
        if self._within:
            self._within.spend(units)
        self.left -= units
        if self.left < 0:
            raise WorkLimitError(say("logic.too-tangled"))
