"""Decides what each game adds to the records, and keeps them in storage."""

from collections.abc import Callable, Mapping

from ...board import Board
from ..games import saves
from ..games.timed_game import TimedGame
from ..protocol import TopMeasure
from ..storage import version_1, version_2
from ..storage.envelope import StoredFormat
from ..storage.store import ASIDE, RECORDS, REPLAY, Store
from .book import OTHER, SHAPE, CustomBest, Records, category_of
from .dailies import board_and_par, pace_of
from .daily_log import DailyAttempt, is_late
from .entries import TOP_MEASURES, Entry
from .progress import Kept
from .replays import Replays

_RECORDS = StoredFormat(SHAPE, [version_1.RECORDS, version_2.RECORDS])


class Logbook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.records = Records()
        self.replays = Replays(store)
        self.keep_replays = True
        self.visit = "0"  # names this run of the engine, in the totals

    def load(self) -> None:
        def parse(text: str) -> Records:
            return Records.from_data(_RECORDS.read(text)["data"])

        self.records = self._store.load(RECORDS, parse) or Records()
        self.records.work_out_tops(self.replays.is_buoyless)

    @property
    def is_newer(self) -> bool:
        """Whether a later release wrote the stored records. The replays are then its too."""
        return RECORDS in self._store.newer

    @property
    def last_game(self) -> str | None:
        """The id of the last finished game, if its replay is kept."""
        return self.records.last_game if self.records.last_game in self.replays else None

    def has_played(self, timed: TimedGame) -> bool:
        """Whether the player has met these mines before."""
        book = self.records
        is_tried = timed.daily is not None and timed.daily.name in book.daily.attempts
        return is_tried or book.has_seen(timed.board) or bool(self.replays.ids_on(timed.board))

    def note_seen(self, board: Board) -> None:
        self.records.add_board(board)
        self.write()

    def is_best(self, timed: TimedGame) -> bool:
        """Whether this finished game holds the best time of its standard level."""
        bests = self.records.bests.get(self.category_of(timed) or "")
        return bool(bests and bests[0].id == timed.id)

    def tops_of(self, timed: TimedGame) -> list[TopMeasure]:
        """The other measures by which it is the best."""
        tops = self.records.tops.get(self.category_of(timed) or "", {})
        return [one for one in TOP_MEASURES if one in tops and tops[one].id == timed.id]

    def begin(self, timed: TimedGame, wall: int, today: str) -> None:
        """Note a game's first square: from then on a given board has had its first attempt."""
        if timed.origin == "dealt":
            return
        timed.assisted |= self.has_played(timed)
        self.records.add_board(timed.board)
        if timed.daily:
            attempt = DailyAttempt(timed.id, wall, late=is_late(timed.daily.date, today))
            self.records.daily.note(timed.daily.name, attempt)
        self.write()

    def finish(self, timed: TimedGame, wall: int, today: str) -> bool:
        """Enter a finished game. True if it set a new best time."""
        book, game = self.records, timed.game
        if timed.practice or timed.id in book.entries():  # another tab may have finished it first
            timed.assisted = True
            return False
        entry = Entry(
            id=timed.id,
            ended=wall,
            size="{}x{}x{}".format(*timed.choice.size),
            won=game.result == "won",
            time=timed.clock.banked,
            bbbv=timed.board.solved_bbbv(game.opened),
            clicks=len(game.moves),
            assisted=timed.assisted,
            origin=timed.origin,
            buoyless=timed.is_buoyless,
        )
        if daily := timed.daily:
            late = is_late(daily.date, today, was_begun=True)
            pace = pace_of(timed, board_and_par(daily)[1])
            result = game.result, entry.time, timed.assisted
            book.daily.note(daily.name, DailyAttempt(timed.id, wall, *result, late, pace))
        category = self.category_of(timed)
        book.last_game = timed.id
        book.add_recent(category or OTHER, entry)
        book.add_board(timed.board)
        if category:
            book.tally(category).count(self.visit, timed.id, "won" if entry.won else "lost", wall)
        is_best = bool(category or timed.origin == "dealt") and self._offer_best(
            timed, entry, category
        )
        self.write_with_replays({timed.id: saves.to_text(timed, 0)}, wall)
        return is_best

    def _offer_best(self, timed: TimedGame, entry: Entry, category: str | None) -> bool:
        book, eligible = self.records, timed.has_earned_time
        if category:
            if eligible:
                book.add_bests(category, [entry])
                book.offer_tops(category, [entry])
            return eligible and book.bests[category][0] is entry
        name = f"{entry.size}/{timed.choice.grade}"
        old = book.custom.get(name)
        is_best = eligible and (old is None or entry.time < old.time)
        if is_best or old:
            time = old.time if old and not is_best else entry.time
            book.add_custom({name: CustomBest(time, entry.ended)}, entry.ended)
        return is_best

    def abandon(self, timed: TimedGame, wall: int) -> Callable[[int], None]:
        """Count a dropped game as a loss. Gives the way to take that back, at a later time."""
        if not timed.game.first or timed.practice:
            return lambda wall: None
        book, category = self.records, self.category_of(timed)
        streak = book.tally(category).streak if category else 0
        is_counted = category and book.tally(category).count(self.visit, timed.id, "dropped", wall)
        book.add_board(timed.board)
        self.write()

        def take_back(wall: int) -> None:
            book = self.records  # another tab may have changed them since
            tally = book.tallies.get(category or "")
            if is_counted and tally and tally.count(self.visit, timed.id, "undone", wall):
                tally.streak = streak
                self.write()

        return take_back

    def best_beside(self, timed: TimedGame) -> TimedGame | None:
        """The best other game at this one's level and grade, if its replay is kept."""
        bests = self.records.bests.get(
            category_of(timed.choice.level, timed.choice.grade) or "", []
        )
        others = [best.id for best in bests if best.id != timed.id]
        return self.replays.load(others[0]) if others else None

    def keep_positions(self, positions: list[Kept], wall: int) -> None:
        if positions:
            self.records.progress.add_positions(positions)
            self.write_with_replays({}, wall)

    def counts_for_daily(self, timed: TimedGame) -> bool:
        attempt = timed.daily and self.records.daily.attempts.get(timed.daily.name)
        return bool(attempt and attempt.id == timed.id and not timed.practice)

    def category_of(self, timed: TimedGame) -> str | None:
        """Where a game's totals are kept, if anywhere."""
        is_fresh = timed.origin == "dealt" or self.counts_for_daily(timed)
        return category_of(timed.choice.level, timed.choice.grade) if is_fresh else None

    def time_to_share(self, timed: TimedGame) -> int | None:
        """The time that others may be asked to beat."""
        is_repeat = timed.daily and not self.counts_for_daily(timed)  # on another device, perhaps
        return timed.clock.banked if timed.has_earned_time and not is_repeat else None

    def erase(self) -> None:
        self._store.newer.discard(RECORDS)  # the player has asked for it, and confirmed
        for key in [RECORDS, *self._store.keys(REPLAY), *self._store.keys(ASIDE)]:
            self._store.put(key, None)
        self.records = Records()

    def take_spare_keys(self, wall: int) -> list[str] | None:
        """The replays' keys, in the order in which to give them up. None if that is as before."""
        if not self._store.replays_may_differ:
            return None
        self._store.replays_may_differ = False
        ranked = [] if self.is_newer else self.replays.ranked(self.records.ids_by_worth(wall))
        return [REPLAY + id for id in reversed(ranked)]

    def write_with_replays(self, new: Mapping[str, str], wall: int) -> None:
        self.write()
        if not self.is_newer:
            self.replays.keep(new if self.keep_replays else {}, self.records.ids_by_worth(wall))

    def write(self) -> None:
        self._store.put(RECORDS, _RECORDS.write(self.records.to_data()))
