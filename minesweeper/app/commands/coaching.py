"""Hints, odds and proofs, on whatever the board is showing, and the report on a game."""

from ..protocol import Answer, Bare, TurnFrame
from ..session import Session


def hint(session: Session, command: Bare) -> Answer | None:
    return session.scene.hint() if session.scene.can("hint") else None


def toggle_odds(session: Session, command: Bare) -> Answer | None:
    return session.scene.toggle_odds() if session.scene.can("odds") else None


def why(session: Session, command: Bare) -> Answer | None:
    if not (proof := session.scene.why()):
        return None
    session.bring_forward(proof)
    return {"events": [{"type": "explained"}]}


def turn_frame(session: Session, command: TurnFrame) -> Answer:
    if coaching := session.scene.coaching:
        coaching.turn(command["by"])
    return {"events": [{"type": "explained"}]}


def dismiss(session: Session, command: Bare) -> None:
    session.scene.coaching = session.game_scene.failed_deal = None


def report(session: Session, command: Bare) -> Answer | None:
    return session.game_scene.report()
