"""The Sea Mines engine: deal boards, read files, and ask for odds and hints.

The names in `__all__` are the stable interface. Every module below this one is internal.
"""

from .board import Board
from .errors import (
    BoardError,
    DealError,
    FormatError,
    ImpossiblePositionError,
    MinesweeperError,
    WorkLimitError,
)
from .position import Position
from .replay import Replay

__version__ = "1.0.0"

__all__ = [
    "Board",
    "BoardError",
    "DealError",
    "FormatError",
    "ImpossiblePositionError",
    "MinesweeperError",
    "Position",
    "Replay",
    "WorkLimitError",
]
