"""Screenshots, as the library takes them. The page decodes its own."""

from contextlib import suppress

from ..errors import FormatError, ImpossiblePositionError
from ..position import Position
from ..texts import say, square_at
from .counting import fitting


def recognises(data: bytes) -> bool:
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    return is_webp or data.startswith((b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"))


def read(data: bytes) -> Position:
    """Nobody is there to correct the reading, so one that is in doubt is refused."""
    from ..pictures import read_picture

    try:
        from ..pictures.decoding import decoded
    except ImportError:  # it is not sent to the browser
        raise FormatError(say("picture.damaged")) from None
    reading = read_picture(decoded(data))
    width, height = reading.frame.width, reading.frame.height
    names = {(at % width, at // width): name for at, name in enumerate(reading.squares)}
    if reading.doubtful:
        y, x = divmod(min(reading.doubtful), width)
        raise FormatError(say("picture.doubtful", square=square_at(x, y)))
    numbers = {square: int(name) for square, name in names.items() if name.isdigit()}
    flags = [square for square, name in names.items() if name == "b"]
    position = Position.from_numbers(width, height, None, numbers, flags, cut=reading.cut)
    with suppress(ImpossiblePositionError):
        fitting(position)
        return position
    raise FormatError(say("picture.impossible"))
