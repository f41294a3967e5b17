"""The time from a click to its board, for a player whose records and replays are full."""

import time
from collections import defaultdict
from random import Random
from tempfile import TemporaryDirectory

from selenium.webdriver import Keys

from minesweeper.app.games import saves
from minesweeper.app.games.choice import Choice
from minesweeper.app.games.timed_game import TimedGame
from minesweeper.app.records.logbook import Logbook
from minesweeper.app.storage.store import Store
from minesweeper.game import Action
from minesweeper.levels import LEVELS, Size
from tests.browser.host import BLANK, Host
from tests.browser.page import cell, until

from .browser import browser
from .figures import heading, p99, row, spread

GAMES, LARGE_GAMES, LATE_MOVES, EARLIER_GAMES = 100, 2, 75, 300
RESTARTS = 5
MOMENTS = ("updated", "painted")

rng = Random(1)


def time_input(site):
    with browser(Host(site)) as page:
        for key, text in full_logbook().items():
            page.store(key, text)
        hard = time_level(page, "hard", GAMES) | time_level(page, "evil", GAMES)
        large = time_large(page)
    cold = time_first_games(site)
    heading("Click to board: ms, median / p99", "saved, laid out", "painted", "clicks")
    for name, clicks in (hard | large | cold).items():
        row(name, *(spread([click[at] for click in clicks]) for at in MOMENTS), len(clicks))
    for (name, late), usual in zip(large.items(), ("Hard, other move", "Hard, win"), strict=True):
        ratios = [p99([c[at] for c in late]) / p99([c[at] for c in hard[usual]]) for at in MOMENTS]
        row(f"p99 of {name} / {usual}", *(f"{ratio:.2f}x" for ratio in ratios))


def time_level(page, level, games):
    """Of each game: the first open, one move anywhere in it, and a win or a loss in turn."""
    clicks = defaultdict(list)
    name, (width, height, _) = level.title(), LEVELS[level]
    page.visit().keys(Keys.F2)
    page.choose("level", level)
    for game in range(games):
        page.keys(Keys.F2)
        first = rng.randrange(width), rng.randrange(height)
        clicks[f"{name}, first open"].append(timed_click(page, first))
        play = page.saved()
        *path, last = path_to_win(play)
        middle = rng.randrange(len(path))
        hurry_through(page, path[:middle])
        clicks[f"{name}, other move"].append(timed_click(page, path[middle]))
        if game % 2:
            clicks[f"{name}, loss"].append(timed_click(page, mine_by_the_water(page.saved())))
        else:
            hurry_through(page, path[middle + 1 :])
            clicks[f"{name}, win"].append(timed_click(page, last))
    return clicks


def time_first_games(site):
    """The first game after each start of the browser, when little of the code is compiled yet."""
    clicks, host = defaultdict(list), Host(site)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with browser(host, profile) as page:
            page.visit().choose("level", "hard")
            page.wait_until_cached()
        for _ in range(RESTARTS):
            with browser(host, profile) as page:
                page.visit().keys(Keys.F2)
                time.sleep(1)
                clicks["Hard, first open after a restart"].append(timed_click(page, (15, 8)))
                *path, last = path_to_win(page.saved())
                hurry_through(page, path)
                clicks["Hard, first win after a restart"].append(timed_click(page, last))
    return clicks


def time_large(page):
    clicks = defaultdict(list)
    for seed in range(LARGE_GAMES):
        page.driver.get(page.host.origin + BLANK)
        page.store("game", late_large_game(seed))
        page.visit().press("Play")
        *moves, last = [timed_click(page, square) for square in path_to_win(page.saved())]
        clicks["100x100, late move"] += moves
        clicks["100x100, win"].append(last)
    return clicks


def timed_click(page, square):
    point = page.point(square)
    page.cdp("Input.dispatchMouseEvent", type="mousePressed", button="left", clickCount=1, **point)
    time.sleep(0.05 + rng.random() / 60)  # let go anywhere within a frame, as a player does
    page.cdp("Input.dispatchMouseEvent", type="mouseReleased", button="left", clickCount=1, **point)
    time.sleep(0.04)  # asking the page anything sooner would compete with it
    return until(lambda: page.js("return stopwatch.painted && stopwatch"))


def hurry_through(page, squares):
    script = "for (const selector of arguments[0]) document.querySelector(selector).click()"
    page.js(script, [cell(square) for square in squares])
    page.settle().next_frame()


def path_to_win(play):
    """Win the game by working outwards from the open water, and give the squares clicked."""
    game, path = play.game, []
    while closed := play.board.safe_bits & ~game.opened:
        path.append(rng.choice(game.grid.unpack(closed & game.grid.near(game.opened) or closed)))
        play.move(Action.OPEN, path[-1], 700 * len(game.moves), 0)
    return path


def mine_by_the_water(play):
    grid = play.game.grid
    return rng.choice(grid.unpack(play.board.mine_bits & grid.near(play.game.opened)))


def full_logbook():
    store = Store()
    logbook = Logbook(store)
    for number in range(EARLIER_GAMES):
        choice = Choice(rng.choice(list(LEVELS)), rng.choice(["no-guess", "random"]))
        play = TimedGame.fresh(f"{number:016x}", choice)
        play.move(Action.OPEN, (4, 4), 0, seed=number)
        path_to_win(play)
        logbook.finish(play, 1_700_000_000_000 + number, "2027-01-01")
    return store.texts


def late_large_game(seed):
    """100x100 with every mine buoyed and every square opened singly, but for the last rows."""
    play = TimedGame.fresh(f"f{seed}", Choice("custom", custom=Size(100, 100, 2000)))
    play.move(Action.OPEN, (0, 0), 0, seed)
    game, board = play.game, play.board
    for square in game.grid.unpack(game.grid.all):
        if not game.opened & game.grid.bit(square):
            action = Action.BUOY if square in board.mines else Action.OPEN
            play.move(action, square, 700 * len(game.moves), 0)
        if square[0] == 99 and board.bbbv - board.solved_bbbv(game.opened) <= LATE_MOVES:
            break
    return saves.to_text(play, 700 * len(game.moves))
