"""A board that the tests know by heart.

    x 0 1 2 3 4 5 6 7
y 0   . * . . . . . *
  1   * 2 1 1 * . . .      after the first open, at (2, 4), the numbers
  2   1 1 0 1 . . . .      shown here are open
  3   0 0 0 1 . . * .
  4   0 0 0 1 * . . .
"""

from tests.engine.pictures import board_from
from tests.pictures.boards import encoded
from tests.pictures.small import SMALL_BOARD

BOARD = board_from(".*.....* *...*... ........ ......*. ....*...", first=(2, 4))
MINE, OTHER_MINE = (0, 1), (1, 0)
SAFE, OTHER_SAFE = (0, 0), (5, 0)
NUMBER = (1, 1)  # a 2 that touches MINE and OTHER_MINE, and two safe squares
CHORDED = {(0, 0), (2, 0)}

SCREENSHOT = encoded(SMALL_BOARD)
AMBIGUOUS = "Board\n*****\n.*...\n*....\n....*"  # its first row may only underline the title
