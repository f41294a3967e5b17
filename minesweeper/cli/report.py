"""The facts that `analyze` gives, in the shape of its JSON."""

from typing import Any

from ..board import Board
from ..coach.hint import hint
from ..dealing.starts import needs_no_guess
from ..formats import Document
from ..logic.odds import odds
from ..position import Position
from ..replay import Replay

Facts = dict[str, Any]


def report(document: Document) -> Facts:
    if isinstance(document, Position):
        return _outline("position", document) | _about_position(document)
    if isinstance(document, Replay):
        play = {"result": document.result, "time": document.time, "clicks": document.clicks}
        return _outline("replay", document.board) | _about_board(document.board) | play
    facts = _outline("board", document) | _about_board(document)
    if document.first:
        facts |= {"first": document.first, "no_guess": needs_no_guess(document, document.first)}
    return facts


def _outline(kind: str, subject: Board | Position) -> Facts:
    size = {"width": subject.width, "height": subject.height, "mines": subject.mine_count}
    return {"kind": kind} | size


def _about_board(board: Board) -> Facts:
    return {"bbbv": board.bbbv, "openings": board.openings}


def _about_position(position: Position) -> Facts:
    chances = odds(position)
    rows = [[chances.get((x, y)) for x in range(position.width)] for y in range(position.height)]
    if (advice := hint(position)) is None:
        return {"odds": rows, "hint": None}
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
    return {"odds": rows, "hint": {"steps": steps}}
