"""From one game to another: New game and its Undo, the choice, Try again and Take back."""

from ...errors import BoardError
from ...levels import Size
from ...texts import say
from ..games.choice import describe_custom
from ..protocol import Answer, Bare, CheckCustom, Choose
from ..session import Session


def new_game(session: Session, command: Bare) -> Answer:
    if session.replace_game(session.new_game()):
        return {"events": [{"type": "dropped"}]}
    return {"announce": say("game.new")}


def undo(session: Session, command: Bare) -> Answer | None:
    if not (dropped := session.dropped):
        return None
    dropped.uncount(session.moment.wall)
    session.show_game(dropped.timed)
    if dropped.was_running:
        session.run_clock()
    if dropped.timed.origin == "dealt":
        session.remember(dropped.timed.choice)
    return {"announce": say("game.back")}


def choose(session: Session, command: Choose) -> Answer | None:
    if session.timed.in_progress:
        return None
    if command["choice"].keys() == {"logic"} and (
        session.timed.is_chosen or session.timed.game.over
    ):
        # A change under Settings is for boards to come, and must not cost the one on show.
        session.remember(session.choice.changed(command["choice"]))
        return None
    # What is on show stays, though another tab or a daily board may have set it apart from the
    # remembered choice. The size of a board from a file may be one that cannot be dealt.
    shown, remembered = session.timed.choice, session.choice
    is_foreign_size = shown.level == "custom" and shown.custom != remembered.custom
    level = remembered.level if is_foreign_size else shown.level
    session.remember(remembered._replace(level=level, deal=shown.deal).changed(command["choice"]))
    session.replace_game(session.new_game())
    return {"announce": say("game.new")}


def check_custom(session: Session, command: CheckCustom) -> Answer:
    try:
        return {"customCheck": {"valid": True, "text": describe_custom(Size(*command["size"]))}}
    except BoardError as error:
        return {"customCheck": {"valid": False, "text": error.message}}


def try_again(session: Session, command: Bare) -> Answer | None:
    if not session.timed.game.over:
        return None
    session.replace_game(session.timed.again(session.moment.new_id()))
    pointing = session.game_scene.start_here()
    return {"announce": pointing["notice"], "events": pointing["events"]}


def take_back(session: Session, command: Bare) -> Answer | None:
    if session.timed.phase != "lost":
        return None
    session.timed.take_back(session.moment.now)
    session.show_game(session.timed)
    session.run_clock()
    return {"announce": say("game.taken-back")}
