"""How soon the engine is ready, beside stock Pyodide, and what a first visit downloads."""

import shutil
import time
from collections import Counter, defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.host import Host, SlowLink
from tests.browser.page import until
from tests.catalogues import CATALOGUES
from tests.conftest import ROOT

from .browser import browser
from .figures import heading, row

STOCK_PAGE = """<!doctype html><link rel=icon href=data:,><body><script type=module>
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.dataset.engine = "ready";
</script>"""
FIRST_SCREEN = ("/main-", "/first-", "/words-", ".svg")
VISITS = 9


def moment_of(page, event):
    return page.driver.execute_async_script(
        "const [event, done] = arguments;"
        "setInterval(() => stopwatch[event] && done(stopwatch[event]), 50)",
        event,
    )


def time_to_ready(host, profile=None, has_caches=False):
    with browser(host, profile) as page:
        page.visit(wait=False)
        ready = moment_of(page, "ready")
        if has_caches:
            page.wait_until_cached()
        time.sleep(2)  # for the browser to write its own
        return ready


def time_to_first_square(host):
    """The square is tapped while the engine is still on its way."""
    with browser(host) as page:
        page.visit(wait=False)
        until(page.squares)
        page.click((8, 8))
        return moment_of(page, "opened")


def stock_beside(site):
    stock = site.with_name("stock")
    shutil.copytree(ROOT / "web/node_modules/pyodide", stock, dirs_exist_ok=True)
    (stock / "index.html").write_text(STOCK_PAGE)
    return stock


def compare_start_up(site):
    stock = stock_beside(site)
    hosts = {"ours": Host(site), "stock": Host(stock, cache_control="max-age=86400")}
    times = defaultdict(list)
    for _ in range(VISITS):
        for name, host in hosts.items():
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                for visit in ("First visit", "Return visit, after a restart"):
                    times[name, visit].append(time_to_ready(host, profile, name == "ours"))
    heading("Engine ready: median ms", "Sea Mines", "stock", "ratio")
    for visit in dict.fromkeys(visit for _, visit in times):
        ours, theirs = median(times["ours", visit]), median(times["stock", visit])
        row(visit, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.3f}x")


def compare_on_a_slow_link(site):
    sites = {"ours": site, "stock": stock_beside(site)}
    hosts = {name: Host(root, gzips=True, link=SlowLink(9, 0.06)) for name, root in sites.items()}
    times = defaultdict(list)
    for _ in range(1 + VISITS):
        times["ours"].append(time_to_first_square(hosts["ours"]))
        times["stock"].append(time_to_ready(hosts["stock"]))
    # Each host gzips its files during the first visit, so that is left out.
    ours, theirs = (median(times[name][1:]) for name in hosts)
    heading("9 Mbit/s, 60 ms: median ms", "Sea Mines", "stock", "ratio")
    row("First square, and stock's start", f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.3f}x")


def count_bytes(site):
    heading("First visit", "first screen, KB", "ready, MB", "all, MB", "fetched twice")
    visits = {f"Host that gzips, {tag}": (True, tag) for tag in CATALOGUES}
    for name, (gzips, language) in (visits | {"Host that does not, en": (False, "en")}).items():
        host = Host(site, gzips=gzips)
        with browser(host) as page:
            host.log.clear()
            host.held = "/rest-"
            host.gate.clear()
            page.prefer(language).visit()
            ready = sum(n for path, n in host.log if host.held not in path)
            host.gate.set()
            page.wait_until_cached()
        early = [n for path, n in host.log if path == "/" or any(p in path for p in FIRST_SCREEN)]
        repeats = sum(n > 1 for n in Counter(path for path, _ in host.log).values())
        megabytes = [f"{n / 1e6:.2f}" for n in (ready, sum(n for _, n in host.log))]
        row(name, f"{sum(early) / 1e3:.1f}", *megabytes, repeats)
