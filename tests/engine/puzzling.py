"""Solving the puzzle that a tab shows."""

from minesweeper import odds, read


def shown(tab):
    return read(tab.view["address"])


def chances(tab, puzzle):
    return odds(puzzle.position_after(tab.where("012345678ABCDEFGHft")))


def having(tab, puzzle, chance):
    return [square for square, other in chances(tab, puzzle).items() if other == chance]


def solve(tab, puzzle=None):
    puzzle = puzzle or shown(tab)
    while not tab.view["puzzle"]["ending"]:
        tab.move(having(tab, puzzle, 0)[0])
    return tab.view["puzzle"]["ending"]
