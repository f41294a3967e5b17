from hypothesis import strategies as st

from minesweeper import Board, Position
from minesweeper.game import Action, GameState, Move
from minesweeper.replay import Replay


def squares_of(width, height):
    return st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))


@st.composite
def boards(draw, longest=12, most_mines=None):
    """Any board that has a first square, which is safe."""
    width, height = draw(st.integers(1, longest)), draw(st.integers(1, longest))
    first = draw(squares_of(width, height))
    mines = draw(st.sets(squares_of(width, height), max_size=most_mines))
    return Board(width, height, mines - {first}, first)


@st.composite
def positions(draw, longest=5, most_mines=5):
    """Scattered open squares and buoys, on a board that fits them."""
    board = draw(boards(longest, most_mines))
    some_squares = st.sets(squares_of(board.width, board.height))
    opened = board.grid.pack(draw(some_squares) - board.mines)
    return board.seen(opened, board.grid.pack(draw(some_squares)) & ~opened)


@st.composite
def doubtful_positions(draw):
    """Positions with one number or the mine count changed, which may or may not still fit."""
    position = draw(positions(longest=4))
    clues = dict(position.counts)
    if clues:
        clues[draw(st.sampled_from(sorted(clues)))] = draw(st.integers(0, 4))
    return Position(position.grid, draw(st.integers(0, 6)), clues)


@st.composite
def replays(draw):
    board = draw(boards(longest=6, most_mines=5))
    game, time = GameState.on(board), 0
    clicks = st.tuples(st.sampled_from(list(Action)[:3]), squares_of(board.width, board.height))
    early = [
        (Action.BUOY, at)
        for at in draw(st.sets(squares_of(board.width, board.height))) - {board.first}
    ]
    for action, square in [
        *early,
        (Action.OPEN, board.first),
        *draw(st.lists(clicks, max_size=30)),
    ]:
        time += draw(st.integers(0, 5000))
        game.play(Move(action, square, time))
    return Replay(board, tuple(game.moves))
