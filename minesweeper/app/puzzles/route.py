"""How far the Voyage has got: which chapters are open, and where to go next."""

from typing import NamedTuple

from ...puzzles.campaign import CHAPTER_LENGTH, CHAPTER_NAMES
from ...texts import Message, say
from ..records.stars import Stars

_SOLVED_TO_GO_ON, _STARS_TO_SKIP = 10, 2


class Stop(NamedTuple):
    """A puzzle's place on the Voyage. Both count from 0."""

    chapter: int
    number: int

    @property
    def id(self) -> str:
        return f"{self.chapter + 1}.{self.number + 1}"

    @property
    def title(self) -> Message:
        chapter = say(CHAPTER_NAMES[self.chapter])
        return say("caption.puzzle", chapter=chapter, number=self.number + 1)


CHAPTERS = [
    [Stop(chapter, number) for number in range(CHAPTER_LENGTH)]
    for chapter in range(len(CHAPTER_NAMES))
]
STOPS = {stop.id: stop for stops in CHAPTERS for stop in stops}


def open_chapters(stars: Stars) -> int:
    for count, stops in enumerate(CHAPTERS, 1):
        earned = [stars.of(stop.id) for stop in stops]
        if sum(map(bool, earned)) < _SOLVED_TO_GO_ON and earned[-1] < _STARS_TO_SKIP:
            return count
    return len(CHAPTERS)


def solved(stars: Stars) -> list[Stop]:
    return [stop for id, stop in STOPS.items() if id in stars.named]


def next_stop(stars: Stars, after: Stop | None = None) -> Stop | None:
    """The first unsolved one beyond this, or beyond the furthest solved. Else the last skipped."""
    after, reach = after or max(solved(stars), default=Stop(0, -1)), open_chapters(stars)
    unsolved = [one for id, one in STOPS.items() if id not in stars.named and one.chapter < reach]
    ahead = [stop for stop in unsolved if stop > after]
    return min(
        ahead or unsolved, key=lambda one: (abs(one.chapter - after.chapter), one), default=None
    )
