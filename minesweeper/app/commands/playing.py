"""Moves, the pad and the clock."""

from ...errors import DealError
from ...grid import Square
from ...texts import say
from ..games.remedies import remedies
from ..protocol import Aim, Answer, Bare, MoveCommand, Press, SetPad
from ..session import Session


def press(session: Session, command: Press) -> None:
    if session.scene.can("press") and (square := _square_of(session, command)):
        session.scene.press(square)


def move(session: Session, command: MoveCommand) -> Answer | None:
    square = _square_of(session, command)
    if not (square and session.scene.can("move")) or session.moment.is_blind:
        return None
    try:
        make = session.scene.click if command.get("byMouse") else session.scene.move
        return make(command["gesture"], square)
    except DealError as error:
        ways_out = remedies(session.timed.choice, square, session.moment.new_seed())
        session.show_game(session.new_game())
        session.game_scene.failed_deal = {"text": error.message, "remedies": ways_out}
        return {"announce": error.message}


def _square_of(session: Session, aim: Aim) -> Square | None:
    """None if the command was aimed at a board that has since gone."""
    grid = session.scene.shown_grid
    y, x = divmod(aim["place"], grid.width)
    return (x, y) if tuple(aim["size"]) == (grid.width, grid.height) else None


def set_pad(session: Session, command: SetPad) -> None:
    session.scene.buoying = command["buoying"]


def resume(session: Session, command: Bare) -> Answer | None:
    if not session.scene.can("play"):
        return None
    session.scene.resume()
    return {"announce": say("game.playing")}


def pause(session: Session, command: Bare) -> Answer | None:
    if not session.scene.can("pause"):
        return None
    session.scene.pause()
    return {"announce": say("game.paused")}


def look_away(session: Session, command: Bare) -> None:
    """A dialog has opened."""
    if session.scene.can("pause"):
        session.scene.pause()
        session.interrupted = session.scene


def look_back(session: Session, command: Bare) -> None:
    """It has closed. Play goes on, unless the dialog has put something else on the board."""
    scene, session.interrupted = session.interrupted, None
    if scene is session.scene:
        scene.resume()
