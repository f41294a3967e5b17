"""Boards, positions and games that several tests work on."""

from random import Random

from minesweeper import Board, deal, odds
from minesweeper.app.games.choice import Choice
from minesweeper.app.games.timed_game import TimedGame
from minesweeper.coach.verdict import judge_loss
from minesweeper.dealing.solver import Solver
from minesweeper.game import Action, GameState, Move
from minesweeper.logic.work import Work

from .pictures import board_from, position_from

BOARD = board_from(".*... *.... ....* .....", first=(2, 3))


def tangled_position():
    """A lattice of open squares, all overlapping and none deciding anything."""
    rng = Random(1)
    rows = [
        "".join("." if x % 2 or y % 2 else rng.choice("34") for x in range(-1, 40))
        for y in range(-1, 40)
    ]
    return position_from(" ".join(rows), 560)


def judged(game):
    """The position before a game's fatal move, and the verdict on that move."""
    seen = game.board.seen(game.opened_before, game.buoys)
    return seen, judge_loss(seen, game.moves[-1], game.hit, game.board.mine_bits)


def random_losses(games, width, height, mines):
    """Games of careless opens, buoys and chords."""
    rng = Random(1)
    squares = [(x, y) for x in range(width) for y in range(height)]
    for _ in range(games):
        game = GameState.on(Board(width, height, rng.sample(squares, mines)))
        while not game.over:
            action = rng.choices([Action.OPEN, Action.BUOY, Action.CHORD], [2, 2, 8])[0]
            square = rng.choice(squares)
            if action is not Action.OPEN or square not in game.board.mines or rng.random() < 0.3:
                game.play(Move(action, square, 0))
        if game.hit:
            yield game


def scattered_positions(count):
    """Open squares here and there, which call for every kind of reason."""
    rng = Random(1)
    squares = [(x, y) for x in range(6) for y in range(5)]
    for _ in range(count):
        board = Board(6, 5, rng.sample(squares, rng.randint(3, 12)))
        opened = board.grid.pack(rng.sample(squares, rng.randint(8, 20))) & board.safe_bits
        yield board.seen(opened)


def true_guesses(size, seeds, first=(0, 0)):
    """The positions with no safe square in Random games, each guess being a lucky one."""
    for seed in seeds:
        board = deal(*size, first, no_guess=False, seed=seed)
        solver = Solver(board.grid, board.mine_bits, board.grid.bit(first), Work(1e12))
        while not solver.clear():
            yield (position := board.seen(solver.opened))
            chances = odds(position)
            lucky = board.grid.bit(min(sorted(chances.keys() - board.mines), key=chances.get))
            solver.opened |= lucky
            solver.safe ^= lucky


def finished_play(level, logic, *, won):
    choice = Choice(level, "no-guess", logic)
    play = TimedGame("0", choice, GameState.on(deal(*choice.size, seed=1)))
    play.move(Action.OPEN, play.board.first, 0, 0)
    for square in play.board.grid.unpack(play.board.safe_bits if won else play.board.mine_bits):
        if not play.game.over:
            play.move(Action.OPEN, square, 1234 * len(play.game.moves), 0)
    return play
