"""The review of a game that the player played here."""

from contextlib import suppress

from ...coach.verdict import judge_move, tried_by
from ...errors import WorkLimitError
from ...formats.link import Challenge
from ...game import Action
from ...logic.deduce import certain
from ...logic.work import ONE_SECOND, Work
from ...replay import Replay
from ...texts import Message, say, sentences
from ..games.timed_game import TimedGame
from .review import ReviewScene


class OwnReviewScene(ReviewScene):
    """Unlike a replay from a file, it may have a time to beat, and moves that were taken back."""

    def __init__(self, timed: TimedGame, time_to_share: int | None, id: str) -> None:
        self._as_played = timed.replay()
        self._challenge = Challenge(timed.board, time_to_share)
        self._taken_back = {
            stood + earlier: fatal for earlier, (stood, fatal) in enumerate(timed.taken_back)
        }
        # A move that was taken back has its own step, as a click that leaves the board as it was.
        moves = list(timed.game.moves)
        for step, fatal in self._taken_back.items():
            moves.insert(step, fatal._replace(action=Action.IDLE))
        super().__init__(Replay(timed.board, tuple(moves)), id)
        with suppress(WorkLimitError):
            self._judge_taken_back()

    def _judge_taken_back(self) -> None:
        game, work = self.replay.after(0), Work(3 * ONE_SECOND)
        for step, move in enumerate(self.replay.moves[: self._judged]):
            if fatal := self._taken_back.get(step):
                proven = certain(game.position(), Work(within=work))
                if guess := judge_move(tried_by(fatal, game), proven):
                    self._guesses[step] = guess
            game.play(move)

    def describe(self) -> Message:
        remarks = [say("review.taken-back")] if self.step in self._taken_back else []
        return sentences(super().describe(), *remarks)

    def exportable(self) -> Replay:
        return self._as_played

    def shareable(self) -> Challenge:
        return self._challenge
