"""The envelope of everything stored: a format version, a checksum and the data.

Reading checks all three, and the data's shape, before any of it is used.
"""

import json
import re
from binascii import crc32
from typing import Any

from ..errors import MinesweeperError
from ..grid import is_whole

VERSION = 1
_LARGEST = 2**53  # JavaScript's numbers are exact up to here


class DamagedError(MinesweeperError):
    """Stored text is cut, edited or not ours."""


class NewerError(MinesweeperError):
    """Stored text is from a later release."""


def seal(data: object, **outside: object) -> str:
    """The text to store. The checksum leaves out the `outside` fields, so the page may set them."""
    body = _compact(data)
    head = _compact({"version": VERSION, **outside, "check": checksum(body)})
    return f'{head[:-1]},"data":{body}}}'


def unseal(text: str, shape: object) -> dict[str, Any]:
    """The envelope, once its "data" is known to be whole and of this shape."""
    try:
        envelope = json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError from None
    require(isinstance(envelope, dict) and is_whole(envelope.get("version")))
    if envelope["version"] > VERSION:
        raise NewerError
    require(envelope["version"] == VERSION and fits(envelope.get("data"), shape))
    require(envelope.get("check") == checksum(_compact(envelope["data"])))
    return dict(envelope)


def require(condition: object) -> None:
    if not condition:
        raise DamagedError


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Maybe:
    """A shape that also allows null."""

    def __init__(self, shape: object) -> None:
        self.shape = shape


class MapOf:
    """The shape of an object with any number of entries."""

    def __init__(self, keys: object, values: object) -> None:
        self.keys, self.values = keys, values


def fits(value: Any, shape: object) -> bool:
    """Whether JSON data has a shape.

    `int` is a count from 0, a str is a pattern to match, a tuple is a list of fixed length, a list
    holds the shape of every item, and a dict gives the exact fields.
    """
    match shape:
        case str():
            return isinstance(value, str) and re.fullmatch(shape, value, re.ASCII) is not None
        case tuple():
            same_length = isinstance(value, list) and len(value) == len(shape)
            return same_length and all(map(fits, value, shape))
        case [item_shape]:
            return isinstance(value, list) and all(fits(item, item_shape) for item in value)
        case dict():
            same_fields = isinstance(value, dict) and value.keys() == shape.keys()
            return same_fields and all(fits(value[name], shape[name]) for name in shape)
        case MapOf():
            return isinstance(value, dict) and all(
                fits(key, shape.keys) and fits(item, shape.values) for key, item in value.items()
            )
        case Maybe():
            return value is None or fits(value, shape.shape)
        case _:
            return type(value) is shape and (shape is not int or 0 <= value < _LARGEST)


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
