"""What the first release stored, and the way from there to version 2.

The shapes are frozen: they name everything in full, so that no later level or field changes them.
"""

from .envelope import Data, Migration
from .shapes import Maybe

_ID = "[0-9a-f]{1,32}"
_DATE = r"\d{4}-\d\d-\d\d"

_CHOICE = {
    "level": "easy|medium|hard|custom",
    "deal": "no-guess|random",
    "logic": "any|gentle|tricky",
    "custom": (int, int, int),
}
_GAME = {
    "id": _ID,
    "tab": f"({_ID})?",
    "choice": _CHOICE,
    "origin": "dealt|again|daily|shared",
    "assisted": bool,
    "practice": bool,
    "date": Maybe(_DATE),
    "time_to_beat": Maybe(int),
    "mines": Maybe("[0-9a-f]+"),
    "first": Maybe((int, int)),
    "moves": "[obc0-9.]*",
}


def _next_choice(choice: Data) -> Data:
    return choice


def _next_game(game: Data) -> Data:
    added = {"started": True, "buoying": False, "taken_back": []}
    return game | added | {"choice": _next_choice(game["choice"])}


CHOICE = Migration(_CHOICE, _next_choice)
GAME = Migration(_GAME, _next_game)
