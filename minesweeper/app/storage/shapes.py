"""The shapes of stored data, which it must have before any of it is used."""

import re
from typing import Any

_LARGEST = 2**53  # JavaScript's numbers are exact up to here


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
