"""What one tab does with the two games in storage, which every tab shares.

One is the game in progress. The other is a board that the player has chosen but not started: the
daily, a friend's or the same mines again. It is stored apart, so that neither pushes the other out.
"""

from dataclasses import replace
from typing import Literal

from ...board import Board
from ..protocol import Saving
from ..storage.store import CHOSEN, GAME, Store
from . import saves
from .timed_game import TimedGame

# Whose the stored game is. Only "ours" lets this tab write over it, or clear it.
Owner = Literal[
    "ours",
    "theirs",  # another tab has turned Keep my game on, and is about to store its own
    "waiting",  # it stays as it is, while a chosen board shows here
]
Change = Literal["played-here", "kept-elsewhere", "passed-over", "taken"]

# A change that is not listed leaves the owner as it is.
OWNER_AFTER: dict[tuple[Owner, Change], Owner] = {
    ("ours", "kept-elsewhere"): "theirs",
    ("ours", "passed-over"): "waiting",
    ("theirs", "played-here"): "ours",
    ("theirs", "passed-over"): "waiting",
    ("theirs", "taken"): "ours",
    ("waiting", "kept-elsewhere"): "theirs",
    ("waiting", "taken"): "ours",
}


class StoredGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.keep = True
        self.owner: Owner = "ours"
        self._passed_over: TimedGame | None = None
        self._chosen_board: Board | None = None
        self._chosen_text: str | None = None

    @property
    def waiting(self) -> TimedGame | None:
        return self._passed_over if self.owner == "waiting" else None

    def change(self, change: Change) -> None:
        self.owner = OWNER_AFTER.get((self.owner, change), self.owner)

    def pass_over(self, game: TimedGame | None) -> None:
        self._passed_over = game
        self.change("passed-over" if game else "taken")

    def load_game(self) -> TimedGame | None:
        return self._store.load(GAME, saves.in_progress_from_text)

    def load_chosen(self) -> TimedGame | None:
        return self._store.load(CHOSEN, saves.chosen_from_text)

    def update(self, timed: TimedGame) -> Saving:
        """Store the board on show if it is chosen, and say what to do with the stored game."""
        self._update_chosen(timed)
        if GAME in self._store.newer or self.owner != "ours":
            return "leave"
        return "store" if self.keep and timed.in_progress else "clear"

    def _update_chosen(self, timed: TimedGame) -> None:
        # With no id, the text is the same in each tab that shows the board.
        is_kept = self.keep and timed.is_chosen
        text = saves.to_text(replace(timed, id="0"), 0) if is_kept else None
        if not self.keep or (text != self._chosen_text and (text or self._is_stored())):
            self._store.put(CHOSEN, text)
        self._chosen_board, self._chosen_text = timed.game.board, text

    def _is_stored(self) -> bool:
        """Whether storage still has the board that this tab chose, and not another tab's."""
        stored = self.load_chosen()
        return stored is not None and stored.board == self._chosen_board
