"""A finished game as the records list it, and the measures by which games are compared."""

from typing import Literal, NamedTuple, get_args

from ..moment import ID
from ..protocol import Origin, TopMeasure
from ..storage.shapes import Maybe

SIZE = r"\d{1,3}x\d{1,3}x\d{1,5}"
SHAPE = (ID, int, SIZE, bool, int, int, int, bool, Maybe("dealt|again|daily|shared"), Maybe(bool))
TOP_MEASURES: tuple[TopMeasure, ...] = get_args(TopMeasure)


class Entry(NamedTuple):
    """A finished game."""

    id: str
    ended: int  # milliseconds since 1970, by the device's clock
    size: str
    won: bool
    time: int
    bbbv: int  # the solved part, in a lost game
    clicks: int
    assisted: bool
    origin: Origin | None  # None if it is not known
    buoyless: bool | None  # likewise

    @property
    def is_earned(self) -> bool:
        """Won unassisted, and by more than the first click."""
        return self.won and not self.assisted and self.time > 0 and self.clicks > 1

    @property
    def rate(self) -> float | None:
        return 1000 * self.bbbv / self.time if self.time else None

    @property
    def efficiency(self) -> float | None:
        return self.bbbv / self.clicks if self.clicks else None

    def score(self, measure: TopMeasure | Literal["time"]) -> float | None:
        """Lower is better. None if it has none by this measure."""
        if measure in ("time", "buoyless"):
            return self.time if self.won and (measure == "time" or self.buoyless) else None
        value = self.rate if measure == "rate" else self.efficiency
        return None if value is None else -value
