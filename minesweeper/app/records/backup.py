"""All the records and replays as one file, and what the player is told on importing one."""

from collections import Counter
from typing import NamedTuple

from ...errors import FormatError, MinesweeperError
from ...texts import Message, say, sentences
from ..games import saves
from ..moment import ID
from ..storage import version_1, version_2
from ..storage.envelope import NewerError, StoredFormat
from ..storage.shapes import MapOf
from .book import OTHER, SHAPE, Records
from .logbook import Logbook
from .replays import is_buoyless

KIND = "sea-mines-backup"

_DOCUMENT = StoredFormat(
    {"records": SHAPE, "replays": MapOf(ID, str)}, [version_1.BACKUP, version_2.BACKUP]
)


class Imported(NamedTuple):
    report: Message
    category: str | None  # the one that gained the most games or, if none did, has most in the file


class _Backup(NamedTuple):
    records: Records
    replays: dict[str, str]
    is_verified: bool  # by its checksum


def write(logbook: Logbook) -> str:
    listed = logbook.records.entries()
    replays = {id: text for id, text in logbook.replays.texts().items() if id in listed}
    return _DOCUMENT.write({"records": logbook.records.to_data(), "replays": replays}, kind=KIND)


def restore(logbook: Logbook, text: str, wall: int) -> Imported:
    """Merge a backup into the records, once all of it has passed its checks."""
    backup = _read(text)
    if logbook.is_newer:
        raise FormatError(say("stored.records-newer"))
    book = logbook.records
    before, replays_before = book.copy(), set(logbook.replays.texts())
    book.merge(backup.records, wall)
    book.work_out_tops(lambda id: is_buoyless(backup.replays.get(id, "")))
    logbook.write_with_replays(backup.replays, wall)

    games, replays = _new_games(before, book), set(logbook.replays.texts())
    listed = book.entries().keys()  # a replay goes with its game, whatever room there is
    remembered = {entry.id for _, entry in book.history()}
    came_in = _counted(
        ("backup.games", games.total()),
        ("backup.bests", len(_best_times(book) - _best_times(before))),
        ("backup.dailies", len(book.daily.attempts.items() - before.daily.attempts.items())),
        ("backup.replays", len(replays - replays_before)),
    )
    came_in += [say("backup.progress")] if book.progress != before.progress else []
    if (stars := book.stars.total - before.stars.total) > 0:
        came_in.append(say("backup.stars", stars=stars))
    left_out = _counted(
        ("backup.unlisted", len(backup.records.entries().keys() - remembered)),
        (
            "backup.no-room" if logbook.keep_replays else "backup.not-kept",
            len((backup.replays.keys() - replays) & listed),
        ),
        ("backup.displaced", len((replays_before - replays) & listed)),
    )
    heading = say("backup.merged" if came_in else "backup.nothing-new")
    caveats = [] if backup.is_verified else [say("backup.unverified")]
    shown = games or _new_games(Records(), backup.records)
    busiest = max(shown, key=shown.__getitem__, default=None)
    return Imported(sentences(heading, *came_in, *left_out, *caveats), busiest)


def _read(text: str) -> _Backup:
    try:
        envelope = _DOCUMENT.read(text, excuses_checksum=version_1.is_reordered_backup)
        data = envelope["data"]
        for replay in data["replays"].values():
            saves.DOCUMENT.read(replay)
        return _Backup(Records.from_data(data["records"]), data["replays"], envelope["verified"])
    except NewerError:
        raise FormatError(say("backup.newer")) from None
    except MinesweeperError:
        raise FormatError(say("backup.damaged")) from None


def _new_games(before: Records, after: Records) -> Counter[str]:
    """By category, leaving out those that gained none."""
    games = Counter({OTHER: len({*after.recent.get(OTHER, [])} - {*before.recent.get(OTHER, [])})})
    for category in after.tallies:
        games[category] = after.played_and_won(category)[0] - before.played_and_won(category)[0]
    return +games


def _best_times(book: Records) -> set[tuple[str, int]]:
    standard = {(best.id, best.time) for bests in book.bests.values() for best in bests}
    return standard | {(name, best.time) for name, best in book.custom.items()}


def _counted(*counts: tuple[str, int]) -> list[Message]:
    return [say(key, count=count) for key, count in counts if count]
