"""The ways to a puzzle: the Voyage's chart, the day's, Endless and a link."""

import re
from collections.abc import Sequence

from ...formats.puzzle_link import MOST_IN_A_SET, to_code, write_set
from ...puzzle_board import RULES, Puzzle
from ...puzzles.campaign import CHAPTER_NAMES, voyage_code
from ...puzzles.lesson_stops import LESSON_STOPS
from ...texts import say
from ..games.saves import DATE
from ..protocol import (
    Answer,
    Bare,
    ChapterPage,
    ChooseClue,
    Dated,
    LessonStop,
    OpenPuzzle,
    OrderEndless,
    PuzzleStop,
)
from ..puzzles import route
from ..puzzles.endless import SIDES, Order
from ..puzzles.route import STOPS, Stop
from ..puzzles.series import Endless, InSet, OfDay, OnVoyage, SeriesPuzzle, Shared
from ..records.daily_log import is_late, recent_days
from ..scenes.lesson_plans import LESSONS
from ..scenes.puzzle import PuzzleScene
from ..session import Session


def chart(session: Session, command: Bare) -> Answer:
    records = session.logbook.records
    reach, coming = route.open_chapters(records.stars), session.next_stop()

    def stops_at(stop: Stop) -> list[LessonStop | PuzzleStop]:
        lessons: list[LessonStop] = [
            {"lesson": key, "title": LESSONS[key].title, "done": key in records.progress.lessons}
            for key in LESSON_STOPS.get(stop, ())
        ]
        stars = records.stars.of(stop.id)
        return [*lessons, {"id": stop.id, "number": stop.number + 1, "stars": stars}]

    chapters: list[ChapterPage] = [
        {
            "name": say(name),
            "isOpen": at < reach,
            "stops": [one for stop in route.CHAPTERS[at] for one in stops_at(stop)],
        }
        for at, name in enumerate(CHAPTER_NAMES)
    ]
    return {
        "chart": {
            "chapters": chapters,
            "current": coming.chapter if coming else reach - 1,
            "next": (coming.id, coming.title) if coming else None,
            "stars": sum(map(records.stars.of, STOPS)),
        }
    }


def open_puzzle(session: Session, command: OpenPuzzle) -> Answer | None:
    stop = STOPS.get(command["id"]) if "id" in command else session.next_stop()
    return _show(session, OnVoyage(stop)) if stop and _is_open(session, stop) else None


def daily_puzzle(session: Session, command: Dated) -> Answer:
    return _show(session, _of_day(session, command["date"]))


def open_linked(session: Session, puzzles: Sequence[Puzzle]) -> Answer:
    """A puzzle that the player can reach otherwise counts as that one, however it comes."""
    code, *_ = codes = list(map(to_code, puzzles))
    if len(codes) > 1:
        return _show(session, InSet.first_unsolved(codes, session.logbook.records.stars))
    if session.is_bare:
        return _show(session, Shared(code))
    source = session.unfinished.source_of(code)
    for stop in STOPS.values():
        if voyage_code(*stop) == code and _is_open(session, stop):
            return _show(session, OnVoyage(stop))
    for day in [*recent_days(session.moment.today), *re.findall(DATE, source)]:
        if (daily := _of_day(session, day)).code == code:
            return _show(session, daily)
    return _show(session, _endless(session, puzzles[0]) if source == "endless" else Shared(code))


def choose_clue(session: Session, command: ChooseClue) -> Answer | None:
    return session.scene.choose_clue(command["id"]) if session.scene.can("move") else None


def offer_endless(session: Session, command: OrderEndless) -> Answer:
    order, session.set_so_far = _order(session, command), []
    begun = [row.code for row in session.unfinished.rows.values() if row.source == "endless"]
    return {
        "endless": {
            "choice": order.to_data(),
            "rules": list(RULES),
            "sides": list(SIDES),
            "grades": order.grades,
            "counts": [3, 5, 10, 15, MOST_IN_A_SET],
            "unfinished": write_set(begun[-1:]).strip() if begun else None,
        }
    }


def play_endless(session: Session, command: OrderEndless) -> Answer:
    return _show(session, _endless(session, session.maker.take(_order(session, command))))


def add_to_set(session: Session, command: OrderEndless) -> Answer:
    """One puzzle at a time, so that the page can show how far it has got."""
    made = to_code(session.maker.take(_order(session, command)))
    session.set_so_far = [*session.set_so_far, made][-MOST_IN_A_SET:]
    link = write_set(session.set_so_far).strip()
    return {"links": {"plain": link, "timed": None, "about": say("share.about-puzzle")}}


def make_ahead(session: Session, command: Bare) -> Answer:
    session.maker.work(session.unfinished.order)
    return {"isMade": session.maker.ahead is not None}


def _order(session: Session, command: OrderEndless) -> Order:
    if "choice" in command:
        session.unfinished.remember(Order.nearest_to(command["choice"]))
    return session.unfinished.order


def _of_day(session: Session, day: str) -> OfDay:
    is_begun = any(row.source == day for row in session.unfinished.rows.values())
    return OfDay(day, late=is_late(day, session.moment.today, was_begun=is_begun))


def _endless(session: Session, puzzle: Puzzle) -> Endless:
    return Endless(puzzle, lambda: session.maker.take(session.unfinished.order))


def _is_open(session: Session, stop: Stop) -> bool:
    return stop.chapter < route.open_chapters(session.logbook.records.stars)


def _show(session: Session, entry: SeriesPuzzle) -> Answer:
    parts = session.aids, session.logbook, session.unfinished, session.moment
    session.bring_forward(PuzzleScene(entry, *parts))
    return {"announce": session.scene.introduction()}
