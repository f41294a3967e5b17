"""Start-up, bytes, input delay and memory in headless Chromium, beside stock Pyodide.

python -m tests.benchmarks.page [VISITS]
"""

import shutil
import sys
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from selenium.webdriver import Keys

from minesweeper.app import saves
from minesweeper.app.choice import Choice
from minesweeper.app.play import Play
from minesweeper.game import Action
from minesweeper.levels import Size
from tests.browser import drivers
from tests.browser.host import BLANK, Host
from tests.browser.page import LAPTOP, PROBE, Page, until
from tests.conftest import ROOT, build_site

from .figures import heading, p99, row, spread

STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text()
STOCK_PAGE = """<!doctype html><link rel=icon href=data:,><body><script type=module>
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.dataset.engine = "ready";
</script>"""
FIRST_SCREEN = ("/main-", "/chunk-", "/first-", ".svg")
HARD_GAMES, FIRST_OPENS, LATE_MOVES, MEMORY_GAMES = 3, 100, 150, 500

rng = Random(1)


@contextmanager
def browser(host, profile):
    driver = drivers.chromium(profile)
    try:
        page = Page(driver, host)
        page.before_load(PROBE + STOPWATCH)
        driver.get(host.origin + BLANK)
        page.resize(LAPTOP)
        time.sleep(2)  # the browser's own start-up would otherwise compete for the processor
        yield page
    finally:
        driver.quit()


def time_to_ready(host, profile):
    with browser(host, profile) as page:
        page.visit(wait=False)
        ready = page.driver.execute_async_script(
            "const [done] = arguments;"
            "setInterval(() => stopwatch.ready && done(stopwatch.ready), 50)"
        )
        time.sleep(3)  # for the caches to fill
        return ready


def compare_start_up(site, scratch, visits):
    stock = scratch / "stock"
    shutil.copytree(ROOT / "web/node_modules/pyodide", stock)
    (stock / "index.html").write_text(STOCK_PAGE)
    hosts = {"ours": Host(site), "stock": Host(stock, cache_control="max-age=86400")}
    times = defaultdict(list)
    for _ in range(visits):
        for name, host in hosts.items():
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                for visit in ("First visit", "Return visit, after a restart"):
                    times[name, visit].append(time_to_ready(host, profile))
    heading("Engine ready: median ms", "Sea Mines", "stock", "ratio")
    for visit in dict.fromkeys(visit for _, visit in times):
        ours, theirs = median(times["ours", visit]), median(times["stock", visit])
        row(visit, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.3f}x")


def count_bytes(site):
    heading("First visit", "first screen, KB", "all, MB", "fetched twice")
    for name, gzips in {"Host that gzips": True, "Host that does not": False}.items():
        host = Host(site, gzips=gzips)
        with browser(host, None) as page:
            host.log.clear()
            page.visit().wait_until_cached()
        early = [n for path, n in host.log if path == "/" or any(p in path for p in FIRST_SCREEN)]
        repeats = sum(n > 1 for n in Counter(path for path, _ in host.log).values())
        row(name, f"{sum(early) / 1e3:.1f}", f"{sum(n for _, n in host.log) / 1e6:.2f}", repeats)


def timed_click(page, square):
    point = page.point(square)
    page.cdp("Input.dispatchMouseEvent", type="mousePressed", button="left", clickCount=1, **point)
    time.sleep(0.05 + rng.random() / 60)  # let go anywhere within a frame, as a player does
    page.cdp("Input.dispatchMouseEvent", type="mouseReleased", button="left", clickCount=1, **point)
    time.sleep(0.04)  # asking the page anything sooner would compete with it
    return until(lambda: page.js("return stopwatch.painted && stopwatch"))


def play_to_the_end(page):
    play, timings = page.saved(), []
    game = play.game
    while todo := game.grid.unpack(play.board.safe_bits & ~game.opened):
        timings.append(timed_click(page, todo[0]))
        play.move(Action.OPEN, todo[0], 0, 0)
    return timings


