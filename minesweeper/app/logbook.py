"""Decides what each game adds to the records, and keeps them and their replays in storage."""

from collections.abc import Callable
from typing import Any

from ..errors import FormatError, MinesweeperError
from ..texts import say
from . import records, saves
from .daily_log import Attempt
from .ids import ID
from .play import Play
from .records import OTHER, CustomBest, Entry, Records, category_of
from .sealed import MapOf, NewerError, seal, unseal
from .shelf import ASIDE, RECORDS, REPLAY, Shelf

# Browsers count two bytes a character. With the records and a large game, this stays under 1 MB.
_REPLAY_CHARACTERS = 280_000
BACKUP_KIND = "sea-mines-backup"
_BACKUP_SHAPE = {"records": records.SHAPE, "replays": MapOf(ID, str)}


class Logbook:
    def __init__(self, shelf: Shelf, new_id: Callable[[], str]) -> None:
        self._shelf = shelf
        self._new_id = new_id
        self.records = Records("0")
        self.keep_replays = True

    def load(self) -> None:
        def parse(text: str) -> Records:
            return Records.from_data(unseal(text, records.SHAPE)["data"])

        self.records = self._shelf.load(RECORDS, parse) or Records(self._new_id())

    def begin(self, play: Play, wall: int) -> None:
        """Note a game's first square: from then on a daily board has had its attempt."""
        if play.date:
            self.records.daily.note(_daily_name(play), Attempt(play.id, self._after_dailies(wall)))
            self._store()

    def finish(self, play: Play, wall: int) -> bool:
        """Enter a finished game. True if it set a new best time."""
        if play.practice:
            return False
        book, game = self.records, play.game
        won, when = game.result == "won", book.after(wall)
        size = "{}x{}x{}".format(*play.choice.size)
        bbbv = play.board.solved_bbbv(game.opened)
        entry = Entry(
            play.id, when, size, won, play.clock.banked, bbbv, len(game.moves), play.assisted
        )
        category = _category(play)
        book.add_recent(category or OTHER, [entry])
        if category:
            book.count(category, when, won=won)
        if play.date:
            began = self._after_dailies(wall)
            attempt = Attempt(play.id, began, game.result, entry.time, play.assisted)
            book.daily.note(_daily_name(play), attempt)
        is_best = play.origin == "dealt" and self._offer_best(play, entry, category)
        self._store({play.id: saves.to_text(play, 0)})
        return is_best

    def _offer_best(self, play: Play, entry: Entry, category: str | None) -> bool:
        book, eligible = self.records, entry.won and not entry.assisted
        if category:
            if eligible:
                book.add_bests(category, [entry])
            return eligible and book.bests[category][0] is entry
        name = f"{entry.size}/{play.choice.grade}"
        old = book.custom.get(name)
        is_best = eligible and (old is None or entry.time < old.time)
        if is_best or old:
            time = old.time if old and not is_best else entry.time
            book.add_custom({name: CustomBest(time, entry.ended)})
        return is_best

    def abandon(self, play: Play, wall: int) -> Callable[[], None]:
        """Count a dropped game as a loss. Gives the way to take that back."""
        category = _category(play)
        if not (category and play.game.first and not play.practice):
            return lambda: None
        streak = self.records.total(category).streak
        self.records.count(category, self.records.after(wall), won=False)
        self._store()

        def take_back() -> None:
            self.records.uncount_loss(category, streak, self.records.after(wall))
            self._store()

        return take_back

    def counts_for_daily(self, play: Play) -> bool:
        attempt = self.records.daily.attempts.get(_daily_name(play))
        return bool(attempt and attempt.id == play.id and not play.practice)

    def has_replay(self, id: str) -> bool:
        return REPLAY + id in self._shelf.texts

    def replay(self, id: str) -> Play | None:
        return self._shelf.load(REPLAY + id, saves.finished_from_text)

    def backup(self) -> str:
        ids = filter(self.has_replay, self.records.ids_by_worth())
        replays = {id: self._shelf.texts[REPLAY + id] for id in ids}
        return seal({"records": self.records.to_data(), "replays": replays}, kind=BACKUP_KIND)

    def restore(self, text: str) -> None:
        """Merge a backup into the records, once all of it has passed its checks."""
        try:
            data: dict[str, Any] = unseal(text, _BACKUP_SHAPE)["data"]
            incoming = Records.from_data(data["records"])
            for replay in data["replays"].values():
                unseal(replay, saves.SHAPE)
        except NewerError:
            raise FormatError(say("backup.newer")) from None
        except MinesweeperError:
            raise FormatError(say("backup.damaged")) from None
        if RECORDS in self._shelf.newer:
            raise FormatError(say("stored.newer", name=say("stored.records")))
        self.records.merge(incoming)
        self._store(data["replays"])

    def erase(self) -> None:
        self._shelf.newer.discard(RECORDS)  # the player has asked for it, and confirmed
        for key in [RECORDS, *self._shelf.keys(REPLAY), *self._shelf.keys(ASIDE)]:
            self._shelf.put(key, None)
        self.records = Records(self._new_id())

    def _after_dailies(self, wall: int) -> int:
        """A time after every earlier attempt's start, whatever the system's clock did."""
        return max([wall, *(attempt.began + 1 for attempt in self.records.daily.attempts.values())])

    def _store(self, new_replays: dict[str, str] | None = None) -> None:
        shelf = self._shelf
        if RECORDS in shelf.newer:
            return  # the replays are that release's too
        shelf.put(RECORDS, seal(self.records.to_data()))
        if not new_replays or not self.keep_replays:
            return
        room = _REPLAY_CHARACTERS
        for id in self.records.ids_by_worth():
            key = REPLAY + id
            if text := shelf.texts.get(key) or new_replays.get(id):
                room -= len(key) + len(text)
                shelf.put(key, text if room >= 0 else None)
        # A replay whose game has left the lists goes too. One that was orphaned by damaged records
        # looks the same, so those are spared while the damaged records are still set aside.
        listed = set(self.records.ids_by_worth())
        spare_orphans = bool(shelf.keys(ASIDE + RECORDS))
        for key in shelf.keys(REPLAY):
            if key.removeprefix(REPLAY) not in listed:
                room -= len(key) + len(shelf.texts[key])
                if room < 0 or not spare_orphans:
                    shelf.put(key, None)


def _category(play: Play) -> str | None:
    """Where a game's totals are kept, if anywhere."""
    return category_of(play.choice.level, play.choice.grade) if play.origin == "dealt" else None


def _daily_name(play: Play) -> str:
    return f"{play.date}/{play.choice.level}"
