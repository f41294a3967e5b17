"""What there is to look through besides the game: reviews, lessons and records."""

from ...texts import say
from .. import reports
from ..lessons import Lesson, lesson_titles
from ..review import Review
from ..scene import View
from ..session import Command, Session


def review(session: Session, command: Command) -> View | None:
    """The game that has just ended, or the one with this id."""
    play = session.logbook.replay(command["id"]) if "id" in command else session.play
    if play is None or not play.game.over:
        return None
    scene = Review(play.replay())
    session.bring_forward(scene)
    return {"announce": scene.describe()}


def seek(session: Session, command: Command) -> View | None:
    if not isinstance(scene := session.scene, Review):
        return None
    scene.seek(command["step"] if "step" in command else scene.step + command["by"])
    return None if command.get("quiet") else {"announce": scene.describe()}


def lessons(session: Session, command: Command) -> View:
    return {"data": lesson_titles()}


def lesson(session: Session, command: Command) -> View:
    scene = Lesson(command["key"])
    session.bring_forward(scene)
    return {"announce": scene.text}


def leave(session: Session, command: Command) -> View:
    session.in_front = None
    return {"announce": say("game.back")}


def records(session: Session, command: Command) -> View:
    """For this level and grade, or else for those of the game on the table."""
    choice = session.play.choice
    level, grade = command.get("level", choice.level), command.get("grade", choice.grade)
    return {"data": reports.records_page(session.logbook, level, grade, session.wall)}


def dailies(session: Session, command: Command) -> View:
    return {"data": reports.daily_page(session.logbook, command["date"], session.play)}
