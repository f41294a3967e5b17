"""The scene that steps through a finished game."""

from itertools import pairwise

from ..coach.knowledge import marked
from ..coach.verdict import find_guesses
from ..game import Action
from ..position import Position
from ..replay import Replay
from ..texts import say
from .clock import format_time
from .drawing import draw_marks
from .scene import Scene, View, game_view

_PAUSES_MARKED = 3
_SHORTEST_PAUSE = 2000
_LONGEST_WAIT = 3000  # when watching, a long think is cut short


class Review(Scene):
    """At step n the board shows n moves made, and the text tells of the move to come."""

    name = "review"

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.board.grid)
        self.replay = replay
        self._moves = replay.game.moves
        self.game = replay.after(0)
        self._guesses, self._judged = find_guesses(replay)
        self._waits = [0] + [after.time - before.time for before, after in pairwise(self._moves)]
        slowest = sorted(range(len(self._waits)), key=lambda step: -self._waits[step])
        self._pauses = [at for at in slowest[:_PAUSES_MARKED] if self._waits[at] >= _SHORTEST_PAUSE]

    @property
    def step(self) -> int:
        return len(self.game.moves)

    @property
    def _clock(self) -> int:
        """Our own clock may start before the first open, but a file's time runs from it."""
        start = 0 if self.replay.house_rules else self.replay.game.start_time
        return max(0, self.game.moves[-1].time - start) if self.step else 0

    def seek(self, step: int) -> None:
        step = max(0, min(len(self._moves), step))
        if step < self.step:
            self.game = self.replay.after(0)
        for move in self._moves[self.step : step]:
            self.game.play(move)
        self.near = self._moves[step - 1].square if step else None
        self.odds_on &= not self.game.over
        self.show([])

    def position(self) -> Position:
        return self.game.position()

    def board_view(self) -> View:
        step, grid = self.step, self.game.grid
        coming = self._moves[step : step + 1]
        timeline = [(at, "pause") for at in self._pauses] + list(self._guesses.items())
        review = {
            "step": step,
            "steps": len(self._moves),
            "text": self.describe(),
            "wait": min(self._waits[step], _LONGEST_WAIT) if coming else 0,
            "timeline": sorted(timeline),
        }
        return game_view(self.game) | {
            "caption": say("caption.review"),
            "review": review,
            "clock": self._clock,
            "marks": draw_marks(grid, marked((grid.index(move.square) for move in coming), "move")),
        }

    def describe(self) -> str:
        step = self.step
        if step == len(self._moves):
            time = format_time(self._clock)
            return say(f"review.{self.replay.result}", time=time, count=step)
        move = self._moves[step]
        lifts = move.action is Action.BUOY and self.game.buoys & self.grid.bit(move.square)
        action = say("review.lift" if lifts else f"review.{move.action.name.lower()}")
        sentences = [say("review.next", step=step + 1, steps=len(self._moves), action=action)]
        if step in self._pauses:
            sentences.append(say("review.pause", seconds=f"{self._waits[step] / 1000:.1f}"))
        if step in self._guesses:
            sentences.append(say(f"review.{self._guesses[step]}_guess"))
        elif step >= self._judged:
            sentences.append(say("review.not_judged"))
        return " ".join(sentences)
