"""An independent judge. It shares no code with the engine's solvers: it only tries layouts."""

from fractions import Fraction
from itertools import combinations


def neighbours(square, width, height):
    x, y = square
    near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {square}
    return {(a, b) for a, b in near if 0 <= a < width and 0 <= b < height}


def closed_squares(position):
    every = {(x, y) for x in range(position.width) for y in range(position.height)}
    return every - position.numbers.keys()


def layouts(position):
    clues = [
        (neighbours(square, position.width, position.height), number)
        for square, number in position.numbers.items()
    ]
    for chosen in combinations(sorted(closed_squares(position)), position.mine_count):
        if all(len(around.intersection(chosen)) == number for around, number in clues):
            yield set(chosen)


def odds(position):
    """Exact odds, or None if no layout fits."""
    found = list(layouts(position))
    if not found:
        return None
    closed = closed_squares(position)
    return {at: Fraction(sum(at in mines for mines in found), len(found)) for at in closed}


def forced(position, numbers, uses_count, known_mines=frozenset(), known_safe=frozenset()):
    """The safe squares and mines that follow from just these numbers, beyond what is known."""
    undecided = closed_squares(position) - known_mines - known_safe
    values = position.numbers
    clues = []
    for square in numbers:
        around = neighbours(square, position.width, position.height)
        clues.append((around & undecided, values[square] - len(around & known_mines)))
    partial, covered = [frozenset()], set()
    for cells, need in sorted(clues, key=lambda clue: min(clue[0], default=(0, 0))):
        fresh = sorted(cells - covered)
        covered |= cells
        partial = [
            mines.union(more)
            for mines in partial
            if (missing := need - len(mines & cells)) >= 0
            for more in combinations(fresh, missing)
        ]
    rest, left = undecided - covered, position.mine_count - len(known_mines)
    if uses_count:
        partial = [mines for mines in partial if 0 <= left - len(mines) <= len(rest)]
    safe = covered.difference(*partial)
    mines = covered.intersection(*partial)
    if uses_count and all(len(layout) == left for layout in partial):
        safe |= rest
    if uses_count and all(left - len(layout) == len(rest) for layout in partial):
        mines |= rest
    return safe, mines


def clears(board, find_safe):
    """Whether opening whatever `find_safe(position)` gives, again and again, wins."""
    opened = {board.first}
    while True:
        position = board.position_after(opened)
        if len(position.counts) + board.mine_count == board.width * board.height:
            return True
        if not (safe := set(find_safe(position))):
            return False
        opened |= safe


def grade(board):
    """gentle, any or tricky, as the manual defines them; None if the board needs a guess."""
    opened, mines, hardest = {board.first}, set(), 1
    while True:
        position = board.position_after(opened)
        undecided = closed_squares(position) - mines
        if not undecided - board.mines:
            return {1: "gentle", 2: "any", 3: "tricky"}[hardest]
        live = [
            at for at in position.numbers if neighbours(at, board.width, board.height) & undecided
        ]
        tiers = [
            (1, combinations(live, 1), False),
            (2, combinations(live, 2), False),
            (3, [live], False),
            (2, [live], True),
        ]
        steps = (
            (strength, forced(position, numbers, uses_count, mines))
            for strength, groups, uses_count in tiers
            for numbers in groups
        )
        if not (step := next((step for step in steps if any(step[1])), None)):
            return None
        hardest = max(hardest, step[0])
        opened |= step[1][0]
        mines |= step[1][1]
