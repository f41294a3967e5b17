"""Commands for playing: moves, the clock, new games, and help along the way."""

from ..coach.advice import Advice
from ..coach.knowledge import Frame
from ..errors import DealError
from ..game import Action
from ..grid import Square
from ..texts import say
from . import reports
from .lessons import Lesson
from .review import Review
from .scene import Study, View, action_for, feedback
from .session import Command, Session


def move(session: Session, command: Command) -> View | None:
    scene, square = session.scene, (command["x"], command["y"])
    if not scene.playable or command["size"] != [scene.grid.width, scene.grid.height]:
        return None  # aimed at a board that has since gone
    scene.near = square
    game = scene.game if isinstance(scene, Lesson) else session.play.game
    return _make_move(session, action_for(command["gesture"], game, square), square)


def _make_move(session: Session, action: Action, square: Square, *, hinted: bool = False) -> View:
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


def why(session: Session, command: Command) -> View | None:
    if not (verdict := session.table.verdict):
        return None
    study = Study(session.table.position_before_loss(), say("caption.why"))
    study.show(verdict.proof() or [Frame(verdict.text, {})])
    session.bring_forward(study)
    return {"explain": True}


def hint(session: Session, command: Command) -> View | None:
    if (reply := _without_help(session)) is not None:
        return reply
    if session.scene is session.table:
        session.play.assisted = True
    advice = session.scene.press_hint()
    return _follow(session, advice) if advice else {"explain": True}


def toggle_odds(session: Session, command: Command) -> View | None:
    if (reply := _without_help(session)) is not None:
        return reply
    scene = session.scene
    if not scene.odds_on:
        scene.odds_view()  # if there are no odds to be had, that is no help either
        session.play.assisted |= scene is session.table
    scene.odds_on = not scene.odds_on
    return {"announce": say("odds.on" if scene.odds_on else "odds.off")}


def _without_help(session: Session) -> View | None:
    """The reply to give when there is no position to advise on."""
    scene, play = session.scene, session.play
    if isinstance(scene, Review) and scene.game.over:
        scene.seek(scene.step - 1)  # the last position that had a choice in it
    if isinstance(scene, Review) and not scene.game.opened:
        return {"notice": say("hint.before_start")}
    if isinstance(scene, Lesson) and scene.game.over:
        return {}
    if scene is not session.table:
        return None
    if play.phase not in ("ready", "playing"):
        return {}
    if play.marked_start:
        return {"notice": say("move.start_here"), "pulse": True}
    return None if play.game.first else {"notice": say("hint.start_anywhere")}


def _follow(session: Session, advice: Advice) -> View:
    """Make the moves that a hint has proved."""
    scene = session.scene
    game = scene.game if isinstance(scene, Lesson) else session.play.game
    action = Action.OPEN if advice.action == "open" else Action.BUOY
    squares, was_open = game.grid.unpack(advice.squares), game.opened.bit_count()
    for square in squares:
        if not game.opened & game.grid.bit(square):
            reply = _make_move(session, action, square, hinted=True)
            if game.over:
                return reply
    if action is Action.BUOY:
        return {"announce": say(f"hint.did_{advice.action}", count=len(squares))}
    scene.near = squares[0]
    return {"announce": say("move.opened", count=game.opened.bit_count() - was_open)}


def turn_frame(session: Session, command: Command) -> View:
    session.scene.turn_frame(command["step"])
    return {"explain": True}


def dismiss(session: Session, command: Command) -> None:
    session.scene.show([])
