"""Every command that the page may send, and those that belong to no larger group."""

from .. import texts
from ..errors import BoardError
from ..levels import Size
from ..texts import say
from . import exchange, playing, reports, saves
from .choice import Choice, describe_custom
from .lessons import Lesson, lesson_titles
from .play import Play
from .review import Review
from .scene import View
from .session import Command, Handler, Session
from .shelf import CHOICE, GAME, RECORDS


def start(session: Session, command: Command) -> None:
    """The first command. `save` is the game to go on with, whether or not it is in storage."""
    shelf = session.shelf
    session.tab = session.new_id()
    shelf.see(command["stored"])
    configure(session, command)
    session.choice = shelf.load(CHOICE, Choice.from_text) or Choice()
    session.logbook.load()
    play = shelf.load(GAME, saves.in_progress_from_text) if session.keep else None
    if command.get("save"):
        play = saves.in_progress_from_text(command["save"])
    session.sit_down(play or Play.fresh(session.new_id(), session.choice))


def configure(session: Session, command: Command) -> None:
    texts.use(command["language"], command["look"])
    session.keep = session.logbook.keep_replays = command["keep"]


def catch_up(session: Session, command: Command) -> View | None:
    """Another tab has changed these keys. What is in storage wins."""
    changed, shelf = command["stored"], session.shelf
    shelf.see(changed)
    if RECORDS in changed:
        session.logbook.load()
    if CHOICE in changed:
        session.choice = shelf.load(CHOICE, Choice.from_text) or session.choice
    return _follow_other_tab(session) if GAME in changed and session.keep else None


def _follow_other_tab(session: Session) -> View | None:
    ours, shelf = session.play, session.shelf
    theirs = shelf.load(GAME, saves.in_progress_from_text)
    if theirs is None and (not ours.in_progress or GAME in shelf.newer or shelf.has_notices):
        return None  # nothing to follow: ours, if there is one, plays on
    in_front = session.in_front
    session.sit_down(theirs or Play.fresh(session.new_id(), session.choice))
    session.in_front = in_front
    if theirs is None:
        return {"notice": say("tabs.ended")}
    if ours.id != theirs.id:
        return {"notice": say("tabs.other_game")}
    same = ours.moves_text == theirs.moves_text and not ours.clock.running
    return None if same else {"notice": say("tabs.moved_on")}


def check_custom(session: Session, command: Command) -> View:
    try:
        return {"data": {"valid": True, "text": describe_custom(Size(*command["size"]))}}
    except BoardError as error:
        return {"data": {"valid": False, "text": str(error)}}


def review(session: Session, command: Command) -> View | None:
    """The game that has just ended, or the one with this id."""
    play = session.logbook.replay(command["id"]) if "id" in command else session.play
    if play is None or not play.game.over:
        return None
    scene = Review(play.replay())
    session.bring_forward(scene)
    return {"announce": scene.describe()}


def seek(session: Session, command: Command) -> View | None:
    if not isinstance(scene := session.scene, Review):
        return None
    scene.seek(command["step"] if "step" in command else scene.step + command["by"])
    return None if command.get("quiet") else {"announce": scene.describe()}


def lesson(session: Session, command: Command) -> View:
    scene = Lesson(command["key"])
    session.bring_forward(scene)
    return {"announce": scene.text}


def leave(session: Session, command: Command) -> View:
    session.in_front = None
    return {"announce": say("game.back")}


def erase(session: Session, command: Command) -> View:
    session.logbook.erase()
    return {"notice": say("backup.erased")}


COMMANDS: dict[str, Handler] = {
    "start": start,
    "configure": configure,
    "catch-up": catch_up,
    "move": playing.move,
    "play": playing.resume,
    "pause": playing.pause,
    "new-game": playing.new_game,
    "undo": playing.undo,
    "choose": playing.choose,
    "check-custom": check_custom,
    "try-again": playing.try_again,
    "take-back": playing.take_back,
    "why": playing.why,
    "hint": playing.hint,
    "odds": playing.toggle_odds,
    "turn-frame": playing.turn_frame,
    "dismiss": playing.dismiss,
    "review": review,
    "seek": seek,
    "lessons": lambda session, command: {"data": lesson_titles()},
    "lesson": lesson,
    "leave": leave,
    "records": lambda session, command: {
        "data": reports.records_page(session.logbook, command["category"])
    },
    "dailies": lambda session, command: {
        "data": reports.daily_page(session.logbook, command["date"])
    },
    "daily": exchange.play_daily,
    "load": exchange.load,
    "link": exchange.follow_link,
    "confirm": exchange.confirm,
    "share": exchange.share,
    "export-formats": exchange.export_formats,
    "export": exchange.export,
    "backup": exchange.backup,
    "restore": exchange.restore,
    "erase": erase,
}
