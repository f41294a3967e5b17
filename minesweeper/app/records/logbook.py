"""Decides what each game adds to the records, and keeps them and their replays in storage."""

from collections.abc import Callable
from typing import Any

from ...errors import FormatError, MinesweeperError
from ...texts import say
from ..games import saves
from ..games.timed_game import TimedGame
from ..moment import ID
from ..storage.envelope import Document, NewerError
from ..storage.shapes import MapOf
from ..storage.store import ASIDE, RECORDS, REPLAY, Store
from .book import OTHER, SHAPE, CustomBest, Entry, Records, category_of
from .daily_log import Attempt

# Browsers count two bytes a character. With the records and a large game, this stays under 1 MB.
_REPLAY_CHARACTERS = 280_000
BACKUP_KIND = "sea-mines-backup"
_RECORDS = Document(SHAPE)
_BACKUP = Document({"records": SHAPE, "replays": MapOf(ID, str)})


class Logbook:
    def __init__(self, store: Store, new_id: Callable[[], str]) -> None:
        self._store = store
        self._new_id = new_id
        self.records = Records("0")
        self.keep_replays = True

    def load(self) -> None:
        def parse(text: str) -> Records:
            return Records.from_data(_RECORDS.read(text)["data"])

        self.records = self._store.load(RECORDS, parse) or Records(self._new_id())

    def begin(self, timed: TimedGame, wall: int) -> None:
        """Note a game's first square: from then on a daily board has had its attempt."""
        if timed.daily:
            self.records.daily.note(timed.daily.name, Attempt(timed.id, self._after_dailies(wall)))
            self._write()

    def finish(self, timed: TimedGame, wall: int) -> bool:
        """Enter a finished game. True if it set a new best time."""
        if timed.practice:
            return False
        book, game = self.records, timed.game
        won, when = game.result == "won", book.after(wall)
        size = "{}x{}x{}".format(*timed.choice.size)
        bbbv = timed.board.solved_bbbv(game.opened)
        entry = Entry(
            timed.id, when, size, won, timed.clock.banked, bbbv, len(game.moves), timed.assisted
        )
        category = _category(timed)
        book.add_recent(category or OTHER, [entry])
        if category:
            book.count(category, when, won=won)
        if timed.daily:
            began = self._after_dailies(wall)
            attempt = Attempt(timed.id, began, game.result, entry.time, timed.assisted)
            book.daily.note(timed.daily.name, attempt)
        is_best = timed.origin == "dealt" and self._offer_best(timed, entry, category)
        self._write({timed.id: saves.to_text(timed, 0)})
        return is_best

    def _offer_best(self, timed: TimedGame, entry: Entry, category: str | None) -> bool:
        book, eligible = self.records, entry.won and not entry.assisted
        if category:
            if eligible:
                book.add_bests(category, [entry])
            return eligible and book.bests[category][0] is entry
        name = f"{entry.size}/{timed.choice.grade}"
        old = book.custom.get(name)
        is_best = eligible and (old is None or entry.time < old.time)
        if is_best or old:
            time = old.time if old and not is_best else entry.time
            book.add_custom({name: CustomBest(time, entry.ended)})
        return is_best

    def abandon(self, timed: TimedGame, wall: int) -> Callable[[], None]:
        """Count a dropped game as a loss. Gives the way to take that back."""
        category = _category(timed)
        if not (category and timed.game.first and not timed.practice):
            return lambda: None
        streak = self.records.total(category).streak
        self.records.count(category, self.records.after(wall), won=False)
        self._write()

        def take_back() -> None:
            self.records.uncount_loss(category, streak, self.records.after(wall))
            self._write()

        return take_back

    def counts_for_daily(self, timed: TimedGame) -> bool:
        attempt = timed.daily and self.records.daily.attempts.get(timed.daily.name)
        return bool(attempt and attempt.id == timed.id and not timed.practice)

    def has_replay(self, id: str) -> bool:
        return REPLAY + id in self._store.texts

    def replay(self, id: str) -> TimedGame | None:
        return self._store.load(REPLAY + id, saves.finished_from_text)

    def backup(self) -> str:
        ids = filter(self.has_replay, self.records.ids_by_worth())
        replays = {id: self._store.texts[REPLAY + id] for id in ids}
        return _BACKUP.write(
            {"records": self.records.to_data(), "replays": replays}, kind=BACKUP_KIND
        )

    def restore(self, text: str) -> None:
        """Merge a backup into the records, once all of it has passed its checks."""
        try:
            data: dict[str, Any] = _BACKUP.read(text)["data"]
            incoming = Records.from_data(data["records"])
            for replay in data["replays"].values():
                saves.DOCUMENT.read(replay)
        except NewerError:
            raise FormatError(say("backup.newer")) from None
        except MinesweeperError:
            raise FormatError(say("backup.damaged")) from None
        if RECORDS in self._store.newer:
            raise FormatError(say("stored.records-newer"))
        self.records.merge(incoming)
        self._write(data["replays"])

    def erase(self) -> None:
        self._store.newer.discard(RECORDS)  # the player has asked for it, and confirmed
        for key in [RECORDS, *self._store.keys(REPLAY), *self._store.keys(ASIDE)]:
            self._store.put(key, None)
        self.records = Records(self._new_id())

    def _after_dailies(self, wall: int) -> int:
        """A time after every earlier attempt's start, whatever the system's clock did."""
        return max([wall, *(attempt.began + 1 for attempt in self.records.daily.attempts.values())])

    def _write(self, new_replays: dict[str, str] | None = None) -> None:
        store = self._store
        if RECORDS in store.newer:
            return  # the replays are that release's too
        store.put(RECORDS, _RECORDS.write(self.records.to_data()))
        if not new_replays or not self.keep_replays:
            return
        room = _REPLAY_CHARACTERS
        for id in self.records.ids_by_worth():
            key = REPLAY + id
            if text := store.texts.get(key) or new_replays.get(id):
                room -= len(key) + len(text)
                store.put(key, text if room >= 0 else None)
        # A replay whose game has left the lists goes too. One that was orphaned by damaged records
        # looks the same, so those are spared while the damaged records are still set aside.
        listed = set(self.records.ids_by_worth())
        spare_orphans = bool(store.keys(ASIDE + RECORDS))
        for key in store.keys(REPLAY):
            if key.removeprefix(REPLAY) not in listed:
                room -= len(key) + len(store.texts[key])
                if room < 0 or not spare_orphans:
                    store.put(key, None)


def _category(timed: TimedGame) -> str | None:
    """Where a game's totals are kept, if anywhere."""
    return category_of(timed.choice.level, timed.choice.grade) if timed.origin == "dealt" else None
