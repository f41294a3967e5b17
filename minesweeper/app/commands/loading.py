"""Files, pasted text and positions set up by hand: saying what each is, and opening it."""

from ... import formats
from ...board import Board
from ...errors import BoardError, MinesweeperError, WorkLimitError
from ...formats import bitmap, link, puzzle_link
from ...formats.counting import counted
from ...formats.source import Text
from ...grid import grid_of, is_whole
from ...logic.deduce import certain
from ...position import Position
from ...puzzle_board import Puzzle
from ...replay import Replay
from ...texts import Message, say, sentences
from ..games.clock import format_time
from ..protocol import Answer, FollowLink, Load, Preview, SetUp, Sketch
from ..records import backup
from ..scenes.drawing import draw_position
from ..scenes.position import PositionScene
from ..scenes.review import ReviewScene
from ..session import Session
from .boards import check_fits, offer_of, propose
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
    document = _read(data, command)
    if isinstance(document, Board):
        challenge = link.read_challenge(lines) or link.Challenge(document)
        answer = propose(session, offer_of(session, challenge))
        if "ask" in answer:
            answer["ask"] = sentences(_describe(document), answer["ask"])
        return answer
    check_fits(document)
    if isinstance(document, Position):
        return _study(session, document)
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
        check_fits(document)
        return _study(session, document)
    challenge = link.read_challenge(text) or link.Challenge(document)
    offer = offer_of(session, challenge)
    session.linked = offer.timed
    return propose(session, offer)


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
    document = _read(data, command)
    check_fits(document)
    found: Preview = {"text": _describe(document), "usable": True}
    if isinstance(document, Position):
        found["sketch"] = _sketch(document)
    elif isinstance(document, Replay):
        found["player"] = document.player
    elif document.first is None:  # one with a first square is there to be played unseen
        found["layout"] = _layout(document)
    return found


def _read(data: str | bytes, command: Load) -> Board | Position | Replay:
    document = formats.read_file(data, command.get("name", ""))
    assert not isinstance(document, Puzzle)  # its callers look for those first
    return document


def set_up(session: Session, command: SetUp) -> Answer:
    """Judge a position from the editor and, if asked and it can be, open it."""
    try:
        position = _from_sketch(command["sketch"])
    except MinesweeperError as error:
        return {"preview": {"text": error.message, "usable": False}}
    answer = _study(session, position) if command["open"] else {}
    return {**answer, "preview": {"text": _describe(position), "usable": True}}


def _from_sketch(sketch: Sketch) -> Position:
    grid, mines = grid_of(sketch["width"], sketch["height"]), sketch["mines"]
    if mines is not None and not (is_whole(mines) and mines >= 0):
        raise BoardError(say("read.mines", value=repr(mines)))
    drawn = bitmap.position(grid, mines, bitmap.cut_into_rows(grid, sketch["squares"]), "b")
    certain(drawn)
    return counted(drawn, None)


def _sketch(position: Position, *, is_counted: bool = True) -> Sketch:
    return {
        "width": position.width,
        "height": position.height,
        "squares": draw_position(position)["squares"],
        "mines": position.mine_count if is_counted else None,
    }


def _layout(board: Board) -> Sketch:
    squares = "".join(bitmap.to_rows(board.grid, board.mine_bits, "0", "m"))
    return {"width": board.width, "height": board.height, "squares": squares, "mines": None}


def _describe(document: formats.Content) -> Message:
    size = {"width": document.width, "height": document.height}
    if isinstance(document, Replay):
        time = format_time(round(1000 * document.time))
        summary = say(_REPLAYS[document.result], time=time, bbbv=document.board.bbbv, **size)
        return sentences(summary, *filter(None, [document.caveat]))
    key = "load.is-board" if isinstance(document, Board) else "load.is-position"
    return say(key, count=document.mine_count or 0, **size)


def _study(session: Session, position: Position) -> Answer:
    study = PositionScene(position, session.aids)
    answer: Answer = {"announce": say("load.position")}
    try:
        study.odds()  # an impossible position is refused before anything changes
    except WorkLimitError as error:
        answer = {"notice": error.message}
    timed = session.timed
    if timed.in_progress and position.grid == timed.game.grid and position.counts:
        # Studying an export of the game in progress is help like any other.
        timed.assisted |= position.counts.items() <= timed.game.position().counts.items()
    session.bring_forward(study)
    return answer
