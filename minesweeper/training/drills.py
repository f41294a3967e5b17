"""Small positions in which one skill is the easiest way on.

Each comes from playing a random board with the easier skills until they give no more, so it looks
like part of a game. Where that ends in a guess, the play goes on as if the guess were lucky.
"""

from collections.abc import Iterator
from random import Random

from ..board import Board
from ..coach.groups import from_groups
from ..coach.hint import chain_to_safety
from ..coach.knowledge import Knowledge, as_clues
from ..coach.pairs import from_pairs
from ..coach.skills import ONE_NUMBER, SKILLS, Skill, hardest, rank
from ..dealing.layout import pick, random_layout
from ..dealing.solver import Rule, Solver
from ..errors import BoardError
from ..grid import Grid, Squares, from_indices, grid_of, indices, is_whole, lowest
from ..logic.deduce import certain
from ..logic.frontier import decided_by_numbers, stretches
from ..logic.simplify import simplify
from ..logic.work import Work
from ..position import Position
from ..texts import say

SIDE = 8

_MINES = range(10, 15)
_MOST_FRAMES = 8  # a longer proof is too much to hold in the head
_FEWEST_NUMBERS = 11  # apart from zeros. There are too few positions with less, so they repeat.
_MOST_GUESSES = 2  # more would leave numbers scattered as in no real game
# These shapes are too rare to wait for, so their wall of squares is put on the board.
_WALLS: dict[Skill, str] = {"1-2-1": ".*.*.", "1-2-2-1": "..**.."}
_PLAIN_WALL = 17  # with fewer numbers, most are the wall's own, so guesses elsewhere add variety


def drill(skill: str, *, seed: int | None = None) -> Position:
    """A fresh 8×8 position whose hint has a step with this skill, and none with a harder one.

    The mines that single numbers prove have their buoys, unless finding those is the drill.
    """
    if skill not in SKILLS:
        raise BoardError(say("drill.unknown", skill=repr(skill), skills=", ".join(SKILLS)))
    if seed is not None and not is_whole(seed):
        raise BoardError(say("deal.seed", seed=repr(seed)))
    wanted = SKILLS[rank(skill)]
    rng = Random(None if seed is None else f"{skill} {seed}")
    return next(positions_for(wanted, grid_of(SIDE, SIDE), _MINES, rng))[1]


def positions_for(
    skill: Skill, grid: Grid, counts: range, rng: Random
) -> Iterator[tuple[Board, Position]]:
    while True:
        board, start, wall = _random_board(skill, grid, rng.choice(counts), rng)
        if skill in ONE_NUMBER:
            positions = _by_single_numbers(skill, board, start)
        else:
            positions = _where_stuck(skill, board, start, wall, rng)
        for position in positions:
            if _numbers_in(position) >= _FEWEST_NUMBERS and _teaches(skill, position):
                yield board, position
                break


def _numbers_in(position: Position) -> int:
    return sum(map(bool, position.counts.values()))


def _random_board(
    skill: Skill, grid: Grid, count: int, rng: Random
) -> tuple[Board, Squares, Squares]:
    """A board, the squares to open first, and those of its wall, if it has one."""
    if skill not in _WALLS:
        start = pick(rng, grid.all)
        return (
            Board.from_bits(grid, random_layout(rng, grid.all ^ grid.near(start), count)),
            start,
            0,
        )
    wall, is_turned, side = _WALLS[skill], rng.random() < 0.5, rng.choice((-1, 1))
    length, depth = (grid.height, grid.width) if is_turned else (grid.width, grid.height)
    left, top = rng.randint(0, length - len(wall)), rng.randint(2, depth - 3)
    along, across = (grid.stride, 1) if is_turned else (1, grid.stride)

    def row(away: int, marks: str) -> Squares:
        line = sum(1 << at * along for at, mark in enumerate(wall) if mark in marks)
        return line << left * along + (top + side * away) * across

    planted, water = row(0, "*"), row(1, ".*") | row(2, ".*")
    allowed = grid.all & ~(row(0, ".*") | water | grid.near(row(2, "*")))
    mines = planted | random_layout(rng, allowed, count - planted.bit_count())
    return Board.from_bits(grid, mines), row(2, "*"), row(0, ".*")


