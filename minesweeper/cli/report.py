"""The facts that `analyze` gives, in the shape of its JSON."""

from contextlib import suppress
from typing import Any

from ..coach.hint import Hint, hint
from ..dealing.starts import needs_no_guess
from ..errors import WorkLimitError
from ..formats import Content
from ..logic.hardness import hard_rounds
from ..logic.odds import odds
from ..position import Position
from ..puzzle_board import Puzzle
from ..replay import Replay

Facts = dict[str, Any]


def report(document: Content) -> Facts:
    subject = document.board if isinstance(document, Replay) else document
    size = {"width": subject.width, "height": subject.height, "mines": subject.mine_count}
    facts: Facts = {"kind": type(document).__name__.lower()} | size
    if isinstance(subject, Puzzle):
        facts |= {"rules": subject.rules, "hard_rounds": hard_rounds(subject)}
        return facts | _about_position(subject.position_after())
    if isinstance(subject, Position):
        return facts | _about_position(subject)
    facts |= {name: getattr(subject, name) for name in ("bbbv", "openings", "islands", "zini")}
    if isinstance(document, Replay):
        return facts | _about_play(document)
    if subject.first:
        facts |= {"first": subject.first, "no_guess": None}
        with suppress(WorkLimitError):
            facts["no_guess"] = needs_no_guess(subject, subject.first)
    return facts


def _about_play(replay: Replay) -> Facts:
    names = ["result", "time", "clicks", "left_clicks", "right_clicks", "chord_clicks"]
    names += ["solved_bbbv", "bbbv_per_second", "efficiency", "estimated_time", "player", "mode"]
    return {name: getattr(replay, name) for name in names}


def _about_position(position: Position) -> Facts:
    """The odds and the hint. One may be too tangled to work out, but not both."""
    rows = None
    if position.mine_count is None:
        return {"cut": sorted(position.cut), "odds": None, "hint": _about_hint(hint(position))}
    with suppress(WorkLimitError):
        chances, across = odds(position), range(position.width)
        rows = [[chances.get((x, y)) for x in across] for y in range(position.height)]
    try:
        return {"odds": rows, "hint": _about_hint(hint(position))}
    except WorkLimitError:
        if rows is None:
            raise
        return {"odds": rows}  # a hint of null would say that no square is safe


def _about_hint(advice: Hint | None) -> Facts | None:
    if advice is None:
        return None
    steps = [
        {
            "numbers": sorted(step.numbers),
            "uses_mine_count": step.uses_mine_count,
            "safe": sorted(step.safe),
            "mines": sorted(step.mines),
            "text": step.text,
        }
        for step in advice.steps
    ]
    return {"steps": steps}
