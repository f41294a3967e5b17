"""What comes in: files, links, the daily board and backups."""

from base64 import b64decode
from collections.abc import Callable

from ... import formats
from ...board import Board
from ...dealing.daily import daily_board
from ...dealing.starts import best_start, needs_no_guess
from ...errors import FormatError, WorkLimitError
from ...formats import link
from ...formats.source import clean_lines, decode
from ...game import Game
from ...levels import MAX_PLAYED_SIDE, level_of
from ...replay import Replay
from ...texts import say
from ..choice import Choice
from ..logbook import BACKUP_KIND
from ..play import Origin, Play
from ..review import Review
from ..scene import Study, View
from ..session import Command, Session


def load(session: Session, command: Command) -> View:
    """A file (as base 64) or pasted text, of any kind that we read."""
    data, text = _content(command)
    if BACKUP_KIND in text[:200]:
        return restore(session, command)
    document = formats.read_file(data, command.get("name", ""))
    if isinstance(document, Board):
        challenge = link.read_challenge(clean_lines(text))
        return _offer_board(session, challenge or link.Challenge(document))
    _check_fits(document)
    if isinstance(document, Replay):
        review = Review(document)
        session.bring_forward(review)
        return {"announce": review.describe()}
    study = Study(document, say("caption.position"))
    study.odds_on = True
    reply = {"announce": say("load.position")}
    try:
        study.odds_view()  # an impossible position is refused before anything changes
    except WorkLimitError as error:
        reply = {"notice": str(error)}
    play = session.play
    if play.in_progress and document.grid == play.game.grid and document.clues:
        # Studying an export of the game in progress is help like any other.
        play.assisted |= document.clues.items() <= play.game.position().clues.items()
    session.bring_forward(study)
    return reply


def restore(session: Session, command: Command) -> View:
    session.logbook.restore(_content(command)[1].lstrip("\ufeff"))
    return {"notice": say("backup.merged")}


def _content(command: Command) -> tuple[str | bytes, str]:
    """What the page sent, and the same as text, which is empty if it is binary."""
    formats.check_size(command["size"])
    data: str | bytes = command["text"] if "text" in command else b64decode(command["bytes"])
    return data, (data if isinstance(data, str) else decode(data)) or ""


def follow_link(session: Session, command: Command) -> View:
    """The fragment of the page's own address."""
    if not (challenge := link.read_challenge(clean_lines(command["fragment"]))):
        raise FormatError(say("link.damaged"))
    return _offer_board(session, challenge)


def play_daily(session: Session, command: Command) -> View:
    date, level = command["date"], command["level"]
    if session.play.is_daily_in_progress(date, level):
        session.in_front = None
        session.run_clock()
        return {"announce": say("game.playing")}
    play = _on_board(session, daily_board(date, level), "daily", no_guess=True)
    play.date = date
    tried = f"{date}/{level}" in session.logbook.records.daily.attempts
    return _offer(session, play, say("daily.again" if tried else "daily.first"))


def confirm(session: Session, command: Command) -> View | None:
    offered: Callable[[], View] | None = session.offered
    session.offered = None
    return offered() if offered and command["yes"] else None


def _offer_board(session: Session, challenge: link.Challenge) -> View:
    board = challenge.board
    _check_fits(board)
    if not board.safe_bits:
        raise FormatError(say("load.all_mines"))
    given = board.first if board.first and board.first not in board.mines else None
    first = given or best_start(board)
    try:
        verdict = "no_guess" if needs_no_guess(board, first) else "guess" if given else "no_start"
    except WorkLimitError:
        verdict = "unknown"
    marked = Board.from_bits(board.grid, board.mine_bits, first)
    play = _on_board(session, marked, "shared", no_guess=verdict == "no_guess")
    play.time_to_beat = challenge.time_to_beat
    return _offer(session, play, say(f"load.{verdict}"))


def _on_board(session: Session, board: Board, origin: Origin, *, no_guess: bool) -> Play:
    level = level_of(board.size)
    custom = board.size if level == "custom" else session.choice.custom
    choice = Choice(level, "no-guess" if no_guess else "random", "any", custom)
    return Play(session.new_id(), choice, Game.on(board), origin)


def _offer(session: Session, play: Play, notice: str) -> View:
    """Start the game, after asking if that would replace one in progress."""

    def start() -> View:
        session.replace_game(play)
        session.dropped = None
        return {"notice": notice, "pulse": True}

    if not session.play.in_progress:
        return start()
    session.play.clock.stop(session.now)
    session.offered = start
    is_daily = session.logbook.counts_for_daily(session.play)
    return {"ask": say("load.replace_daily" if is_daily else "load.replace")}


def _check_fits(document: formats.Document) -> None:
    width, height = document.width, document.height
    if max(width, height) > MAX_PLAYED_SIDE:
        raise FormatError(say("load.too_big", width=width, height=height, most=MAX_PLAYED_SIDE))
