"""Moves, the pad and the clock."""

from ...errors import DealError
from ...grid import Square
from ...texts import say
from ..protocol import Aim, Answer, Bare, Move, Press, SetPad
from ..session import Session


def press(session: Session, command: Press) -> None:
    if session.scene.can("press") and (square := _square_of(session, command)):
        session.scene.press(square)


def move(session: Session, command: Move) -> Answer | None:
    if not (session.scene.can("move") and (square := _square_of(session, command))):
        return None
    try:
        return session.scene.move(command["gesture"], square)
    except DealError as error:
        session.show_game(session.new_game())
        session.game_scene.failed_deal = error.message
        return {"announce": error.message}


def _square_of(session: Session, aim: Aim) -> Square | None:
    """None if the command was aimed at a board that has since gone."""
    grid = session.scene.grid
    y, x = divmod(aim["place"], grid.width)
    return (x, y) if tuple(aim["size"]) == (grid.width, grid.height) else None


def set_pad(session: Session, command: SetPad) -> None:
    session.scene.buoying = command["buoying"]


def resume(session: Session, command: Bare) -> Answer | None:
    if not session.scene.can("play"):
        return None
    session.run_clock()
    return {"announce": say("game.playing")}


def pause(session: Session, command: Bare) -> Answer | None:
    if not session.scene.can("pause"):
        return None
    session.stop_clock()
    return {"announce": say("game.paused")}
