"""A game as text. The game in progress and each kept replay are both stored this way."""

import re

from ...board import Board
from ...game import Action, Game, Move
from ...grid import Grid
from ...levels import MAX_PLAYED_SIDE
from ..moment import ID
from ..protocol import Save
from ..storage.envelope import DamagedError, Document, require
from ..storage.shapes import Maybe, fits
from . import choice
from .clock import Clock
from .timed_game import TimedGame

DATE = r"\d{4}-\d\d-\d\d"

_MOVE = r"([obc])(\d{1,5})\.(\d{1,12})"
_SHAPE = {
    "id": ID,
    "tab": f"({ID})?",
    "choice": choice.SHAPE,
    "origin": "dealt|again|daily|shared",
    "assisted": bool,
    "practice": bool,
    "date": Maybe(DATE),
    "time_to_beat": Maybe(int),
    "mines": Maybe("[0-9a-f]+"),
    "first": Maybe((int, int)),
    "moves": "[obc0-9.]*",
}

DOCUMENT = Document(_SHAPE)


def to_text(timed: TimedGame, now: int) -> str:
    return DOCUMENT.write(_to_data(timed), clock=timed.clock.elapsed(now))


def for_page(timed: TimedGame, now: int) -> Save:
    """A page that is closing cannot wait for the engine, so it puts the clock in itself."""
    before, after = DOCUMENT.write_around(_to_data(timed), "clock")
    return {"beforeClock": before, "clock": timed.clock.elapsed(now), "afterClock": after}


def _to_data(timed: TimedGame) -> dict[str, object]:
    board = timed.game.board
    return {
        "id": timed.id,
        "tab": timed.tab,
        "choice": timed.choice.to_data(),
        "origin": timed.origin,
        "assisted": timed.assisted,
        "practice": timed.practice,
        "date": timed.date,
        "time_to_beat": timed.time_to_beat,
        "mines": board and f"{board.mine_bits:x}",
        "first": board and board.first,
        "moves": timed.moves_text,
    }


def from_text(text: str) -> TimedGame:
    """The game, paused, after playing every move again to see that it is sound."""
    envelope = DOCUMENT.read(text)
    data = envelope["data"]
    chosen = choice.Choice.from_data(data["choice"])
    if data["origin"] == "dealt":
        choice.check_custom(chosen.custom)
    require(max(chosen.size[:2]) <= MAX_PLAYED_SIDE)
    require((data["origin"] == "daily") == (data["date"] is not None))
    timed = TimedGame.fresh(data["id"], chosen)
    for name in ("tab", "origin", "assisted", "practice", "date", "time_to_beat"):
        setattr(timed, name, data[name])
    if data["mines"] is not None or data["origin"] != "dealt":
        timed.game = Game.on(_board(timed.game.grid, data["mines"], data["first"]))
        require(timed.game.mine_count == chosen.size.mines)
    _replay_moves(timed, data["moves"])
    require(fits(envelope.get("clock"), int))
    # The page's copy of the clock is rounded separately, so it can trail the last move by a hair.
    require(envelope["clock"] >= timed.last_move_time - 50)
    timed.clock = Clock(started=True, banked=max(envelope["clock"], timed.last_move_time))
    return timed


def in_progress_from_text(text: str) -> TimedGame:
    timed = from_text(text)
    require(timed.in_progress)
    return timed


def finished_from_text(text: str) -> TimedGame:
    timed = from_text(text)
    require(timed.game.over)
    return timed


def _board(grid: Grid, mines: str | None, first: list[int] | None) -> Board:
    if mines is None or first is None:
        raise DamagedError
    bits, start = int(mines, 16), (first[0], first[1])
    require(not bits & ~grid.all and not bits & grid.bit(start))
    return Board.from_bits(grid, bits, start)


def _replay_moves(timed: TimedGame, text: str) -> None:
    game = timed.game
    for letter, place, pause in re.findall(_MOVE, text):
        y, x = divmod(int(place), game.grid.width)
        action = Action(letter)
        if action is Action.OPEN and not game.first and not game.buoys & game.grid.bit((x, y)):
            require(timed.marked_start == (x, y))
        require(not game.over)
        timed.record(Move(action, (x, y), timed.last_move_time + int(pause)))
    require(timed.moves_text == text)
