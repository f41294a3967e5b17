"""Files and pasted text, of every kind that we read."""

from ... import formats
from ...board import Board
from ...errors import WorkLimitError
from ...formats import link
from ...formats.source import Text
from ...replay import Replay
from ...texts import say
from ..protocol import Answer, Load
from ..records import backup
from ..scenes.position import PositionScene
from ..scenes.review import ReviewScene
from ..session import Session
from .boards import check_fits, offer_of, propose
from .files import content_of
from .records import restore


def load(session: Session, command: Load) -> Answer:
    data, text = content_of(command)
    if backup.KIND in text:
        return restore(session, command)
    document = formats.read_file(data, command.get("name", ""))
    if isinstance(document, Board):
        challenge = link.read_challenge(Text(text)) or link.Challenge(document)
        return propose(session, offer_of(session, challenge, command.get("date")))
    check_fits(document)
    if isinstance(document, Replay):
        review = ReviewScene(document)
        session.bring_forward(review)
        return {"announce": review.describe()}
    study = PositionScene(document, session.aids)
    answer: Answer = {"announce": say("load.position")}
    try:
        study.odds()  # an impossible position is refused before anything changes
    except WorkLimitError as error:
        answer = {"notice": error.message}
    timed = session.timed
    if timed.in_progress and document.grid == timed.game.grid and document.clues:
        # Studying an export of the game in progress is help like any other.
        timed.assisted |= document.clues.items() <= timed.game.position().clues.items()
    session.bring_forward(study)
    return answer
