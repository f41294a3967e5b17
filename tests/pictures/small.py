"""One small screenshot, for tests of what happens after it has been read."""

from .boards import TUNED, picture

SMALL_ROWS = ["0001....", "0002....", "0001b...", "112232..", "........", "........"]
SMALL_BOARD = picture(TUNED["classic"], SMALL_ROWS).reduce(2)
