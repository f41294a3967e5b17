"""The signs that people draw a grid with, and emoji turned into them."""

import re

NUMBERS, ZEROS, MINE, FLAGS, CLOSED = "12345678", "0.", "*", "Ff!", "?#xXHh"
# Each is a closed square in some programs, and an empty one in others.
PLAIN_SQUARES = "⬜⬛🟦🟩🟫🟧🟨🟪🟥◻◼◽◾▫▪🔲🔳□■"
WHOLE_BOARD = NUMBERS + ZEROS + MINE
SOLID = MINE + FLAGS + CLOSED + PLAIN_SQUARES  # what may hold a mine
ALL = NUMBERS + ZEROS + SOLID
SEPARATORS = "\t,;|"
SPOILER = "||"
RULE = re.compile(rf"([{re.escape(FLAGS + CLOSED)}])\1*+")  # or a row of one sign

_EMOJI = {"💣": MINE, "💥": MINE, "🚩": "F", "❌": "F", "❓": "?", "\ufe0f": "", "\u20e3": ""}
_EMOJI |= {"\xa0": " ", "\u3000": " "}
_NAMES = {"bomb": MINE, "boom": MINE, "triangular_flag_on_post": "F", "question": "?"}
_DIGITS = "zero one two three four five six seven eight"
_NAMES |= zip(_DIGITS.split(), "012345678", strict=True)
_COLOURS = "white_large black_large blue green brown orange yellow purple red white_medium"
_COLOURS += " black_medium white_medium_small black_medium_small white_small black_small"
_NAMES |= zip((f"{colour}_square" for colour in _COLOURS.split()), PLAIN_SQUARES, strict=False)
_NAME = re.compile(f":({'|'.join(_NAMES)}):", re.IGNORECASE | re.ASCII)


def without_emoji(text: str) -> str:
    if not text.isascii():
        for emoji, sign in _EMOJI.items():
            text = text.replace(emoji, sign)
    return _NAME.sub(lambda name: _NAMES[name[1].lower()], text)


def has_words(text: str) -> bool:
    """A row has few kinds of letter, even in signs that we do not know."""
    return sum(map(str.isalpha, set(text))) > 2


def any_of(signs: str) -> str:
    """As a pattern."""
    return f"[{re.escape(signs)}]"
