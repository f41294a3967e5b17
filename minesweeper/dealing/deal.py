"""Deal a board that meets a request."""

from contextlib import suppress
from copy import copy
from random import Random

from ..board import Board
from ..errors import BoardError, DealError, WorkLimitError
from ..grid import Grid, Square, Squares, grid_of, is_whole
from ..levels import LEVELS
from ..logic.work import ONE_SECOND, Work
from ..texts import say
from .coin_flips import has_coin_flip
from .even_repair import even_layout
from .layout import random_layout
from .packing_repair import packed_layout
from .solver import Rule, Solver

LOGICS = ("any", "gentle", "tricky")

# The rarest standard board, Gentle on Hard from a corner, takes about 2,000 tries on average.
_STANDARD_TRIES = 200_000
_EVIL_POINTS = 2
_SQUARES_TRIED_BEFORE_REPAIR = 10_000
_SMALL_AREA = 500  # up to this, the frontier is short enough to walk in place of the rarest pairs
_CUSTOM_WORK = 2.5 * ONE_SECOND
_EVEN_WORK = {False: 1.5 * ONE_SECOND, True: ONE_SECOND}  # by whether a mine may be buried
# Above this, the few draws that need no guess are those with large openings.
_DENSEST_DRAWN = 0.23


def deal(
    width: int,
    height: int,
    mines: int,
    first: Square | None = None,
    *,
    no_guess: bool = True,
    logic: str = "any",
    seed: int | None = None,
) -> Board:
    """A board with no mine on or next to `first`, which is the centre unless given.

    With `no_guess`, the solver has cleared it from there. `logic` is "any", "gentle" (one number at
    a time always suffices) or "tricky" (some step takes three or more). Raises `BoardError` for an
    invalid request, and `DealError` if no such board turns up within the work limit.
    """
    grid = grid_of(width, height)
    first_index = grid.index((width // 2, height // 2) if first is None else first)
    start = 1 << first_index
    allowed = grid.all ^ grid.near(start)
    _check(grid, allowed.bit_count(), mines, no_guess, logic, seed)
    rng = Random(str(seed) if seed and seed < 0 else seed)  # Random drops a number's sign
    if no_guess:
        layout = _no_guess_layout(rng, grid, mines, start, logic)
    else:
        layout = random_layout(rng, allowed, mines)
    return Board.from_bits(grid, layout, grid.square(first_index))


def deal_evil(first: Square | None, seed: int | None) -> Board:
    """Evil with no guessing: at least twice, neither one number nor two is enough."""
    width, height, mines = LEVELS["evil"]
    board = deal(width, height, mines, first, no_guess=False, seed=seed)  # checks the request
    assert board.first is not None
    rng, start = Random(None if seed is None else f"evil {seed}"), board.grid.bit(board.first)
    layout = _drawn(rng, board.grid, mines, start, "evil", _STANDARD_TRIES, Work(float("inf")))
    assert layout is not None  # about one draw in a thousand qualifies
    return Board.from_bits(board.grid, layout, board.first)


def _check(grid: Grid, room: int, mines: int, no_guess: bool, logic: str, seed: int | None) -> None:
    if not is_whole(mines) or not 0 <= mines <= room:
        raise BoardError(
            say("deal.mines", mines=repr(mines), width=grid.width, height=grid.height, most=room)
        )
    if not isinstance(no_guess, bool):
        raise BoardError(say("deal.no-guess-type", value=repr(no_guess)))
    if logic not in LOGICS:
        raise BoardError(say("deal.logic", logic=repr(logic)))
    if logic != "any" and not no_guess:
        raise BoardError(say("deal.logic-needs-no-guess", logic=logic))
    if seed is not None and not is_whole(seed):
        raise BoardError(say("deal.seed", seed=repr(seed)))


def _no_guess_layout(rng: Random, grid: Grid, count: int, start: Squares, logic: str) -> Squares:
    if (grid.width, grid.height, count) in LEVELS.values():
        layout = _drawn(rng, grid, count, start, logic, _STANDARD_TRIES, Work(float("inf")))
    else:
        layout = _custom_layout(rng, grid, count, start, logic)
    if layout is None:
        key = "deal.none-tricky" if logic == "tricky" else "deal.none"
        raise DealError(say(key, width=grid.width, height=grid.height, count=count))
    return layout


def _custom_layout(
    rng: Random, grid: Grid, count: int, start: Squares, logic: str
) -> Squares | None:
    scale = max(1, grid.area // 10_000)
    work = Work(_CUSTOM_WORK * scale)
    tries = max(1, _SQUARES_TRIED_BEFORE_REPAIR // grid.area)

    def drawn() -> Squares | None:
        return _drawn(rng, grid, count, start, logic, tries, work)

    def evened() -> Squares | None:
        # With work and random numbers of its own, it takes nothing from the methods after it.
        own_rng = copy(rng)
        for may_bury, limit in _EVEN_WORK.items():
            own_work = Work(limit * scale)
            if layout := even_layout(
                own_rng, grid, count, start, logic, own_work, may_bury=may_bury
            ):
                return layout
        return None

    with suppress(WorkLimitError):
        for method in (evened, drawn) if count > _DENSEST_DRAWN * grid.area else (drawn, evened):
            if (layout := method()) is not None:
                return layout
        return packed_layout(rng, grid, count, start, logic, work)
    return None


def _drawn(
    rng: Random, grid: Grid, count: int, start: Squares, logic: str, tries: int, work: Work
) -> Squares | None:
    """The first random layout that qualifies, so that each of those is as likely as any other."""
    allowed = grid.all ^ grid.near(start)
    strongest = Rule.ONE_NUMBER if logic == "gentle" else Rule.MINE_COUNT
    graded = logic != "any" or grid.area > _SMALL_AREA
    for _ in range(tries):
        mines = random_layout(rng, allowed, count)
        if has_coin_flip(grid, mines):
            continue
        solver = Solver(grid, mines, start, work)
        if solver.clear(strongest, graded=graded) and {
            "tricky": solver.needed_several,
            "evil": solver.hard_points >= _EVIL_POINTS,
        }.get(logic, True):
            return mines
    return None
