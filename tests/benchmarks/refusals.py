"""How long wrong input takes to be refused, beside right input of the same size.

python -m tests.benchmarks.refusals [positions | texts]
"""

import sys
from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median
from time import process_time

from minesweeper import FormatError, ImpossiblePositionError, deal, hint, odds, read, write
from minesweeper.formats import MAX_BYTES

from .figures import heading, row

SIZES = [(9, 9, 10), (30, 16, 99), (150, 150, 4500)]
CHANGES = 20
WRONG_TEXTS = {
    "prose": "The quick brown fox, at 12:30, jumps over the lazy dog.\n",
    "short lines of prose": "so it is, to me\n",
    "short lines with times": "at 12:30, x = 1\n",
    "short lines with sizes": "at 9x9: 12 mines\n",
    "short lines with near-IDs": "see 9x9:abc here\n",
    "short lines with near-queries": "a=1&ab=2 of them\n",
    "short lines with near-links": "a board=nothing\n",
    "sizes on one line": "9x9x:",
    "prose on one line": "The quick brown fox jumps over the lazy dog. ",
    "prose beyond ASCII": "Le démineur n’est pas un jeu de hasard.\n",
    "digits": "3141592653589793238462643383279502884197\n",
    "short lines of digits": "31415926535897\n",
    "digits on one line": "1234567890",
    "hex": "de ad be ef 01 23 45 67 89 ab cd ef 00 11 22 33\n",
    "short lines of hex": "de ad be ef 01\n",
    "hex on one line": "de ad be ef ",
    "rows": "..*...*....*..\n",
    "near-rows": "..*...*..x.*..*.....*...*.....\n",
    "short near-rows": "..*...*..x.*..\n",
    "a near-row on one line": "..*...*..x",
}


def milliseconds(function, argument, repeats):
    times = []
    for _ in range(repeats):
        start = process_time()
        with suppress(FormatError, ImpossiblePositionError):
            function(argument)
        times.append(1000 * (process_time() - start))
    return min(times)


def is_refused(position):
    try:
        odds(position)
    except ImpossiblePositionError:
        return True
    return False


def nearly_cleared(width, height, mines):
    """Everything is open but the mines and the last three rows."""
    board = deal(width, height, mines, seed=1)
    return board.seen(board.safe_bits & (1 << board.grid.rows[-3].start) - 1)


def under_way(width, height, mines):
    """A few openings here and there, with a long frontier."""
    board = deal(width, height, mines, seed=1)
    safe = board.grid.unpack(board.safe_bits)
    return board.position_after([board.first, *Random(1).sample(safe, 6)])


def wrong_counts(position):
    closed, mines = position.closed_bits.bit_count(), position.mine_count
    counts = {0, 1, mines // 4, mines // 2, mines * 9 // 10, closed - 1, closed}
    return [replace(position, mine_count=count) for count in counts]


def wrong_numbers(position):
    """Half of the changes are in the last open row, where the numbers decide least."""
    rng, counts = Random(1), position.counts
    everywhere = sorted(counts)
    places = rng.choices(everywhere, k=CHANGES)
    places += rng.choices(everywhere[-position.width :], k=CHANGES)
    return [replace(position, counts={**counts, at: (counts[at] + 1) % 9}) for at in places]


def positions():
    for size, stage in product(SIZES, [nearly_cleared, under_way]):
        heading("{}×{}/{}, ".format(*size) + stage.__name__, "right, ms", "median ×", "worst ×")
        position = stage(*size)
        for name, changed in ("count", wrong_counts), ("number", wrong_numbers):
            refused = list(filter(is_refused, changed(position)))
            for function in odds, hint:
                right = milliseconds(function, position, 5)
                ratios = [milliseconds(function, wrong, 5) / right for wrong in refused]
                title = f"{function.__name__}, wrong {name}"
                row(title, f"{right:.2f}", f"{median(ratios):.1f}", f"{max(ratios):.1f}")


def long_replay(length):
    """A replay as programs record them: mostly the mouse moving, with a click now and then."""
    rows = write(deal(30, 16, 99, seed=1), "grid").replace(".", "0")
    parts = [f"Width: 30\nHeight: 16\nBoard:\n{rows}Events:\n"]
    rng, size = Random(1), len(parts[0])
    while size < length - 100:
        code = {0: "rc", 1: "rr"}.get(len(parts) % 20, "mv")
        x, y = rng.randrange(480), rng.randrange(256)
        parts.append(f"{len(parts) / 100:.2f} {code} {x // 16 + 1} {y // 16 + 1} ({x} {y})\n")
        size += len(parts[-1])
    return "".join(parts)


def texts():
    heading("8 MB of text", "a replay, ms", "refusal, ms", "×")
    replay = long_replay(MAX_BYTES).encode()
    for name, piece in WRONG_TEXTS.items():
        data = piece.encode() * (MAX_BYTES // len(piece.encode()))
        # Taking turns lets a busy machine slow both alike.
        turns = [(milliseconds(read, replay, 1), milliseconds(read, data, 1)) for _ in range(3)]
        right, wrong = map(min, zip(*turns, strict=True))
        row(name, f"{right:.0f}", f"{wrong:.0f}", f"{wrong / right:.2f}")


if __name__ == "__main__":
    for part in positions, texts:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
