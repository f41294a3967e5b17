"""The facts that `analyze` gives, in the shape of its JSON."""

from typing import Any

from ..board import Board
from ..coach.hint import Hint, hint
from ..dealing.starts import needs_no_guess
from ..errors import WorkLimitError
from ..formats import Content
from ..grid import Square
from ..logic.odds import odds
from ..position import Position
from ..replay import Replay

Facts = dict[str, Any]


def report(document: Content) -> Facts:
    if isinstance(document, Position):
        return _outline("position", document) | _about_position(document)
    if isinstance(document, Replay):
        board = document.board
        return _outline("replay", board) | _about_board(board) | _about_play(document)
    facts = _outline("board", document) | _about_board(document)
    if document.first:
        facts |= {"first": document.first, "no_guess": _no_guess(document, document.first)}
    return facts


def _outline(kind: str, subject: Board | Position) -> Facts:
    size = {"width": subject.width, "height": subject.height, "mines": subject.mine_count}
    return {"kind": kind} | size


def _about_board(board: Board) -> Facts:
    return {name: getattr(board, name) for name in ("bbbv", "openings", "islands", "zini")}


def _about_play(replay: Replay) -> Facts:
    names = ["result", "time", "clicks", "left_clicks", "right_clicks", "chord_clicks"]
    names += ["solved_bbbv", "bbbv_per_second", "efficiency", "estimated_time", "player", "mode"]
    return {name: getattr(replay, name) for name in names}


def _no_guess(board: Board, first: Square) -> bool | None:
    try:
        return needs_no_guess(board, first)
    except WorkLimitError:
        return None


def _about_position(position: Position) -> Facts:
    """The odds and the hint. One may be too tangled to work out, but not both."""
    rows = _odds_rows(position)
    try:
        return {"odds": rows, "hint": _about_hint(hint(position))}
    except WorkLimitError:
        if rows is None:
            raise
        return {"odds": rows}  # a hint of null would say that no square is safe


def _odds_rows(position: Position) -> list[list[float | None]] | None:
    try:
        chances = odds(position)
    except WorkLimitError:
        return None
    return [[chances.get((x, y)) for x in range(position.width)] for y in range(position.height)]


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
