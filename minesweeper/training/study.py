"""What each move of a finished game took: the skill that proves it, or the kind of guess it was."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..coach.advice import still_to_show
from ..coach.hint import chain_to
from ..coach.skills import Skill, hardest
from ..coach.verdict import Guess, judge_move, tried_by
from ..errors import WorkLimitError
from ..game import Action, Effect, Move
from ..grid import Square, Squares, lowest
from ..logic.deduce import certain
from ..logic.simplify import simplify
from ..logic.work import ONE_SECOND, Work
from ..position import Position
from ..replay import Replay

_COST_OF_A_PROOF = 3000


class Decision(NamedTuple):
    """A move that opened something or set a buoy."""

    number: int  # among all the game's moves, from 0, as Review counts them
    pause: int  # milliseconds since the board last changed
    opened: Squares  # before it
    # What proves the move or, if it was a mistake, the square that it missed.
    skill: Skill | None = None
    square: Squares = 0
    fault: Guess | None = None
    wrong_buoy: bool = False


class Study(NamedTuple):
    decisions: list[Decision]
    is_whole: bool  # false if the work ran out first


def study(replay: Replay, taken_back: Sequence[tuple[int, Move]] = ()) -> Study:
    """Each move that was taken back comes with the number of moves that stood before it."""
    follower, game, decisions = _Follower(replay), replay.after(0), []
    moves = [(move, True) for move in replay.game.moves]
    for stood, fatal in reversed(taken_back):
        moves.insert(stood, (fatal, False))
    last_change = 0
    with suppress(WorkLimitError):
        for number, (move, stands) in enumerate(moves):
            decision = Decision(number, move.time - last_change, game.opened)
            tried, buoys = tried_by(move, game), game.buoys
            effect = game.play(move) if stands else Effect.HIT_MINE
            if effect in (Effect.OPENED, Effect.HIT_MINE, Effect.BUOY_SET, Effect.BUOY_LIFTED):
                last_change = move.time
                judge = follower.buoy if move.action is Action.BUOY else follower.opening
                if decision.opened and effect is not Effect.BUOY_LIFTED:
                    decisions.append(judge(decision, tried, move.square, buoys))
        return Study(decisions, is_whole=True)
    return Study(decisions, is_whole=False)


class _Follower:
    """Follows a game. What was once proved stays so, which spares most of the work."""

    def __init__(self, replay: Replay) -> None:
        self._board = replay.board
        self._work = Work(2 * ONE_SECOND)
        self._plainly_safe = self._plain_mines = 0  # by one number at a time
        self._proved_buoys = 0

    def opening(self, decision: Decision, tried: Squares, at: Square, buoys: Squares) -> Decision:
        if not tried & ~self._plainly_safe or not tried & ~self._follow_single_numbers(decision)[0]:
            return decision._replace(skill="satisfied", square=lowest(tried))
        position = self._board.seen(decision.opened, buoys)
        proven = certain(position, Work(within=self._work))
        fault = judge_move(tried, proven)
        wanted = {
            None: tried & ~self._plainly_safe,
            "mine": tried & proven.mines,
            "needless": proven.safe,
            "true": 0,
        }[fault]
        return self._explained(decision._replace(fault=fault), position, wanted, at)

    def buoy(self, decision: Decision, tried: Squares, at: Square, buoys: Squares) -> Decision:
        if tried & self._plain_mines or tried & self._follow_single_numbers(decision)[1]:
            return decision._replace(skill="all-mines", square=tried)
        position = self._board.seen(decision.opened, buoys)
        proven = certain(position, Work(within=self._work))
        decision = decision._replace(wrong_buoy=not tried & self._board.mine_bits)
        decision = self._explained(decision, position, tried & (proven.safe | proven.mines), at)
        self._proved_buoys |= tried & proven.mines
        return decision

    def _follow_single_numbers(self, decision: Decision) -> tuple[Squares, Squares]:
        self._work.spend(100 + self._board.grid.area // 2)
        seen = self._board.seen(decision.opened)
        plain = simplify(seen.grid, seen.closed_bits, seen.counts, self._proved_buoys)
        self._plainly_safe |= plain.safe
        self._plain_mines |= plain.mines
        return self._plainly_safe, self._plain_mines

    def _explained(
        self, decision: Decision, position: Position, wanted: Squares, near: Square
    ) -> Decision:
        if not wanted:
            return decision
        self._work.spend(_COST_OF_A_PROOF + position.grid.area)
        chain = chain_to(position, wanted, near)
        square = lowest(wanted & sum(1 << cell for cell in chain[-1].decided))
        skill = hardest(step.skill for step in still_to_show(chain, self._proved_buoys))
        return decision._replace(skill=skill, square=square)
