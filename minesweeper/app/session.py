"""One tab's state: the game, any scene shown in front of it, the choice and the logbook."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..board import Board
from ..errors import MinesweeperError
from ..position import Position
from ..texts import Message, say, sentences
from . import bare
from .games import saves
from .games.choice import Choice
from .games.stored_games import StoredGames
from .games.timed_game import TimedGame
from .moment import Moment
from .protocol import Answer, Gesture, Invitation, Reply, Request, View
from .puzzles import route
from .puzzles.endless import Maker
from .puzzles.unfinished import Unfinished
from .records.logbook import Logbook
from .records.pages import best_time
from .scenes.aids import Aids
from .scenes.game import GameScene
from .scenes.scene import Scene
from .storage.store import CHOICE, Store

# The second argument is the type of command that the handler is listed under.
Handler = Callable[["Session", Any], Answer | None]

_OPENING: tuple[Gesture, ...] = ("tap", "hold", "open")


class Dropped(NamedTuple):
    """A game that New game has just dropped, with the way to take that out of the records."""

    timed: TimedGame
    was_running: bool
    uncount: Callable[[int], None]


class Offer(NamedTuple):
    """A board to play, and what to say of it."""

    timed: TimedGame
    notice: Message


class Session:
    def __init__(self) -> None:
        self.moment = Moment()
        self.tab = ""
        self.is_bare = False
        self.choice = Choice()
        self.aids = Aids()
        self.store = Store()
        self.stored = StoredGames(self.store)
        self.logbook = Logbook(self.store)
        self.unfinished = Unfinished(self.store)
        self.maker = Maker(self.moment)
        self.set_so_far: list[str] = []  # the codes of a set of puzzles that is being made
        self.drawing: Position | None = None  # the editor's last
        self.in_front: Scene | None = None
        self.dropped: Dropped | None = None
        self.interrupted: Scene | None = None  # what a dialog has paused
        self.offered: Offer | None = None  # waits for the player to confirm
        self.linked: TimedGame | None = None  # what the link in the page's address gave
        self.show_game(TimedGame.fresh("0", self.choice))

    @property
    def timed(self) -> TimedGame:
        """The player's own game."""
        return self.game_scene.timed

    @property
    def scene(self) -> Scene:
        return self.in_front or self.game_scene

    def run(self, handler: Handler, request: Request) -> Reply:
        """Carry out a command, and give the whole reply."""
        self.moment.set(request["now"], request["wall"], request["seed"], request["shown"])
        self.moment.today = request["today"]
        try:
            answer = handler(self, request["command"]) or {}
        except MinesweeperError as error:
            answer = {"error": error.message}
        if (waiting := self.stored.waiting) and not self.timed.is_chosen:
            # Leaving the chosen board takes the place of another tab's game, as New game would.
            self.stored.change("taken")
            self._drop(waiting)
            answer["events"] = [*answer.get("events", []), {"type": "dropped"}]
        saving = self.stored.update(self.timed)
        view = self._view()
        if self.is_bare and (self.in_front or self.timed.origin != "dealt"):
            bare.strip(view)
        problems = self.store.take_notices()
        if self.scene.odds_on and not view.get("covered"):
            try:
                view["odds"] = self.scene.odds()
            except MinesweeperError as error:
                answer["error"] = error.message
        if problems:
            answer["error"] = sentences(*problems, *filter(None, [answer.get("error")]))
        return {
            **answer,
            "view": view,
            "startsNow": self.moment.is_waiting,
            "aside": self.store.take_set_aside(),
            "store": self.store.take_changes(),
            "save": saves.for_page(self.timed, self.moment.now),
            "saving": saving,
            "spare": self.logbook.take_spare_keys(self.moment.wall),
        }

    def new_game(self) -> TimedGame:
        return TimedGame.fresh(self.moment.new_id(), self.choice)

    def show_game(self, timed: TimedGame) -> None:
        """Make this the player's game, with nothing in front of it."""
        self.game_scene = GameScene(timed, self.aids, self.logbook, self.moment, self._claim_game)
        self.in_front = self.dropped = None
        self.stored.change("played-here")

    def show_stored_game(self, timed: TimedGame) -> None:
        self.show_game(timed)
        self.stored.change("taken")

    def replace_game(self, timed: TimedGame) -> bool:
        """Show this game, and count the last as dropped if it was in progress. True if it was."""
        old, earlier = self.timed, self.dropped
        self.show_game(timed)
        self.dropped = earlier  # pressing New game twice must not lose the way back
        if old.in_progress:
            self._drop(old)
        return old.in_progress

    def _drop(self, timed: TimedGame) -> None:
        was_running = timed.clock.running
        timed.clock.stop(self.moment.now)
        self.dropped = Dropped(timed, was_running, self.logbook.abandon(timed, self.moment.wall))

    def bring_forward(self, scene: Scene) -> None:
        self.game_scene.pause()
        self.in_front = scene

    def note_seen(self, board: Board) -> None:
        """The player has been shown these mines, so no game on them is unassisted any more."""
        self.logbook.note_seen(board)
        for timed in (self.timed, self.stored.waiting, self.dropped and self.dropped.timed):
            if timed and timed.in_progress and timed.game.board:
                timed.assisted |= timed.board.mines == board.mines

    def remember(self, choice: Choice) -> None:
        self.choice = choice
        self.store.put(CHOICE, choice.to_text())

    def next_stop(self) -> route.Stop | None:
        """The Voyage's puzzle that was left unfinished last, or else the one that comes next."""
        stars = self.logbook.records.stars
        for row in reversed(self.unfinished.rows.values()):
            if row.source in route.STOPS and not stars.of(row.source):
                stop = route.STOPS[row.source]
                return stop if stop.chapter < route.open_chapters(stars) else route.next_stop(stars)
        return route.next_stop(stars)

    def _invitation(self) -> Invitation:
        stop, records = self.next_stop(), self.logbook.records
        is_begun = any(row.source in route.STOPS for row in self.unfinished.rows.values())
        if not (is_begun or route.solved(records.stars) or records.progress.lessons):
            return {"text": say("invite.voyage"), "isPuzzle": False}
        text = say("invite.voyage-next", puzzle=stop.title) if stop else say("voyage.title")
        return {"text": text, "isPuzzle": stop is not None}

    def _claim_game(self) -> None:
        """The player has played here: other tabs must follow, and there is no undoing New game."""
        self.timed.tab, self.dropped = self.tab, None
        self.stored.change("played-here")

    def _layers_behind(self) -> int:
        if not (scene := self.in_front):
            return 0
        count = bool(self.game_scene.panels()) + bool(self.game_scene.coaching)
        while scene := scene.behind:
            count += 1 + bool(scene.coaching)
        return count

    def _view(self) -> View:
        timed, scene = self.timed, self.scene
        board, panels = scene.with_coach()
        clock, is_fresh = scene.clock(), timed.phase == "ready"
        waiting = [timed if is_fresh else None, self.offered and self.offered.timed]
        return {
            **board,
            **panels,
            "scene": scene.name,
            "can": scene.abilities(),
            "caption": scene.caption(),
            "clock": timed.clock.elapsed(self.moment.now) if clock is None else clock,
            "nested": scene.behind is not None,
            "layersBehind": self._layers_behind(),
            "address": scene.address(),
            "voyage": self._invitation() if scene.can("choose") else None,
            "isTodayDone": self.logbook.records.daily.is_kept(self.moment.today),
            "buoying": scene.buoying,
            "opensBy": [one for one in _OPENING if not scene.buoys_by(one)],
            "holdShows": scene.hold_shows(),
            "gameId": timed.id,
            "phase": timed.phase,
            "choice": timed.choice.to_data(),
            "grade": timed.choice.grade,
            "grades": timed.choice.grades,
            "clicks": len(timed.game.moves),
            "best": best_time(self.logbook, timed.choice),
            "laid": timed.game.board is not None,
            "locked": timed.in_progress,
            "undo": self.dropped is not None and not self.in_front,
            "lastGame": self.logbook.last_game if is_fresh and not self.in_front else None,
            "idle": is_fresh and timed.origin == "dealt" and not self.in_front,
            "chosen": timed.is_chosen and self.stored.keep,
            "awaitsLink": any(game is self.linked for game in waiting if game),
        }
