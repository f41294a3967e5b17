"""The signs that people draw squares with, and the wrappers that are never squares."""

import re

from ...grid import MAX_SIDE
from ..source import Line, Problems, Text

NUMBERS, ZEROS, MINES, FLAGS, CLOSED = "12345678", "0.", "*9Mm@", "Ff!", "?#xXHh"
BLANK = " "  # an empty square that was drawn as nothing
TILES = "⬜⬛🟦🟩🟫🟧🟨🟪🟥◻◼◽◾▫▪🔲🔳□■"
EITHER = TILES + "-_~%oOUuEB·•▢░▒▓█"  # closed in some programs, and empty in others
BOARD = NUMBERS + ZEROS + "*"
USUAL = BOARD + FLAGS + CLOSED + TILES  # the others are as common in titles as in rows
ALL = USUAL + MINES + EITHER
SEPARATORS, SPOILER = "\t,;|", "||"
GAP = rf'[\s{SEPARATORS}"]'

# A letter may name a square. Those that touch must run as in the alphabet, or they are a word.
_NAME = (
    r"(?<!\w)[A-Za-z](?!\w)|(?<![A-Za-z])(?:a?b?c?d?e?f?g?|A?B?C?D?E?F?G?)(?<=[A-Za-z])(?![A-Za-z])"
)
_SQUARES = rf"(?>{_NAME})|[{re.escape(ALL)}]++"
ROW = re.compile(
    rf"{GAP}*+(?:(?:\d{{1,3}}|[A-Za-z])[:)](?!\d\d$))?{GAP}*+(?:(?:{_SQUARES}){GAP}*+)++"
)
HEADING = re.compile(
    r"\s*+(?:(?:mines?\s*+[:=]?\s*+)?(?P<count>0|[1-9]\d{0,4})(?:\s*+mines?)?"
    r"|(?P<a>[1-9]\d{0,2})(?:\s*+[x×,]\s*+|\s++)(?P<b>[1-9]\d{0,2})"
    r"(?:[,\s]++(?P<mines>\d{1,5})(?:\s*+mines)?)?)[\s,;|]*+",
    re.IGNORECASE,
)
RULE = re.compile(r"([^\d.])\1*+")  # or a row of one sign

problems = Problems("format.grid")

_SAME = dict(zip("💣💥🚩⚑❌❓\xa0\u3000│┃║", "**FFF?  |||", strict=True))
_SAME |= {chr(ord(sign) + 0xFEE0): sign for sign in NUMBERS + "0?*#"}  # their full-width forms
_SAME |= dict.fromkeys("\ufe0f\u20e3", "")  # what makes a digit a keycap
_COLOURS = "white_large black_large blue green brown orange yellow purple red white_medium"
_COLOURS += " black_medium white_medium_small black_medium_small white_small black_small"
_DIGITS = "zero one two three four five six seven eight"
_CODES = {"bomb": "*", "boom": "*", "triangular_flag_on_post": "F", "question": "?"}
_CODES |= zip(_DIGITS.split(), "012345678", strict=True)
_CODES |= zip((f"{colour}_square" for colour in _COLOURS.split()), TILES, strict=False)
_CODE = re.compile(f":({'|'.join(_CODES)}):", re.IGNORECASE | re.ASCII)
_TAG = re.compile(
    r"[\[<]/?(?:code|pre|quote|spoiler|tt|font|size|colou?r|center|br)\b[^\]>\n]{0,60}+[\]>]",
    re.IGNORECASE,
)
_ITEM = re.compile(r"""([\[{(][^\[\]{}()]++[\]})]|"[^"\n]{2,}+"|'[^'\n]{2,}+')\s*+,?\s*+""")
_LIST = re.compile(rf"[\[{{(]\s*+(?:{_ITEM.pattern}){{2,999}}[\]}})]")
_BOXED = re.compile(r"\[[^\[\]\n]\](?: *+\[[^\[\]\n]\])++")  # as in [1][?]
_MINUS_ONE = re.compile(r"(?<=[ \t,;|])-1(?=[ \t,;|])|^-1(?=[ \t,;]++\S)|(?<=\S[ \t,;]) *+-1$")
_BREAK = "\v"  # between rows that share a line of the text
_MOST_LINES, _LONGEST_LINE = 8 * MAX_SIDE, 20 * MAX_SIDE  # with room for rules and padding
_MOST_TEXT = _LONGEST_LINE * MAX_SIDE // 2
_GAPS = str.maketrans("", "", SEPARATORS + '"')


def bare(text: str) -> str:
    """One sign for each square, but for those drawn as nothing."""
    return "".join(text.split()).translate(_GAPS)


def lines_of(text: Text) -> list[Line]:
    """The lines in and near the grid, unwrapped. Rows that share a line get one each."""
    whole = text.whole
    for other, sign in () if whole.isascii() else _SAME.items():
        whole = whole.replace(other, sign)
    whole = _TAG.sub("", _CODE.sub(lambda code: _CODES[code[1].lower()], whole))
    whole = _BOXED.sub(lambda row: "".join(re.findall(r"\[(.)\]", row[0])), whole)
    # A large text is only sifted, so that its refusal is quick.
    signs = (text if whole == text.whole else Text(whole)).where(ROW.fullmatch)
    longest = max(signs.texts, key=len, default="")
    if len(signs) > 3 * MAX_SIDE or len(longest) * max(len(signs), MAX_SIDE // 2) > _MOST_TEXT:
        problems.grid(signs[0], len(bare(longest)), len(signs))
    start, stop = (signs.numbers[0], signs.numbers[-1]) if signs else (1, 1)
    if stop - start > _MOST_LINES:
        raise problems.at(signs[-1], "read.second-board")
    start, stop = max(start - MAX_SIDE, 1), stop + 2 * MAX_SIDE
    whole = "\n".join(whole.removesuffix("\n").split("\n", stop)[start - 1 : stop])
    whole = _LIST.sub(_listed, whole, count=1) if len(whole) < _MOST_TEXT else whole
    whole = whole.replace("```", _BREAK)  # a fence parts a row from the words on its line
    return [
        Line(number, _MINUS_ONE.sub("9", part) if len(part) < _LONGEST_LINE else part[:99] + "…")
        for number, line in enumerate(whole.split("\n"), start)
        for part in line.split(_BREAK, _MOST_LINES)
        if part.strip(" ;") or _BREAK not in line
    ]


def _listed(found: re.Match[str]) -> str:
    """The rows of a program's list, each in a frame that keeps the spaces at its ends."""

    def framed(item: re.Match[str]) -> str:
        row = re.sub("[\"'\n]", "", item[1][1:-1])
        return f"{_BREAK}|{row}|{_BREAK}" + f"\n{_BREAK}" * item[0].count("\n")

    return _BREAK + _ITEM.sub(framed, found[0][1:-1]).replace(" \n", "\n")
