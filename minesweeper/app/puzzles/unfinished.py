"""What is stored of puzzles, apart from their stars: the latest unfinished, and Endless's order."""

from typing import NamedTuple

from ...formats.puzzle_link import from_code
from ..games.saves import DATE
from ..storage.envelope import StoredFormat, require
from ..storage.shapes import MapOf
from ..storage.store import PUZZLES, Store
from . import endless
from .attempt import Attempt
from .endless import Order

_KEPT = 20
_BITS = "[0-9a-f]{1,23}"
_CODE, _SOURCE = "[0-9a-z]{1,200}", rf"\d\.\d\d?|{DATE}( late)?|endless|shared"
_ROW = (_CODE, _SOURCE, _BITS, _BITS, _BITS, int, _BITS)
_FORMAT = StoredFormat(
    {"attempts": [_ROW], "last": MapOf(_CODE, _SOURCE), "endless": endless.SHAPE}
)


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
        self._last: dict[str, str] = {}  # the source of the last that was shown, begun or not
        self.order = Order()

    def load(self) -> None:
        self.rows, self._last, self.order = self._store.load(PUZZLES, _parse) or ({}, {}, Order())

    def source_of(self, code: str) -> str:
        return self.rows[code].source if code in self.rows else self._last.get(code, "")

    def note_shown(self, code: str, source: str) -> None:
        self._last = {code: source}
        self._write()

    def erase(self) -> None:
        self.rows, self._last = {}, {}
        self._store.put(PUZZLES, None)

    def keep(self, wanted: bool) -> None:
        """Follow Keep my game. Without it, they last only as long as the tab."""
        self._keep = wanted
        if self.rows or self._last:
            self._write()

    def note(self, code: str, source: str, one: Attempt) -> None:
        self.rows.pop(code, None)
        if one.is_begun and not one.is_solved:
            sets = (f"{bits:x}" for bits in (one.opened, one.buoys, one.slipped))
            row = Row._make((code, source, *sets, one.hints, f"{one.hinted_at:x}"))
            self.rows = dict([*self.rows.items(), (code, row)][-_KEPT:])
        self._write()

    def remember(self, order: Order) -> None:
        self.order = order
        self._write()

    def _write(self) -> None:
        rows, last = ([*self.rows.values()], self._last) if self._keep else ([], {})
        self._store.put(
            PUZZLES, _FORMAT.write({"attempts": rows, "last": last, "endless": self.order})
        )


def _parse(text: str) -> tuple[dict[str, Row], dict[str, str], Order]:
    data = _FORMAT.read(text)["data"]
    rows = {row.code: row for row in map(Row._make, data["attempts"])}
    for row in rows.values():
        row.attempt()  # checks it
    rules, side, grade = data["endless"]
    return rows, data["last"], Order.nearest_to({"rules": rules, "side": side, "grade": grade})
