"""The envelope of everything stored: a format version, a checksum and the data.

Reading checks all three, and the data's shape, and then brings the data up to the latest version.
"""

import json
import re
from binascii import crc32
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ...errors import MinesweeperError
from ...grid import is_whole
from .shapes import fits

Data = dict[str, Any]

_NO_SPACES = (",", ":")

# Under Pyodide, the JSON parser overflows the stack and kills Python, where CPython would raise.
_DEEPEST = 32
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)


class DamagedError(MinesweeperError):
    """Stored text is cut, edited or not ours."""


class NewerError(MinesweeperError):
    """Stored text is from a later release."""


class Migration(NamedTuple):
    """The shape of an earlier version, and the way from data of that shape to the next one's."""

    shape: object
    to_next: Callable[[Data], Data]


class StoredFormat:
    """One kind of stored text. `earlier` has a migration for each version before this, from 1."""

    def __init__(self, shape: object, earlier: Sequence[Migration] = ()) -> None:
        self._shapes = [*(migration.shape for migration in earlier), shape]
        self._earlier = earlier
        self.version = len(self._shapes)

    def write(self, data: object, **outside: object) -> str:
        """The text to store. The checksum leaves out the `outside` fields."""
        fields = json.dumps({"version": self.version, **outside}, separators=_NO_SPACES)
        return fields.removesuffix("}") + _checked(data, self.version)

    def write_around(self, data: object, field: str) -> tuple[str, str]:
        """The text before and after the value of an outside field, for the page to fill in."""
        return f'{{"version":{self.version},"{field}":', _checked(data, self.version)

    def read(self, text: str, excuses_checksum: Callable[[Data], bool] = lambda _: False) -> Data:
        """The envelope, once its "data" is known to be whole and is of the latest version.

        Its "verified" is false if the checksum is wrong, and `excuses_checksum` lets that pass.
        """
        envelope = _parse(text)
        require(isinstance(envelope, dict) and is_whole(envelope.get("version")))
        version, data = envelope["version"], envelope.get("data")
        if version > self.version:
            raise NewerError
        require(version >= 1 and fits(data, self._shapes[version - 1]))
        verified = envelope.get("check") == checksum(_body(data, version))
        require(verified or excuses_checksum(envelope))
        for migration in self._earlier[version - 1 :]:
            data = migration.to_next(data)
        return dict(envelope, data=data, verified=verified)


def require(condition: object) -> None:
    if not condition:
        raise DamagedError


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _parse(text: str) -> Any:
    depths = accumulate(1 if mark in "[{" else -1 for mark in _ALL_BUT_BRACKETS.sub("", text))
    require(all(0 <= depth <= _DEEPEST for depth in depths))
    try:
        return json.loads(text)
    except ValueError:
        raise DamagedError from None


def _checked(data: object, version: int) -> str:
    body = _body(data, version)
    return f',"check":"{checksum(body)}","data":{body}}}'


def _body(data: object, version: int) -> str:
    """What the checksum covers. From version 2 on, the order of the keys makes no difference."""
    return json.dumps(data, separators=_NO_SPACES, sort_keys=version > 1)
