"""Finding the lines that are rows. Where one may or may not be, both blocks are tried."""

import re
from itertools import product
from statistics import mode
from string import ascii_lowercase

from ..source import Line
from .signs import BOARD, HEADING, NUMBERS, ROW, RULE, TILES, USUAL, ZEROS, bare

_BORDER = re.compile(r"(?=.*[-=─-╿])(?=.*[+=|─-╿])[-=+|:\s─-╿]++")
_EMPTY_ROW = re.compile(r"\s*+\|(?: ++\|)++\s*+")
_WORD = re.compile(r"\s*+(?=.*[moOuUEB])([A-Za-z])(?!\1*\s*$)[a-z_A-Z]++\s*+")  # as in Hmm, or o_O
_LABEL = re.compile(r" *+\|? *+(\d{1,3}|[A-Za-z])([:.)]?)(?: *+\||[ \t,;]|(?<=:))")


def without_borders(lines: list[Line]) -> list[Line]:
    """Without the rules of a frame or a table, and a table's header."""
    rows = [bare(text) for _, text in lines if ROW.fullmatch(text) and text.strip("-| ")]
    widths, used = set(map(len, rows)), set("".join(rows))
    kept: list[Line] = []
    texts = ["", "", *(line.text for line in lines)]
    for before, last, line in zip(texts, texts[1:], lines, strict=False):
        is_second = "|" in last and "|" in line.text and "|" not in before
        is_second &= not _BORDER.fullmatch(before) and not _BORDER.fullmatch(last)
        is_between = "|" in last and line.text.strip() == "-" * len(last.strip())
        if not (_BORDER.fullmatch(line.text) or is_between):
            kept.append(line)
        elif is_second and bare(last).lower() in ["", *_countings(line.text.count("|") - 1)]:
            kept.pop()
        elif set(signs := bare(line.text)) == {"-"} and len(signs) in widths:  # closed squares?
            is_rule = is_second and "|-|" in line.text
            kept += [line] * (not is_rule and ("-" in used or used <= set(NUMBERS + "0")))
        elif _BORDER.fullmatch(last) and line.text.lstrip()[0] in "+┌╔":
            kept.append(line)  # a second frame, which must not pass for more rows
    return kept


def _countings(length: int) -> list[str]:
    """The labels of so many rows or columns, run together."""
    ways = product((0, 1), (10, 1000))  # over narrow columns, only the last digit has room
    numbers = ["".join(str((at + start) % wrap) for at in range(length)) for start, wrap in ways]
    return [*numbers, ascii_lowercase[:length]]


def is_header(text: str, width: int) -> bool:
    """Whether it labels so many columns. Over a few, a sign in the corner may be a square."""
    labels = bare(text).lower()
    has_corner = not labels[:1].isdigit() and (width > 3 or labels[:1] not in USUAL)
    return bool({labels, labels[has_corner:]} & set(_countings(width)))


def labellings(lines: list[Line]) -> list[list[Line]]:
    """The lines without their labels, if they have any; or both ways, if those may be squares."""
    found = {at: _LABEL.match(text) for at, (_, text) in enumerate(lines) if ROW.fullmatch(text)}
    run = [(at, label) for at, label in found.items() if label]
    for rows in run, run[1:], run[:-1], run[1:-1], run[2:]:  # a header looks like a labelled row
        names = [label[1].lower() for _, label in rows]
        if rows and {"".join(names), "".join(names[::-1])} & set(_countings(len(rows))):
            break
    else:
        return [lines]
    rest = {at: label.string[label.end() :] for at, label in rows}
    rest = {at: "|" * text.rstrip().endswith("|") + text for at, text in rest.items()}
    width = max(max(len(bare(text)), text.count("|") - 1) for text in rest.values())
    ends = {min(rest) - 1, max(rest) + 1} & set(range(len(lines)))
    headers = [at for at in ends if width and is_header(lines[at].text, width)]
    plain = [Line(n, rest.get(at, text)) for at, (n, text) in enumerate(lines) if at not in headers]
    lengths = {len(bare(lines[at].text)) for at in found if at not in [*rest, *headers]}
    is_partial = width + 1 in lengths and not headers
    if not width or is_partial or (len(rows) < 2 and not (headers and width > 3)):
        return [lines]
    if headers or rows[0][1][2] or "4" in names:  # no corner has 4 mines around it
        return [plain]
    return [lines, plain] if names[0].isalpha() else [lines]


def spans(lines: list[Line]) -> list[tuple[int, int]]:
    """The first and last place of each possible block, with the fullest first."""
    rows = [at for at, line in enumerate(lines) if ROW.fullmatch(line.text)]
    pairs = product(_ends(lines, rows, -1), _ends(lines, rows[::-1], 1))
    return [(top, bottom) for top, bottom in pairs if top <= bottom]


def _ends(lines: list[Line], inwards: list[int], outwards: int) -> list[int]:
    """The places at which the block may end on one side, past any titles, rules and headings."""
    ends, texts = [], [bare(lines[at].text) for at in inwards]
    for place, at in enumerate(inwards[:9]):
        others = [text for text in texts[place + 1 :] if text != texts[place]]
        body = [text for text in others if text[0] in "*?Hh" or not RULE.fullmatch(text)]
        body = body if "".join(body).strip(NUMBERS + "0") else others
        is_row = not body or _is_row(lines, at, outwards, body[::outwards])
        while 0 <= at + outwards < len(lines) and _EMPTY_ROW.fullmatch(lines[at + outwards].text):
            at += outwards
        ends += [at] * (is_row is not False)
        if is_row or len(ends) > 2:
            break
    return ends


def _is_row(lines: list[Line], at: int, outwards: int, body: list[str]) -> bool | None:
    """Whether a line at the edge of the body is a row, or None if only the numbers can tell."""
    typed, text = lines[at].text, bare(lines[at].text)
    used, width = set("".join(body)), mode(map(len, body))
    title = lines[at - 1].text.strip() if at and outwards < 0 else ""
    is_underline = text == "*" * len(title) and used <= set("*.0")
    if is_underline or (outwards < 0 and HEADING.fullmatch(typed)):
        return None
    if width > 1 and is_header(typed, width):  # no corner has 4 mines around it
        return None if text.isalpha() else text.isdigit() and "4" not in text
    if set(text) <= used.union(BOARD, TILES, "?") or bare(lines[at - outwards].text) == text:
        return True
    is_alien = bool(used - set(NUMBERS + "0")) and not set(text) & used.union(BOARD)
    if is_alien and _WORD.fullmatch(typed) and text.lower() not in ascii_lowercase:
        return False
    if len(text) == width:
        is_rule = RULE.fullmatch(text) and text[0] not in "FH"
        return None if is_alien and (is_rule or set(text) - set(USUAL)) else True
    spaces_may_fill_it = len(text) <= max(map(len, body)) + 1 and not used & set(ZEROS)
    if spaces_may_fill_it or len(typed.split()) == len(text) > 2:
        return bool(set(text) & used) or (None if set(text) <= set(USUAL) else False)
    return False
