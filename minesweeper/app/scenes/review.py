"""The scene that steps through a finished game."""

from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from ...coach.guess import remark_on
from ...coach.knowledge import marked
from ...coach.verdict import Guess, find_guesses
from ...formats.link import Challenge
from ...game import Action
from ...position import Position
from ...replay import Replay
from ...texts import Message, decimal, say, sentences
from ..games.clock import format_time
from ..protocol import Answer, BoardView, Panels, Review, Seek
from . import statistics
from .drawing import draw_game, draw_marks
from .scene import Scene

_PAUSES_MARKED = 3
_SHORTEST_PAUSE = 2000
_LONGEST_WAIT = 3000  # when watching, a long think is cut short, unless a pointer fills it
_MOST_SPOTS = 2000  # of the pointer, between two moves

_ENDINGS = {"won": "review.won", "lost": "review.lost", "unfinished": "review.unfinished"}
_GUESSES: dict[Guess, str] = {
    "mine": "review.proven-mine",
    "needless": "review.needless-guess",
    "true": "review.true-guess",
}
_MOVES = {
    Action.OPEN: "review.will-open",
    Action.BUOY: "review.will-buoy",
    Action.CHORD: "review.will-chord",
    Action.IDLE: "review.will-idle",
}


class ReviewScene(Scene):
    """At step n the board shows n moves made, and the text tells of the move to come."""

    name = "review"

    def __init__(self, replay: Replay, id: str) -> None:
        super().__init__(replay.board.grid)
        self.replay, self._id = replay, id
        self._moves = replay.game.moves
        # Our own clock may start before the first open, but a file's time runs from it.
        self._start = 0 if replay.house_rules else replay.game.start_time
        self._times = [0] + [max(0, move.time - self._start) for move in self._moves]  # by step
        self.game = replay.after(0)
        self._guesses, self._judged = find_guesses(replay)
        self._waits = [0] + [after.time - before.time for before, after in pairwise(self._moves)]
        slowest = sorted(range(len(self._waits)), key=lambda step: -self._waits[step])
        self._pauses = [at for at in slowest[:_PAUSES_MARKED] if self._waits[at] >= _SHORTEST_PAUSE]

    @property
    def step(self) -> int:
        return len(self.game.moves)

    def clock(self) -> int:
        return self._times[self.step]

    def seek(self, command: Seek) -> Answer:
        step = command.get("step", self.step)
        if "time" in command:
            step = bisect_right(self._times, command["time"]) - 1
        self._go_to(step + command.get("by", 0))
        return {} if command.get("quiet") else {"announce": self.describe()}

    def _go_to(self, step: int) -> None:
        step = max(0, min(len(self._moves), step))
        if step < self.step:
            self.game = self.replay.after(0)
        for move in self._moves[self.step : step]:
            self.game.play(move)
        self.near = self._moves[step - 1].square if step else None
        self.odds_on &= not self.game.over
        self.coaching = None

    def position(self) -> Position:
        return self.game.position()

    def board(self) -> BoardView:
        coming = [self.grid.index(move.square) for move in self._moves[self.step :][:1]]
        return {**draw_game(self.game), "marks": draw_marks(self.grid, marked(coming, "move"))}

    def panels(self) -> Panels:
        step, steps = self.step, len(self._moves)
        timeline: list[tuple[int, Guess | Literal["pause"]]] = [*self._guesses.items()]
        timeline += [(at, "pause") for at in self._pauses]
        time, until = self._times[step], self._times[min(step + 1, steps)]
        so_far = Replay.of_game(self.replay.board, self.game)
        review: Review = {
            "id": self._id,
            "step": step,
            "steps": steps,
            "text": self.describe(),
            "time": time,
            "until": until,
            "wait": until - time if self.replay.trail else min(until - time, _LONGEST_WAIT),
            "trail": self._trail(time, until),
            "player": self.replay.player,
            "statistics": statistics.headline(so_far),
            "details": statistics.details(so_far),
            "timeline": sorted(timeline),
        }
        return {"review": review}

    def _trail(self, time: int, until: int) -> list[tuple[int, float, float, int]]:
        trail, start = self.replay.trail, self._start
        spots = trail.between(start + time, start + until, _MOST_SPOTS) if trail else []
        return [(at - start, round(x, 2), round(y, 2), buttons) for at, x, y, buttons in spots]

    def moves_so_far(self) -> Replay:
        """At the end of a game, up to the last position that had a choice in it."""
        return replace(self.replay, moves=tuple(self._moves[: self.step - self.game.over]))

    def caption(self) -> Message:
        return say("caption.review")

    def exportable(self) -> Replay:
        return self.replay

    def shareable(self) -> Challenge:
        return Challenge(self.replay.board)

    def describe(self) -> Message:
        step = self.step
        if step == len(self._moves):
            end = say(_ENDINGS[self.replay.result], time=format_time(self.clock()), count=step)
            return sentences(end, *filter(None, [self.replay.caveat]))
        move = self._moves[step]
        lifts = move.action is Action.BUOY and self.game.buoys & self.grid.bit(move.square)
        key = "review.will-lift" if lifts else _MOVES[move.action]
        said = [say(key, step=step + 1, steps=len(self._moves))]
        if step in self._pauses:
            said.append(say("review.pause", seconds=decimal(self._waits[step] / 1000, 1)))
        if step in self._guesses:
            said += [say(_GUESSES[self._guesses[step]]), *self._on_true_guess()]
        elif step >= self._judged:
            said.append(say("review.not-judged"))
        if self.replay.caveat and not step:
            said.append(self.replay.caveat)
        return sentences(*said)

    def _on_true_guess(self) -> list[Message]:
        """Whether the move to come, if it is a true guess, is a good one."""
        if self._guesses[self.step] != "true":
            return []
        square = self._moves[self.step].square
        remark = remark_on(self.position(), square)
        return [remark.text] if remark else []

    def _prepare_for_help(self) -> Answer | None:
        if self.game.over:
            self._go_to(self.step - 1)  # the last position that had a choice in it
        return None if self.game.opened else {"notice": say("hint.before-start")}
