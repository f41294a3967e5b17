"""The scene of the player's own game."""

from collections.abc import Callable

from ...coach.knowledge import Frame
from ...coach.verdict import Verdict, judge_loss
from ...errors import FormatError
from ...formats.link import Challenge
from ...game import Action, GameState
from ...grid import Square
from ...position import Position
from ...replay import Replay
from ...texts import Message, say, sentences
from ..games.timed_game import TimedGame
from ..moment import Moment
from ..protocol import Ability, Answer, BoardView, Ending, FailedDeal, Gesture, Panels, Phase
from ..records.logbook import Logbook
from . import ending
from .aids import Aids, finished_numbers, sure_mines
from .drawing import draw_game, draw_marks, place_of
from .playable import PlayableScene, feedback
from .position import ProofScene
from .report import GameReport

ABILITIES: dict[Phase, list[Ability]] = {
    "ready": ["move", "press", "hint", "odds", "play", "new-game", "choose"],
    "playing": ["move", "press", "hint", "odds", "pause", "new-game", "try-again"],
    "paused": ["play", "new-game", "try-again"],
    "won": ["new-game", "choose", "try-again"],
    "lost": ["new-game", "choose", "try-again"],
}


class GameScene(PlayableScene):
    name = "game"

    def __init__(
        self,
        timed: TimedGame,
        aids: Aids,
        logbook: Logbook,
        moment: Moment,
        on_played: Callable[[], None],
    ) -> None:
        self.timed, buoying = timed, timed.buoying
        super().__init__(timed.game.grid, aids)
        self.buoying = buoying  # any other scene begins with Open pressed
        self.near = timed.game.moves[-1].square if timed.game.moves else None
        self.failed_deal: FailedDeal | None = None
        self._logbook, self._moment, self._on_played = logbook, moment, on_played
        self._verdict: Verdict | None = None
        self._result: Ending | None = None
        self._report: GameReport | None = None
        if timed.game.over:  # the engine was stopped while the ending showed
            self._work_out_ending(is_best=logbook.is_best(timed))

    @property
    def game(self) -> GameState:
        return self.timed.game

    @property
    def buoying(self) -> bool:
        """The pad belongs to the game, so that it comes back with it."""
        return self.timed.buoying

    @buoying.setter
    def buoying(self, pressed: bool) -> None:
        self.timed.buoying = pressed

    def abilities(self) -> list[Ability]:
        abilities = ABILITIES[self.timed.phase]
        # A press only serves to deal the board sooner.
        return [one for one in abilities if one != "press" or self.game.board is None]

    def board(self) -> BoardView:
        finished = finished_numbers(self.game) if self.aids.dim else 0
        board = draw_game(self.game, self.timed.notes if self.aids.notes else 0, finished)
        if start := self.timed.marked_start:
            board["start"] = place_of(self.grid, start)
        if self.timed.phase == "paused":
            board["covered"] = True
            if self.near:
                board["last"] = place_of(self.grid, self.near)
        if self._verdict:
            board["marks"] = draw_marks(self.grid, self._verdict.marks)
        return board

    def hold_shows(self) -> dict[str, str]:
        shows = {} if self.timed.marked_start else super().hold_shows()
        return shows | {"b": "?", "?": "."} if shows and self.aids.notes else shows

    def panels(self) -> Panels:
        if self._result:
            return {"result": self._result}
        if self.failed_deal and self.timed.phase == "ready":
            return {"failedDeal": self.failed_deal}
        return {}

    def caption(self) -> Message | None:
        return ending.caption(self.timed)

    def exportable(self) -> Replay | Position:
        return self.timed.replay() if self.game.over else self.position()

    def shareable(self) -> Challenge:
        timed = self.timed
        if self.game.board is None:
            raise FormatError(say("share.no-board"))
        return Challenge(timed.board, self._logbook.time_to_share(timed))

    def why(self) -> ProofScene | None:
        if not (verdict := self._verdict):
            return None
        return ProofScene(self._before_loss(), verdict.proof() or [Frame(verdict.text, {})])

    def report(self) -> Answer | None:
        """Worked out only when asked for, which the page does once it has drawn the ending."""
        if self._result is None:
            return None
        if self._report is None:
            self._report = GameReport(self.timed)
            self._result["insight"] = self._report.insight(is_praised=bool(self._result["text"]))
            self._result["statistics"] = ending.all_statistics(self.timed)
            if self._logbook.keep_replays:
                self._logbook.keep_positions(self._report.positions(), self._moment.wall)
        best = self._logbook.best_beside(self.timed)
        return {"report": self._report.page(best.replay() if best else None)}

    def pause(self) -> None:
        self.timed.clock.stop(self._moment.now)

    def resume(self) -> None:
        self.timed.clock.run(self._moment.now)
        self._on_played()

    def press(self, square: Square) -> None:
        self.timed.deal_ahead(square, self._moment.new_seed())

    def start_here(self) -> Answer:
        """Point at the marked square."""
        start = self.timed.marked_start
        assert start is not None  # callers know that there is one
        self.buoying = False
        return {
            "notice": say("move.start-here"),
            "events": [{"type": "start-here", "place": place_of(self.grid, start)}],
        }

    def click(self, gesture: Gesture, square: Square) -> Answer:
        """A chord that the player has turned off is a wasted click, as in other programs."""
        is_chord = self._action_for(gesture, square) is Action.CHORD
        allowed = {"click": True, "both": gesture == "chord", "off": False}[self.aids.chording]
        if allowed or not is_chord:
            return self.move(gesture, square)
        is_number = self.game.opened & self.grid.bit(square)
        return self._make(Action.OPEN, square) if is_number and gesture != "chord" else {}

    def move(self, gesture: Gesture, square: Square) -> Answer:
        self.near, action = square, self._action_for(gesture, square)
        if start := self.timed.marked_start:
            if (action, square) != (Action.OPEN, start):
                return self.start_here()
            if self.game.buoys:  # an earlier release let one be set there
                self._make(Action.BUOY, start)
        if action is Action.BUOY and self.aids.notes:
            return self._buoy_or_note(square)
        buoys_around = action is Action.CHORD and self.aids.tap_buoys
        if buoys_around and (mines := sure_mines(self.game, square)):
            return self._buoy_each(self.grid.unpack(mines))
        return self._make(action, square)

    def _buoy_or_note(self, square: Square) -> Answer:
        """A buoy gives way to a question mark, and that to nothing. Only a buoy is a move."""
        timed, bit = self.timed, self.grid.bit(square)
        if timed.notes & bit:
            timed.notes ^= bit
            self._on_played()
            return {"announce": say("move.note-cleared")}
        had_buoy = self.game.buoys & bit
        answer = self._make(Action.BUOY, square)
        if had_buoy:
            timed.notes |= bit
            answer["announce"] = say("move.note-set")
        return answer

    def _buoy_each(self, squares: list[Square]) -> Answer:
        placed = squares[: self.game.buoys_left]
        events = [event for one in placed for event in self._make(Action.BUOY, one)["events"]]
        if len(placed) < len(squares):
            return {
                "notice": say("move.out-of-buoys", count=self.game.mine_count),
                "events": events,
            }
        return {"announce": say("hint.did-buoy", count=len(placed)), "events": events}

    def _make(self, action: Action, square: Square, *, hinted: bool = False) -> Answer:
        """The first open lays the mines, which can raise `DealError`."""
        timed, game = self.timed, self.game
        if action is Action.CHORD and not game.first:
            return {}
        if hinted:
            timed.note_help()
        if game.board is None and action is Action.OPEN:
            self._moment.excuse_wait(timed.clock.skip)
        effect = timed.move(action, square, self._moment.now, self._moment.new_seed())
        self.coaching = None
        self._on_played()
        if game.opened and not game.opened_before:
            self._logbook.begin(timed, self._moment.wall, self._moment.today)
        return self._finish(square) if game.over else feedback(game, square, effect)

    def _finish(self, square: Square) -> Answer:
        self.odds_on = False
        is_best = self._logbook.finish(self.timed, self._moment.wall, self._moment.today)
        result = self._work_out_ending(is_best=is_best)
        title = say("result.announced", title=result["title"])
        at = place_of(self.grid, square)
        return {
            "announce": sentences(title, result["text"]) if result["text"] else title,
            "events": [{"type": "lost" if self.game.hit else "won", "place": at}],
        }

    def _work_out_ending(self, *, is_best: bool) -> Ending:
        timed, game, logbook = self.timed, self.game, self._logbook
        if game.hit:
            seen = self._before_loss()
            self._verdict = judge_loss(seen, game.moves[-1], game.hit, timed.board.mine_bits)
        today = self._moment.today
        self._result = ending.result(timed, self._verdict, logbook, today, is_best=is_best)
        if self.aids.live:
            self._result["statistics"] = ending.all_statistics(timed)
        return self._result

    def _before_loss(self) -> Position:
        return self.timed.board.seen(self.game.opened_before, self.game.buoys)

    def _prepare_for_help(self) -> Answer | None:
        if self.timed.marked_start:
            return self.start_here()
        return None if self.game.first else {"notice": say("hint.start-anywhere")}

    def _note_help(self) -> None:
        self.timed.note_help()
