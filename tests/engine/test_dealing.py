from collections import Counter
from itertools import combinations, product
from random import Random
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Board, BoardError, DealError, deal, write
from minesweeper.dealing.coin_flips import has_coin_flip
from minesweeper.dealing.daily import daily_board
from minesweeper.dealing.starts import best_start, needs_no_guess
from minesweeper.levels import LEVELS
from tests.benchmarks.dense import buried, density_range

from . import brute_force
from .pictures import board_from
from .solvers import dealer_grade, proven_safe, safe_for_ms_toollib, solver_for
from .strategies import boards


def every_board(width, height, count, first):
    clear = brute_force.neighbours(first, width, height) | {first}
    allowed = sorted(set(product(range(width), range(height))) - clear)
    return [Board(width, height, mines, first) for mines in combinations(allowed, count)]


def assert_uniform(counts, outcomes):
    """Pearson's chi-square, within four standard deviations of its mean."""
    assert set(counts) <= set(outcomes)
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    chi_square = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


SMALL = [
    (4, 4, 3, (0, 0)),
    (5, 4, 4, (2, 0)),
    (5, 4, 4, (0, 0)),
    (8, 2, 3, (0, 0)),
    (1, 9, 2, (0, 3)),
]


@pytest.mark.parametrize("request_", SMALL)
def test_three_solvers_agree_on_every_small_layout(request_):
    for board in every_board(*request_):
        grade = brute_force.grade(board)
        assert dealer_grade(board) == grade, board.mines
        assert brute_force.clears(board, proven_safe) == (grade is not None), board.mines
        assert not (grade and has_coin_flip(board.grid, board.mine_bits)), board.mines


