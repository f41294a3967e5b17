"""Cut a list down to the items that matter."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from ..errors import WorkLimitError

Item = TypeVar("Item")


def shrink(items: Sequence[Item], suffices: Callable[[list[Item]], bool]) -> list[Item]:
    """A sufficient part of `items` from which none can be left out. Early items go first."""
    *_, smallest = _ever_smaller(items, suffices)
    return smallest


def shrink_while_work_lasts(
    items: Sequence[Item], suffices: Callable[[list[Item]], bool]
) -> list[Item]:
    """`shrink`, but once `suffices` runs out of work, the smallest part so far will do."""
    smallest = list(items)
    with suppress(WorkLimitError):
        for part in _ever_smaller(items, suffices):
            smallest = part
    return smallest


def _ever_smaller(
    items: Sequence[Item], suffices: Callable[[list[Item]], bool]
) -> Iterator[list[Item]]:
    kept = list(items)
    yield kept
    run = len(kept) + 1
    while run > 1:  # long runs first, which makes short work of a long list
        run = max(1, run // 4)
        start = 0
        while start < len(kept):
            if suffices(rest := kept[:start] + kept[start + run :]):
                kept = rest
                yield kept
            else:
                start += run
