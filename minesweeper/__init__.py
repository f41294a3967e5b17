"""The Sea Mines engine: deal boards, read files, and ask for odds and hints.

The names in `__all__` are the stable interface. Every module below this one is internal.
"""

from .board import Board
from .bot_game import Game
from .coach.hint import Hint, Step, hint
from .coach.skills import SKILLS
from .dealing.deal import deal
from .errors import (
    BoardError,
    DealError,
    FormatError,
    ImpossiblePositionError,
    MinesweeperError,
    WorkLimitError,
)
from .formats import read, write
from .game import Action, Move
from .guessing.best import BestGuess, best_guess
from .logic.odds import odds
from .position import Position
from .replay import Replay
from .training.drills import drill

__version__ = "1.0.0"

__all__ = [
    "SKILLS",
    "Action",
    "BestGuess",
    "Board",
    "BoardError",
    "DealError",
    "FormatError",
    "Game",
    "Hint",
    "ImpossiblePositionError",
    "MinesweeperError",
    "Move",
    "Position",
    "Replay",
    "Step",
    "WorkLimitError",
    "best_guess",
    "deal",
    "drill",
    "hint",
    "odds",
    "read",
    "write",
]
