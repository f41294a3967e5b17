"""What every scene has: a board to show, and a coach. It ignores commands that do not apply."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import ClassVar, Literal

from ...coach.advice import Advice, advise
from ...coach.knowledge import Mark
from ...coach.percent import percent
from ...errors import FormatError, MinesweeperError
from ...formats.link import Challenge
from ...grid import Grid, Index, Square
from ...logic.odds import odds
from ...position import Position
from ...replay import Replay
from ...texts import Message, say
from ..protocol import Ability, Answer, BoardView, Gesture, Panels, SceneName, Seek
from .aids import Aids
from .coaching import Coaching
from .drawing import draw_marks


class Scene(ABC):
    name: ClassVar[SceneName]
    closes_coach_by: ClassVar[Literal["dismiss", "leave"]] = "dismiss"

    def __init__(self, grid: Grid, aids: Aids | None = None) -> None:
        self.grid, self.aids = grid, aids or Aids()
        self.near: Square | None = None  # the player's last move, where hints start looking
        self.coaching: Coaching | None = None
        self.odds_on = False
        self.buoying = False
        self.behind: Scene | None = None  # where leaving it goes, if not to the game

    # What it shows

    @property
    def shown_grid(self) -> Grid:
        return self.grid

    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def board(self) -> BoardView:
        """The squares and their marks, apart from the coach's and the odds."""

    @abstractmethod
    def panels(self) -> Panels: ...

    @abstractmethod
    def caption(self) -> Message | None: ...

    def introduction(self) -> Message:
        """For a screen reader, as it comes on show."""
        return self.caption() or say("answer.task")

    def address(self) -> str | None:
        """The link that opens it again, for the page's own address."""
        return None

    def clock(self) -> int | None:
        """The time to show, if not that of the player's game."""
        return None

    @property
    def hold_opens(self) -> bool:
        return self.aids.hold_opens and self.buoying

    @property
    def plays_hints(self) -> bool:
        return False

    def buoys_by(self, gesture: Gesture) -> bool:
        """Whether this gesture, on a closed square, is for a buoy and not to open it."""
        return gesture == "buoy" or {"tap": self.buoying, "hold": not self.hold_opens}.get(
            gesture, False
        )

    def hold_shows(self) -> dict[str, str]:
        """The character that a hold would give a square, by the one that it has."""
        return {".": "b", "b": "."} if self.can("move") and not self.hold_opens else {}

    def abilities(self) -> list[Ability]:
        return ["hint", "odds", "leave"]

    def can(self, ability: Ability) -> bool:
        return ability in self.abilities()

    def with_marks(self, board: BoardView, marks: dict[Index, Mark]) -> BoardView:
        return {**board, "marks": draw_marks(self.grid, marks)}

    def with_coach(self) -> tuple[BoardView, Panels]:
        board, panels = self.board(), self.panels()
        if (coaching := self.coaching) and not board.get("covered"):
            stage = coaching.next_stage
            board = self.with_marks(board, coaching.frame.marks)
            panels["coach"] = {
                "text": coaching.frame.text,
                "frame": coaching.at,
                "frames": len(coaching.frames),
                "next": None if stage == "play" and not self.plays_hints else stage,
                "skill": coaching.frame.skill,
                "how": None if coaching.at else coaching.how,
                "close": self.closes_coach_by,
            }
        return board, panels

    def odds(self) -> list[tuple[int, int]]:
        """Each closed square's place, and its chance in percent. A failure turns the odds off."""
        try:
            return _odds_by_place(self.position())
        except MinesweeperError:
            self.odds_on = False
            raise

    def exportable(self) -> Replay | Position:
        return self.position()

    def drawing(self) -> Position | None:
        """The position, if it is one that may be edited."""
        return None

    def shareable(self) -> Challenge | Position | str:
        """A board, a position, or the link to puzzles."""
        raise FormatError(say("share.not-a-game"))

    # What can be done to it

    def pause(self) -> None:  # noqa: B027
        """Stop its clock, and cover the board."""

    def resume(self) -> None:  # noqa: B027
        """Run its clock."""

    def press(self, square: Square) -> None:  # noqa: B027
        """A square is held down, and may be about to be opened."""

    def move(self, gesture: Gesture, square: Square) -> Answer:
        return {}

    def click(self, gesture: Gesture, square: Square) -> Answer:
        """A move by the mouse."""
        return self.move(gesture, square)

    def choose_clue(self, id: Index) -> Answer:
        return {}

    def start_afresh(self) -> Answer | None:
        return None

    def follow_storage(self) -> None:  # noqa: B027
        """Another tab may have played on."""

    def seek(self, command: Seek) -> Answer:
        return {}

    def why(self) -> "Scene | None":
        """The scene that shows why a game was lost."""
        return None

    def onward(self) -> "Scene | None":
        """The next drill or puzzle."""
        return None

    def moves_so_far(self) -> Replay | None:
        """The moves that led to the position on show, where the player may take over."""
        return None

    def place_to_return_to(self) -> "Scene | None":
        """After a lesson or a try that began here."""
        return self

    def hint(self) -> Answer:
        """Go to the hint's next stage."""
        if refusal := self._prepare_for_help():
            return refusal
        self._note_help()
        coaching = self.coaching
        if coaching is None or coaching.advice is None:
            self.coaching = Coaching.hinting(self._advise())
        elif coaching.next_stage == "explain":
            coaching.explain()
        else:
            self.coaching = None
            if coaching.next_stage == "play" and self.plays_hints:
                return self._follow(coaching.advice)
        return {"events": [{"type": "explained"}]}

    def toggle_odds(self) -> Answer:
        if refusal := self._prepare_for_help():
            return refusal
        if not self.odds_on:
            self.odds()  # if there are no odds to be had, that is no help either
            self._note_help()
        self.odds_on = not self.odds_on
        return {"notice": say("odds.on")} if self.odds_on else {"announce": say("odds.off")}

    def _advise(self) -> Advice:
        return advise(self.position(), self.near, may_buoy=self.plays_hints)

    def _prepare_for_help(self) -> Answer | None:
        """What to answer instead, if there is no position to advise on."""
        return None

    def _note_help(self) -> None:  # noqa: B027
        """The player has been given a hint or the odds."""

    def _follow(self, advice: Advice) -> Answer:
        """Make the moves that a hint has proved."""
        return {}


@lru_cache(maxsize=1)  # every reply has the odds while they are on, though few change the position
def _odds_by_place(position: Position) -> list[tuple[int, int]]:
    return [(y * position.width + x, percent(chance)) for (x, y), chance in odds(position).items()]
