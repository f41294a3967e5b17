"""What a tab does with storage as a whole: start from it, follow other tabs, and erase it."""

from ... import texts
from ...texts import say
from .. import saves
from ..choice import Choice
from ..play import Play
from ..scene import View
from ..session import Command, Session
from ..shelf import CHOICE, GAME, RECORDS


def start(session: Session, command: Command) -> None:
    """The first command. `save` is the game to go on with, whether or not it is in storage."""
    shelf = session.shelf
    session.tab = session.new_id()
    shelf.see(command["stored"])
    configure(session, command)
    session.choice = shelf.load(CHOICE, Choice.from_text) or Choice()
    session.logbook.load()
    stored = shelf.load(GAME, saves.in_progress_from_text)  # even if unwanted: it may be newer
    play = stored if session.keep else None
    if command.get("save"):
        play = saves.in_progress_from_text(command["save"])
    session.sit_down(play or Play.fresh(session.new_id(), session.choice))


def configure(session: Session, command: Command) -> None:
    texts.use(command["language"], command["look"])
    if command["keep"] != session.keep:
        # Each tab may have its own game by now. The tab that the player is using wins.
        session.gives_way = command["keep"] and command.get("byOtherTab", False)
    session.keep = session.logbook.keep_replays = command["keep"]


def catch_up(session: Session, command: Command) -> View | None:
    """Another tab has changed these keys. What is in storage wins."""
    changed, shelf = command["stored"], session.shelf
    shelf.see(changed)
    if RECORDS in changed:
        session.logbook.load()
    if CHOICE in changed:
        session.choice = shelf.load(CHOICE, Choice.from_text) or session.choice
    return _follow_other_tab(session) if GAME in changed else None


def _follow_other_tab(session: Session) -> View | None:
    ours, shelf = session.play, session.shelf
    theirs = shelf.load(GAME, saves.in_progress_from_text)
    if not session.keep:
        return None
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


def erase(session: Session, command: Command) -> View:
    session.logbook.erase()
    return {"notice": say("backup.erased")}