@pytest.mark.parametrize("level", LEVELS)
def test_the_dealer_opens_exactly_what_a_position_proves(level):
    for seed in range(60):
        board = deal(*LEVELS[level], (seed % 9, seed // 9), no_guess=False, seed=seed)
        solver, opened = solver_for(board), {board.first}
        cleared = solver.clear()
        while safe := proven_safe(position := board.position_after(opened)):
            opened.update(safe)
        ungraded = solver_for(board)
        ungraded.clear(graded=False)
        assert solver.opened == ungraded.opened == position.open_bits
        assert not (cleared and has_coin_flip(board.grid, board.mine_bits))


@pytest.mark.parametrize(
    ("logic", "grades"),
    [("any", {"gentle", "any", "tricky"}), ("gentle", {"gentle"}), ("tricky", {"tricky"})],
)
def test_no_guess_deals_are_uniform_over_the_layouts_that_qualify(logic, grades):
    request_ = (5, 4, 4, (0, 0))
    qualify = [board for board in every_board(*request_) if dealer_grade(board) in grades]
    assert len(qualify) > 10
    deals = (deal(*request_, logic=logic, seed=seed) for seed in range(12 * len(qualify)))
    assert_uniform(Counter(deals), qualify)


@pytest.mark.parametrize("count", [1, 3, 9])
def test_random_deals_are_uniform(count):
    every = every_board(4, 4, count, (0, 0))
    deals = (
        deal(4, 4, count, (0, 0), no_guess=False, seed=seed) for seed in range(30 * len(every))
    )
    assert_uniform(Counter(deals), every)


@pytest.mark.parametrize("logic", ["any", "gentle", "tricky"])
@pytest.mark.parametrize("level", LEVELS)
def test_ms_toollib_clears_every_sampled_board(level, logic):
    width, height, mines = LEVELS[level]
    firsts = product((0, width // 2, width - 1), (0, height // 2, height - 1))
    for seed, first in enumerate(list(firsts) * 2):
        board = deal(width, height, mines, first, logic=logic, seed=seed)
        assert brute_force.clears(board, safe_for_ms_toollib), (first, seed)
        assert logic == "any" or dealer_grade(board) == logic


@pytest.mark.parametrize("logic", ["gentle", "tricky"])
def test_easy_boards_have_their_grade_by_brute_force(logic):
    for seed in range(5):
        assert brute_force.grade(deal(9, 9, 10, logic=logic, seed=seed)) == logic


@pytest.mark.parametrize(
    ("size", "logic"),
    [
        ((30, 16, 170), "any"),
        ((30, 16, 170), "gentle"),
        ((30, 16, 150), "tricky"),
        ((12, 12, 100), "any"),
        ((5, 5, 16), "any"),
        ((100, 100, 2000), "any"),
    ],
)
def test_repaired_boards_are_proven_too(size, logic):
    for seed, first in enumerate([(0, 0), (2, 2)]):
        board = deal(*size, first, logic=logic, seed=seed)
        assert board.mine_count == size[2]
        assert not board.mines & (brute_force.neighbours(first, *size[:2]) | {first})
        assert brute_force.clears(board, proven_safe)
        assert logic == "any" or dealer_grade(board) == logic


@pytest.mark.parametrize(
    ("size", "logic", "count"),
    [
        ((7, 7, 17), "any", 60),
        ((9, 18, 58), "any", 40),
        ((30, 16, 170), "any", 40),
        ((16, 16, 92), "tricky", 10),
        ((50, 50, 900), "any", 5),
    ],
)
def test_dense_boards_are_much_like_random_ones(size, logic, count):
    dealt = [deal(*size, logic=logic, seed=seed) for seed in range(count)]
    random = [deal(*size, no_guess=False, seed=seed) for seed in range(100)]
    assert median(map(buried, dealt)) <= median(map(buried, random)) + 2
    assert mean(board.bbbv for board in dealt) >= 0.88 * mean(board.bbbv for board in random)
    assert all(needs_no_guess(board, board.first) for board in dealt)


def test_a_narrow_dense_board_is_not_packed_into_slabs():
    assert median(buried(deal(3, 50, 54, (0, 0), seed=seed)) for seed in range(3)) <= 2


def test_no_part_of_a_dense_board_is_regularly_denser():
    thinnest, densest = density_range([deal(30, 16, 170, seed=seed) for seed in range(80)])
    assert -4 < thinnest < densest < 3


def test_a_board_too_dense_to_even_out_is_still_dealt():
    board = deal(16, 16, 200, seed=1)
    assert (board.mine_count, needs_no_guess(board, board.first)) == (200, True)


@given(st.integers(1, 14), st.integers(1, 14), st.floats(0.2, 0.4), st.integers(0, 1000))
def test_a_discarded_layout_needs_a_guess(width, height, density, seed):
    count = int(density * max(0, width * height - 4))
    board = deal(width, height, count, (0, 0), no_guess=False, seed=seed)
    graded, ungraded = solver_for(board), solver_for(board)
    assert not (graded.clear() and has_coin_flip(board.grid, board.mine_bits))
    ungraded.clear(graded=False)
    assert graded.opened == ungraded.opened


@pytest.mark.parametrize("level", LEVELS)
def test_standard_levels_are_never_repaired(level, monkeypatch):
    monkeypatch.setattr("minesweeper.dealing.deal._custom_layout", None)
    for logic in ("gentle", "tricky"):
        assert deal(*LEVELS[level], (0, 0), logic=logic, seed=3).size == LEVELS[level]


@given(st.integers(1, 20), st.integers(1, 20), st.randoms(use_true_random=False))
def test_a_random_deal_keeps_the_first_square_clear(width, height, rng):
    first = rng.randrange(width), rng.randrange(height)
    clear = brute_force.neighbours(first, width, height) | {first}
    count = rng.randint(0, width * height - len(clear))
    board = deal(width, height, count, first, no_guess=False, seed=rng.getrandbits(32))
    assert len(board.mines) == count
    assert not board.mines & clear


def test_seeds_repeat_and_the_default_does_not():
    assert deal(30, 16, 99, seed=7) == deal(30, 16, 99, seed=7) != deal(30, 16, 99, seed=-7)
    assert len({deal(30, 16, 99) for _ in range(5)}) == 5


@pytest.mark.parametrize("size", [(5, 5, 16), (9, 9, 1)])
def test_an_impossible_request_ends_by_the_work_limit(size):
    with pytest.raises(DealError, match=r"No Tricky .* was found from that square"):
        deal(*size, logic="tricky", seed=1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"mines": 73}, "0 to 72 mines"),
        ({"mines": -1}, "not -1"),
        ({"mines": True}, "not True"),
        ({"first": (9, 0)}, "outside"),
        ({"logic": "hard"}, "any, gentle or tricky"),
        ({"logic": "gentle", "no_guess": False}, "only to no-guess"),
        ({"no_guess": "no"}, "True or False"),
        ({"seed": "abc"}, "whole number"),
        ({"width": 0}, "a side"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause):
    with pytest.raises(BoardError, match=cause):
        deal(**{"width": 9, "height": 9, "mines": 10} | arguments)


@given(boards(longest=6, most_mines=7))
def test_the_best_start_needs_no_guess_if_any_start_does(board):
    safe = board.grid.unpack(board.safe_bits)
    start = best_start(board)
    assert start in safe
    assert needs_no_guess(board, start) == any(needs_no_guess(board, square) for square in safe)


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("*.*.. ..*.. ..... .....", True),
        ("*.... ..*.. ..... .....", False),
        ("*.... .*... ..*.. .....", True),
        ("*.... .*... ..... .....", False),
        ("*..*.* .....* ...... ......", True),
        ("*...** .....* ...... ......", False),
    ],
)
def test_coin_flips_are_spotted(picture, expected):
    board = board_from(picture)
    assert has_coin_flip(board.grid, board.mine_bits) is expected


# These must never change: everyone, in every release, gets the same board for a date.
@pytest.mark.parametrize(
    ("date", "level", "board"),
    [
        ("2026-12-25", "easy", "9x9:1,0,m9cc4e20114c7b52de58e0"),
        (
            "2026-12-25",
            "medium",
            "16x16:12,8,mb895f43aaca69aa6a77e887cebeda17edc167e10f07741d33b9faa43dfffcbd8",
        ),
        (
            "2026-12-25",
            "hard",
            "30x16:14,13,m1d41a2a77b6ab4b0861b87ab33e33afe7ab34070032efc719e13d6b24"
            "f9c5974165a4c2d9c1a049c2e854cce6ae7ae804d0ebda0ce0d7807d17d62ce",
        ),
        ("2028-02-29", "easy", "9x9:6,5,m4ee139297c92262d44e88"),
        (
            "2028-02-29",
            "medium",
            "16x16:11,10,m5ee74412a11dd46335e9f353e0459c61f9f7625dd32f57e07b759ede09914eef",
        ),
        (
            "2028-02-29",
            "hard",
            "30x16:26,8,m61699d28b057c8dd2274ffc48f8252f60b6a6131c2b8fd2e88372fc707"
            "102999fec2e3c80b3c123efed95002c2d49ccf3dbb66625de67d862a62e1f8",
        ),
        ("2027-01-01", "pocket", "10x15:8,14,m86d99c92150a2d383c5932f635e95861382edc"),
    ],
)
def test_daily_boards_are_pinned(date, level, board):
    assert write(daily_board(date, level), "tatham").strip() == board


def test_daily_boards_differ_and_need_no_guess():
    dates = [f"2027-03-{day:02}" for day in Random(1).sample(range(1, 29), 4)]
    dailies = [daily_board(date, level) for date in dates for level in LEVELS]
    assert len(set(dailies)) == len(dailies)
    assert all(brute_force.clears(board, safe_for_ms_toollib) for board in dailies)
