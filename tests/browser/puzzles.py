"""Puzzles for the page, and a way through them."""

from minesweeper import odds, voyage

EVERY_RULE = voyage()[-1].puzzles[-1]


def provably_safe(page, puzzle):
    opened = page.squares().keys() - page.where("closed", "buoy", "land")
    position = puzzle.position_after(opened)
    return [square for square, chance in odds(position).items() if chance == 0]


def solve(page, puzzle, open_square=None):
    while page.phase != "won":
        (open_square or page.click)(provably_safe(page, puzzle)[0])
