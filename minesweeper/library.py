"""The library's `read` and `deal`, which also take a path and a level's name."""

from typing import Protocol, runtime_checkable

from . import formats
from .board import Board
from .dealing import deal as dealing
from .errors import BoardError
from .grid import Square
from .levels import LEVELS, Size
from .texts import say


@runtime_checkable
class _Path(Protocol):
    def __fspath__(self) -> str: ...


def read(data: str | bytes | _Path, *, mines: int | None = None) -> formats.Content:
    """The board, position, puzzle or replay in a file. The content tells the format.

    Give the file's text, its bytes or its `Path`: a `str` is never taken for a path.
    `mines` is the count for a position whose text lacks one.
    """
    if not isinstance(data, _Path):
        return formats.read(data, mines=mines)
    from .disk import bytes_at  # the browser has no such module

    return formats.read_file(bytes_at(data), data.__fspath__(), mines)


def deal(
    width: int | None = None,
    height: int | None = None,
    mines: int | None = None,
    first: Square | None = None,
    *,
    level: str | None = None,
    no_guess: bool = True,
    logic: str = "any",
    seed: int | None = None,
) -> Board:
    """A board of this size or level, with no mine on or next to `first`: the centre unless given.

    With `no_guess`, the solver has cleared it from there. `logic` is "any", "gentle" (one number at
    a time always suffices) or "tricky" (some step takes three or more). Raises `BoardError` for an
    invalid request, and `DealError` if no such board turns up within the work limit.
    """
    if level is not None and (width, height, mines) == (None, None, None):
        width, height, mines = _size_of(level)
    elif level is not None or width is None or height is None or mines is None:
        raise BoardError(say("deal.size-or-level"))
    if level == "evil" and no_guess is True:
        if logic != "any":
            raise BoardError(say("deal.evil-logic"))
        return dealing.deal_evil(first, seed)
    return dealing.deal(width, height, mines, first, no_guess=no_guess, logic=logic, seed=seed)


def _size_of(level: str) -> Size:
    for name, size in LEVELS.items():
        if name == level:
            return size
    raise BoardError(say("deal.level", levels=", ".join(LEVELS), level=repr(level)))
