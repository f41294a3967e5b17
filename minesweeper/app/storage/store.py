"""The engine's picture of the page's storage, and the changes that it wants made there."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ...texts import Message, say
from .envelope import NewerError, checksum

Loaded = TypeVar("Loaded")

GAME, CHOSEN, CHOICE, RECORDS = "game", "chosen-board", "choice", "records"
PUZZLES, DRAWING, REPLAY, ASIDE = "puzzles", "drawing", "replay:", "aside:"

# What the player is told when each kind of text is from a newer release, and when it is damaged.
_NOTICES = {
    GAME: ("stored.game-newer", "stored.game-damaged"),
    CHOSEN: ("stored.board-newer", "stored.board-damaged"),
    CHOICE: ("stored.choice-newer", "stored.choice-damaged"),
    RECORDS: ("stored.records-newer", "stored.records-damaged"),
    PUZZLES: ("stored.puzzles-newer", "stored.puzzles-damaged"),
    DRAWING: ("stored.drawing-unread", "stored.drawing-unread"),
    REPLAY: ("stored.replay-newer", "stored.replay-damaged"),
}


def _notices_of(key: str) -> tuple[str, str]:
    return _NOTICES[REPLAY if key.startswith(REPLAY) else key]


class Store:
    """Keys here lack the page's prefix. A text of None means that the key is absent."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.newer: set[str] = set()  # keys that a later release wrote, which we never touch
        self.replays_may_differ = False  # in themselves or their worth, since this was reset
        self._changes: dict[str, str | None] = {}
        self._set_aside: dict[str, str] = {}
        self._notices: list[Message] = []

    def see(self, texts: Mapping[str, str | None]) -> None:
        """Take note of what storage now holds."""
        for key, text in texts.items():
            self.newer.discard(key)
            self.replays_may_differ |= key.startswith((REPLAY, RECORDS))
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text

    def load(self, key: str, parse: Callable[[str], Loaded]) -> Loaded | None:
        """What the key holds. If that cannot be used, it is kept safe and the player is told."""
        if (text := self.texts.get(key)) is None:
            return None
        try:
            return parse(text)
        except NewerError:
            self.newer.add(key)
            self._notices.append(say(_notices_of(key)[0]))
        except Exception:  # whatever is wrong with it, it must not keep the game from starting
            self._set_aside[key] = new_key = f"{ASIDE}{key}:{checksum(text)}"
            self.see({key: None, new_key: text})
            self._notices.append(say(_notices_of(key)[1]))
        return None

    def put(self, key: str, text: str | None) -> None:
        if key not in self.newer and self.texts.get(key) != text:
            self.see({key: text})
            self._changes[key] = text

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    @property
    def has_notices(self) -> bool:
        return bool(self._notices)

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    def take_set_aside(self) -> dict[str, str]:
        """The keys whose text is to be moved before any other change, each with its new key."""
        moves, self._set_aside = self._set_aside, {}
        return moves

    def take_notices(self) -> list[Message]:
        notices, self._notices = self._notices, []
        return notices
