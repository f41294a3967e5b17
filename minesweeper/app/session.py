"""One tab's state: the game, any scene shown in front of it, the choice and the logbook."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from ..errors import MinesweeperError
from ..game import Game
from . import ids, saves
from .choice import Choice
from .lessons import Lesson
from .logbook import Logbook
from .play import Play
from .scene import Scene, View
from .shelf import CHOICE, GAME, Shelf
from .table import Table

Command = dict[str, Any]
Handler = Callable[["Session", Command], View | None]


class Dropped(NamedTuple):
    """A game that New game has just dropped, with the way to take that out of the records."""

    play: Play
    was_running: bool
    uncount: Callable[[], None]


class Session:
    """Time and chance come in with each command, so the same commands give the same replies."""

    def __init__(self) -> None:
        self.now = self.wall = 0
        self.rng = Random(0)
        self.tab = ""
        self.keep = True
        # Whether another tab has first claim on the saved game, until this one plays.
        self.gives_way = False
        self.choice = Choice()
        self.shelf = Shelf()
        self.logbook = Logbook(self.shelf, self.new_id)
        self.table = Table(Play.fresh("0", self.choice))
        self.in_front: Scene | None = None
        self.dropped: Dropped | None = None
        self.offered: Callable[[], View] | None = None  # waits for the player to confirm

    @property
    def play(self) -> Play:
        return self.table.play

    @property
    def scene(self) -> Scene:
        return self.in_front or self.table

    @property
    def game_on_show(self) -> Game:
        """The game that a move goes to: a lesson's, or else the player's own."""
        return self.scene.game if isinstance(self.scene, Lesson) else self.play.game

    def new_id(self) -> str:
        return ids.new_id(self.wall, self.rng)

    def run(self, handler: Handler, command: Command) -> View:
        """Carry out a command, and give the whole reply."""
        self.now, self.wall = int(command["now"]), max(0, int(command["wall"]))
        self.rng.seed(int(command["seed"], 16))
        reply: View = {}
        try:
            reply = handler(self, command) or {}
        except MinesweeperError as error:
            reply = {"error": str(error)}
        view = self._view(reply)
        if warnings := self.shelf.take_notices():
            reply["error"] = " ".join([*warnings, reply.get("error", "")]).strip()
        return reply | {
            "view": view,
            "aside": self.shelf.take_set_aside(),
            "store": self.shelf.take_changes(),
            "save": saves.to_text(self.play, self.now) if self.play.in_progress else None,
            "saving": self._saving(),
        }

    def sit_down(self, play: Play) -> None:
        """Put a game on the table, with nothing in front of it."""
        self.table, self.in_front = Table(play), None
        self.dropped, self.gives_way = None, False

    def replace_game(self, play: Play | None = None) -> bool:
        """Start afresh, or with this game. True if that dropped one in progress."""
        old, earlier = self.play, self.dropped
        self.sit_down(play or Play.fresh(self.new_id(), self.choice))
        self.dropped = earlier  # pressing New game twice must not lose the way back
        if old.in_progress:
            was_running = old.clock.running
            old.clock.stop(self.now)
            self.dropped = Dropped(old, was_running, self.logbook.abandon(old, self.wall))
        return old.in_progress

    def remember(self, choice: Choice) -> None:
        self.choice = choice
        self.shelf.put(CHOICE, choice.to_text())

    def run_clock(self) -> None:
        self.play.clock.run(self.now)
        self.play.tab, self.dropped, self.gives_way = self.tab, None, False

    def bring_forward(self, scene: Scene) -> None:
        self.play.clock.stop(self.now)
        self.in_front = scene

    def _saving(self) -> str:
        """What the page should do with the stored game."""
        if GAME in self.shelf.newer or self.gives_way:
            return "leave"
        return "store" if self.keep else "clear"

    def _view(self, reply: View) -> View:
        play, scene = self.play, self.scene
        view: View = {
            "phase": play.phase,
            "clock": play.clock.elapsed(self.now),
            "choice": play.choice._asdict(),
            "origin": play.origin,
            "locked": play.in_progress,
            "laid": play.game.board is not None,
            "undo": self.dropped is not None,
        }
        view |= scene.view()
        if scene is self.table and play.phase == "paused":
            return view | {"coach": None, "marks": None}
        if scene.odds_on:
            try:
                view["odds"] = scene.odds_view()
            except MinesweeperError as error:
                reply["error"] = str(error)
        return view
