"""What is on show, as a link or a file."""

from ... import formats
from ...dealing.daily import daily_board
from ...errors import FormatError
from ...formats import link
from ...position import Position
from ...texts import say
from ..games.timed_game import DailyBoard
from ..protocol import Answer, Bare, Export, Share
from ..session import Session
from .files import saved_file

_ENDINGS = {"mbf": "mbf", "mine": "mine", "rawvf": "rawvf"}


def share(session: Session, command: Share) -> Answer:
    board, time = _challenge(session, command)
    timed = None if time is None else link.write(board, time).strip()
    return {"links": {"plain": link.write(board).strip(), "timed": timed}}


def _challenge(session: Session, command: Share) -> link.Challenge:
    logbook = session.logbook
    if "daily" in command:
        daily = DailyBoard(*command["daily"])
        attempt = logbook.records.daily.attempts.get(daily.name)
        return link.Challenge(daily_board(*daily), attempt.earned_time if attempt else None)
    if "id" not in command:
        return session.scene.shareable()
    if not (timed := logbook.replays.load(command["id"])):
        raise FormatError(say("share.gone"))
    return link.Challenge(timed.board, logbook.time_to_share(timed))


def export(session: Session, command: Export) -> Answer:
    format = command["format"]
    name = f"sea-mines-{command['date']}.{_ENDINGS.get(format, 'txt')}"
    return {"file": saved_file(name, formats.write(session.scene.exportable(), format))}


def export_formats(session: Session, command: Bare) -> Answer:
    is_position = isinstance(session.scene.exportable(), Position)
    return {"formats": ["mine"] if is_position else list(formats.FORMATS)}
