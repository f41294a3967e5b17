"""A game as text. The game in progress and each kept replay are both stored this way."""

import re
from datetime import date

from ...board import Board
from ...game import Action, GameState, Move
from ...grid import Grid
from ...levels import MAX_PLAYED_SIDE
from ..moment import ID
from ..protocol import Save
from ..storage import version_1, version_2
from ..storage.envelope import DamagedError, StoredFormat, require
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
    "taken_back": [(int, "o|c", (int, int), int)],
    "started": bool,
    "buoying": bool,
    "notes": "[0-9a-f]+",
    "helped": [int],
}
_PLAIN_FIELDS = ("tab", "origin", "assisted", "practice", "date", "time_to_beat", "buoying")

DOCUMENT = StoredFormat(_SHAPE, [version_1.GAME, version_2.GAME])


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
        **{name: getattr(timed, name) for name in _PLAIN_FIELDS},
        "choice": timed.choice.to_data(),
        "mines": board and f"{board.mine_bits:x}",
        "first": board and board.first,
        "moves": timed.moves_text,
        "taken_back": [
            (stood, move.action.value, move.square, move.time) for stood, move in timed.taken_back
        ],
        "started": timed.clock.started,
        "notes": f"{timed.notes:x}",
        "helped": sorted(timed.helped),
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
    if data["date"]:
        day_number(data["date"])
    timed = TimedGame.fresh(data["id"], chosen)
    for name in _PLAIN_FIELDS:
        setattr(timed, name, data[name])
    if data["mines"] is not None or data["origin"] != "dealt":
        timed.game = GameState.on(_board(timed.game.grid, data["mines"], data["first"]))
        require(timed.game.mine_count == chosen.size.mines)
    _replay_moves(timed, data["moves"])
    timed.notes, timed.helped = int(data["notes"], 16), set(data["helped"])
    require(not timed.notes & ~(timed.game.grid.all ^ timed.game.opened ^ timed.game.buoys))
    for stood, letter, (x, y), time in data["taken_back"]:
        require(timed.practice and timed.game.first and 0 < stood <= len(timed.game.moves))
        require(timed.game.grid.bit((x, y)))
        timed.taken_back.append((stood, Move(Action(letter), (x, y), time)))
    require(fits(envelope.get("clock"), int))
    # The page's copy of the clock is rounded separately, so it can trail the last move by a hair.
    require(envelope["clock"] >= timed.last_move_time - 50)
    require(data["started"] or not (data["moves"] or envelope["clock"]))
    timed.clock = Clock(data["started"], banked=max(envelope["clock"], timed.last_move_time))
    return timed


def in_progress_from_text(text: str) -> TimedGame:
    timed = from_text(text)
    require(timed.in_progress)
    return timed


def chosen_from_text(text: str) -> TimedGame:
    timed = from_text(text)
    require(timed.is_chosen)
    return timed


def finished_from_text(text: str) -> TimedGame:
    timed = from_text(text)
    require(timed.game.over)
    return timed


def has_mines_of(text: str, board: Board) -> bool:
    """Told without parsing, so that every kept replay can be asked within one move."""
    return f'"mines":"{board.mine_bits:x}"' in text


def day_number(text: str) -> int:
    """Of a stored date, which may fit `DATE` and still be no day of the calendar."""
    try:
        return date.fromisoformat(text).toordinal()
    except ValueError:
        raise DamagedError from None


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
