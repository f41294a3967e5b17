"""From one game to another: New game and its Undo, the choice, Try again and Take back."""

from ...errors import BoardError
from ...levels import Size
from ...texts import say
from ..games.choice import as_dense_as, describe_custom
from ..protocol import Answer, Bare, CheckCustom, Choose
from ..session import Session


def new_game(session: Session, command: Bare) -> Answer:
    was_daily = session.logbook.counts_for_daily(session.timed)
    if session.replace_game(session.new_game()):
        notice: Answer = {"notice": say("game.daily-dropped")} if was_daily else {}
        return {**notice, "events": [{"type": "dropped"}]}
    return {"announce": say("game.new")}


def undo(session: Session, command: Bare) -> Answer | None:
    if not (dropped := session.dropped):
        return None
    dropped.uncount(session.moment.wall)
    session.show_game(dropped.timed)
    if dropped.was_running:
        session.game_scene.resume()
    if dropped.timed.origin == "dealt":
        session.remember(dropped.timed.choice)
    return {"announce": say("game.back")}


def choose(session: Session, command: Choose) -> Answer | None:
    if session.timed.in_progress:
        return None
    # What is on show stays, though another tab or a daily board may have set it apart from the
    # remembered choice. The size of a board from a file may be one that cannot be dealt.
    shown, remembered = session.timed.choice, session.choice
    is_foreign_size = shown.level == "custom" and shown.custom != remembered.custom
    level = remembered.level if is_foreign_size else shown.level
    session.remember(
        shown._replace(level=level, custom=remembered.custom).changed(command["choice"])
    )
    session.replace_game(session.new_game())
    return {"announce": say("game.new")}


def first_game(session: Session, command: Bare) -> Answer:
    """After a lesson. It is an Easy one, unless a player who has won before has a game waiting."""
    book = session.logbook.records
    if session.timed.in_progress and any(entry.won for entry in book.entries().values()):
        session.in_front = None
        return {"announce": say("game.back")}
    session.remember(session.choice._replace(level="easy"))
    return new_game(session, command)


def check_custom(session: Session, command: CheckCustom) -> Answer:
    width, height = command["sides"]
    try:
        mines = command.get("mines", as_dense_as(session.choice.custom, width, height))
        size = Size(width, height, mines)
        return {"customCheck": {"text": describe_custom(size), "size": size}}
    except BoardError as error:
        return {"customCheck": {"text": error.message, "size": None}}


def try_again(session: Session, command: Bare) -> Answer | None:
    if session.in_front:
        return session.in_front.start_afresh()
    if not session.timed.game.first:
        return None
    was_dropped = session.replace_game(session.timed.again(session.moment.new_id()))
    pointing = session.game_scene.start_here()
    pointing["events"] += [{"type": "dropped"}] if was_dropped else []
    return {"announce": pointing["notice"], "events": pointing["events"]}


def take_back(session: Session, command: Bare) -> Answer | None:
    if session.timed.phase != "lost":
        return None
    session.timed.take_back(session.moment.now)
    session.show_game(session.timed)
    session.game_scene.resume()
    return {"announce": say("game.taken-back")}
