"""The records and the daily boards' results: showing, exporting, importing and erasing them."""

from ...texts import say
from ..protocol import Answer, AskHistory, AskRecords, AskToday, Bare, Load
from ..records import backup as backups
from ..records import dailies, pages
from ..records import history as histories
from ..session import Session
from .files import content_of, saved_file


def records(session: Session, command: AskRecords) -> Answer:
    choice = session.timed.choice
    first = pages.first_page(session.logbook.records, choice)
    level, grade = command.get("level", first["level"]), first.get("grade", choice.grade)
    grade = command.get("grade", choice.grade if "level" in command else grade)
    return {"records": pages.records_page(session.logbook, level, grade, session.moment.wall)}


def history(session: Session, command: AskHistory) -> Answer:
    return {"history": histories.history_page(session.logbook, command["filter"], command["count"])}


def history_file(session: Session, command: AskHistory) -> Answer:
    name = f"sea-mines-history-{session.moment.today}.csv"
    return {"file": saved_file(name, histories.as_csv(session.logbook, command["filter"]))}


def today(session: Session, command: AskToday) -> Answer:
    current, now = session.stored.waiting or session.timed, session.moment.today
    day = min(command.get("date", now), now)
    return {"today": dailies.today_page(session.logbook.records, day, now, current)}


def backup(session: Session, command: Bare) -> Answer:
    name = f"sea-mines-records-{session.moment.today}.json"
    return {"file": saved_file(name, backups.write(session.logbook))}


def restore(session: Session, command: Load) -> Answer:
    text = content_of(command)[1].lstrip("\ufeff")
    report, category = backups.restore(session.logbook, text, session.moment.wall)
    return {"notice": report, "imported": pages.page_of(category) if category else {}}


def erase(session: Session, command: Bare) -> Answer:
    session.logbook.erase()
    session.unfinished.erase()
    return {"notice": say("backup.erased")}