def late_large_game():
    """100x100 with every mine buoyed and every square opened singly, but for the last rows."""
    play = Play.fresh("1", Choice("custom", custom=Size(100, 100, 2000)))
    play.move(Action.OPEN, (0, 0), 0, seed=1)
    game, board = play.game, play.board
    for square in game.grid.unpack(game.grid.all):
        if not game.opened & game.grid.bit(square):
            play.move(
                Action.BUOY if square in board.mines else Action.OPEN,
                square,
                700 * len(game.moves),
                0,
            )
        if square[0] == 99 and board.bbbv - board.solved_bbbv(game.opened) <= LATE_MOVES:
            break
    return saves.to_text(play, 700 * len(game.moves))


def time_input(page):
    timings = defaultdict(list)
    page.visit().choose("level", "hard")
    for game in range(FIRST_OPENS):
        page.keys(Keys.F2)
        timings["Hard, first open"].append(
            timed_click(page, (rng.randrange(30), rng.randrange(16)))
        )
        if game < HARD_GAMES:
            *moves, last = play_to_the_end(page)
            timings["Hard, other moves"] += moves
            timings["Hard, last move"].append(last)
    timings["Hard, whole games"] = (
        timings["Hard, first open"][:HARD_GAMES]
        + timings["Hard, other moves"]
        + timings["Hard, last move"]
    )
    page.driver.get(page.host.origin + BLANK)
    page.store("game", late_large_game())
    page.visit().press("Play")
    timings["100x100, late in a game"] = play_to_the_end(page)
    timings["100x100, last move"] = timings["100x100, late in a game"][-1:]
    heading("Click to board: ms, median / p99", "saved, laid out", "painted", "clicks")
    for name, runs in timings.items():
        row(name, *(spread([run[at] for run in runs]) for at in ("updated", "painted")), len(runs))
    large, hard = timings["100x100, late in a game"], timings["Hard, whole games"]
    ratios = [
        p99([r[at] for r in large]) / p99([r[at] for r in hard]) for at in ("updated", "painted")
    ]
    row("p99, 100x100 / whole games of Hard", *(f"{ratio:.2f}x" for ratio in ratios))


def watch_memory(page):
    page.cdp("Performance.enable")
    page.visit().choose("level", "hard")
    heading("After this many lost Hard games", "page heap, MB", "nodes", "renderers, MB")
    for game in range(1, MEMORY_GAMES + 1):
        page.keys(Keys.F2)
        page.click((15, 8))
        page.lose()
        if game % 100 == 0:
            page.announcements()
            metrics = measure(page)
            heap = f"{metrics['JSHeapUsedSize'] / 1e6:.2f}"
            row(str(game), heap, int(metrics["Nodes"]), f"{renderer_memory(page) / 1e6:.0f}")
    page.keys(Keys.F2)
    page.press("Play", "Pause")
    time.sleep(2)
    before = measure(page, collect=False)["ScriptDuration"]
    time.sleep(10)
    row(
        "Script ms in 10 s paused",
        f"{1000 * (measure(page, collect=False)['ScriptDuration'] - before):.1f}",
    )


def measure(page, *, collect=True):
    if collect:
        page.cdp("HeapProfiler.collectGarbage")
    return {
        metric["name"]: metric["value"] for metric in page.cdp("Performance.getMetrics")["metrics"]
    }


def renderer_memory(page):
    """Resident bytes of the browser's renderers, which hold the worker and so Python's heap."""
    profile = page.driver.capabilities["chrome"]["userDataDir"]
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = (process / "cmdline").read_text()
            if "--type=renderer" in command and profile in command:
                total += 4096 * int((process / "statm").read_text().split()[1])
    return total


def main(visits=5):
    with TemporaryDirectory() as folder:
        site = build_site(Path(folder, "site"))
        compare_start_up(site, Path(folder), visits)
        count_bytes(site)
        with browser(Host(site), None) as page:
            time_input(page)
        with browser(Host(site), None) as page:
            watch_memory(page)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
