"""The ways of reasoning, easiest first. Their names are public, and are stored with progress."""

from collections.abc import Iterable
from typing import Literal, get_args

from ..texts import Message, say

Skill = Literal[
    "all-mines", "satisfied", "1-1", "1-2", "1-2-1", "1-2-2-1",
    "reduced", "corner", "groups", "supposing", "mine-count",
]  # fmt: skip
SKILLS: tuple[Skill, ...] = get_args(Skill)
ONE_NUMBER: tuple[Skill, ...] = ("all-mines", "satisfied")

_TITLES: dict[Skill, str] = {
    "all-mines": "skill.all-mines",
    "satisfied": "skill.satisfied",
    "1-1": "skill.1-1",
    "1-2": "skill.1-2",
    "1-2-1": "skill.1-2-1",
    "1-2-2-1": "skill.1-2-2-1",
    "reduced": "skill.reduced",
    "corner": "skill.corner",
    "groups": "skill.groups",
    "supposing": "skill.supposing",
    "mine-count": "skill.mine-count",
}

rank = SKILLS.index


def hardest(skills: Iterable[Skill]) -> Skill:
    return max(skills, key=rank)


def title_of(skill: Skill) -> Message:
    return say(_TITLES[skill])
