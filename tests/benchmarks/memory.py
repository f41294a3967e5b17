"""Whether memory stays flat over many games, and what a paused game costs."""

import time
from contextlib import suppress
from pathlib import Path

from selenium.webdriver import Keys

from tests.browser.host import Host

from .browser import browser
from .figures import heading, row

ROUNDS, GAMES_A_ROUND = 6, 100

# One script plays a whole round, because the page's heap keeps each script that the driver sends.
LOSE_GAMES = """
const [games] = arguments;
const click = async (selector) => {
  document.querySelector(selector).click();
  do await new Promise((resolve) => setTimeout(resolve)); while (probe.unanswered.length);
};
for (let game = 0; game < games; game++) {
  await click("#new-game");
  do await click("[data-state=closed]"); while (document.body.dataset.phase === "playing");
  await new Promise(requestAnimationFrame);
}
probe.announcements.length = 0;
"""


def watch_memory(site):
    with browser(Host(site)) as page:
        page.cdp("Performance.enable")
        page.driver.set_script_timeout(300)
        page.visit().choose("level", "hard")
        heading("After this many Hard games", "page heap, MB", "nodes", "renderers, MB")
        for played in range(1, ROUNDS + 1):
            page.js_async(LOSE_GAMES, GAMES_A_ROUND)
            page.cdp("HeapProfiler.collectGarbage")
            now = metrics(page)
            heap, resident = now["JSHeapUsedSize"] / 1e6, renderer_memory(page) / 1e6
            row(str(played * GAMES_A_ROUND), f"{heap:.2f}", int(now["Nodes"]), f"{resident:.0f}")
        page.keys(Keys.F2)
        page.press("Play", "Pause")
        time.sleep(2)
        before = metrics(page)["ScriptDuration"]
        time.sleep(10)
        row("Script ms in 10 s paused", f"{1000 * (metrics(page)['ScriptDuration'] - before):.1f}")


def metrics(page):
    return {
        metric["name"]: metric["value"] for metric in page.cdp("Performance.getMetrics")["metrics"]
    }


def renderer_memory(page):
    """Resident bytes of the browser's renderers, which hold the worker and so Python's heap."""
    profile = page.driver.capabilities["chrome"]["userDataDir"]
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            command = (process / "cmdline").read_text("utf-8")
            if "--type=renderer" in command and profile in command:
                total += 4096 * int((process / "statm").read_text("utf-8").split()[1])
    return total
