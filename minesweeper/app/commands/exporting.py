"""What goes out: links, files and backups."""

from base64 import b64encode

from ... import formats
from ...errors import FormatError
from ...formats import link
from ...position import Position
from ...replay import Replay
from ...texts import say
from ..review import Review
from ..scene import View
from ..session import Command, Session

_ENDINGS = {"mbf": "mbf", "mine": "mine", "rawvf": "rawvf"}


def share(session: Session, command: Command) -> View:
    """The link's fragment, and the same with the time to beat if the game was won unaided."""
    play, scene = session.play, session.scene
    if isinstance(scene, Review):
        return {"data": {"plain": link.write(scene.replay.board).strip(), "timed": None}}
    if session.in_front:
        raise FormatError(say("share.not_a_game"))
    if play.game.board is None:
        raise FormatError(say("share.no_board"))
    has_time = play.phase == "won" and not play.assisted
    timed = link.write(play.board, play.clock.banked).strip() if has_time else None
    return {"data": {"plain": link.write(play.board).strip(), "timed": timed}}


def export(session: Session, command: Command) -> View:
    """What is on show: a finished game or a replay whole, and anything else as a position."""
    format = command["format"]
    written = formats.write(_exportable(session), format)
    name = f"sea-mines-{command['date']}.{_ENDINGS.get(format, 'txt')}"
    text = written if isinstance(written, str) else None
    data = written.encode() if isinstance(written, str) else written
    return {"data": {"name": name, "text": text, "bytes": b64encode(data).decode()}}


def export_formats(session: Session, command: Command) -> View:
    is_position = isinstance(_exportable(session), Position)
    return {"data": ["mine"] if is_position else formats.FORMATS}


def _exportable(session: Session) -> Replay | Position:
    scene = session.scene
    if isinstance(scene, Review):
        return scene.replay
    finished = scene is session.table and session.play.game.over
    return session.play.replay() if finished else scene.position()


def backup(session: Session, command: Command) -> View:
    name = f"sea-mines-records-{command['date']}.json"
    return {"data": {"name": name, "bytes": b64encode(session.logbook.backup().encode()).decode()}}
