"""How far dense no-guess boards are from random ones. Nothing here depends on the machine.

python -m tests.benchmarks.dense
"""

from statistics import mean, median

from minesweeper import deal

from .figures import heading, row

REQUESTS = [
    ((9, 9, 29), "any", 400),
    ((16, 16, 92), "any", 400),
    ((30, 16, 170), "any", 400),
    ((30, 16, 170), "tricky", 100),
    ((30, 16, 170), "gentle", 200),
    ((50, 50, 900), "any", 40),
    ((50, 50, 900), "tricky", 20),
    ((9, 18, 72), "any", 60),
    ((30, 16, 220), "any", 20),
]


def buried(board):
    """How many mines touch no safe square."""
    return (board.mine_bits & ~board.grid.near(board.safe_bits)).bit_count()


def mines_side_by_side(board):
    mines = board.mine_bits
    return sum((mines & mines >> step).bit_count() for step in (1, board.grid.stride))


def parts(board):
    """The nine blocks of the board, its edge, and what is close to the first square."""
    grid, width, height = board.grid, board.width, board.height
    squares = grid.unpack(grid.all)
    clear = grid.near(grid.bit(board.first))
    blocks = [
        grid.pack((x, y) for x, y in squares if (3 * x // width, 3 * y // height) == divmod(n, 3))
        for n in range(9)
    ]
    edge = grid.pack((x, y) for x, y in squares if x in (0, width - 1) or y in (0, height - 1))
    found = [*blocks, edge, grid.near(grid.near(clear))]
    return [part & ~clear for part in found if part & ~clear]


def density_range(boards):
    """The thinnest and densest part on average, in points from the density of the whole."""
    board = boards[0]
    room = board.grid.area - board.grid.near(board.grid.bit(board.first)).bit_count()
    gaps = [
        mean((each.mine_bits & part).bit_count() for each in boards) / part.bit_count()
        - board.mine_count / room
        for part in parts(board)
    ]
    return 100 * min(gaps), 100 * max(gaps)


def main():
    heading("No-guess (Random)", "buried mines", "3BV", "mines side by side", "density: points")
    for size, logic, count in REQUESTS:
        dealt = [deal(*size, logic=logic, seed=seed) for seed in range(count)]
        random = [deal(*size, no_guess=False, seed=seed) for seed in range(1000)]
        row(
            "{}x{}/{}, {}: {} boards".format(*size, logic, count),
            f"{median(map(buried, dealt)):g} ({median(map(buried, random)):g})",
            f"{mean(b.bbbv for b in dealt) / mean(b.bbbv for b in random):.0%}",
            f"{mean(map(mines_side_by_side, dealt)) / mean(map(mines_side_by_side, random)):.0%}",
            "{:+.1f} to {:+.1f}".format(*density_range(dealt)),
        )


if __name__ == "__main__":
    main()
