"""Played, won and streaks, in a form that merges.

Each visit to the page counts its own games, so merging takes each visit's later count. A device's
name would not do: a copied browser profile shares it. Two tabs or copies can end one game, so the
latest games are counted by id, and only older ones are folded into plain numbers.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..moment import ID, believed, time_in_id
from ..storage.envelope import require
from ..storage.shapes import MapOf

Outcome = Literal["won", "lost", "dropped", "undone"]

_COUNTED_BY_ID = 100

SHAPE = {
    "folded": rf"(?:{ID}(?:\.\d{{1,15}}){{3}} )*+",  # one text, since it grows with every visit
    "latest": MapOf(ID, MapOf(ID, (int, int, "won|lost|dropped|undone"))),
    "streak": int,
    "best_streak": int,
    "last_played": int,
}


class CountedGame(NamedTuple):
    number: int  # its place among the visit's games, which no clock can upset
    revision: int  # goes up with every change, so that the later of two copies is known
    outcome: Outcome

    @property
    def is_finished(self) -> bool:
        return self.outcome in ("won", "lost")

    @property
    def finality(self) -> tuple[bool, int, "CountedGame"]:
        """Of two accounts of one game, the greater stands."""
        return self.is_finished, self.revision, self


class VisitCount(NamedTuple):
    folded: int  # the number of the last game that is in `played` and `won`
    played: int
    won: int
    latest: dict[str, CountedGame]

    def merged(self, other: "VisitCount", wall: int) -> "VisitCount":
        folded, played, won = max(self[:3], other[:3])
        games = [*self.latest.items(), *other.latest.items()]
        games.sort(key=lambda item: item[1].finality)
        latest = {id: game for id, game in dict(games).items() if game.number > folded}
        further = max(self, other, key=lambda count: count[:3]).latest
        if further:
            # Earlier releases counted by device, which copies share. A game that began after the
            # oldest one still counted by id was never folded: it is a copy's own, and goes last.
            oldest = min(further, key=further.__getitem__)
            last = max((game.number for game in latest.values()), default=folded)
            for id, game in sorted(dict(games).items()):
                if id not in latest and believed(time_in_id(id), wall) > time_in_id(oldest):
                    latest[id] = game._replace(number=(last := last + 1))
        return VisitCount(folded, played, won, latest)

    def with_oldest_folded(self) -> "VisitCount":
        oldest = min(game.number for game in self.latest.values())
        outcomes = [game.outcome for game in self.latest.values() if game.number == oldest]
        return VisitCount(
            oldest,
            self.played + len(outcomes) - outcomes.count("undone"),
            self.won + outcomes.count("won"),
            {id: game for id, game in self.latest.items() if game.number > oldest},
        )


@dataclass
class Tally:
    """Of one level and grade."""

    visits: dict[str, VisitCount] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0

    @property
    def played_and_won(self) -> tuple[int, int]:
        counts = self.visits.values()
        outcomes = [game.outcome for count in counts for game in count.latest.values()]
        return (
            sum(count.played for count in counts) + len(outcomes) - outcomes.count("undone"),
            sum(count.won for count in counts) + outcomes.count("won"),
        )

    def count(self, visit: str, id: str, outcome: Outcome, wall: int) -> bool:
        """Count a game, or change its outcome unless it was finished. False if nothing changed."""
        visit = next((name for name in self.visits if id in self.visits[name].latest), visit)
        own = self.visits.get(visit, VisitCount(0, 0, 0, {}))
        last = max((game.number for game in own.latest.values()), default=own.folded)
        old = own.latest.get(id, CountedGame(last + 1, 0, "undone"))
        if old.is_finished or old.outcome == outcome:
            return False
        own.latest[id] = CountedGame(old.number, old.revision + 1, outcome)
        self.visits[visit] = own
        self.streak = self.streak + 1 if outcome == "won" else 0
        self.best_streak, self.last_played = max(self.best_streak, self.streak), wall
        self._fold(sparing=visit)
        return True

    def merge(self, other: "Tally", wall: int, *, played_later: bool) -> None:
        """The streak is that of the side that knows of every game, or else that played later."""
        before = self.played_and_won
        for visit, count in other.visits.items():
            self.visits[visit] = count.merged(self.visits.get(visit, count), wall)
        self._drop_doubles()
        self._fold()
        after = self.played_and_won
        if after != before and (played_later or after == other.played_and_won):
            self.streak, self.last_played = other.streak, other.last_played
        self.best_streak = max(self.best_streak, other.best_streak)

    def _drop_doubles(self) -> None:
        """A game that was in progress when a profile was copied may have ended in both."""
        accounts = sorted(
            (game.finality, name, id)
            for name, count in self.visits.items()
            for id, game in count.latest.items()
        )
        standing = {id: name for _, name, id in accounts}
        for _, name, id in accounts:
            if name != standing[id]:
                del self.visits[name].latest[id]

    def _fold(self, sparing: str = "") -> None:
        """The visit in hand goes last, so that a wrong clock cannot put Undo out of reach."""
        visits = self.visits
        names = [name for name, count in visits.items() if count.latest]
        while sum(len(visits[name].latest) for name in names) > _COUNTED_BY_ID:
            oldest = min(names, key=lambda name: (name == sparing, min(visits[name].latest)))
            visits[oldest] = visits[oldest].with_oldest_folded()
            names = [name for name in names if visits[name].latest]

    def to_data(self) -> dict[str, Any]:
        visits = sorted(self.visits.items())
        return {
            "folded": "".join(
                f"{name}.{one.folded}.{one.played}.{one.won} " for name, one in visits
            ),
            "latest": {name: count.latest for name, count in visits if count.latest},
            "streak": self.streak,
            "best_streak": self.best_streak,
            "last_played": self.last_played,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Tally":
        tally = cls({}, data["streak"], data["best_streak"], data["last_played"])
        for row in data["folded"].split():
            name, *numbers = row.split(".")
            folded, played, won = map(int, numbers)
            latest = {id: CountedGame(*game) for id, game in data["latest"].get(name, {}).items()}
            require(won <= played and all(game.number > folded for game in latest.values()))
            tally.visits[name] = VisitCount(folded, played, won, latest)
        require(data["latest"].keys() <= tally.visits.keys())
        return tally
