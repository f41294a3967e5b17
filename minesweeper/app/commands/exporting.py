"""What is on show, as a link or a file."""

from ... import formats
from ...errors import FormatError
from ...formats import link
from ...position import Position
from ...replay import Replay
from ...texts import say
from ..protocol import Answer, Bare, Export, Share
from ..session import Session
from .files import saved_file


def share(session: Session, command: Share) -> Answer:
    subject = _subject(session, command)
    if isinstance(subject, str):
        return {"links": {"plain": subject, "timed": None, "about": say("share.about-puzzle")}}
    if isinstance(subject, Position):
        fragment = link.write_position(subject).strip()
        return {"links": {"plain": fragment, "timed": None, "about": say("share.about-position")}}
    board, time = subject
    timed = None if time is None else link.write(board, time).strip()
    return {
        "links": {"plain": link.write(board).strip(), "timed": timed, "about": say("share.about")}
    }


def _subject(session: Session, command: Share) -> link.Challenge | Position | str:
    logbook = session.logbook
    if "id" not in command:
        return session.scene.shareable()
    if not (timed := logbook.replays.load(command["id"])):
        raise FormatError(say("share.gone"))
    return link.Challenge(timed.board, logbook.time_to_share(timed))


def export(session: Session, command: Export) -> Answer:
    format = command["format"]
    content = formats.write(session.scene.exportable(), format)
    if isinstance(content, str) and content.startswith("#"):
        content = command.get("address", "") + content
    ending = formats.kind_of(format).endings[0]
    # Several formats are plain text, and only their names can tell them apart.
    name = f"sea-mines-{session.moment.today}{'' if ending == format else f'-{format}'}.{ending}"
    return {"file": saved_file(name, content)}


def export_formats(session: Session, command: Bare) -> Answer:
    subject = session.scene.exportable()
    if isinstance(subject, Replay):
        return {"formats": list(formats.FORMATS)}
    if not subject.is_plain:
        return {"formats": ["svg"]}
    return {"formats": ["link", "svg"] if subject.mine_count is None else ["mine", "link", "svg"]}
