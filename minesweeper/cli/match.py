"""Seeded Random games, played by someone's function from a Position to a square."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from operator import index
from pathlib import Path
from time import perf_counter_ns
from traceback import extract_tb
from types import ModuleType
from typing import NamedTuple

from ..board import Board
from ..bot_game import Game
from ..dealing.deal import deal
from ..dealing.layout import random_layout
from ..errors import BoardError, MinesweeperError
from ..formats import rawvf
from ..formats.source import visible
from ..grid import Square, grid_of
from ..guessing.best import BestGuess, best_guess
from ..levels import Size
from ..position import Position

Player = Callable[[Position], Square | BestGuess]


class PlayerError(MinesweeperError):
    """A player that cannot be loaded, raises, or names a square that cannot be opened."""


class Score(NamedTuple):
    won: bool
    moves: int  # the first square is given, and is not one of them
    nanoseconds: int  # spent in the player
    replay: str | None = None  # of a lost game, if those are kept


class Match(NamedTuple):
    """It names its player, because each process must load that for itself."""

    player: str | None
    size: Size
    first: Square
    classic_start: bool
    folder: Path = Path()  # where the command was given, which a player may leave as it loads
    keeps_losses: bool = False

    @property
    def name(self) -> str:
        return self.player or "minesweeper:best_guess"

    def board(self, seed: int) -> Board:
        if not self.classic_start:
            return deal(*self.size, self.first, no_guess=False, seed=seed)
        width, height, mines = self.size
        grid = grid_of(width, height)
        if not 0 <= mines < grid.area:
            raise BoardError(
                f"A board of {width}×{height} holds 0 to {grid.area - 1} mines, not {mines}."
            )
        layout = random_layout(random.Random(str(seed)), grid.all ^ grid.bit(self.first), mines)
        return Board.from_bits(grid, layout, self.first)

    def play(self, seed: int) -> Score:
        player = load_player(self.player, self.folder)
        random.seed(f"player {seed}")  # a player that draws from `random` then repeats too
        game = Game.on(self.board(seed))
        game.open(self.first)
        moves = nanoseconds = 0
        while game.result == "unfinished":
            position = game.position()
            moves += 1
            where = f"Seed {seed}, move {moves}"
            start = perf_counter_ns()
            try:
                answer = player(position)
            except BaseException as error:
                raised = _one_line(error) + _place_in_player(error)
                raise PlayerError(f"{where}: the player raised {raised}") from None
            nanoseconds += perf_counter_ns() - start
            game.open(_closed_square(position, answer, where))
        score = Score(game.result == "won", moves, nanoseconds)
        if score.won or not self.keeps_losses:
            return score
        return score._replace(replay=rawvf.write(replace(game.replay(), player=visible(self.name))))

    def check(self) -> None:
        load_player(self.player, self.folder)


def _closed_square(position: Position, answer: Square | BestGuess, where: str) -> Square:
    square = answer.square if isinstance(answer, BestGuess) else answer
    try:
        x, y = map(index, square[:])  # NumPy's are welcome, but a set or generator has no slice
        is_open = position.grid.bit((x, y)) & position.open_bits
    except (TypeError, ValueError, LookupError):
        shown = " ".join(repr(answer).split())[:80]
        raise PlayerError(f"{where}: the player gave {shown}, which is no square here.") from None
    if is_open:
        raise PlayerError(f"{where}: the player named ({x}, {y}), which is already open.")
    return x, y


@cache
def load_player(name: str | None, folder: Path) -> Player:
    """The function named MODULE:FUNCTION, looked for in this folder first; or else ours."""
    if name is None:
        return best_guess
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise PlayerError(f"--player has the form MODULE:FUNCTION, not {name!r}.")
    try:
        with redirect_stdout(sys.stderr):
            player: Player = getattr(_import(module, folder), function)
    except (Exception, SystemExit) as error:
        raise PlayerError(f"The player {name} cannot be loaded: {_one_line(error)}") from None
    if not callable(player):
        raise PlayerError(f"The player {name} is not a function.")
    return player


def _import(module: str, folder: Path) -> ModuleType:
    file = folder / f"{module.removesuffix('.py')}.py"
    if not (module.endswith(".py") or file.is_file()):
        sys.path.insert(0, str(file.parent))
        return import_module(file.stem)
    sys.path.append(str(file.parent))  # last, so that neither it nor a sibling hides another module
    found = file.stem.isidentifier() and file.stem not in sys.modules and find_spec(file.stem)
    # It keeps its own name if that leads to it, so that a sibling which imports it gets the same.
    is_own = found and found.origin and Path(found.origin).resolve() == file.resolve()
    spec = spec_from_file_location(file.stem if is_own else "_sea_mines_player", file)
    assert spec is not None  # any name that ends in .py has one
    assert spec.loader is not None
    sys.modules[spec.name] = loaded = module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded


def _place_in_player(error: BaseException) -> str:
    """The last line to run in the player's own file."""
    frames = extract_tb(error.__traceback__)[1:]  # the first is our call
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""


def _one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
