"""Particular boards to play: the daily, and those from links and files."""

from contextlib import suppress

from ... import formats
from ...board import Board
from ...dealing.daily import daily_board
from ...dealing.starts import best_start, needs_no_guess
from ...errors import FormatError, WorkLimitError
from ...formats import link
from ...game import GameState
from ...levels import DAILY_LEVELS, MAX_PLAYED_SIDE, level_of
from ...texts import say, sentences
from ..games import saves
from ..games.choice import Choice
from ..games.timed_game import DailyBoard, TimedGame
from ..protocol import Answer, Bare, Confirm, Origin, PlayDaily
from ..records.daily_log import is_late, recent_days
from ..session import Offer, Session


def play_daily(session: Session, command: PlayDaily) -> Answer:
    daily = DailyBoard(command["date"], command["level"])
    if _go_back_to(session, daily):
        session.game_scene.resume()
        return {"announce": say("game.playing")}
    return propose(session, _daily_offer(session, daily, daily_board(*daily)))


def play_on(session: Session, command: Bare) -> Answer | None:
    """From a position in a review, as practice."""
    so_far = session.scene.moves_so_far()
    if not (so_far and so_far.game.first):
        return None
    board = Board.from_bits(so_far.board.grid, so_far.board.mine_bits, so_far.game.first)
    no_guess = False
    with suppress(WorkLimitError):
        no_guess = needs_no_guess(board, so_far.game.first)
    timed = _on_board(session, board, "again", no_guess=no_guess)
    timed.take_over(list(so_far.portable_moves()))
    return propose(session, Offer(timed, say("game.playing-on")))


def confirm(session: Session, command: Confirm) -> Answer | None:
    """The answer names its board: another may have been offered since, or the engine restarted."""
    offer = session.offered
    if offer and saves.to_text(offer.timed, 0) == command["offer"]:
        session.offered = None
    else:
        offer = Offer(
            timed := saves.from_text(command["offer"]),
            say("move.start-here" if timed.is_chosen else "game.playing-on"),
        )
    return _accept(session, offer) if command["yes"] else None


def offer_of(session: Session, challenge: link.Challenge) -> Offer:
    """Today's or yesterday's daily board is the daily, however it comes."""
    board = challenge.board
    levels = [
        level for level in DAILY_LEVELS if level == level_of(board.size) and not session.is_bare
    ]
    dailies = [DailyBoard(day, one) for day in recent_days(session.moment.today) for one in levels]
    for daily in dailies:
        if (known := daily_board(*daily)).mine_bits == board.mine_bits:
            offer = _daily_offer(session, daily, known)
            break
    else:
        offer = _shared_offer(session, board)
    offer.timed.time_to_beat = challenge.time_to_beat
    return offer


def propose(session: Session, offer: Offer) -> Answer:
    """Show the board, after asking if that would replace a game in progress."""
    if offer.timed.daily and _go_back_to(session, offer.timed.daily):
        session.timed.time_to_beat = offer.timed.time_to_beat
        return {"notice": say("daily.under-way")}
    if not session.timed.in_progress:
        return _accept(session, offer)
    session.offered = offer
    is_daily = session.logbook.counts_for_daily(session.timed)
    question = say("load.replace-daily" if is_daily else "load.replace")
    return {"ask": question, "offer": saves.to_text(offer.timed, 0)}


def check_fits(document: formats.Content) -> None:
    width, height = document.width, document.height
    if max(width, height) > MAX_PLAYED_SIDE:
        raise FormatError(say("load.too-big", width=width, height=height, most=MAX_PLAYED_SIDE))


def _accept(session: Session, offer: Offer) -> Answer:
    session.replace_game(offer.timed)
    session.dropped = None
    if not offer.timed.is_chosen:
        session.game_scene.resume()
        return {"notice": offer.notice}
    return {**session.game_scene.start_here(), "notice": offer.notice}


def _go_back_to(session: Session, daily: DailyBoard) -> bool:
    """Show this daily board's game, if it is in progress here or in another tab."""
    if (elsewhere := session.stored.waiting) and elsewhere.daily == daily:
        session.show_stored_game(elsewhere)
    if not (session.timed.in_progress and session.timed.daily == daily):
        return False
    session.in_front = None
    return True


def _daily_offer(session: Session, daily: DailyBoard, board: Board) -> Offer:
    timed = _on_board(session, board, "daily", no_guess=True)
    timed.date = daily.date
    if daily.name in session.logbook.records.daily.attempts:
        return Offer(timed, say("daily.again"))
    remarks = [say("load.played")] if session.logbook.has_played(timed) else []
    remarks += [say("today.is-late")] if is_late(daily.date, session.moment.today) else []
    return Offer(timed, sentences(say("daily.first"), *remarks))


def _shared_offer(session: Session, board: Board) -> Offer:
    check_fits(board)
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
    remarks = [say("load.played")] if session.logbook.has_played(timed) else []
    return Offer(timed, sentences(say(verdict), *remarks))


def _on_board(session: Session, board: Board, origin: Origin, *, no_guess: bool) -> TimedGame:
    level = level_of(board.size)
    custom = board.size if level == "custom" else session.choice.custom
    choice = Choice(level, "no-guess" if no_guess else "random", "any", custom)
    return TimedGame(session.moment.new_id(), choice, GameState.on(board), origin)
