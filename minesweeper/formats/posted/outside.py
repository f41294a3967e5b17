"""The text around a block. A line that could be a row is never dropped in silence."""

import re

from ...errors import FormatError
from ..source import Line, has_words, quote
from .signs import ALL, BLANK, BOARD, FLAGS, GAP, MINES, NUMBERS, RULE, USUAL, ZEROS, bare, problems

_LETTERED = re.compile(r"(?i:w?xyz|pqrs?t?)|[a-z?]*+[0-8][a-z0-8?]*+")  # rather than a word
_NAMES = "abcd"  # of squares, if they come in this order; "bad" is a word
_REACH = 1000  # how far from either end of a line a row is looked for


class RowInTextError(FormatError):
    """It says that the block may be larger, so it is no reason to take a smaller one."""


def refuse_rows_in(outwards: list[Line], edge: str, used: set[str]) -> None:
    """A first or last row with a slip in it, or with words beside it, is refused."""
    has_only_digits = used <= set(NUMBERS + "0") and used != {"0"}
    is_board = used <= set(BOARD + MINES + BLANK) and not has_only_digits
    known, width = used.union(BOARD if is_board else USUAL), len(edge)
    for place, line in enumerate(outwards):
        text = bare(line.text[: 2 * _REACH])
        strays = [sign for sign in text if sign not in known]
        is_near = abs(len(text) - width) <= 1 and 2 * len(strays) < len(text)
        if len(dotted := text.replace("…", "...")) == width:  # as a word processor writes them
            is_near |= bool(set(dotted) & set("*.")) and text != "…"
            is_lettered = text == line.text.strip() and bool(_LETTERED.fullmatch(text))
            is_near |= not place and (is_lettered or not (is_board or has_words(text)))
        cells = re.split(f"{GAP}+", line.text.strip())
        odd = [cell for cell in cells if cell not in used]
        if not place and len(cells) == width and 0 < 3 * len(odd) <= width:
            is_near, strays = True, odd
        if is_near and strays and not (RULE.fullmatch(text) and text[0] in ALL):
            raise problems.at(line, "grid.near-miss", character=quote(strays[0]))
    # Numbers that the edge cannot explain are a title's, unless the next line explains them.
    for line in [line for line in outwards[:4] if not RULE.fullmatch(bare(line.text))][:2]:
        ends = f"{line.text[:_REACH]} and {line.text[-_REACH:]}"
        rows = _rows_in(ends, edge, used)
        dot = "?" if used >= set(ZEROS) else "."  # beside 0, a dot may be closed
        fits = any(_could_adjoin(row.replace(".", dot), edge.replace(".", dot)) for row in rows)
        # No title is spaced out so, and labels may be why it does not fit.
        if fits or re.search(rf"(?:(?<!\S)[\d*?#.F](?!\S)\s*+){{{max(3, width - 1)}}}", ends):
            raise RowInTextError(problems.at(line, "grid.row-in-text").message)
        if not rows:
            return
        edge = "*" * width


def _rows_in(text: str, edge: str, used: set[str]) -> list[str]:
    """Whatever in this text has the look of a row to go beside the edge."""
    drawn, width = "".join(used - {BLANK}), len(edge)
    if not used & set(NUMBERS) and used <= set(BOARD + BLANK):  # so that a year is no row
        if used == {"."} and any("." in row for row in _runs(text, "." + NUMBERS, width - 1)):
            return ["*" * width]  # dots alone may be closed squares, beside any number
        return _runs(text, drawn + "*", "0," if BLANK in used else width - 1)
    # Any sign may mean closed, until the block shows one that does.
    alphabet = USUAL if drawn.strip(NUMBERS + "0" + FLAGS) else ALL
    rows = _runs(text, alphabet + drawn + _NAMES, width - 1)
    rows = [row for row in rows if row.strip(_NAMES) or row in _NAMES]
    if not used & set(ZEROS):
        # Empty squares may be spaces. Only those that touch a mine or a closed square are drawn.
        places = [x for x in range(width) if _solid_near(edge, x)]
        for digits in _runs(text, NUMBERS, len(places) - 1) if places else ():
            numbers = dict(zip(places, digits, strict=True))
            rows.append("".join(numbers.get(x, BLANK) for x in range(width)))
        runs = _runs(text, drawn + NUMBERS + "*?#F", f"{max(len(places) - 1, 1)},")
        rows += ["*" * width for run in runs if set(run) & set(NUMBERS) and run.strip(NUMBERS)]
    return rows


def _runs(text: str, alphabet: str, more: int | str) -> list[str]:
    """Each stretch of one sign and so many more that is no part of a word or a longer stretch."""
    sign = f"[{re.escape(alphabet)}]"
    pattern = rf"(?<!\w)(?<!{sign})(?=({sign}(?:{GAP}*+{sign}){{{more}}})(?!\w|{sign}))"
    return list(map(bare, re.findall(pattern, text)))


def _could_adjoin(row: str, edge: str) -> bool:
    numbers = [(x, int(sign)) for x, sign in enumerate(row) if sign in NUMBERS]
    return all(number <= _solid_near(edge, x) + _solid_near(row, x) for x, number in numbers)


def _solid_near(row: str, x: int) -> int:
    return sum(sign not in NUMBERS + ZEROS + BLANK for sign in row[max(0, x - 1) : x + 2])
