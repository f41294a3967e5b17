"""Played, won and streaks, in a bounded size and a form that merges.

Each device counts its own games, so merging takes each device's later count. A copied browser
profile gives two devices one name, and two tabs can end one game. The latest games are therefore
counted by id, and only older ones are folded into plain numbers.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..moment import ID, believed, time_in_id
from ..storage.envelope import require
from ..storage.shapes import MapOf

Outcome = Literal["won", "lost", "dropped", "undone"]

_COUNTED_BY_ID = 100

SHAPE = {
    "devices": MapOf(ID, (int, int, int, MapOf(ID, (int, int, "won|lost|dropped|undone")))),
    "streak": int,
    "best_streak": int,
    "last_played": int,
}


class Counted(NamedTuple):
    number: int  # its place among the device's games, which no clock can upset
    revision: int  # goes up with every change, so that the later of two copies is known
    outcome: Outcome

    @property
    def is_finished(self) -> bool:
        return self.outcome in ("won", "lost")


class DeviceCount(NamedTuple):
    folded: int  # the number of the last game that is in `played` and `won`
    played: int
    won: int
    latest: dict[str, Counted]

    def merged(self, other: "DeviceCount", wall: int) -> "DeviceCount":
        folded, played, won = max(self[:3], other[:3])
        games = [*self.latest.items(), *other.latest.items()]
        games.sort(key=lambda item: (item[1].is_finished, item[1].revision, item[1]))
        latest = {id: game for id, game in dict(games).items() if game.number > folded}
        further = max(self, other, key=lambda count: count[:3]).latest
        if further:
            # A game that began after the oldest one still counted by id was never folded: it is a
            # copy's own. It goes last, so that it is known by id for as long as can be.
            oldest = min(further, key=further.__getitem__)
            last = max((game.number for game in latest.values()), default=folded)
            for id, game in sorted(dict(games).items()):
                if id not in latest and id > oldest and believed(time_in_id(id), wall):
                    latest[id] = game._replace(number=(last := last + 1))
        return DeviceCount(folded, played, won, latest)

    def with_oldest_folded(self) -> "DeviceCount":
        oldest = min(game.number for game in self.latest.values())
        outcomes = [game.outcome for game in self.latest.values() if game.number == oldest]
        return DeviceCount(
            oldest,
            self.played + len(outcomes) - outcomes.count("undone"),
            self.won + outcomes.count("won"),
            {id: game for id, game in self.latest.items() if game.number > oldest},
        )


@dataclass
class Tally:
    """Of one level and grade, on every device."""

    devices: dict[str, DeviceCount] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0

    @property
    def played_and_won(self) -> tuple[int, int]:
        counts = self.devices.values()
        outcomes = [game.outcome for count in counts for game in count.latest.values()]
        return (
            sum(count.played for count in counts) + len(outcomes) - outcomes.count("undone"),
            sum(count.won for count in counts) + outcomes.count("won"),
        )

    def count(self, device: str, id: str, outcome: Outcome, wall: int) -> bool:
        """Count a game, or change its outcome unless it was finished. False if nothing changed."""
        device = next((name for name in self.devices if id in self.devices[name].latest), device)
        own = self.devices.get(device, DeviceCount(0, 0, 0, {}))
        last = max((game.number for game in own.latest.values()), default=own.folded)
        old = own.latest.get(id, Counted(last + 1, 0, "undone"))
        if old.is_finished or old.outcome == outcome:
            return False
        own.latest[id] = Counted(old.number, old.revision + 1, outcome)
        self.devices[device] = own
        self.streak = self.streak + 1 if outcome == "won" else 0
        self.best_streak, self.last_played = max(self.best_streak, self.streak), wall
        self._fold()
        return True

    def merge(self, other: "Tally", wall: int, *, played_later: bool) -> None:
        """The streak is that of the side that knows of every game, or else that played later."""
        before = self.played_and_won
        for device, count in other.devices.items():
            self.devices[device] = count.merged(self.devices.get(device, count), wall)
        self._fold()
        after = self.played_and_won
        if after != before and (played_later or after == other.played_and_won):
            self.streak, self.last_played = other.streak, other.last_played
        self.best_streak = max(self.best_streak, other.best_streak)

    def _fold(self) -> None:
        devices = self.devices
        while sum(len(count.latest) for count in devices.values()) > _COUNTED_BY_ID:
            busiest = max(devices, key=lambda name: (len(devices[name].latest), name))
            devices[busiest] = devices[busiest].with_oldest_folded()

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Tally":
        tally = cls({}, data["streak"], data["best_streak"], data["last_played"])
        for device, (folded, played, won, rows) in data["devices"].items():
            latest = {id: Counted(*row) for id, row in rows.items()}
            require(won <= played and all(game.number > folded for game in latest.values()))
            tally.devices[device] = DeviceCount(folded, played, won, latest)
        return tally
