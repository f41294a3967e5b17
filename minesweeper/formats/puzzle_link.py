"""Links to a puzzle, or to a set of them for the page. docs/formats.md has the details."""

import re
from collections.abc import Sequence

from ..errors import FormatError
from ..grid import grid_of, indices
from ..logic.hardness import hard_rounds
from ..puzzle_board import LONGEST_SIDE, Puzzle, line_of, margins_of
from ..texts import say
from . import bitmap
from .link import checked_fields, with_check
from .source import Lines

MOST_IN_A_SET = 20

_FRAGMENT = re.compile(r"(?:#|%23)puzzles?=([0-9a-z-]*)", re.IGNORECASE)
_CODES = re.compile(".+")
_CODE = re.compile(rf"([1-{LONGEST_SIDE}])x([1-{LONGEST_SIDE}])y([0-9a-v]+)(?:z([0-9a-v]+))?")
_ZONE_NAMES = "123456789abcdefghijklmnopqrstuv"


def recognises(lines: Lines) -> bool:
    return bool(_links(lines))


def _links(lines: Lines) -> Lines:
    return lines.matching(_FRAGMENT, if_any=("puzzle=", "puzzles="))


def read(lines: Lines) -> Puzzle:
    one, *others = read_set(lines)
    if others:
        raise FormatError(say("link.set"))
    return one


def read_set(lines: Lines) -> list[Puzzle]:
    codes = checked_fields(_links(lines), _FRAGMENT, _CODES)[0].split("-")
    if len(codes) > MOST_IN_A_SET:
        raise FormatError(say("link.set-size", most=MOST_IN_A_SET))
    puzzles = list(map(from_code, codes))
    if any(hard_rounds(one) is None for one in puzzles):
        raise FormatError(say("link.unfair"))
    return puzzles


def write(puzzle: Puzzle) -> str:
    return write_set([to_code(puzzle)])


def write_set(codes: Sequence[str]) -> str:
    return with_check("puzzles" if len(codes) > 1 else "puzzle", "-".join(codes))


def to_code(puzzle: Puzzle) -> str:
    """Three bits for each square say which of eight things it is, and one for each line."""
    grid, mines, land = puzzle.grid, puzzle.mine_bits, puzzle.land_bits
    unsafe = mines | land
    planes = puzzle.given_bits | land, puzzle.fog_bits | unsafe, puzzle.lighthouse_bits | unsafe
    bits = "".join(bitmap.to_bits(grid, plane) for plane in planes)
    bits += "".join("01"[margin in puzzle.lines] for margin in margins_of(grid))
    code = f"{grid.width}x{grid.height}y{bitmap.to_digits(bitmap.mask(bits), 5)}"
    names = {at: _ZONE_NAMES[n] for n, zone in enumerate(puzzle.zones) for at in indices(zone)}
    return code + "z" + "".join(names.get(at, "0") for at in indices(grid.all)) if names else code


def from_code(code: str) -> Puzzle:
    """Its shape is checked, but not whether logic can solve it."""
    if not (parts := _CODE.fullmatch(code)):
        raise FormatError(say("link.damaged"))
    grid = grid_of(int(parts[1]), int(parts[2]))
    area, margins = grid.area, margins_of(grid)
    length, names = 3 * area + len(margins), parts[4] or "0" * area
    if len(parts[3]) != (length + 4) // 5 or len(names) != area:
        raise FormatError(say("link.damaged"))
    bits = bitmap.unmask(bitmap.from_digits(parts[3], 5)[:length])
    given, fog, lit = (bitmap.from_bits(grid, bits[at * area :][:area]) for at in range(3))
    unsafe = fog & lit
    land = unsafe & given
    lines = tuple(one for one, bit in zip(margins, bits[3 * area :], strict=True) if bit == "1")
    zones = tuple(
        sum(1 << at for at, other in zip(indices(grid.all), names, strict=True) if other == name)
        for name in set(names) - {"0"}
    )
    parts_of = unsafe ^ land, given ^ land, land, fog ^ unsafe, lit ^ unsafe
    puzzle = Puzzle(grid, *parts_of, lines, zones).tidied()
    is_sound = all(grid.is_one_piece(zone) and not zone & land for zone in zones)
    is_sound &= all(line_of(grid, margin) & ~land for margin in lines)
    if not is_sound or puzzle.given_bits == puzzle.safe_bits:
        raise FormatError(say("link.damaged"))
    return puzzle
