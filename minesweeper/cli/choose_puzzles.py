"""Draws many puzzles for each slot of the Voyage or the daily pool, and prints the best.

    python -m minesweeper.cli.choose_puzzles voyage|daily

The released files are in minesweeper/puzzles, and must never be replaced.
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from ..app.scenes.lesson_plans import LESSONS
from ..coach.hint import Hint, chain_to_safety, hint
from ..coach.knowledge import Deduction
from ..coach.skills import SKILLS, Skill
from ..errors import WorkLimitError
from ..formats.puzzle_link import to_code
from ..grid import from_indices, grid_of
from ..logic.deduce import certain
from ..puzzle_board import RULES, Puzzle, PuzzleRule
from ..puzzles.campaign import CHAPTER_LENGTH, POOL_WEEKS
from ..puzzles.lesson_stops import LESSON_STOPS
from ..puzzles.making import Demand, draws

_LETTERS = dict(zip("ifrzt", RULES, strict=True))  # islands, fog, rows, zones, towers

# For each puzzle of a chapter: its rules, and then a digit each for its side, the most clues in a
# step, and the hard rounds to aim for, in hex.
_CHAPTERS = [
    "410 510 510 610 610 510 521 621 521 621 622 622 622 623 724",
    "i510 i610 i621 i622 i622 i622 i723 i722 i722 i723 i723 i723 i823 i824 i824",
    "f410 f521 f522 f622 f623 fi623 fi723 f723 f633 fi733 f734 fi734 f734 fi834 f835",
    "r410 fr521 fr522 fr623 fr623 fri724 fr724 fr734 fr634 fri735 fr735 fr835 fri835 fr836 fr836",
    "z410 fz521 fz622 fz623 fz724 fzi724 fz734 fz735 fzi735 fz735 fz835 fzi836 fz836 fz836 fz847",
    "t510 ft522 fti623 ft624 fti724 fti735 ft735 fti735 fti836 ft836 fti836 fti846 fti847 fti947 "
    "fti947",
    "frz624 frt735 fzt735 frzi736 frti836 fzti836 frz846 frt847 fzti847 frzi847 frt847 fzt948 "
    "frti948 frzi948 frzt948",
    "ifrzt736 ifrzt847 frzt847 ifrzt848 ifrzt948 frzt848 ifrzt948 ifrzt949 ifrzt959 frzt959 "
    "ifrzt959 ifrzt95a ifrzt95a frzt95a ifrzt95b",
]
# From Monday on, with the rules that each day takes in turn.
_WEEK = [
    ("622", "f fi fr fz ft"),
    ("623", "fz ft fi fr"),
    ("723", "fr fzi fti"),
    ("734", "fti fr fz fri"),
    ("735", "fzi frz frt fzt fr"),
    ("846", "frz fzti frti"),
    ("847", "ifrzt frzt frzi"),
]
_DRAWS = {"voyage": 150, "daily": 8}
_LONGEST_PROOF = 11  # frames for one step; more is too much to hold in the head


class Slot(NamedTuple):
    rules: list[PuzzleRule]
    side: int
    most_clues: int
    rounds: int
    skills: frozenset[Skill] = frozenset(SKILLS)
    just_taught: frozenset[Skill] = frozenset()

    @staticmethod
    def of(text: str) -> "Slot":
        side, most, rounds = (int(digit, 16) for digit in text[-3:])
        return Slot([_LETTERS[letter] for letter in text[:-3]], side, most, rounds)


def voyage_slots() -> Iterator[Slot]:
    known = frozenset[Skill]()
    for chapter, texts in enumerate(_CHAPTERS):
        for number, text in enumerate(texts.split()):
            lessons = [LESSONS[key] for key in LESSON_STOPS.get((chapter, number), ())]
            taught = frozenset(lesson.teaches for lesson in lessons if lesson.teaches)
            known |= taught
            yield Slot.of(text)._replace(skills=known, just_taught=taught)


def daily_slots() -> Iterator[Slot]:
    for week in range(POOL_WEEKS):
        for figures, rules in _WEEK:
            yield Slot.of(rules.split()[week % len(rules.split())] + figures)


def choose(slot: Slot, seed: str, wanted: int, earlier: Sequence[Puzzle] = ()) -> Puzzle:
    """The best of so many that are about as hard as the slot asks, and that the coach can tell."""
    demand = Demand(slot.most_clues, slot.rounds)
    drawn = draws(Random(seed), grid_of(slot.side, slot.side), slot.rules, demand)
    found = (one for one in drawn if one and one.rounds <= slot.rounds + (slot.rounds > 2))
    # The hardest are rare, and so are fewer to choose among.
    some = max(3, wanted // (1 + max(0, slot.rounds - 3) ** 2))
    while True:
        judged = [(_merit(slot, one.puzzle), one.puzzle) for one in islice(found, some)]
        if fit := [(merit, one) for merit, one in judged if merit is not None]:
            break
    stale = set(map(_opening, earlier[-CHAPTER_LENGTH:]))
    return max(fit, key=lambda pair: pair[0] - 3 * (_opening(pair[1]) in stale))[1]


def _opening(puzzle: Puzzle) -> tuple[tuple[int, int], ...]:
    """What its first move looks like: each clue's count, and its closed squares."""
    start = puzzle.position_after()
    clues = {clue for step in (hint(start) or Hint(())).steps for clue in step.clues}
    return tuple(sorted((one.count, (one.bits & start.closed_bits).bit_count()) for one in clues))


