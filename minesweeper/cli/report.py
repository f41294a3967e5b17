"""The facts that `analyze` gives, and their JSON."""

import json
from contextlib import suppress
from typing import Any

from ..clue import Clue
from ..coach.hint import Hint, Step, hint
from ..dealing.starts import needs_no_guess
from ..drawing.hints import frames_of
from ..drawing.picture import Picture
from ..drawing.text import by_mark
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
        return {"cut": sorted(position.cut), "odds": None, "hint": hint(position)}
    with suppress(WorkLimitError):
        chances, across = odds(position), range(position.width)
        rows = [[chances.get((x, y)) for x in across] for y in range(position.height)]
    try:
        return {"odds": rows, "hint": hint(position)}
    except WorkLimitError:
        if rows is None:
            raise
        return {"odds": rows}  # a hint of null would say that no square is safe


def as_json(facts: Facts) -> str:
    return json.dumps(facts, default=_about_hint)


def _about_hint(advice: Hint) -> Facts:
    return {"steps": list(map(_about_step, advice.steps))}


def _about_step(step: Step) -> Facts:
    return {
        "numbers": sorted(step.numbers),
        "uses_mine_count": step.uses_mine_count,
        "safe": sorted(step.safe),
        "mines": sorted(step.mines),
        "text": step.text,
        "skill": step.skill,
        "clues": list(map(_about_clue, step.clues)),
        "frames": [{"text": text, "marks": _about_marks(one)} for text, one in frames_of(step)],
    }


def _about_clue(clue: Clue) -> Facts:
    squares = sorted(clue.squares)
    return {"kind": clue.kind, "count": clue.count, "square": clue.square, "squares": squares}


def _about_marks(picture: Picture) -> list[Facts]:
    """A mark may also lie on the total of a line or zone, or beyond a cut side."""
    marks, square_of = [], picture.position.square_of
    totals = {at: clue for at, clue in picture.clues.items() if not clue.square}
    for mark, members in by_mark(picture).items():
        in_view = (at for at in members if at not in totals and at not in picture.beyond)
        facts: Facts = mark._asdict() | {"squares": sorted(map(square_of, in_view))}
        if clues := [_about_clue(totals[at]) for at in members if at in totals]:
            facts["clues"] = clues
        if beyond := picture.beyond.intersection(members):
            facts["beyond"] = sorted(map(square_of, beyond))
        marks.append(facts)
    return marks
