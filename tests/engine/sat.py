"""A second opinion on puzzles, from their public attributes and the Minicard solver."""

from itertools import product

from pysat.solvers import Minicard


def sea_of(puzzle):
    return set(product(range(puzzle.width), range(puzzle.height))) - puzzle.land


def forced(squares, clues, mines=(), safe=()):
    """The squares that are safe in every layout that fits these (squares, count), and the mines."""
    names = {square: at for at, square in enumerate(sorted(squares), 1)}
    with Minicard() as solver:
        for counted, count in clues:
            solver.add_atmost([names[square] for square in counted], count)
            solver.add_atmost([-names[square] for square in counted], len(counted) - count)
        for name in names.values():
            solver.add_clause([name, -name])
        known = [names[square] for square in mines] + [-names[square] for square in safe]
        assert solver.solve(known)
        always = set(solver.get_model())
        for value in sorted(always.difference(known)):
            if value in always and solver.solve([*known, -value]):
                always &= set(solver.get_model())
    return tuple({one for one, name in names.items() if sign * name in always} for sign in (-1, 1))


def in_view(puzzle, opened, without=None):
    clues = [one for one in puzzle.clues if one.square in {None, *opened} and one.kind != without]
    return [(one.squares, one.count) for one in clues] + [(sea_of(puzzle), len(puzzle.mines))]


def hard_rounds(puzzle, without=None):
    """How often one clue at a time gives out, or None if logic does."""
    sea, opened, mines, rounds = sea_of(puzzle), set(puzzle.given), set(), 0
    while opened != sea - puzzle.mines:
        clues, known = in_view(puzzle, opened, without), len(opened | mines)
        for squares, count in clues:
            rest, needed = squares - opened - mines, count - len(squares & mines)
            if needed in (0, len(rest)):
                (mines if needed else opened).update(rest)
        if len(opened | mines) == known:
            safe, mines = forced(sea, clues, mines, opened)
            if safe == opened:
                return None
            opened, rounds = safe, rounds + 1
    return rounds


def counted_by(puzzle, clue):
    """What a clue of this kind, in this place, must count."""
    sea = sea_of(puzzle)
    if clue.kind == "number":
        x, y = clue.square
        return {(x + a, y + b) for a, b in product((-1, 0, 1), repeat=2) if a or b} & sea
    if clue.kind == "lighthouse":
        lit = set()
        for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            x, y = clue.square
            while (x + a, y + b) in sea:
                x, y = x + a, y + b
                lit.add((x, y))
        return lit
    x, y = min(clue.squares)
    if clue.kind == "line":
        row = {one for one in sea if one[1] == y}
        return row if row == clue.squares else {one for one in sea if one[0] == x}
    reached = {(x, y)}
    for _ in clue.squares:
        reached |= {
            (a, b)
            for a, b in clue.squares & sea
            for x, y in reached
            if abs(a - x) + abs(b - y) == 1
        }
    return reached
