"""The Sea Mines engine: deal boards, read files, and ask for odds and hints.

The names in `__all__` are the stable interface. Every module below this one is internal.
"""

from .board import Board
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
from .logic.odds import odds
from .position import Position
from .replay import Replay
from .training.drills import drill

__version__ = "1.0.0"

__all__ = [
    "SKILLS",
    "Board",
    "BoardError",
    "DealError",
    "FormatError",
    "Hint",
    "ImpossiblePositionError",
    "MinesweeperError",
    "Position",
    "Replay",
    "Step",
    "WorkLimitError",
    "deal",
    "drill",
    "hint",
    "odds",
    "read",
    "write",
]
