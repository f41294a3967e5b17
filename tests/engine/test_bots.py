"""What a program that plays is given: `Game`, `Position.from_numbers` and a replay's moves."""

import pytest

from minesweeper import Action, BoardError, Game, Position, best_guess, deal, read, write

from .pictures import board_from
from .tab import Tab

BOARD = board_from(".*... *.... ....* .....")


def test_a_game_opens_buoys_and_chords():
    game = Game.on(BOARD)
    game.open([2, 3])
    game.buoy((4, 2), time=1500)
    game.chord((3, 2))
    assert (game.result, game.position().buoys) == ("unfinished", {(4, 2)})
    assert game.position().numbers[4, 1] == 1
    assert [(move.action, move.square, move.time) for move in game.replay().moves] == [
        (Action.OPEN, (2, 3), 0),
        (Action.BUOY, (4, 2), 1500),
        (Action.CHORD, (3, 2), 1600),
    ]


def test_a_mine_ends_the_game_without_an_error():
    game = Game.on(BOARD)
    earlier = game.replay()
    game.open((1, 0))
    game.open((2, 3))
    assert (game.result, game.position().numbers, game.replay().clicks) == ("lost", {}, 1)
    assert earlier.moves == ()


def test_a_bots_game_opens_in_review():
    game = Game.on(deal(9, 9, 10, seed=1))
    game.open((4, 4))
    while game.result == "unfinished":
        game.open(best_guess(game.position()).square)
    text = write(game.replay(), "rawvf")
    assert (read(text).result, read(text).moves) == ("won", game.replay().moves)
    assert Tab().load(text)["view"]["review"]["steps"] == game.replay().clicks


def test_a_position_from_numbers_is_the_one_that_text_gives():
    position = read("5x4x3\nHFHHH\nH211H\n1101H\n0001H\n")
    assert Position.from_numbers(5, 4, 3, position.numbers, buoys=[(1, 0)]) == position


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game.on("5x4"), "on a Board.*str"),
        (lambda: Game.on(BOARD).open((5, 0)), "outside"),
        (lambda: Game.on(BOARD).buoy(3), "two whole numbers"),
        (lambda: Game.on(BOARD).chord((0, 0), time=-1), "milliseconds.*not -1"),
        (lambda: Game.on(BOARD).open((0, 0), time=0.5), "not 0.5"),
        (lambda: Position.from_numbers(0, 4, 0, {}), "a side"),
        (lambda: Position.from_numbers(2, 2, 4, {(0, 0): 1}), "0 to 3 mines, not 4"),
        (lambda: Position.from_numbers(2, 2, "1", {}), "not '1'"),
        (lambda: Position.from_numbers(2, 2, 1, [[1, 1]]), "a dict.*list"),
        (lambda: Position.from_numbers(2, 2, 1, {(0, 2): 1}), "outside"),
        (lambda: Position.from_numbers(2, 2, 1, {(0, 1): 9}), r"\(0, 1\).*not 9"),
        (lambda: Position.from_numbers(2, 2, 1, {(0, 1): 1}, [(0, 1)]), "is open"),
        (lambda: Position.from_numbers(2, 2, 1, {}, None), "collection"),
    ],
)
def test_a_bad_argument_names_its_cause(call, cause):
    with pytest.raises(BoardError, match=cause):
        call()
