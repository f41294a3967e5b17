"""What is on show, as a link or a file."""

from ... import formats
from ...formats import link
from ...position import Position
from ..protocol import Answer, Bare, Export
from ..session import Session
from .files import saved_file

_ENDINGS = {"mbf": "mbf", "mine": "mine", "rawvf": "rawvf"}


def share(session: Session, command: Bare) -> Answer:
    board, time = session.scene.shareable()
    timed = None if time is None else link.write(board, time).strip()
    return {"links": {"plain": link.write(board).strip(), "timed": timed}}


def export(session: Session, command: Export) -> Answer:
    format = command["format"]
    name = f"sea-mines-{command['date']}.{_ENDINGS.get(format, 'txt')}"
    return {"file": saved_file(name, formats.write(session.scene.exportable(), format))}


def export_formats(session: Session, command: Bare) -> Answer:
    is_position = isinstance(session.scene.exportable(), Position)
    return {"formats": ["mine"] if is_position else list(formats.FORMATS)}
