"""Hints, odds and proofs, on whatever the board is showing."""

from ...coach.advice import Advice
from ...coach.knowledge import Frame
from ...game import Action
from ...texts import say
from ..lessons import Lesson
from ..review import Review
from ..scene import Study, View
from ..session import Command, Session
from .playing import make_move


def hint(session: Session, command: Command) -> View | None:
    if (reply := _without_help(session)) is not None:
        return reply
    if session.scene is session.table:
        session.play.assisted = True
    advice = session.scene.press_hint()
    return _follow(session, advice) if advice else {"explain": True}


def toggle_odds(session: Session, command: Command) -> View | None:
    if (reply := _without_help(session)) is not None:
        return reply
    scene = session.scene
    if not scene.odds_on:
        scene.odds_view()  # if there are no odds to be had, that is no help either
        session.play.assisted |= scene is session.table
    scene.odds_on = not scene.odds_on
    return {"notice": say("odds.on")} if scene.odds_on else {"announce": say("odds.off")}


def _without_help(session: Session) -> View | None:
    """The reply to give when there is no position to advise on."""
    scene, play = session.scene, session.play
    if isinstance(scene, Review) and scene.game.over:
        scene.seek(scene.step - 1)  # the last position that had a choice in it
    if isinstance(scene, Review) and not scene.game.opened:
        return {"notice": say("hint.before_start")}
    if isinstance(scene, Lesson) and scene.game.over:
        return {}
    if scene is not session.table:
        return None
    if play.phase not in ("ready", "playing"):
        return {}
    if play.marked_start:
        return {"notice": say("move.start_here"), "pulse": True}
    return None if play.game.first else {"notice": say("hint.start_anywhere")}


def _follow(session: Session, advice: Advice) -> View:
    """Make the moves that a hint has proved."""
    scene = session.scene
    game = session.game_on_show
    action = Action.OPEN if advice.action == "open" else Action.BUOY
    squares, was_open = game.grid.unpack(advice.squares), game.opened.bit_count()
    for square in squares:
        if not game.opened & game.grid.bit(square):
            reply = make_move(session, action, square, hinted=True)
            if game.over:
                return reply
    if action is Action.BUOY:
        return {"announce": say(f"hint.did_{advice.action}", count=len(squares))}
    scene.near = squares[0]
    return {"announce": say("move.opened", count=game.opened.bit_count() - was_open)}


def why(session: Session, command: Command) -> View | None:
    if not (verdict := session.table.verdict):
        return None
    study = Study(session.table.position_before_loss(), say("caption.why"))
    study.show(verdict.proof() or [Frame(verdict.text, {})])
    session.bring_forward(study)
    return {"explain": True}


def turn_frame(session: Session, command: Command) -> View:
    session.scene.turn_frame(command["step"])
    return {"explain": True}


def dismiss(session: Session, command: Command) -> None:
    session.scene.show([])
