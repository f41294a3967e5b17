"""Into the editor, within it, and on to studying what was drawn."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...errors import FormatError, WorkLimitError
from ...formats import link
from ...formats.counting import counted
from ...formats.source import Text
from ...grid import grid_of
from ...logic.deduce import certain
from ...position import Position
from ...texts import say
from ..protocol import (
    Answer,
    Bare,
    MoveEdge,
    OpenEditor,
    PickBrush,
    PictureSize,
    ReadPicture,
    Reshape,
    TypeKey,
)
from ..scenes.editor import EditorScene
from ..scenes.study import StudyScene
from ..session import Session
from ..storage.envelope import DamagedError, StoredFormat
from ..storage.store import DRAWING

_FORMAT = StoredFormat({"link": str})


def open_editor(session: Session, command: OpenEditor) -> Answer:
    """On the position on show, or else on the last drawing."""
    last = session.scene.drawing() or session.drawing or session.store.load(DRAWING, _parse)
    blank = Position(last.grid if last else grid_of(9, 9), None, {})
    return edit(session, blank if command.get("blank") or not last else last)


def edit(session: Session, position: Position) -> Answer:
    return _show(session, EditorScene(position, partial(_keep, session)))


def picture_scale(session: Session, command: PictureSize) -> Answer:
    """Asked before the page decodes a picture."""
    from ...pictures import LARGEST_PICTURE, MOST_PIXELS

    if (area := command["width"] * command["height"]) >= LARGEST_PICTURE:
        raise FormatError(say("picture.too-large", megapixels=LARGEST_PICTURE // 10**6))
    return {"scale": min(1, (MOST_PIXELS / area) ** 0.5)}


def read_picture(session: Session, command: ReadPicture) -> Answer:
    from ...pictures import Picture

    picture = Picture(command["width"], command["height"], b64decode(command["rgb"]))
    return _show(session, EditorScene.of_picture(picture, partial(_keep, session)))


def _show(session: Session, editor: EditorScene) -> Answer:
    session.bring_forward(editor)
    return {"announce": editor.panels()["editor"]["text"]}


def _keep(session: Session, position: Position) -> None:
    session.drawing = position
    text = _FORMAT.write({"link": link.write_position(position).strip()})
    if session.stored.keep:
        session.store.load(DRAWING, _parse)  # it may be newer, and must then be left alone
        session.store.put(DRAWING, text)


def _parse(text: str) -> Position:
    position = link.read(Text(_FORMAT.read(text)["data"]["link"]))
    if not isinstance(position, Position):
        raise DamagedError
    return position


def _in_editor(session: Session, act: Callable[[EditorScene], Answer | None]) -> Answer | None:
    """A command may arrive after the editor has been left."""
    return act(session.scene) if isinstance(session.scene, EditorScene) else None


def pick_brush(session: Session, command: PickBrush) -> Answer | None:
    return _in_editor(session, lambda editor: editor.pick(command["brush"], alike=command["alike"]))


def type_key(session: Session, command: TypeKey) -> Answer | None:
    y, x = divmod(command["place"], session.scene.grid.width)
    return _in_editor(session, lambda editor: editor.type(command["key"], (x, y)))


def move_edge(session: Session, command: MoveEdge) -> Answer | None:
    return _in_editor(session, lambda editor: editor.move_edge(command["side"], command["by"]))


def reshape(session: Session, command: Reshape) -> Answer | None:
    """While studying, it answers the odds' question. What cannot be true goes to the editor."""
    if isinstance(session.scene, EditorScene) or not (drawn := session.scene.drawing()):
        return _in_editor(session, lambda editor: editor.reshape(command))
    editor = EditorScene(drawn, lambda position: None)
    editor.reshape(command)
    if editor.conflict:
        return edit(session, editor.position())
    answer = study(session, editor.position())
    return answer if editor.position().mine_count is None else session.scene.toggle_odds()


def solve(session: Session, command: Bare) -> Answer | None:
    if not (drawn := session.scene.drawing()):
        return None
    study(session, counted(drawn, None))
    return session.scene.explain_at_once() if isinstance(session.scene, StudyScene) else None


def illustrate(session: Session, command: Bare) -> Answer | None:
    scene = session.scene
    return {"illustration": scene.illustration()} if isinstance(scene, StudyScene) else None


def study(session: Session, position: Position) -> Answer:
    """Raises `ImpossiblePositionError`, before anything changes."""
    with suppress(WorkLimitError):
        certain(position.extended)
    timed = session.timed
    if timed.in_progress and position.grid == timed.game.grid and position.counts:
        # Studying an export of the game in progress is help like any other.
        timed.assisted |= position.counts.items() <= timed.game.position().counts.items()
    session.bring_forward(StudyScene(position, session.aids))
    return {"announce": say("load.position")}
