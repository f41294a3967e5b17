"""The replays in storage, and which of them go when room is short."""

import re
from collections.abc import Mapping

from ...board import Board
from ...game import Action
from ..games import saves
from ..games.timed_game import TimedGame
from ..storage import version_1
from ..storage.store import ASIDE, RECORDS, REPLAY, Store

# For the records and the replays together. Browsers count two bytes a character, so this leaves
# over 100,000 characters of 1 MB for the largest game.
_CHARACTERS = 388_000


class Replays:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, id: object) -> bool:
        return f"{REPLAY}{id}" in self._store.texts

    def texts(self) -> dict[str, str]:
        """By id."""
        store = self._store
        return {key.removeprefix(REPLAY): store.texts[key] for key in store.keys(REPLAY)}

    def load(self, id: str) -> TimedGame | None:
        if timed := self._store.load(REPLAY + id, saves.finished_from_text):
            timed.assisted |= version_1.is_unmarked_repeat(id, self.texts())
        return timed

    def is_buoyless(self, id: str) -> bool | None:
        return is_buoyless(self._store.texts.get(REPLAY + id, ""))

    def ids_on(self, board: Board) -> list[str]:
        return [id for id, text in self.texts().items() if saves.has_mines_of(text, board)]

    def ranked(self, listed: list[str]) -> list[str]:
        """The ids of those kept, the best worth keeping first."""
        kept = self.texts().keys()
        return [id for id in listed if id in kept] + sorted(kept - set(listed), reverse=True)

    def keep(self, new: Mapping[str, str], listed: list[str]) -> None:
        """Add these, and drop what does not fit. `listed` is in order of worth."""
        store, texts = self._store, {**new, **self.texts()}
        # A replay whose game has left the lists goes too. One that was orphaned by damaged records
        # looks the same, so those are spared while the damaged records are still set aside.
        orphans = self.ranked(listed) if store.keys(ASIDE + RECORDS) else []
        room = _CHARACTERS - len(store.texts[RECORDS])
        for id in dict.fromkeys(listed + orphans):
            if id in texts and (size := len(REPLAY + id + texts[id])) <= room:
                room -= size
                store.put(REPLAY + id, texts.pop(id))
        for id in texts:
            store.put(REPLAY + id, None)


def is_buoyless(replay: str) -> bool | None:
    """None for no replay. It is told without playing it, since many may be asked at once."""
    moves = re.search(r'"moves":"([^"]*)"', replay)
    return Action.BUOY.value not in moves[1] if moves else None
