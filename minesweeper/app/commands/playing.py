"""Moves, the clock and new games."""

from ...errors import BoardError, DealError
from ...game import Action
from ...grid import Square
from ...levels import Size
from ...texts import say
from .. import reports
from ..choice import describe_custom
from ..lessons import Lesson
from ..scene import View, action_for, feedback
from ..session import Command, Session


def press(session: Session, command: Command) -> None:
    """A square is held down, and may be about to be opened."""
    if (square := _square_of(session, command)) and session.scene is session.table:
        session.play.deal_ahead(square, session.rng.getrandbits(128))


def move(session: Session, command: Command) -> View | None:
    if not (square := _square_of(session, command)):
        return None
    session.scene.near = square
    return make_move(session, action_for(command["gesture"], session.game_on_show, square), square)


def _square_of(session: Session, command: Command) -> Square | None:
    """None if the command was aimed at a board that has since gone."""
    scene = session.scene
    is_current = scene.playable and command["size"] == [scene.grid.width, scene.grid.height]
    return (command["x"], command["y"]) if is_current else None


def make_move(session: Session, action: Action, square: Square, *, hinted: bool = False) -> View:
    if isinstance(session.scene, Lesson):
        return _lesson_move(session.scene, action, square, hinted=hinted)
    play, game = session.play, session.play.game
    if play.phase not in ("ready", "playing") or (action is Action.CHORD and not game.first):
        return {}
    if play.marked_start and square != play.marked_start:
        return {"notice": say("move.start_here"), "pulse": True}
    try:
        effect = play.move(action, square, session.now, session.rng.getrandbits(128))
    except DealError as error:
        session.replace_game()
        session.dropped = None
        return {"dealFailed": str(error)}
    session.table.show([])
    if game.opened and not game.opened_before:
        session.logbook.begin(play, session.wall)
    if game.over:
        return _finish(session)
    session.run_clock()
    return feedback(game, square, effect)


def _finish(session: Session) -> View:
    play, logbook = session.play, session.logbook
    session.dropped = None
    is_best = logbook.finish(play, session.wall)
    daily = None
    if play.date and logbook.counts_for_daily(play):
        daily = reports.daily_result(logbook, play.date, play.choice.level)
    return {"announce": session.table.conclude(is_best=is_best, daily_result=daily)}


def _lesson_move(lesson: Lesson, action: Action, square: Square, *, hinted: bool) -> View:
    was_done = lesson.done
    if (effect := lesson.move(action, square, hinted=hinted)) is None:
        return {"explain": True}
    reply = feedback(lesson.game, square, effect)
    return reply | {"announce": lesson.text} if lesson.done and not was_done else reply


def resume(session: Session, command: Command) -> View | None:
    if session.in_front or session.play.phase not in ("ready", "paused"):
        return None
    session.run_clock()
    return {"announce": say("game.playing")}


def pause(session: Session, command: Command) -> View | None:
    if session.play.phase != "playing":
        return None
    session.play.clock.stop(session.now)
    return {"announce": say("game.paused")}


def new_game(session: Session, command: Command) -> View:
    return {"offerUndo": True} if session.replace_game() else {"announce": say("game.new")}


def undo(session: Session, command: Command) -> View | None:
    if not (dropped := session.dropped):
        return None
    dropped.uncount()
    session.sit_down(dropped.play)
    if dropped.was_running:
        session.run_clock()
    if dropped.play.origin == "dealt":
        session.remember(dropped.play.choice)
    return {"announce": say("game.back")}


def choose(session: Session, command: Command) -> View | None:
    if session.play.in_progress:
        return None
    # What is on show stays, though another tab or a daily board may have set it apart from the
    # remembered choice. The size of a board from a file may be one that cannot be dealt.
    shown, remembered = session.play.choice, session.choice
    level = (
        remembered.level
        if shown.level == "custom" and shown.custom != remembered.custom
        else shown.level
    )
    session.remember(remembered._replace(level=level, deal=shown.deal).changed(command["choice"]))
    session.replace_game()
    return {"announce": say("game.new")}


def check_custom(session: Session, command: Command) -> View:
    try:
        return {"data": {"valid": True, "text": describe_custom(Size(*command["size"]))}}
    except BoardError as error:
        return {"data": {"valid": False, "text": str(error)}}


def try_again(session: Session, command: Command) -> View | None:
    if not session.play.game.over:
        return None
    session.replace_game(session.play.again(session.new_id()))
    return {"announce": say("move.start_here"), "pulse": True}


def take_back(session: Session, command: Command) -> View | None:
    if session.play.phase != "lost":
        return None
    session.play.take_back(session.now)
    session.sit_down(session.play)
    session.run_clock()
    return {"announce": say("game.taken_back")}
