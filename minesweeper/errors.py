"""Everything that the engine raises on purpose. Each message names the cause."""

from collections.abc import Iterable

from .texts import Message, say


class MinesweeperError(ValueError):
    """The base of the engine's errors. It reads in English; the page words `message` itself."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Message) else arg for arg in args))
        given = args[0] if args else None
        self.message = given if isinstance(given, Message) else say("list.plain", text=str(self))


class BoardError(MinesweeperError):
    """A size, mine count, square or option that is out of range or of the wrong type."""


class DealError(MinesweeperError):
    """No board that meets a valid request was found within the work limit."""


class FormatError(MinesweeperError):
    """Input that cannot be read, or a conversion that needs what the input lacks."""


class ImpossiblePositionError(MinesweeperError):
    """No layout of mines fits a position. `numbers` holds the squares in conflict."""

    def __init__(self, message: str | Message, numbers: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.numbers = frozenset(numbers)


class WorkLimitError(MinesweeperError):
    """A position is too tangled to work out exactly."""
