"""The engine's sentences, kept apart from its logic in one JSON catalogue for each language.

An entry is a `str.format` template, or {"one": ..., "other": ...} chosen by the argument `count`.
The entry "words" gives each look's vocabulary, such as {buoy}, which any template may use.
"""

import json
from functools import cache
from pkgutil import get_data
from typing import Any

_wording = {"language": "en", "look": "harbor"}


@cache
def _catalogue(language: str) -> dict[str, Any]:
    """A language's entries. English stands in for whatever is not translated."""
    english = {} if language == "en" else _catalogue("en")
    try:
        return english | dict(json.loads(get_data(__name__, f"{language}.json") or "{}"))
    except OSError:
        return english


def use(language: str, look: str) -> None:
    """Choose the language and the look that all later sentences are worded for."""
    _wording.update(language=language, look=look)


def say(key: str, /, **values: object) -> str:
    """The sentence with this key, with the values filled in."""
    catalogue = _catalogue(_wording["language"])
    entry = catalogue[key]
    if isinstance(entry, dict):
        entry = entry["one" if values["count"] == 1 else "other"]
    return str(entry).format_map(catalogue["words"][_wording["look"]] | values)
