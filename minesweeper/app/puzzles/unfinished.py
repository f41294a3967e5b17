"""What is stored of puzzles, apart from their stars: the latest unfinished, and Endless's order."""

from typing import NamedTuple

from ...formats.puzzle_link import from_code
from ..games.saves import DATE
from ..storage.envelope import StoredFormat, require
from ..storage.store import PUZZLES, Store
from . import endless
from .attempt import Attempt
from .endless import Order

_KEPT = 20
_BITS = "[0-9a-f]{1,23}"
_ROW = ("[0-9a-z]{1,200}", rf"\d\.\d\d?|{DATE}|endless|shared", _BITS, _BITS, _BITS, int, _BITS)
_FORMAT = StoredFormat({"attempts": [_ROW], "endless": endless.SHAPE})


class Row(NamedTuple):
    code: str
    source: str
    opened: str  # each set of squares is in hex
    buoys: str
    slipped: str
    hints: int
    hinted_at: str

    def attempt(self) -> Attempt:
        sets = self.opened, self.buoys, self.slipped, self.hinted_at
        opened, buoys, slipped, hinted_at = (int(bits, 16) for bits in sets)
        one = Attempt(from_code(self.code), opened, buoys, slipped, self.hints, hinted_at)
        require(not (opened & ~one.puzzle.safe_bits or one.puzzle.given_bits & ~opened))
        require(not (buoys & ~one.closed or one.is_solved))
        return one


class Unfinished:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._keep = True
        self.rows: dict[str, Row] = {}  # by code, oldest first
        self.order = Order()

    def load(self) -> None:
        self.rows, self.order = self._store.load(PUZZLES, _parse) or ({}, Order())

    def keep(self, wanted: bool) -> None:
        """Follow Keep my game. Without it, they last only as long as the tab."""
        self._keep = wanted
        if self.rows:
            self._write()

    def note(self, code: str, source: str, one: Attempt) -> None:
        had_row = self.rows.pop(code, None)
        if one.is_begun and not one.is_solved:
            sets = (f"{bits:x}" for bits in (one.opened, one.buoys, one.slipped))
            row = Row._make((code, source, *sets, one.hints, f"{one.hinted_at:x}"))
            self.rows = dict([*self.rows.items(), (code, row)][-_KEPT:])
        if had_row or code in self.rows:
            self._write()

    def remember(self, order: Order) -> None:
        self.order = order
        self._write()

    def _write(self) -> None:
        rows = [*self.rows.values()] if self._keep else []
        self._store.put(PUZZLES, _FORMAT.write({"attempts": rows, "endless": self.order}))


def _parse(text: str) -> tuple[dict[str, Row], Order]:
    data = _FORMAT.read(text)["data"]
    rows = {row.code: row for row in map(Row._make, data["attempts"])}
    for row in rows.values():
        row.attempt()  # checks it
    rules, side, grade = data["endless"]
    return rows, Order.nearest_to({"rules": rules, "side": side, "grade": grade})
