"""How soon the engine is ready, beside stock Pyodide, and what a first visit downloads."""

import shutil
import time
from collections import Counter, defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.host import Host
from tests.conftest import ROOT

from .browser import browser
from .figures import heading, row

STOCK_PAGE = """<!doctype html><link rel=icon href=data:,><body><script type=module>
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.dataset.engine = "ready";
</script>"""
FIRST_SCREEN = ("/main-", "/chunk-", "/first-", ".svg")
VISITS = 9


def time_to_ready(host, profile):
    with browser(host, profile) as page:
        page.visit(wait=False)
        ready = page.driver.execute_async_script(
            "const [done] = arguments;"
            "setInterval(() => stopwatch.ready && done(stopwatch.ready), 50)"
        )
        time.sleep(3)  # for the caches to fill
        return ready


def compare_start_up(site):
    stock = site.with_name("stock")
    shutil.copytree(ROOT / "web/node_modules/pyodide", stock)
    (stock / "index.html").write_text(STOCK_PAGE)
    hosts = {"ours": Host(site), "stock": Host(stock, cache_control="max-age=86400")}
    times = defaultdict(list)
    for _ in range(VISITS):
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
        with browser(host) as page:
            host.log.clear()
            page.visit().wait_until_cached()
        early = [n for path, n in host.log if path == "/" or any(p in path for p in FIRST_SCREEN)]
        repeats = sum(n > 1 for n in Counter(path for path, _ in host.log).values())
        row(name, f"{sum(early) / 1e3:.1f}", f"{sum(n for _, n in host.log) / 1e6:.2f}", repeats)
