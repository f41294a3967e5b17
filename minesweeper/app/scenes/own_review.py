"""The review of a game that the player played here."""

from copy import copy
from dataclasses import dataclass, field

from ...coach.verdict import find_guesses
from ...formats.link import Challenge
from ...game import Action, Game
from ...replay import Replay
from ...texts import Message, say, sentences
from ..games.timed_game import TimedGame
from .review import ReviewScene


class OwnReviewScene(ReviewScene):
    """Unlike a replay from a file, it may have a time to beat, and moves that were taken back."""

    def __init__(self, timed: TimedGame, time_to_share: int | None) -> None:
        self._as_played = timed.replay()
        self._challenge = Challenge(timed.board, time_to_share)
        self._taken_back = {
            stood + earlier: fatal for earlier, (stood, fatal) in enumerate(timed.taken_back)
        }
        # A move that was taken back has its own step, as a click that leaves the board as it was.
        moves = list(timed.game.moves)
        for step, fatal in self._taken_back.items():
            moves.insert(step, fatal._replace(action=Action.IDLE))
        super().__init__(Replay(timed.board, tuple(moves)))
        self._judge_taken_back()

    def _judge_taken_back(self) -> None:
        game = self.replay.after(0)
        for step, move in enumerate(self.replay.moves[: self._judged]):
            if fatal := self._taken_back.get(step):
                guesses, judged = find_guesses(_Branch(self.replay.board, (fatal,), start=game))
                if not judged:
                    return  # each later one could take as long again
                if guesses:
                    self._guesses[step] = guesses[0]
            game.play(move)

    def describe(self) -> Message:
        remarks = [say("review.taken-back")] if self.step in self._taken_back else []
        return sentences(super().describe(), *remarks)

    def exportable(self) -> Replay:
        return self._as_played

    def shareable(self) -> Challenge:
        return self._challenge


@dataclass(frozen=True, repr=False)
class _Branch(Replay):
    """Moves made from the middle of a game, so that those before them are not judged again."""

    start: Game = field(kw_only=True)

    def after(self, move_count: int) -> Game:
        game = copy(self.start)
        game.moves = []
        for move in self.moves[:move_count]:
            game.play(move)
        return game
