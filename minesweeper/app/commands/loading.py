"""Files, pasted text and links: saying what each is, and opening it."""

from ... import formats
from ...board import Board
from ...errors import ImpossiblePositionError, MinesweeperError
from ...formats import bitmap, link, puzzle_link
from ...formats.counting import AmbiguousError, ConflictError, counted
from ...formats.source import Text
from ...position import Position
from ...puzzle_board import Puzzle
from ...replay import Replay
from ...texts import Message, say, sentences
from ..games.clock import format_time
from ..protocol import Answer, FollowLink, Load, Preview, Sketch
from ..records import backup
from ..scenes.drawing import draw_position
from ..scenes.editor import EDITING
from ..scenes.review import ReviewScene
from ..session import Session
from .boards import check_fits, offer_of, propose
from .editing import edit, study
from .files import content_of
from .puzzles import open_linked
from .records import restore

_REPLAYS = {"won": "load.is-won", "lost": "load.is-lost", "unfinished": "load.is-unfinished"}


def load(session: Session, command: Load) -> Answer:
    data, text = content_of(command)
    if backup.KIND in text:
        return restore(session, command)
    if puzzle_link.recognises(lines := Text(text)):
        return open_linked(session, puzzle_link.read_set(lines))
    try:
        document = _read(data, command)
    except ConflictError as error:
        check_fits(error.position)
        return edit(session, error.position, error)
    except AmbiguousError as error:
        return {"readings": [(_shown(one), _link_to(one)) for one in error.readings]}
    if isinstance(document, Board):
        challenge = link.read_challenge(lines) or link.Challenge(document)
        answer = propose(session, offer_of(session, challenge))
        if "ask" in answer:
            answer["ask"] = sentences(_describe(document), answer["ask"])
        return answer
    if isinstance(document, Position):
        return _open_position(session, document)
    check_fits(document)
    review = ReviewScene(document, session.moment.new_id())
    session.note_seen(document.board)
    session.bring_forward(review)
    return {"announce": review.describe()}


def follow_link(session: Session, command: FollowLink) -> Answer:
    """The fragment of the page's own address."""
    if puzzle_link.recognises(text := Text(command["fragment"])):
        return open_linked(session, puzzle_link.read_set(text))
    document = link.read(text)
    if isinstance(document, Position):
        return _open_position(session, document, to_edit=command["fragment"].endswith(EDITING))
    challenge = link.read_challenge(text) or link.Challenge(document)
    offer = offer_of(session, challenge)
    session.linked = offer.timed
    return propose(session, offer)


def _open_position(session: Session, position: Position, *, to_edit: bool = False) -> Answer:
    """One that cannot be true opens in the editor, which marks why not."""
    check_fits(position)
    try:
        return edit(session, position) if to_edit else study(session, counted(position, None))
    except ImpossiblePositionError:
        return edit(session, position)


def preview(session: Session, command: Load) -> Answer:
    """What loading this would give. A problem is only told: the text may be half typed."""
    try:
        return {"preview": _preview(command)}
    except MinesweeperError as error:
        return {"preview": {"text": error.message, "usable": False}}


def _preview(command: Load) -> Preview:
    data, text = content_of(command)
    if backup.KIND in text:
        return {"text": say("load.is-records"), "usable": True}
    if puzzle_link.recognises(lines := Text(text)):
        puzzle_link.read_set(lines)
        return {"text": say("load.is-puzzle"), "usable": True}
    return _shown(_read(data, command))


def _read(data: str | bytes, command: Load) -> Board | Position | Replay:
    document = formats.read_file(data, command.get("name", ""))
    assert not isinstance(document, Puzzle)  # its callers look for those first
    return document


def _shown(document: Board | Position | Replay) -> Preview:
    check_fits(document)
    found: Preview = {"text": _describe(document), "usable": True}
    if isinstance(document, Position):
        found["sketch"] = _sketch(document, draw_position(document)["squares"])
    elif isinstance(document, Replay):
        found["player"] = document.player
    elif document.first is None:  # one with a first square is there to be played unseen
        rows = bitmap.to_rows(document.grid, document.mine_bits, "0", "m")
        found["sketch"] = _sketch(document, "".join(rows))
    return found


def _sketch(document: Board | Position, squares: str) -> Sketch:
    return {"width": document.width, "height": document.height, "squares": squares}


def _link_to(document: Board | Position) -> str:
    return link.write(document) if isinstance(document, Board) else link.write_position(document)


def _describe(document: Board | Position | Replay) -> Message:
    size = {"width": document.width, "height": document.height}
    if isinstance(document, Replay):
        time = format_time(round(1000 * document.time))
        summary = say(_REPLAYS[document.result], time=time, bbbv=document.board.bbbv, **size)
        return sentences(summary, *filter(None, [document.caveat]))
    if document.mine_count is None:
        return say("load.is-uncounted", **size)
    key = "load.is-board" if isinstance(document, Board) else "load.is-position"
    return say(key, count=document.mine_count, **size)
