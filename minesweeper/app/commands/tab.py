"""What a tab does with storage as a whole: start from it, and follow other tabs."""

from ...texts import say
from ..games import saves
from ..games.choice import Choice
from ..protocol import Answer, CatchUp, Configure, Preferences, Start
from ..session import Session
from ..storage.store import CHOICE, GAME, RECORDS


def start(session: Session, command: Start) -> None:
    store = session.store
    session.tab = session.moment.new_id()
    store.see(command["stored"])
    _prefer(session, command["preferences"])
    session.choice = store.load(CHOICE, Choice.from_text) or Choice()
    session.logbook.load()
    stored = store.load(GAME, saves.in_progress_from_text)  # even if unwanted: it may be newer
    own = saves.from_text(save) if (save := command.get("save")) else None
    if stored and session.keep and not (own and own.in_progress):
        session.show_stored_game(stored)
    else:
        session.show_game(own or session.new_game())


def configure(session: Session, command: Configure) -> None:
    keep = command["preferences"]["keep"]
    if keep != session.keep:
        # Each tab may have its own game by now. The tab that the player is using wins.
        session.other_tab_owns_save = keep and command["byOtherTab"]
    _prefer(session, command["preferences"])


def _prefer(session: Session, preferences: Preferences) -> None:
    session.keep = session.logbook.keep_replays = preferences["keep"]


def catch_up(session: Session, command: CatchUp) -> Answer | None:
    """What is in storage wins."""
    changed, store = command["stored"], session.store
    store.see(changed)
    if RECORDS in changed:
        session.logbook.load()
    if CHOICE in changed:
        session.choice = store.load(CHOICE, Choice.from_text) or session.choice
    return _follow_other_tab(session) if GAME in changed else None


def _follow_other_tab(session: Session) -> Answer | None:
    ours, store = session.timed, session.store
    theirs = store.load(GAME, saves.in_progress_from_text)
    if not session.keep:
        return None
    if theirs is None and (not ours.in_progress or GAME in store.newer or store.has_notices):
        return None  # nothing to follow: ours, if there is one, plays on
    in_front = session.in_front
    if theirs:
        session.show_stored_game(theirs)
    else:
        session.show_game(session.new_game())
    session.in_front = in_front
    if theirs is None:
        return {"notice": say("tabs.ended")}
    if ours.id != theirs.id:
        return {"notice": say("tabs.other-game")}
    same = ours.moves_text == theirs.moves_text and not ours.clock.running
    return None if same else {"notice": say("tabs.moved-on")}
