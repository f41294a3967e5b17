"""Finding the lines that are rows. Where one may or may not be, both blocks are tried."""

import re
from itertools import product
from statistics import mode
from string import ascii_lowercase

from ..source import Line
from .signs import BOARD, FLAGS, HEADING, NUMBERS, ROW, RULE, TILES, USUAL, ZEROS, bare

_BORDER = re.compile(r"(?=.*[-=─-╿])(?=.*[+=|─-╿])[-=+|:\s─-╿]++")
_EMPTY_ROW = re.compile(r"\s*+\|(?: ++\|)++\s*+")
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
        is_row: bool | None = None
        if not (body and outwards < 0 and HEADING.fullmatch(lines[at].text)):
            is_repeated = bool(body) and bare(lines[at - outwards].text) == texts[place]
            is_row = not body or is_repeated or _is_row(lines[at].text, body[::outwards])
        title = lines[at - 1].text.strip() if at and outwards < 0 else ""
        if is_row and body and texts[place] == "*" * len(title) and not "".join(body).strip("*.0"):
            is_row = None  # it may only underline the title
        while 0 <= at + outwards < len(lines) and _EMPTY_ROW.fullmatch(lines[at + outwards].text):
            at += outwards
        ends += [at] * (is_row is not False)
        if is_row or len(ends) > 2:
            break
    return ends


def _is_row(typed: str, body: list[str]) -> bool | None:
    """Whether a line at the edge is a row, or None if it may be."""
    text, used, width = bare(typed), set("".join(body)), mode(map(len, body))
    foreign, is_rule = set(text) - used - set(BOARD + TILES), bool(RULE.fullmatch(text))
    is_board = used <= set(BOARD) and ("*" in used or not used & set(NUMBERS))
    if width > 1 and is_header(typed, width):  # no corner has 4 mines around it
        return None if text.isalpha() and not is_board else text.isdigit() and "4" not in text
    is_unusual = bool(foreign - set(USUAL))
    is_word = text.isalpha() and not is_rule and not set(text) & used
    is_word |= foreign == {"9"} and text.isdigit()  # a year
    if is_word and is_unusual and text == typed.strip() and used - set(NUMBERS + "0"):
        return False
    if len(text) != width:
        if is_rule and text[0] in "-_~" and len(text) > max(map(len, body)) + 1:
            return False
        if not foreign or (len(typed.split()) == len(text) > 2 and set(text) & used):
            return True
        if not used & set(ZEROS) and len(text) <= max(map(len, body)) + 1:  # spaces may fill it
            return None if is_rule and not is_unusual else bool(set(text) & used) or not is_unusual
        return not (is_board or is_rule or is_unusual)
    # It is as long as a row. Only beside a whole board, or with no number, may it be anything else.
    if not foreign or (used <= set(NUMBERS + "0") and not is_board):
        return True
    if is_board and is_rule and (text[0] in FLAGS or not used & set(NUMBERS)):
        return False
    if is_board and is_rule and is_unusual and used & set(ZEROS):
        return False
    if foreign <= set("?Hh" if is_board else "?HhFfxX") or set(text) & set(NUMBERS + "0*"):
        return True
    return True if set(text) & used and foreign <= set("abcdABCD9M") else None
