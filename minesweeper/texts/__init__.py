"""Sentences as a key and values. Whoever shows one puts it into words, from a catalogue here.

A catalogue is in i18next's JSON v4 format: `{{name}}` stands for a value, `KEY_one` and `KEY_other`
are the plural forms for the value `count`, and `KEY_classic` is the wording for the Classic look.
Always write a key out in full, so that the tests can tell that its sentence exists.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pkgutil import get_data
from typing import Literal, NamedTuple


class Message:
    """A sentence that is not yet in any language. `str` gives it in English."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, values: Mapping[str, "Value"]) -> None:
        self.key, self.values = key, values

    def __str__(self) -> str:
        english = _english()
        form = "_one" if self.values.get("count") == 1 else "_other"
        entry = english.get(self.key) or english[self.key + form]
        return re.sub(r"\{\{(\w+)\}\}", lambda name: str(self.values[name[1]]), entry)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"


class Figure(NamedTuple):
    """A number, date or square as English writes it. The page writes it in its own language."""

    kind: Literal["decimal", "whole", "date", "square"]
    text: str

    def __str__(self) -> str:
        return self.text


Value = str | int | float | Figure | Message


def decimal(number: float, places: int) -> Figure:
    return Figure("decimal", f"{number:.{places}f}")


def square_at(x: int, y: int) -> Figure:
    """Programs count from 0. The page names its row and column from 1."""
    return Figure("square", f"({x}, {y})")


def say(key: str, /, **values: Value) -> Message:
    return Message(key, values)


def sentences(*messages: Message) -> Message:
    """One or more whole sentences, one after the other."""
    return joined("list.sentences", messages)


def joined(pattern: str, items: Sequence[Message]) -> Message:
    """One or more items as a list. `pattern` is the key of the entry that joins two."""
    if len(items) == 1:
        return items[0]
    half = len(items) // 2  # halving keeps a long list from nesting deeply
    return say(pattern, first=joined(pattern, items[:half]), rest=joined(pattern, items[half:]))


@cache
def _english() -> dict[str, str]:
    return dict(json.loads(get_data(__name__, "en.json") or ""))
