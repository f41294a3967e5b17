"""Into a review or a lesson, and back to the game."""

from ...texts import say
from ..protocol import Answer, Bare, OpenReview, Seek
from ..scenes.own_review import OwnReviewScene
from ..session import Session


def review(session: Session, command: OpenReview) -> Answer | None:
    timed = session.logbook.replays.load(command["id"]) if "id" in command else session.timed
    if timed is None or not timed.game.over:
        return None
    scene = OwnReviewScene(timed, session.logbook.time_to_share(timed), session.moment.new_id())
    session.bring_forward(scene)
    return {"announce": scene.describe()}


def seek(session: Session, command: Seek) -> Answer:
    return session.scene.seek(command)


def leave(session: Session, command: Bare) -> Answer:
    session.in_front = session.scene.behind
    return {"announce": (session.in_front and session.in_front.caption()) or say("game.back")}


def onward(session: Session, command: Bare) -> Answer | None:
    """Sent too when Rush's time runs out, to be shown that."""
    if not (scene := session.scene.onward()):
        return None
    session.bring_forward(scene)
    return {"announce": scene.introduction()}
