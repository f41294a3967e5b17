"""The most stars that each puzzle has earned."""

from dataclasses import dataclass, field
from typing import Any

from ..games.saves import DATE
from ..storage.envelope import require
from ..storage.shapes import MapOf

_OTHERS_KEPT = 500

SHAPE = {"named": MapOf(rf"\d{{1,2}}\.\d{{1,2}}|{DATE}", int), "others": [(int, int)]}

# "3.7" on the Voyage, the date of a daily puzzle, or else the puzzle's fingerprint.
PuzzleId = str | int


@dataclass
class Stars:
    named: dict[str, int] = field(default_factory=dict)
    others: dict[int, int] = field(default_factory=dict)  # oldest first

    def of(self, id: PuzzleId) -> int:
        return self.named.get(id, 0) if isinstance(id, str) else self.others.get(id, 0)

    def note(self, id: PuzzleId, stars: int) -> None:
        best = max(stars, self.of(id))
        if isinstance(id, str):
            self.named[id] = best
        else:
            self.others = dict([*(self.others | {id: best}).items()][-_OTHERS_KEPT:])

    def merge(self, other: "Stars") -> None:
        for name, stars in other.named.items():
            self.note(name, stars)
        both = other.others | self.others
        news_first = sorted(both, key=self.others.__contains__)[-_OTHERS_KEPT:]
        self.others = {id: max(self.of(id), other.of(id)) for id in news_first}

    @property
    def total(self) -> int:
        return sum(self.named.values()) + sum(self.others.values())

    def to_data(self) -> dict[str, Any]:
        return {"named": self.named, "others": [*self.others.items()]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Stars":
        stars = cls(dict(data["named"]), dict(data["others"]))
        require({*stars.named.values(), *stars.others.values()} <= {1, 2, 3})
        return stars
