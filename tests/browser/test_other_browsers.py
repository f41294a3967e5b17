"""The core journey in each engine."""

import os
import subprocess
from contextlib import ExitStack

import pytest

from . import drivers
from .host import Host
from .page import Page, until


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def driver(request):
    name = request.param
    if name != "chromium" and (missing := drivers.missing_for(name)):
        reason = f"{name} is not tested: this machine has no {' or '.join(missing)}"
        (pytest.fail if os.environ.get("REQUIRE_ALL_BROWSERS") else pytest.skip)(reason)
    with ExitStack() as stack:
        if name == "webkit":  # it has no headless mode
            command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
            screen = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(screen.terminate)
            started = drivers.webkit(f":{screen.stdout.readline().strip()}")
        else:
            started = getattr(drivers, name)()
        stack.callback(started.quit)
        started.set_window_size(1200, 850)
        yield started


def test_start_resume_offline_and_win(driver, site):
    host = Host(site, "/mines/")
    try:
        page = Page(driver, host).visit()
        page.click((8, 8))
        until(lambda: page.phase == "playing")
        before = page.squares()
        page.wait_until_cached()
    finally:
        host.stop()
    driver.get("about:blank")  # Firefox's driver makes a reload pass the service worker by
    page.visit()
    assert (page.phase, page.squares()) == ("paused", before)
    page.press("Play")
    until(lambda: page.phase == "playing")
    page.win()
    assert (page.phase, page.panel[:9]) == ("won", "Solved in")
