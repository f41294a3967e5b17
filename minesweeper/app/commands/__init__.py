"""The handler of every command in the protocol: here a first game's, and the rest in `later.py`."""

from ..session import Handler
from . import coaching, games, playing, tab

FIRST_HANDLERS: dict[str, Handler] = {
    "start": tab.start,
    "configure": tab.configure,
    "catch-up": tab.catch_up,
    "press": playing.press,
    "move": playing.move,
    "pad": playing.set_pad,
    "play": playing.resume,
    "pause": playing.pause,
    "look-away": playing.look_away,
    "look-back": playing.look_back,
    "new-game": games.new_game,
    "undo": games.undo,
    "choose": games.choose,
    "check-custom": games.check_custom,
    "try-again": games.try_again,
    "take-back": games.take_back,
    "hint": coaching.hint,
    "odds": coaching.toggle_odds,
    "why": coaching.why,
    "turn-frame": coaching.turn_frame,
    "dismiss": coaching.dismiss,
    "report": coaching.report,
    "first-game": games.first_game,
}


def handler_of(kind: str) -> Handler:
    if kind in FIRST_HANDLERS:
        return FIRST_HANDLERS[kind]
    from .later import LATER_HANDLERS

    return LATER_HANDLERS[kind]
