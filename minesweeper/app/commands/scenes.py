"""Into a review or a lesson, and back to the game."""

from ...texts import say
from ..protocol import Answer, Bare, OpenLesson, OpenReview, Seek
from ..scenes.lesson import LESSONS, LessonScene
from ..scenes.own_review import OwnReviewScene
from ..session import Session


def review(session: Session, command: OpenReview) -> Answer | None:
    timed = session.logbook.replays.load(command["id"]) if "id" in command else session.timed
    if timed is None or not timed.game.over:
        return None
    scene = OwnReviewScene(timed, session.logbook.time_to_share(timed))
    session.bring_forward(scene)
    return {"announce": scene.describe()}


def seek(session: Session, command: Seek) -> Answer:
    return session.scene.seek(command)


def lessons(session: Session, command: Bare) -> Answer:
    return {"lessons": [(key, say(plan.title)) for key, plan in LESSONS.items()]}


def lesson(session: Session, command: OpenLesson) -> Answer:
    scene = LessonScene(command.get("key", next(iter(LESSONS))), session.aids)
    session.bring_forward(scene)
    return {"announce": scene.text}


def leave(session: Session, command: Bare) -> Answer:
    session.in_front = None
    return {"announce": say("game.back")}
