"""The time from a tap to its board on a slow phone, in turns with the first release."""

import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from selenium.webdriver import Keys

from tests.browser.host import Host
from tests.browser.page import until
from tests.first_release import build_first_release

from .browser import browser, slow_phone
from .figures import heading, p99, row, spread
from .input_delay import MOMENTS, path_to_win, rng

# Openings differ so much in size that a few dozen of them say little.
LAUNCHES, GAMES, MOVES = 4, 30, 3


def compare_with_first_release(site):
    taps = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder:
        sites = {"now": site, "first": build_first_release(Path(folder))}
        for launch in range(LAUNCHES):
            for release, move, tap in take_turns(sites, seed=launch + 1):
                taps[move][release].append(tap)
    heading("Tap to board, slowed 4x: ms, median / p99", "now", "first release", "ratio")
    for move, by_release in taps.items():
        for moment in MOMENTS:
            now, first = ([tap[moment] for tap in by_release[release]] for release in sites)
            ratios = f"{median(now) / median(first):.2f} / {p99(now) / p99(first):.2f}"
            row(f"Hard, {move}, {moment}", spread(now), spread(first), ratios)


def take_turns(sites, seed):
    """The same taps on the same boards, a game each at a time, so that both meet the same drift."""
    with ExitStack() as stack:
        pages = {name: stack.enter_context(browser(Host(root))) for name, root in sites.items()}
        for page in pages.values():
            page.before_load(f"window.tabSeed = {seed}")
            page.visit().choose("level", "hard")
            page.wait_until_cached()
        for _ in range(GAMES):
            first, moves = (rng.randrange(3, 30), rng.randrange(16)), None
            boards = set()
            for release, page in rng.sample(list(pages.items()), len(pages)):
                slow_phone(page)
                page.keys(Keys.F2)
                yield release, "first open", timed_tap(page, first)
                boards.add(page.saved().board.mine_bits)
                assert len(boards) == 1, "the releases dealt different boards"
                moves = moves or path_to_win(page.saved())[:MOVES]
                for square in moves:
                    yield release, "other move", timed_tap(page, square)
                # Slowing even an idle page takes up a core.
                page.cdp("Emulation.setCPUThrottlingRate", rate=1)


def timed_tap(page, square):
    point = page.point(square)
    time.sleep(0.3)  # a player's pace, which also lets any scrolling end
    page.touch("Start", point)
    time.sleep(0.05 + rng.random() / 60)
    page.touch("End")
    time.sleep(0.1)
    return until(lambda: page.js("return stopwatch.painted && stopwatch"))