def way_through(puzzle: Puzzle) -> list[list[Deduction]]:
    """Each hint in turn, for a player who follows them all."""
    opened, near, hints = puzzle.given_bits, None, []
    while opened != puzzle.safe_bits:
        position = puzzle.seen(opened)
        hints.append(chain_to_safety(position, certain(position), near))
        safe = from_indices(hints[-1][-1].safe)
        opened, near = puzzle.spread(opened | safe), puzzle.grid.unpack(safe)[0]
    return hints


def _merit(slot: Slot, puzzle: Puzzle) -> float | None:
    with suppress(WorkLimitError):
        hints = way_through(puzzle)
        steps = [step for one in hints for step in one]
        skills = {step.skill for step in steps}
        frames = max(len(step.frames()) for step in steps)
        is_fair = max(len(step.numbers) for step in steps) <= slot.most_clues
        if is_fair and slot.just_taught <= skills <= slot.skills and frames <= _LONGEST_PROOF:
            welcome = _welcome(puzzle, hints) if slot.side * slot.most_clues <= 5 else 0
            return _shape(puzzle) + _pace(hints) + welcome - frames / 8
    return None


def _welcome(puzzle: Puzzle, hints: list[list[Deduction]]) -> float:
    """A first puzzle has small numbers and short steps, and its new rule shows from the start."""
    start = puzzle.position_after()
    in_view = start.blank_bits or start.other_clues or start.land_bits or not puzzle.rules
    largest = max(clue.count for clue in puzzle.clues)
    starts_with_it = any(step.pointer for step in hints[0])
    return (
        3 * (bool(in_view) + starts_with_it)
        - largest / 2
        - len(hints[0])
        - max(map(len, hints)) / 2
    )


def _shape(puzzle: Puzzle) -> float:
    """Little is given, each rule has a real part, and islands are not mere rocks."""
    safe, grid = puzzle.safe_bits.bit_count(), puzzle.grid
    parts = len(puzzle.lines), len(puzzle.zones), puzzle.lighthouse_bits.bit_count()
    rocks = sum(island.bit_count() == 1 for island in grid.regions(puzzle.land_bits))
    is_mirrored = any(puzzle.turned(way).zones == puzzle.zones for way in (1, 2, 3))
    given, fog = puzzle.given_bits.bit_count() / safe, puzzle.fog_bits.bit_count() / safe
    plenty = sum(min(part, 4) for part in parts) / 2
    return plenty + is_mirrored - rocks / 2 - 5 * given - 6 * max(0, fog - 0.45)


def _pace(hints: list[list[Deduction]]) -> float:
    """It starts kindly, has no long mopping up, and the mine count has the last word."""
    seen: set[object] = set()
    idle = longest_idle = 0
    for one in hints:
        hard = {step.numbers for step in one if len(step.numbers) + step.uses_count > 1}
        idle = 0 if hard - seen else idle + 1
        longest_idle, seen = max(longest_idle, idle), seen | hard
    counts_at_last = any(step.uses_count for one in hints[-2:] for step in one)
    steep_start = max(0, max(len(step.numbers) for step in hints[0]) - 2)
    return (
        counts_at_last / 2
        - 2 * steep_start
        + min(len(hints), 12) / 4
        - 4 * longest_idle / len(hints)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=_DRAWS)
    which = parser.parse_args().which
    chosen: list[Puzzle] = []
    for place, slot in enumerate(voyage_slots() if which == "voyage" else daily_slots()):
        chosen.append(choose(slot, f"{which} {place}", _DRAWS[which], chosen))
        print(to_code(chosen[-1]), flush=True)


if __name__ == "__main__":
    main()
