import pickle

import ms_toollib
import pytest
from hypothesis import given

from minesweeper import Board, BoardError
from minesweeper.game import Action, Effect, GameState, Move

from .brute_force import neighbours
from .pictures import board_from
from .strategies import boards, replays

EXAMPLE = ".*... *.... ....* ....."


def play(game, action, square):
    return game.play(Move(action, square, 0))


def opened(game):
    return set(game.position().numbers)


@pytest.fixture
def game():
    started = GameState.on(board_from(EXAMPLE))
    play(started, Action.OPEN, (2, 3))
    return started


@given(boards())
def test_a_number_counts_the_mines_around_it(board):
    for square, number in board.seen(board.safe_bits).numbers.items():
        assert number == len(neighbours(square, board.width, board.height) & board.mines)


@given(boards())
def test_3bv_and_openings_agree_with_ms_toollib(board):
    numbers = board.seen(board.safe_bits).numbers
    rows = [[numbers.get((x, y), -1) for x in range(board.width)] for y in range(board.height)]
    assert (board.bbbv, board.openings) == (ms_toollib.cal_bbbv(rows), ms_toollib.cal_op(rows))


def test_boards_and_positions_can_be_pickled(game):
    documents = game.board, game.position()
    assert pickle.loads(pickle.dumps(documents)) == documents


def test_a_zero_opens_the_water_around_it(game):
    assert opened(game) == {(x, y) for x in range(4) for y in (1, 2, 3)} - {(0, 1)}


def test_opening_every_safe_square_wins_and_buoys_alone_do_not(game):
    for mine in game.board.mines:
        play(game, Action.BUOY, mine)
    assert game.result == "unfinished"
    for square in [(0, 0), (4, 0), (4, 3)]:
        play(game, Action.OPEN, square)
    assert game.result == "won"


def test_a_mine_ends_the_game_and_later_moves_are_ignored(game):
    assert play(game, Action.OPEN, (4, 2)) is Effect.HIT_MINE
    assert play(game, Action.OPEN, (0, 0)) is Effect.NOTHING
    assert (game.result, len(game.moves)) == ("lost", 2)


def test_a_buoy_stops_a_tap_and_spreading_water(game):
    play(game, Action.BUOY, (3, 0))
    assert play(game, Action.OPEN, (3, 0)) is Effect.BLOCKED_BY_BUOY
    play(game, Action.OPEN, (4, 0))
    assert (4, 1) in opened(game)
    assert not {(3, 0), (2, 0)} & opened(game)


@pytest.mark.parametrize(("house_rules", "left"), [(True, {(0, 0)}), (False, {(0, 0), (1, 3)})])
def test_only_our_first_opening_lifts_the_buoys_it_reaches(house_rules, left):
    game = GameState.on(board_from(EXAMPLE), house_rules=house_rules)
    play(game, Action.BUOY, (1, 3))
    play(game, Action.BUOY, (0, 0))
    play(game, Action.OPEN, (2, 3))
    assert game.position().buoys == left


def test_there_are_as_many_buoys_as_mines(game):
    effects = [play(game, Action.BUOY, (x, 0)) for x in (0, 1, 2, 3, 0, 3)]
    assert effects[2:] == [
        Effect.BUOY_SET,
        Effect.OUT_OF_BUOYS,
        Effect.BUOY_LIFTED,
        Effect.BUOY_SET,
    ]


def test_a_chord_needs_exactly_its_number_of_buoys(game):
    assert play(game, Action.CHORD, (2, 1)) is Effect.CHORD_MISMATCH
    play(game, Action.BUOY, (1, 0))
    play(game, Action.BUOY, (2, 0))
    assert play(game, Action.CHORD, (2, 1)) is Effect.CHORD_MISMATCH
    play(game, Action.BUOY, (2, 0))
    assert play(game, Action.CHORD, (2, 1)) is Effect.OPENED
    assert {(2, 0), (3, 0), (4, 0)} <= opened(game)


def test_a_chord_on_a_wrong_buoy_hits_the_mine(game):
    play(game, Action.BUOY, (2, 0))
    assert play(game, Action.CHORD, (2, 1)) is Effect.HIT_MINE
    assert game.grid.unpack(game.hit) == [(1, 0)]


@given(replays())
def test_no_play_opens_a_buoy_or_overspends_buoys(replay):
    game = replay.after(0)
    for move in replay.moves:
        buoys = game.buoys if game.opened else 0
        game.play(move)
        assert not game.opened & (buoys | game.buoys | replay.board.mine_bits)
        assert game.buoys_left >= 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 5, []), "1 to 255"),
        ((5, 256, []), "1 to 255"),
        (("5", 5, []), "'5'"),
        ((5, 5, [(5, 0)]), "outside"),
        ((5, 5, None), "collection of"),
        ((5, 5, [3]), "two whole numbers"),
        ((5, 5, [], (1.5, 0)), "two whole numbers"),
    ],
)
def test_a_bad_board_names_its_cause(arguments, cause):
    with pytest.raises(BoardError, match=cause):
        Board(*arguments)
