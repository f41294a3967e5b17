"""Lines that are all signs and yet no rows: a rule such as ###, or a title such as #12."""

from ..grid import MAX_SIDE, grid_of
from . import bitmap, signs
from .grid_rows import bare, problems
from .source import Line, Lines

_NEVER_A_RULE = "?Hh"


def only_rows(signed: Lines) -> Lines:
    """The lines that are rows, or may be. One that could be a row or a rule is refused."""
    if len(signed) > 2 * MAX_SIDE:
        return signed
    lines = [Line(number, bare(text)) for number, text in signed]
    board = _whole_board(lines)
    non_rows = _around_board(lines, board) if board else _around_position(lines)
    dropped = {line.number for line in non_rows}
    _refuse_frame([line for line in lines if line.number not in dropped])
    kept = [line for line in signed if line.number not in dropped]
    return Lines([line.number for line in kept], [line.text for line in kept])


def _whole_board(lines: list[Line]) -> list[Line]:
    """The rows of a board that is right in itself, if the lines hold one."""
    rows = [line for line in lines if not line.text.strip(signs.WHOLE_BOARD)]
    while rows and rows[0].text.isdigit() and len(rows[0].text) != len(rows[-1].text):
        del rows[0]  # a size or a count
    return rows if _is_whole_board([row.text for row in rows]) else []


def _is_whole_board(rows: list[str]) -> bool:
    used = set("".join(rows))
    if signs.MINE not in used or used - set(signs.WHOLE_BOARD) or len(set(map(len, rows))) > 1:
        return False
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        return False
    grid = grid_of(len(rows[0]), len(rows))
    counts = grid.count_near(bitmap.from_rows(rows, signs.MINE))
    return not used & set(signs.NUMBERS) or all(
        sign == signs.MINE or counts[index] == int(sign.replace(".", "0"))
        for row, indices in zip(rows, grid.rows, strict=True)
        for sign, index in zip(row, indices, strict=True)
    )


def _around_board(lines: list[Line], board: list[Line]) -> list[Line]:
    """With a row of closed squares beside it, the board would be a position, and * its flags."""
    others = [line for line in lines if line.text.strip(signs.WHOLE_BOARD)]
    alike = [line for line in others if len(line.text) == len(board[0].text)]
    used = set("".join(row.text for row in board))
    # Where no sign stands for an empty square, spaces may, and a row may look any length.
    doubtful = alike if used & set(signs.ZEROS) else others
    if not all(signs.RULE.fullmatch(line.text) for line in doubtful):
        return _around_position(lines)
    if not used & set(signs.NUMBERS):
        return others
    for line in alike:
        edge = min(board, key=lambda row: abs(row.number - line.number))
        if line.text[0] in _NEVER_A_RULE and abs(edge.number - line.number) == 1:
            return _around_position(lines)
        # A game opens all around an empty square, and flags would have changed the numbers.
        if line.text[0] in signs.CLOSED and not set(edge.text) & set(signs.ZEROS):
            raise problems.at(line, "grid.two-readings")
    return others


def _around_position(lines: list[Line]) -> list[Line]:
    """Rules in a sign that the position has no other use for."""
    rules = [line for line in lines if set(line.text) in ({"#"}, {"!"})]
    rows = [line for line in lines if line not in rules]
    used = set("".join(row.text for row in rows))
    non_rows = []
    for line in rules if rows else ():
        if line.text[0] in used or rows[0].number < line.number < rows[-1].number:
            continue
        edge = rows[0] if line.number < rows[0].number else rows[-1]
        are_flags = line.text[0] == "!" and set(edge.text) & set("2345678")
        if all(abs(len(row.text) - len(line.text)) > 1 for row in rows):
            non_rows.append(line)
        elif len(line.text) == len(edge.text) and used & set(signs.CLOSED) and not are_flags:
            raise problems.at(line, "grid.two-readings")
    return non_rows


def _refuse_frame(rows: list[Line]) -> None:
    """A board in a frame of # would pass for a larger position."""
    inner = [row.text for row in rows if row.text.strip("#")]
    is_framed = all(text[0] == text[-1] == "#" for text in inner)
    if is_framed and _is_whole_board([text[1:-1] for text in inner]):
        raise problems.at(rows[0], "grid.two-readings")
