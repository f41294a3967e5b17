"""A puzzle with every clue that its rules allow, before any is taken back."""

from collections.abc import Collection
from random import Random

from ..dealing.layout import pick, random_layout
from ..grid import Grid, Squares
from ..puzzle_board import Puzzle, PuzzleRule, line_of, margins_of

MOST_ZONES = 6  # their totals fit in one row on a phone

_FEW_MINES, _MINES, _LAND, _LIGHTHOUSES = 0.27, 0.36, 0.16, 0.15
_SMALLEST_ZONE, _LARGEST_ZONE = 3, 9


def random_sea(rng: Random, grid: Grid, rules: Collection[PuzzleRule], *, gentle: bool) -> Puzzle:
    """Islands and zones come in pairs, mirrored or turned in the same way."""
    way = rng.choice((1, 2, 3, 3))
    land = _islands(rng, grid, way) if "land" in rules else 0
    sea = grid.all ^ land
    mines = random_layout(rng, sea, round((_FEW_MINES if gentle else _MINES) * sea.bit_count()))
    safe = sea ^ mines
    count = max(1, round(_LIGHTHOUSES * safe.bit_count())) * ("lighthouses" in rules)

    def tells(squares: Squares) -> bool:
        return squares & mines not in (0, squares)

    lines = [margin for margin in margins_of(grid) if tells(line_of(grid, margin) & sea)]
    lines.sort(key=lambda _: rng.random())
    # With every line, the numbers would hardly matter, and no tap could be judged in time.
    lines = lines[: (grid.width + grid.height) // 2] if "lines" in rules else []
    zones = filter(tells, _zones(rng, grid, sea, way) if "zones" in rules else [])
    lighthouses = random_layout(rng, safe, count)
    return Puzzle(grid, mines, 0, land, 0, lighthouses, tuple(lines), tuple(zones))


def _twin(grid: Grid, squares: Squares, way: int) -> Squares:
    return Puzzle(grid, squares, 0).turned(way).mine_bits


def _blob(rng: Random, grid: Grid, within: Squares, size: int) -> Squares:
    """It grows into its own hollows where it can, and so comes out round."""
    blob = pick(rng, within)
    while blob.bit_count() < size and (edge := grid.beside(blob) & within & ~blob):
        first, second = pick(rng, edge), pick(rng, edge)
        blob |= max(first, second, key=lambda one: (grid.near(one) & blob).bit_count())
    return blob


def _islands(rng: Random, grid: Grid, way: int) -> Squares:
    """They keep a channel between them, and leave the sea in one piece."""
    land, wanted = 0, round(_LAND * grid.area)
    for _ in range(20):
        room = grid.all & ~grid.near(land)
        if land.bit_count() >= wanted - 1 or not room:
            break
        size = min(rng.randint(2, 6), max(1, (wanted - land.bit_count() + 1) // 2))
        island = _blob(rng, grid, room, size)
        twin = _twin(grid, island, way)
        is_clean = grid.is_one_piece(island | twin) or not grid.near(island) & twin
        if is_clean and grid.is_one_piece(grid.all ^ (land | island | twin)):
            land |= island | twin
    return land


def _zones(rng: Random, grid: Grid, sea: Squares, way: int) -> list[Squares]:
    zones: list[Squares] = []
    largest = min(_LARGEST_ZONE, max(_SMALLEST_ZONE + 1, grid.area // 8))
    for _ in range(20):
        if len(zones) > MOST_ZONES - 2 or not (room := sea & ~sum(zones)):
            break
        zone = _blob(rng, grid, room, rng.randint(max(_SMALLEST_ZONE, largest - 3), largest))
        twin = _twin(grid, zone, way)
        if zone.bit_count() >= _SMALLEST_ZONE and not zone & twin:
            zones += [zone, twin]
    return zones
