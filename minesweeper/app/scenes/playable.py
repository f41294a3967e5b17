"""A scene that takes moves: what each gesture means, and what to say and show of its effect."""

from abc import abstractmethod

from ...coach.advice import Advice
from ...game import Action, Effect, GameState
from ...grid import Square, indices
from ...position import Position
from ...texts import say, sentences
from ..protocol import Answer, Gesture
from .drawing import place, place_of
from .scene import Scene


class PlayableScene(Scene):
    @property
    @abstractmethod
    def game(self) -> GameState: ...

    @abstractmethod
    def _make(self, action: Action, square: Square, *, hinted: bool = False) -> Answer:
        """Make one move, if it is allowed."""

    def position(self) -> Position:
        return self.game.position()

    @property
    def plays_hints(self) -> bool:
        return self.can("move")

    def hold_shows(self) -> dict[str, str]:
        shows = super().hold_shows()
        return {"b": "."} if shows and not self.game.buoys_left else shows

    def move(self, gesture: Gesture, square: Square) -> Answer:
        self.near = square
        return self._make(self._action_for(gesture, square), square)

    def _action_for(self, gesture: Gesture, square: Square) -> Action:
        is_number = self.game.opened & self.grid.bit(square)
        if gesture == "chord" or (is_number and gesture != "buoy"):
            return Action.CHORD
        return Action.BUOY if self.buoys_by(gesture) else Action.OPEN

    def _follow(self, advice: Advice) -> Answer:
        game, unpack = self.game, self.grid.unpack
        lifted = unpack(advice.squares & game.buoys)
        buoyed = unpack(advice.mines & ~game.buoys)[: game.buoys_left + len(lifted)]
        safe, was_open = unpack(advice.safe), game.opened.bit_count()
        events = []
        moves = [(Action.BUOY, square) for square in lifted + buoyed]
        for action, square in moves + [(Action.OPEN, square) for square in safe]:
            if not game.opened & self.grid.bit(square):
                answer = self._make(action, square, hinted=True)
                if not self.can("move"):
                    return answer
                events += answer.get("events", [])
        self.near = safe[0] if safe else self.near
        counts = {
            "hint.did-lift": len(lifted),
            "hint.did-buoy": len(buoyed),
            "move.opened": game.opened.bit_count() - was_open,
        }
        said = [say(key, count=count) for key, count in counts.items() if count]
        return {"announce": sentences(*said), "events": events}


def feedback(game: GameState, square: Square, effect: Effect) -> Answer:
    """What the page should say and show for a move that has just been made."""
    grid, index, at = game.grid, game.grid.index(square), place_of(game.grid, square)
    match effect:
        case Effect.OPENED:
            opened = indices(game.opened ^ game.opened_before)
            said = say("move.opened", count=len(opened))
            if game.board and opened == [index]:
                said = say("move.opened-number", number=game.board.counts[index])
            return {"announce": said, "events": [{"type": "opened", "place": at}]}
        case Effect.BUOY_SET:
            said = say("move.buoy-set", count=game.buoys_left)
            return {"announce": said, "events": [{"type": "buoy-set", "place": at}]}
        case Effect.BUOY_LIFTED:
            said = say("move.buoy-lifted", count=game.buoys_left)
            return {"announce": said, "events": [{"type": "buoy-lifted", "place": at}]}
        case Effect.OUT_OF_BUOYS:
            return {"notice": say("move.out-of-buoys", count=game.mine_count)}
        case Effect.BLOCKED_BY_BUOY:
            return {"announce": say("move.blocked"), "events": [{"type": "blocked", "place": at}]}
        case Effect.CHORD_MISMATCH:
            buoys = grid.around(index) & game.buoys
            places = [place(grid, near) for near in indices(game.closed_around(index) or buoys)]
            said = say("move.mismatch", count=buoys.bit_count())
            return {"announce": said, "events": [{"type": "chord-refused", "places": places}]}
        case _:
            return {"announce": say("move.nothing")}
