"""Random layouts, each as likely as any other."""

from random import Random

from ..grid import Squares, indices


def random_layout(rng: Random, allowed: Squares, count: int) -> Squares:
    """`count` of the allowed squares."""
    # Whole-board random bits get near the count at once, and single squares make it exact. Neither
    # step favours any square, so the result is uniform.
    length, room = allowed.bit_length(), allowed.bit_count()
    if count == room:
        return allowed
    precision = length.bit_length() // 2
    share = (count << precision) // room  # the density in binary, rounded down: adding is cheaper
    mines = 0
    for _ in range(precision):
        coin = rng.getrandbits(length)
        mines = mines | coin if share & 1 else mines & coin
        share >>= 1
    mines &= allowed
    missing = count - mines.bit_count()
    return mines ^ pick(rng, allowed ^ mines if missing > 0 else mines, abs(missing))


def pick(rng: Random, squares: Squares, count: int = 1) -> Squares:
    """`count` members of a set."""
    index_bits = squares.bit_length().bit_length()
    draw = rng.getrandbits
    left = squares
    # Drawing squares at random is fast in a crowded set; in a sparse one, listing the members is.
    for _ in range(4 * count + 8):
        if not count:
            break
        if drawn := 1 << draw(index_bits) & left:
            left ^= drawn
            count -= 1
    members = indices(left) if count else []
    while count:
        # Unlike randrange, getrandbits is certain to agree between Python versions.
        if (place := draw(len(members).bit_length())) < len(members):
            left ^= 1 << members.pop(place)
            count -= 1
    return squares ^ left
