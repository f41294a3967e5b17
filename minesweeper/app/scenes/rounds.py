"""Runs of drills: which comes next, when the run is over, and what it adds to the progress."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from ...coach.skills import SKILLS, Skill, rank
from ...grid import Squares
from ...position import Position
from ...texts import Message, say
from ...training.drills import drill
from ..games.clock import Clock
from ..moment import Moment
from ..protocol import StartDrills
from ..records.logbook import Logbook
from ..records.progress import DrillAnswer, Kept, Progress
from .lesson_plans import LESSON_OF

_TRAIN_LENGTH, _PRACTICE_LENGTH, _MOST_KEPT = 10, 5, 3
_FEWEST_SKILLS = 3
_RUSH_TIME, _RUSH_MISTAKES = 180_000, 3
_LONGEST_ANSWER = 120_000  # beyond this, the player was away


class Question(NamedTuple):
    skill: Skill
    position: Position
    kept: str | None = None  # the id, if it is from one of the player's games
    square: Squares = 0  # and what the player missed there


class Round(ABC):
    allows_help = True

    def __init__(self, command: StartDrills, logbook: Logbook, moment: Moment) -> None:
        self.command = command
        self._logbook, self._moment = logbook, moment
        self._rng = Random(moment.new_seed())
        self._clock = Clock()  # runs while a question is open
        self._asked_at = 0
        self.asked = self.right = self.wrong = 0
        self.is_paused = False

    @property
    def _progress(self) -> Progress:
        return self._logbook.records.progress  # another tab may replace it at any time

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def _choose(self) -> Skill | Kept: ...

    @abstractmethod
    def caption(self) -> Message: ...

    @abstractmethod
    def summary(self) -> Message: ...

    def time_left(self) -> int | None:
        return None

    def pause(self) -> None:
        self.is_paused = True
        self._clock.stop(self._moment.now)

    def resume(self) -> None:
        self.is_paused = False
        if self.asked > self.right + self.wrong:
            self._clock.run(self._moment.now)

    def ask(self) -> Question:
        chosen = self._choose()
        self.asked += 1
        self._asked_at = self._clock.elapsed(self._moment.now)
        self._clock.run(self._moment.now)
        self._moment.excuse_wait(self._clock.skip)
        if isinstance(chosen, Kept):
            cutting = chosen.cutting()
            return Question(chosen.skill, cutting.position(chosen.skill), chosen.id, cutting.square)
        return Question(chosen, drill(chosen, seed=self._rng.getrandbits(64)))

    def answer(self, question: Question, *, is_right: bool) -> None:
        self._clock.stop(self._moment.now)
        self.right += is_right
        self.wrong += not is_right
        time = min(self._clock.banked - self._asked_at, _LONGEST_ANSWER)
        self._progress.add_answer(question.skill, DrillAnswer(self._moment.wall, is_right, time))
        if question.kept and is_right:
            self._progress.solve(question.kept)
        self._after(question, is_right=is_right)
        self._logbook.write_with_replays({}, self._moment.wall)

    @abstractmethod
    def _after(self, question: Question, *, is_right: bool) -> None: ...


class Train(Round):
    """Ten drills mixed by need, or five of one skill. Some are from the player's games."""

    def __init__(self, command: StartDrills, logbook: Logbook, moment: Moment) -> None:
        super().__init__(command, logbook, moment)
        only = command.get("skill")
        kept = [one for one in reversed(self._progress.unsolved) if only in (None, one.skill)]
        self._plan: list[Skill | Kept]
        if only:
            self._plan = [*kept[:1], *[only] * _PRACTICE_LENGTH][:_PRACTICE_LENGTH]
            return
        self._plan = [*self._mix()]
        least_solved = sorted(kept, key=lambda one: one.solved)[:_MOST_KEPT]
        for place, one in enumerate(least_solved):
            self._plan[1 + 3 * place] = one

    def _mix(self) -> list[Skill]:
        """From the skills that have been met, and the one after the hardest of them."""
        progress = self._progress
        met = [
            skill
            for skill in SKILLS
            if LESSON_OF[skill] in progress.lessons or progress.standing(skill).level
        ]
        reach = max(_FEWEST_SKILLS, rank(met[-1]) + 2 if met else 0)
        needs = {skill: progress.need(skill, self._moment.wall) for skill in SKILLS[:reach]}
        mix = []
        for _ in range(_TRAIN_LENGTH):
            (skill,) = self._rng.choices(list(needs), list(needs.values()))
            needs[skill] *= 0.6  # so that even the weakest does not fill the round
            mix.append(skill)
        return mix

    @property
    def is_over(self) -> bool:
        return self.right + self.wrong == len(self._plan)

    def _choose(self) -> Skill | Kept:
        return self._plan[self.asked]

    def _after(self, question: Question, *, is_right: bool) -> None:
        """A kind that was missed comes back after one other, or as soon as there is room."""
        later = [*range(self.asked + 1, len(self._plan)), self.asked]
        free = [at for at in later if at < len(self._plan) and not isinstance(self._plan[at], Kept)]
        if free and not is_right:
            self._plan[free[0]] = question.skill

    def caption(self) -> Message:
        return say("caption.drill", number=self.asked, count=len(self._plan))

    def summary(self) -> Message:
        return say("drill.summary", right=self.right, total=len(self._plan))


class Rush(Round):
    """Three minutes or three mistakes. The clock stops while an answer is on show."""

    allows_help = False

    def __init__(self, command: StartDrills, logbook: Logbook, moment: Moment) -> None:
        super().__init__(command, logbook, moment)
        self._best_before = self._progress.rush

    def time_left(self) -> int:
        return max(0, _RUSH_TIME - self._clock.elapsed(self._moment.now))

    @property
    def is_over(self) -> bool:
        return self.wrong == _RUSH_MISTAKES or not self.time_left()

    def _choose(self) -> Skill:
        hardest = min(len(SKILLS) - 1, self.right // 2)
        return SKILLS[self._rng.randint(max(0, hardest - 2), hardest)]

    def _after(self, question: Question, *, is_right: bool) -> None:
        self._progress.rush = max(self._progress.rush, self.right)

    def caption(self) -> Message:
        return say("caption.rush", score=self.right, wrong=self.wrong, most=_RUSH_MISTAKES)

    def summary(self) -> Message:
        key = "drill.rush-best" if self.right > self._best_before else "drill.rush-score"
        return say(key, score=self.right, best=self._best_before)
