"""Deductions that take several numbers or the mine count: find few numbers that do, then argue."""

from collections.abc import Callable
from itertools import islice

from ..grid import Index, Squares, from_indices
from ..logic.frontier import Decided, decided_by_count, decided_by_numbers, stretches
from ..logic.shrink import shrink
from ..logic.sums import smallest_sum, widen
from ..logic.work import Work
from .counting import from_count
from .knowledge import Cells, Deduction, Knowledge, Number, as_clues
from .supposing import Refuter

Distance = Callable[[Index], int]

_FEWEST_POSSIBLE = 3
_MOST_IN_A_SUM = 5
_PLACES_TRIED = 3
_GUESSES_TRIED = 6


def from_several(
    knowledge: Knowledge, wanted: Cells, distance: Distance, work: Work
) -> Deduction | None:
    """The deduction with the fewest numbers among those near by, without the mine count."""

    def decide(numbers: list[Number]) -> Decided | None:
        return _if_any(decided_by_numbers(stretches(as_clues(numbers), work)))

    if not (decided := decide(knowledge.unfinished())):
        return None
    cells = {*decided.safe, *decided.mines}
    places = sorted(cells & wanted or cells, key=distance)
    cores: list[tuple[list[Number], Decided]] = []
    while places and len(cores) < _PLACES_TRIED:
        linked = knowledge.spreading_from(places[:1])
        reach = 6
        while not decide(linked[:reach]):
            reach *= 2
        core = shrink(linked[:reach][::-1], lambda some: len(some) > 2 and bool(decide(some)))
        settled = decide(core)
        assert settled is not None
        cores.append((core, settled))
        if len(core) == _FEWEST_POSSIBLE:
            break
        covered = frozenset().union(*(number.undecided for number in core))
        places = [place for place in places[1:] if place not in covered]
    core, settled = min(cores, key=lambda found: len(found[0]))
    return _by_supposing(knowledge, core, settled, wanted, Refuter(with_count=False, work=work))


def from_sum(knowledge: Knowledge, layout: Squares, wanted: Cells, work: Work) -> Deduction | None:
    """A puzzle is made to have steps of few clues. This finds one, given any layout that fits."""
    numbers, undecided = knowledge.unfinished(), widen(from_indices(knowledge.undecided))
    clues = [*(widen(from_indices(number.undecided)) for number in numbers), undecided]
    if not (found := smallest_sum(clues, undecided, widen(layout), _MOST_IN_A_SUM)):
        return None
    heeded = knowledge.only(numbers[at].at for at in found.clues if at < len(numbers))
    if len(numbers) in found.clues:
        return from_mine_count(heeded, wanted, work)
    return from_several(heeded, wanted, int, work)


def from_mine_count(knowledge: Knowledge, wanted: Cells, work: Work) -> Deduction:
    """The deduction that is left when the numbers alone decide nothing more."""
    undecided = knowledge.undecided

    def decide(numbers: list[Number]) -> Decided | None:
        outside = undecided.difference(*(number.undecided for number in numbers))
        frontier = stretches(as_clues(numbers), work)
        return _if_any(decided_by_count(frontier, outside, knowledge.mines_left))

    numbers = knowledge.unfinished()
    if counted := from_count(knowledge, work):
        numbers = [number for number in numbers if number.at in counted.numbers]
    core = shrink(numbers, lambda some: bool(decide(some)))
    if counted and len(core) == len(numbers):
        return counted
    if counted := from_count(knowledge.only(number.at for number in core), work):
        return counted
    settled = decide(core)
    assert settled is not None  # the caller knows that something is left to decide
    return _by_supposing(knowledge, core, settled, wanted, Refuter(with_count=True, work=work))


def _by_supposing(
    knowledge: Knowledge, core: list[Number], settled: Decided, wanted: Cells, refuter: Refuter
) -> Deduction:
    heeded = knowledge.only(number.at for number in core)
    wrong = [(cell, True) for cell in settled.safe] + [(cell, False) for cell in settled.mines]
    wrong = [guess for guess in wrong if guess[0] in wanted] or wrong
    # Squares that touch the same numbers fall to the same argument, so one of each kind will do.
    kinds = {tuple(heeded.touching([cell])): (cell, value) for cell, value in sorted(wrong)}
    return refuter.shortest(heeded, list(islice(kinds.values(), _GUESSES_TRIED)))


def _if_any(decided: Decided | None) -> Decided | None:
    return decided if decided and (decided.safe or decided.mines) else None
