"""A game as text. The game in progress and each kept replay are both stored this way."""

import re

from ..board import Board
from ..game import Action, Game, Move
from ..grid import Grid
from ..levels import MAX_PLAYED_SIDE, Size
from . import choice
from .clock import Clock
from .ids import ID
from .play import Play
from .sealed import DamagedError, Maybe, fits, require, seal, unseal

DATE = r"\d{4}-\d\d-\d\d"

_MOVE = r"([obc])(\d{1,5})\.(\d{1,12})"
SHAPE = {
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


def to_text(play: Play, now: int) -> str:
    board = play.game.board
    data = {
        "id": play.id,
        "tab": play.tab,
        "choice": play.choice._asdict(),
        "origin": play.origin,
        "assisted": play.assisted,
        "practice": play.practice,
        "date": play.date,
        "time_to_beat": play.time_to_beat,
        "mines": board and f"{board.mine_bits:x}",
        "first": board and board.first,
        "moves": play.moves_text,
    }
    return seal(data, clock=play.clock.elapsed(now))


def from_text(text: str) -> Play:
    """The game, paused, after playing every move again to see that it is sound."""
    envelope = unseal(text, SHAPE)
    data = envelope["data"]
    chosen = choice.Choice(**data["choice"] | {"custom": Size(*data["choice"]["custom"])})
    if data["origin"] == "dealt":
        choice.check_custom(chosen.custom)
    require(max(chosen.size[:2]) <= MAX_PLAYED_SIDE)
    require((data["origin"] == "daily") == (data["date"] is not None))
    play = Play.fresh(data["id"], chosen)
    for name in ("tab", "origin", "assisted", "practice", "date", "time_to_beat"):
        setattr(play, name, data[name])
    if data["mines"] is not None or data["origin"] != "dealt":
        play.game = Game.on(_board(play.game.grid, data["mines"], data["first"]))
        require(play.game.mine_count == chosen.size.mines)
    _replay_moves(play, data["moves"])
    require(fits(envelope.get("clock"), int))
    # The page's copy of the clock is rounded separately, so it can trail the last move by a hair.
    require(envelope["clock"] >= play.last_move_time - 50)
    play.clock = Clock(started=True, banked=max(envelope["clock"], play.last_move_time))
    return play


def in_progress_from_text(text: str) -> Play:
    play = from_text(text)
    require(play.in_progress)
    return play


def finished_from_text(text: str) -> Play:
    play = from_text(text)
    require(play.game.over)
    return play


def _board(grid: Grid, mines: str | None, first: list[int] | None) -> Board:
    if mines is None or first is None:
        raise DamagedError
    bits, start = int(mines, 16), (first[0], first[1])
    require(not bits & ~grid.all and not bits & grid.bit(start))
    return Board.from_bits(grid, bits, start)


def _replay_moves(play: Play, text: str) -> None:
    game = play.game
    for letter, place, pause in re.findall(_MOVE, text):
        y, x = divmod(int(place), game.grid.width)
        action = Action(letter)
        if action is Action.OPEN and not game.first and not game.buoys & game.grid.bit((x, y)):
            require(play.marked_start == (x, y))
        require(not game.over)
        play.record(Move(action, (x, y), play.last_move_time + int(pause)))
    require(play.moves_text == text)
