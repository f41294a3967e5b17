"""What the player has learned: lessons, answers for each skill, and positions to try again."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...board import Board
from ...coach.skills import SKILLS, Skill
from ...grid import grid_of
from ...training.cutting import LONGEST_SIDE, Cutting
from ..moment import believed
from ..storage.envelope import require
from ..storage.shapes import MapOf

TIMES_TO_SOLVE = 2
TOP_LEVEL = 5

_ANSWERS_KEPT = 40
_RECENT = _ANSWERS_KEPT // 2  # these give the figures, and those before them the trend
_POSITIONS_KEPT = 50
_RIGHT_FOR_LEVELS = (2, 5, 9, 14, 18)
_DAY = 24 * 60 * 60 * 1000

_SKILL, _BITS = "|".join(SKILLS), "[0-9a-f]{1,70}"
SHAPE = {
    "lessons": ["[a-z_]{1,30}"],
    "answers": MapOf(_SKILL, [(int, bool, int)]),
    "rush": int,
    "positions": [("[0-9a-f.]{1,40}", _SKILL, int, int, _BITS, _BITS, _BITS, int)],
}


class DrillAnswer(NamedTuple):
    when: int  # milliseconds since 1970, by the device's clock
    right: bool
    time: int


class Kept(NamedTuple):
    """A position from a game. It stays listed once solved, or a merge would bring it back."""

    id: str  # the game's and the move's, so they sort by age
    skill: Skill
    width: int
    height: int
    mines: str  # in hex, like the next two
    opened: str
    square: str
    solved: int = 0

    @staticmethod
    def of(id: str, skill: Skill, cutting: Cutting) -> "Kept":
        board, opened, square = cutting
        return Kept(
            id,
            skill,
            board.width,
            board.height,
            f"{board.mine_bits:x}",
            f"{opened:x}",
            f"{square:x}",
        )

    def cutting(self) -> Cutting:
        require(all(0 < side <= LONGEST_SIDE for side in (self.width, self.height)))
        grid = grid_of(self.width, self.height)
        mines, opened, square = (int(bits, 16) for bits in (self.mines, self.opened, self.square))
        require(not (mines | opened | square) & ~grid.all and not opened & (mines | square))
        return Cutting(Board.from_bits(grid, mines), opened, square)


class Standing(NamedTuple):
    """How one skill is going."""

    accuracy: float | None
    earlier_accuracy: float | None
    usual_time: float | None
    earlier_time: float | None
    level: int


@dataclass
class Progress:
    lessons: list[str] = field(default_factory=list)
    answers: dict[Skill, list[DrillAnswer]] = field(default_factory=dict)  # oldest first
    rush: int = 0
    positions: list[Kept] = field(default_factory=list)  # likewise

    def add_answer(self, skill: Skill, attempt: DrillAnswer) -> None:
        self.answers[skill] = [*self.answers.get(skill, []), attempt][-_ANSWERS_KEPT:]

    def add_positions(self, new: list[Kept]) -> None:
        by_id = {kept.id: kept for kept in self.positions}
        for kept in new:
            by_id[kept.id] = max(by_id.get(kept.id, kept), kept, key=lambda one: one.solved)
        solved_first = sorted(by_id.values(), key=lambda one: one.solved < TIMES_TO_SOLVE)
        for kept in solved_first[:-_POSITIONS_KEPT]:
            del by_id[kept.id]
        self.positions = list(by_id.values())

    def solve(self, id: str) -> None:
        self.positions = [
            kept._replace(solved=kept.solved + (kept.id == id)) for kept in self.positions
        ]

    @property
    def unsolved(self) -> list[Kept]:
        return [kept for kept in self.positions if kept.solved < TIMES_TO_SOLVE]

    def standing(self, skill: Skill) -> Standing:
        answers = self.answers.get(skill, [])
        recent, earlier = answers[-_RECENT:], answers[:-_RECENT]
        earlier = earlier if len(earlier) >= 5 else []  # fewer show no trend
        right = sum(answer.right for answer in recent)
        level = sum(right >= needed for needed in _RIGHT_FOR_LEVELS)
        times = _usual_time(recent), _usual_time(earlier)
        return Standing(_accuracy(recent), _accuracy(earlier), *times, level)

    def need(self, skill: Skill, wall: int) -> float:
        """How much a skill wants practice: by being weak, by a last miss, and by being due."""
        if not (answers := self.answers.get(skill)):
            return 3
        standing, last = self.standing(skill), answers[-1]
        days = max(0, wall - believed(last.when, wall)) / _DAY
        due = min(2.0, days / (1 << standing.level))  # each level doubles the rest that it earns
        weakness = 4 * (1 - (standing.accuracy or 0)) + (TOP_LEVEL - standing.level) / TOP_LEVEL
        return 0.2 + weakness + due + 2 * (not last.right)

    def merge(self, other: "Progress", wall: int) -> None:
        self.lessons = list(dict.fromkeys(self.lessons + other.lessons))
        self.rush = max(self.rush, other.rush)
        for skill, theirs in other.answers.items():
            if not set(theirs) <= set(ours := self.answers.get(skill, [])):
                both = sorted({*ours, *theirs}, key=lambda one: (believed(one.when, wall), one))
                self.answers[skill] = both[-_ANSWERS_KEPT:]
        both_lists = sorted(self.positions + other.positions)
        self.positions = []
        self.add_positions(both_lists)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Progress":
        """From data that is known to fit `SHAPE`."""
        answers = {
            skill: list(map(DrillAnswer._make, rows)) for skill, rows in data["answers"].items()
        }
        positions = list(map(Kept._make, data["positions"]))
        for kept in positions:
            kept.cutting()  # checks it
        return cls(list(data["lessons"]), answers, data["rush"], positions)


def _accuracy(answers: list[DrillAnswer]) -> float | None:
    return sum(answer.right for answer in answers) / len(answers) if answers else None


def _usual_time(answers: list[DrillAnswer]) -> float | None:
    times = sorted(answer.time for answer in answers if answer.right)
    return times[len(times) // 2] if times else None
