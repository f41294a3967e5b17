"""Whatever the board is showing: the game, a review, a lesson or a position. Each has a coach."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any

from ..coach.advice import Advice, advise, percent
from ..coach.knowledge import Frame
from ..errors import MinesweeperError
from ..game import Action, Effect, Game
from ..grid import Grid, Square, indices
from ..logic.odds import odds
from ..position import Position
from ..texts import say
from .drawing import draw_game, draw_marks, draw_position, place

View = dict[str, Any]


class Scene(ABC):
    name: str
    playable = False

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.near: Square | None = None  # the player's last move, where hints start looking
        self.odds_on = False
        self._advice: Advice | None = None
        self._explained = False
        self._frames: list[Frame] = []
        self._frame = 0

    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def board_view(self) -> View:
        """The squares, and whatever else is special to this scene."""

    def press_hint(self) -> Advice | None:
        """Go to the hint's next stage. At the last, give the advice that is to be played."""
        advice = self._advice
        if advice is None:
            advice = advise(self.position(), self.near, may_buoy=self.playable)
            self.show([advice.nudge])
            self._advice = advice
        elif advice.frames and not self._explained:
            self.show(advice.frames)
            self._advice, self._explained = advice, True
        else:
            self.show([])
            return advice if advice.action and self.playable else None
        return None

    def show(self, frames: list[Frame]) -> None:
        self._frames, self._frame, self._advice, self._explained = frames, 0, None, False

    def turn_frame(self, step: int) -> None:
        self._frame = max(0, min(len(self._frames) - 1, self._frame + step))

    @property
    def frame(self) -> Frame | None:
        return self._frames[self._frame] if self._frames else None

    def view(self) -> View:
        view = self.board_view() | {"scene": self.name}
        if frame := self.frame:
            view["marks"] = draw_marks(self.grid, frame.marks)
            view["coach"] = {
                "text": frame.text,
                "frame": self._frame,
                "frames": len(self._frames),
                "next": self._next_press(),
            }
        return view

    def _next_press(self) -> str | None:
        if not (self._advice and self._advice.frames):
            return None
        return "explain" if not self._explained else "play" if self.playable else None

    def odds_view(self) -> list[tuple[int, int]]:
        """Each closed square's place, and its chance in percent. A failure turns the odds off."""
        try:
            return _odds_by_place(self.position())
        except MinesweeperError:
            self.odds_on = False
            raise


class Study(Scene):
    """A position to look at, with no moves to make."""

    name = "position"

    def __init__(self, position: Position, caption: str) -> None:
        super().__init__(position.grid)
        self._position, self._caption = position, caption

    def position(self) -> Position:
        return self._position

    def board_view(self) -> View:
        position = self._position
        outline = _outline(position.grid, position.mine_count, position.buoy_bits.bit_count())
        return outline | {"squares": draw_position(position), "caption": self._caption}


@lru_cache(maxsize=1)  # every reply has the odds while they are on, though few change the position
def _odds_by_place(position: Position) -> list[tuple[int, int]]:
    return [(y * position.width + x, percent(chance)) for (x, y), chance in odds(position).items()]


def game_view(game: Game) -> View:
    buoys = game.mine_count if game.result == "won" else game.buoys.bit_count()
    return _outline(game.grid, game.mine_count, buoys) | {"squares": draw_game(game)}


def _outline(grid: Grid, mines: int, buoys: int) -> View:
    size = {"width": grid.width, "height": grid.height}
    return size | {"mines": mines, "buoys": buoys, "unmarked": mines - buoys}


def action_for(gesture: str, game: Game, square: Square) -> Action:
    """What a gesture means here. A tap on a number chords, whichever of the pad is pressed."""
    if gesture in ("tap-open", "tap-buoy") and game.opened & game.grid.bit(square):
        return Action.CHORD
    return {"tap-open": Action.OPEN, "chord": Action.CHORD}.get(gesture, Action.BUOY)


def feedback(game: Game, square: Square, effect: Effect) -> View:
    """What the page should say and show for a move that has just been made."""
    grid, index = game.grid, game.grid.index(square)
    match effect:
        case Effect.OPENED:
            opened = indices(game.opened ^ game.opened_before)
            number = game.board and game.board.counts[opened[0]]
            key = "move.opened_number" if opened == [index] else "move.opened"
            return {"announce": say(key, count=len(opened), number=number)}
        case Effect.BUOY_SET | Effect.BUOY_LIFTED:
            said = say(f"move.{effect.name.lower()}", count=game.buoys_left)
            return {"announce": said, "cue": place(grid, index)}
        case Effect.OUT_OF_BUOYS:
            return {"notice": say("move.out_of_buoys", count=game.mine_count)}
        case Effect.BLOCKED_BY_BUOY:
            return {"announce": say("move.blocked"), "flash": [place(grid, index)]}
        case Effect.CHORD_MISMATCH:
            around = grid.around(index)
            closed = game.closed_around(index) or around & game.buoys
            said = say("move.mismatch", count=(around & game.buoys).bit_count())
            return {"announce": said, "flash": [place(grid, at) for at in indices(closed)]}
        case _:
            return {"announce": say("move.nothing")}
