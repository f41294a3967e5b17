"""Lessons, drills, and trying a position from a review."""

from ...coach.skills import SKILLS, Skill
from ...texts import say
from ..protocol import Answer, Bare, OpenLesson, SkillRow, StartDrills
from ..puzzles import route
from ..records.progress import Progress
from ..scenes.drill import DrillScene
from ..scenes.lesson import LessonScene
from ..scenes.lesson_plans import LESSON_OF, stop_after_lesson
from ..scenes.rounds import Rush, Train
from ..scenes.try_it import TryItScene
from ..session import Session


def skills(session: Session, command: Bare) -> Answer:
    return {"skills": [_skill_row(session.logbook.records.progress, skill) for skill in SKILLS]}


def _skill_row(progress: Progress, skill: Skill) -> SkillRow:
    def figures(accuracy: float | None, time: float | None) -> tuple[int, float | None] | None:
        return None if accuracy is None else (round(100 * accuracy), time and round(time / 1000, 1))

    standing = progress.standing(skill)
    return {
        "skill": skill,
        "level": standing.level,
        "now": figures(standing.accuracy, standing.usual_time),
        "earlier": figures(standing.earlier_accuracy, standing.earlier_time),
    }


def lesson(session: Session, command: OpenLesson) -> Answer:
    def note_done(key: str) -> None:
        if key not in (done := session.logbook.records.progress.lessons):
            done.append(key)
            session.logbook.write_with_replays({}, session.moment.wall)

    came_from = session.in_front
    key = LESSON_OF[command["skill"]] if "skill" in command else command["key"]
    records = session.logbook.records
    following = stop_after_lesson(key, route.open_chapters(records.stars))
    scene = LessonScene(key, session.aids, note_done, following, key in records.progress.lessons)
    scene.behind = came_from and came_from.place_to_return_to()
    session.bring_forward(scene)
    return {"announce": scene.text}


def start_drills(session: Session, command: StartDrills) -> Answer:
    kind = Rush if command.get("rush") else Train
    scene = DrillScene(kind(command, session.logbook, session.moment), session.aids)
    session.bring_forward(scene)
    return {"announce": scene.task}


def try_it(session: Session, command: Bare) -> Answer | None:
    so_far, made = session.scene.moves_so_far(), -1
    while so_far and not so_far.game.opened and len(so_far.moves) > made:
        # A review opens before the first move, where there is nothing to answer yet.
        made = len(so_far.moves)
        session.scene.seek({"type": "seek", "by": 1})
        so_far = session.scene.moves_so_far()
    if not (so_far and so_far.game.opened):
        return {"notice": say("hint.before-start")} if so_far else None
    scene = TryItScene(so_far, session.aids)
    scene.behind = session.scene.place_to_return_to()
    session.bring_forward(scene)
    return {"announce": scene.task}