def _by_single_numbers(skill: Skill, board: Board, start: Squares) -> Iterator[Position]:
    """The positions in which the next move is to set a buoy, or else those where it is to open."""
    grid, opened, buoys = board.grid, board.spread(start), 0
    while True:
        full = opened & ~grid.near(board.safe_bits & ~opened)
        if not (found := grid.near(full) & board.mine_bits & ~buoys):
            return
        if skill == "all-mines" and found.bit_count() <= 3:
            yield board.seen(opened, buoys)
        buoys |= found
        while freed := grid.near(opened & ~grid.near(board.mine_bits ^ buoys)) & ~(opened | buoys):
            if skill == "satisfied" and freed.bit_count() <= 3:
                yield board.seen(opened, buoys)
            opened |= board.spread(freed)
            if skill == "satisfied":
                break


def _where_stuck(
    skill: Skill, board: Board, opened: Squares, wall: Squares, rng: Random
) -> Iterator[Position]:
    """The positions in which no easier skill decides anything, and this one may."""
    grid, work = board.grid, Work(float("inf"))
    takes_two = rank(skill) < rank("groups")
    rule = Rule.SEVERAL_NUMBERS if skill == "mine-count" else Rule.TWO_NUMBERS
    guesses = 0
    while guesses <= _MOST_GUESSES:
        solver = Solver(grid, board.mine_bits, opened, work)
        if solver.clear(Rule.ONE_NUMBER if takes_two else rule) or solver.opened & wall:
            return
        opened, onward = solver.opened, 0
        if not takes_two:
            solver.clear(Rule(rule + 1))  # the quick way to tell that most positions will not do
        if takes_two or solver.opened != opened:
            position, knowledge = _with_plain_mines(board, opened)
            pairs = list(from_pairs(knowledge, knowledge.unfinished()))
            easiest = min(pairs, key=lambda pair: rank(pair.skill), default=None)
            if skill == (easiest.skill if easiest else _beyond_pairs(knowledge, work)):
                if wall and guesses < _MOST_GUESSES and _numbers_in(position) < _PLAIN_WALL:
                    guesses += 1
                    opened |= pick(rng, board.safe_bits & ~(opened | wall) or opened)
                    continue
                yield position
            elif skill in _WALLS and all(pair.skill != skill for pair in pairs):
                return
            onward = from_indices(easiest.safe) if easiest else 0
            onward = onward or lowest(solver.opened & grid.near(opened) & ~opened)
        closed = board.safe_bits ^ opened
        guesses += not onward
        opened |= onward or pick(rng, closed & grid.near(opened) or closed)


def _with_plain_mines(board: Board, opened: Squares) -> tuple[Position, Knowledge]:
    seen = board.seen(opened)
    mines = simplify(seen.grid, seen.closed_bits, seen.counts).mines
    knowledge = Knowledge(seen)
    knowledge.learn(frozenset(), frozenset(indices(mines)))
    return Position(seen.grid, seen.mine_count, seen.counts, mines), knowledge


def _beyond_pairs(knowledge: Knowledge, work: Work) -> Skill:
    """The easiest skill that may decide something where no two numbers do."""
    numbers = knowledge.unfinished()
    if next(from_groups(knowledge, numbers), None):
        return "groups"
    decided = decided_by_numbers(stretches(as_clues(numbers), work))
    return "supposing" if decided and (decided.safe or decided.mines) else "mine-count"


def _teaches(skill: Skill, position: Position) -> bool:
    proven = certain(position)
    if not proven.safe:
        return False
    chain = chain_to_safety(position, proven, None)
    if skill in ONE_NUMBER:
        return {step.skill for step in chain} == set(ONE_NUMBER)
    steps = [step for step in chain if step.skill not in ONE_NUMBER]
    if not steps or steps[0].skill != skill or hardest(step.skill for step in steps) != skill:
        return False
    if not steps[0].numbers:
        return False  # the counter alone would give it away
    return sum(len(step.frames()) for step in steps) <= _MOST_FRAMES
