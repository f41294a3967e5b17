"""What comes in: files, links and the daily board."""

from ... import formats
from ...board import Board
from ...dealing.daily import daily_board
from ...dealing.starts import best_start, needs_no_guess
from ...errors import FormatError, WorkLimitError
from ...formats import link
from ...formats.source import clean_lines
from ...game import Game
from ...levels import MAX_PLAYED_SIDE, level_of
from ...replay import Replay
from ...texts import Message, say
from ..games.choice import Choice
from ..games.timed_game import DailyBoard, TimedGame
from ..protocol import Answer, Confirm, FollowLink, Load, Origin, PlayDaily
from ..records import backup
from ..scenes.position import PositionScene
from ..scenes.review import ReviewScene
from ..session import Session
from .files import content_of
from .records import restore


def load(session: Session, command: Load) -> Answer:
    """A file (as base 64) or pasted text, of any kind that we read."""
    data, text = content_of(command)
    if backup.KIND in text:
        return restore(session, command)
    document = formats.read_file(data, command.get("name", ""))
    if isinstance(document, Board):
        challenge = link.read_challenge(clean_lines(text))
        return _offer_board(session, challenge or link.Challenge(document))
    _check_fits(document)
    if isinstance(document, Replay):
        review = ReviewScene(document)
        session.bring_forward(review)
        return {"announce": review.describe()}
    study = PositionScene(document)
    study.odds_on = True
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


def follow_link(session: Session, command: FollowLink) -> Answer:
    """The fragment of the page's own address."""
    if not (challenge := link.read_challenge(clean_lines(command["fragment"]))):
        raise FormatError(say("link.damaged"))
    return _offer_board(session, challenge)


def play_daily(session: Session, command: PlayDaily) -> Answer:
    daily = DailyBoard(command["date"], command["level"])
    if session.timed.in_progress and session.timed.daily == daily:
        session.in_front = None
        session.run_clock()
        return {"announce": say("game.playing")}
    timed = _on_board(session, daily_board(*daily), "daily", no_guess=True)
    timed.date = daily.date
    tried = daily.name in session.logbook.records.daily.attempts
    return _offer(session, timed, say("daily.again" if tried else "daily.first"))


def confirm(session: Session, command: Confirm) -> Answer | None:
    offered, session.offered = session.offered, None
    return offered() if offered and command["yes"] else None


def _offer_board(session: Session, challenge: link.Challenge) -> Answer:
    board = challenge.board
    _check_fits(board)
    if not board.safe_bits:
        raise FormatError(say("load.all-mines"))
    given = board.first if board.first and board.first not in board.mines else None
    first = given or best_start(board)
    try:
        unfair = "load.guess" if given else "load.no-start"
        verdict = "load.no-guess" if needs_no_guess(board, first) else unfair
    except WorkLimitError:
        verdict = "load.unknown"
    marked = Board.from_bits(board.grid, board.mine_bits, first)
    timed = _on_board(session, marked, "shared", no_guess=verdict == "load.no-guess")
    timed.time_to_beat = challenge.time_to_beat
    return _offer(session, timed, say(verdict))


def _on_board(session: Session, board: Board, origin: Origin, *, no_guess: bool) -> TimedGame:
    level = level_of(board.size)
    custom = board.size if level == "custom" else session.choice.custom
    choice = Choice(level, "no-guess" if no_guess else "random", "any", custom)
    return TimedGame(session.moment.new_id(), choice, Game.on(board), origin)


def _offer(session: Session, timed: TimedGame, notice: Message) -> Answer:
    """Start the game, after asking if that would replace one in progress."""

    def start() -> Answer:
        session.replace_game(timed)
        session.dropped = None
        return {**session.game_scene.start_here(), "notice": notice}

    if not session.timed.in_progress:
        return start()
    session.stop_clock()
    session.offered = start
    is_daily = session.logbook.counts_for_daily(session.timed)
    return {"ask": say("load.replace-daily" if is_daily else "load.replace")}


def _check_fits(document: formats.Document) -> None:
    width, height = document.width, document.height
    if max(width, height) > MAX_PLAYED_SIDE:
        raise FormatError(say("load.too-big", width=width, height=height, most=MAX_PLAYED_SIDE))
