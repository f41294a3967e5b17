"""The Sea Mines engine: deal boards, read files, and ask for odds and hints.

The names in `__all__` are the stable interface. Every module below this one is internal.
"""

from .board import Board
from .bot_game import Game
from .clue import Clue
from .coach.hint import Hint, Step, hint
from .coach.skills import SKILLS
from .drawing import draw
from .errors import (
    BoardError,
    DealError,
    FormatError,
    ImpossiblePositionError,
    MinesweeperError,
    WorkLimitError,
)
from .formats import write
from .game import Action, Move
from .guessing.best import BestGuess, best_guess
from .library import deal, read
from .logic.odds import odds
from .position import Position
from .puzzle_board import Puzzle
from .puzzles.campaign import Chapter, daily_puzzle, voyage
from .puzzles.making import puzzle
from .replay import Replay
from .training.drills import drill

__version__ = "1.0.0"

__all__ = [
    "SKILLS",
    "Action",
    "BestGuess",
    "Board",
    "BoardError",
    "Chapter",
    "Clue",
    "DealError",
    "FormatError",
    "Game",
    "Hint",
    "ImpossiblePositionError",
    "MinesweeperError",
    "Move",
    "Position",
    "Puzzle",
    "Replay",
    "Step",
    "WorkLimitError",
    "best_guess",
    "daily_puzzle",
    "deal",
    "draw",
    "drill",
    "hint",
    "odds",
    "puzzle",
    "read",
    "voyage",
    "write",
]
