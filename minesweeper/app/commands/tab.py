"""What a tab does with storage as a whole: start from it, and follow other tabs."""

from contextlib import suppress

from ...errors import MinesweeperError
from ...texts import say
from ..games import saves
from ..games.choice import Choice
from ..protocol import Answer, CatchUp, Configure, Preferences, Start
from ..session import Session
from ..storage.store import CHOICE, CHOSEN, DRAWING, GAME, PUZZLES, RECORDS


def start(session: Session, command: Start) -> Answer | None:
    store = session.store
    session.tab, session.is_bare = session.moment.new_id(), command.get("bare", False)
    session.logbook.visit = session.tab[-9:]  # enough to tell visits apart, and each one is stored
    store.see(command["stored"])
    session.unfinished.load()
    _prefer(session, command["preferences"])
    session.choice = store.load(CHOICE, Choice.from_text) or Choice()
    session.logbook.load()
    _show_first_game(session, command)
    return session.game_scene.start_here() if session.timed.is_chosen else None


def _show_first_game(session: Session, command: Start) -> None:
    # Both are read even if they are not wanted: they may be newer, and must then be left alone.
    game, chosen = session.stored.load_game(), session.stored.load_chosen()
    showed = None
    with suppress(MinesweeperError):  # it is only this tab's copy, so there is nothing to keep safe
        showed = saves.chosen_from_text(command.get("showedChosen") or "")
    if showed and not (game and game.game.board == showed.board):
        chosen = showed
    if not session.stored.keep:
        game = chosen = None
    own = saves.from_text(save) if (save := command.get("save")) else None
    if chosen and not own and (chosen is showed or not game):
        own, chosen.id = chosen, session.moment.new_id()
    if game and not (own and (own.in_progress or own.is_chosen)):
        session.show_stored_game(game)
    else:
        session.show_game(own or session.new_game())
        session.stored.pass_over(game if session.timed.is_chosen else None)


def configure(session: Session, command: Configure) -> None:
    keep, stored = command["preferences"]["keep"], session.stored
    if keep != stored.keep:
        # Each tab may have its own game by now. The tab that the player is using wins.
        stored.change("kept-elsewhere" if keep and command["byOtherTab"] else "taken")
    _prefer(session, command["preferences"])


def _prefer(session: Session, preferences: Preferences) -> None:
    session.stored.keep = session.logbook.keep_replays = preferences["keep"]
    session.unfinished.keep(preferences["keep"])
    if not preferences["keep"]:
        session.store.put(DRAWING, None)
    aids = session.aids
    aids.dim, aids.notes = preferences.get("dim", False), preferences.get("notes", False)
    aids.tap_buoys = preferences.get("tapBuoys", False)
    aids.hold_opens = preferences.get("holdOpens", False)
    aids.live, aids.chording = preferences.get("live", False), preferences.get("chording", "click")


def catch_up(session: Session, command: CatchUp) -> Answer | None:
    """What is in storage wins."""
    changed, store = command["stored"], session.store
    store.see(changed)
    if RECORDS in changed:
        session.logbook.load()
    if PUZZLES in changed and session.stored.keep:
        session.unfinished.load()
        session.scene.follow_storage()
    if CHOICE in changed:
        session.choice = store.load(CHOICE, Choice.from_text) or session.choice
    if CHOSEN in changed:
        session.stored.load_chosen()  # only to see whether it is newer
    return _follow_other_tab(session) if GAME in changed else None


def _follow_other_tab(session: Session) -> Answer | None:
    ours, store = session.timed, session.store
    theirs = session.stored.load_game()
    if not session.stored.keep:
        return None
    if ours.is_chosen and not (theirs and theirs.game.board == ours.board):
        session.stored.pass_over(theirs)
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
