"""The lessons, in the Voyage's order: each one's board, and the keys of its sentences."""

from typing import NamedTuple

from ...coach.skills import Skill, title_of
from ...puzzles.lesson_stops import LESSON_STOPS
from ...texts import Message, say
from ..protocol import OpenLesson, OpenPuzzle
from ..puzzles.route import Stop


class LessonPlan(NamedTuple):
    teaches: Skill | None
    # o open, L open and lit, F a buoyed mine, M a mine to buoy, S a square to open, * . the rest
    picture: str
    task: str
    done: str
    own_title: str | None = None  # where it is not named after its skill

    @property
    def title(self) -> Message:
        return title_of(self.teaches) if self.teaches else say(self.own_title or "")


# The keys are stored with the player's progress.
LESSONS = {
    "lone": LessonPlan("all-mines", "oooo oLoo ooM. oo..", "lesson.lone.task", "lesson.lone.done"),
    "satisfied": LessonPlan(
        "satisfied", "oooLS oooFS oooLS", "lesson.satisfied.task", "lesson.satisfied.done"
    ),
    "diagonals": LessonPlan(
        None,
        "Mooo oLoo ooM. oo..",
        "lesson.diagonals.task",
        "lesson.diagonals.done",
        "lesson.diagonals.title",
    ),
    "chord": LessonPlan(
        None, "oooFS oooLS oooFS", "lesson.chord.task", "lesson.chord.done", "lesson.chord.title"
    ),
    "game": LessonPlan(
        None,
        "SSSSSSSSS SSSSSSSS* **SSS*SS* oo*oooo** ooooooooS oooooooo* ooooooooo ooooooooo oo*oooooo",
        "lesson.game.task",
        "lesson.game.done",
        "lesson.game.title",
    ),
    "count": LessonPlan(
        "mine-count", "oooo oFoo oo*S oLSS", "lesson.count.task", "lesson.count.done"
    ),
    "one_one": LessonPlan("1-1", "*.S*. LLooo ooooo", "lesson.one-one.task", "lesson.one-one.done"),
    "corner": LessonPlan(
        "corner", "*.S.* LLS.. ooS*. oo*.. .*...", "lesson.corner.task", "lesson.corner.done"
    ),
    "reduced": LessonPlan(
        "reduced",
        ".Loooo *Loooo SFoooo ..*o.* ..*.*.",
        "lesson.reduced.task",
        "lesson.reduced.done",
    ),
    "one_two": LessonPlan(
        "1-2", "..*.... *.M*.S. oooLLo. oooooo*", "lesson.one-two.task", "lesson.one-two.done"
    ),
    "one_two_one": LessonPlan(
        "1-2-1",
        ".*...*. .SMSMS. .oLLLo. *ooooo*",
        "lesson.one-two-one.task",
        "lesson.one-two-one.done",
    ),
    "one_two_two_one": LessonPlan(
        "1-2-2-1",
        ".*....*. *SSMMSS* .oLLLLo. *oooooo*",
        "lesson.one-two-two-one.task",
        "lesson.one-two-two-one.done",
    ),
    "groups": LessonPlan(
        "groups", "....*. .*o.*. S.*o.* .LLooo *Loooo", "lesson.groups.task", "lesson.groups.done"
    ),
    "supposing": LessonPlan(
        "supposing",
        "**.ooo *S*ooo ..LLoo ..LL.* .*.*..",
        "lesson.supposing.task",
        "lesson.supposing.done",
    ),
}

LESSON_OF = {plan.teaches: key for key, plan in LESSONS.items() if plan.teaches}


def lesson_before(stop: Stop, done: list[str]) -> tuple[str, Message] | None:
    """One that stands just before this puzzle, and is still to do."""
    keys = (key for key in LESSON_STOPS.get(stop, ()) if key not in done)
    return next(((key, LESSONS[key].title) for key in keys), None)


def stop_after_lesson(key: str, open_chapters: int) -> OpenLesson | OpenPuzzle:
    """What follows it on the chart. Past the open chapters, only the lessons can be reached."""
    stop, keys = next((Stop(*at), keys) for at, keys in LESSON_STOPS.items() if key in keys)
    later, is_open = list(LESSONS)[list(LESSONS).index(key) + 1 :], stop.chapter < open_chapters
    if later and (key != keys[-1] or not is_open):
        return {"type": "lesson", "key": later[0]}
    return {"type": "puzzle", "id": stop.id} if is_open else {"type": "puzzle"}
