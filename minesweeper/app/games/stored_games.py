"""What one tab does with the two games in storage, which every tab shares.

One is the game in progress. The other is a board that the player has chosen but not started: the
daily, a friend's or the same mines again. It is stored apart, so that neither pushes the other out.
"""

from dataclasses import replace

from ...board import Board
from ..protocol import Save, Saving
from ..storage.store import CHOSEN, GAME, Store
from . import saves
from .timed_game import TimedGame


class StoredGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.keep = True
        self.other_tab_owns_save = False  # until the player plays in this one
        self.as_found: Save | None = None  # the stored game, until this tab changes it
        self.passed_over: TimedGame | None = None  # the stored game, while a chosen board shows
        self._chosen_board: Board | None = None
        self._chosen_text: str | None = None

    def load_game(self) -> TimedGame | None:
        return self._store.load(GAME, saves.in_progress_from_text)

    def load_chosen(self) -> TimedGame | None:
        return self._store.load(CHOSEN, saves.chosen_from_text)

    def update(self, timed: TimedGame, save: Save | None) -> Saving:
        """Store the board on show if it is chosen, and say what to do with the stored game."""
        self._update_chosen(timed)
        if save != self.as_found or timed.clock.running or not self.keep:
            self.as_found = None
        is_not_ours = self.other_tab_owns_save or self.as_found or self.passed_over
        if GAME in self._store.newer or is_not_ours:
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
