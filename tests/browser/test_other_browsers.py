"""The core journey in each engine."""

import os
import subprocess
from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys

from minesweeper import write

from . import drivers
from .axe import AXE, VIOLATIONS
from .boards import BOARD, MINE
from .host import Host
from .page import Page, cell, until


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
        page = Page(driver, host).visit("?level=easy")
        page.click((4, 4))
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


def test_one_file_plays_saves_and_resumes_from_a_disk(driver, one_file):
    page = Page(driver, None)
    driver.get(one_file.as_uri() + "?lang=ja")
    page.ready().click((8, 8))
    until(lambda: page.phase == "playing")
    before = page.squares()
    driver.get("about:blank")
    driver.get(one_file.as_uri() + "?lang=ja")
    assert (page.ready().phase, page.squares()) == ("paused", before)
    page.language = "ja"
    page.press("Play")
    until(lambda: page.phase == "playing")
    page.lose()
    until(lambda: page.button("Try again"))
    requests = page.js("return performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == []


def test_keys_names_contrast_and_the_camera(driver, usual_host):
    def press_and_check(keys, expected):
        driver.switch_to.active_element.send_keys(keys)
        until(lambda: page.js(f"return Boolean({expected})"))
        until(lambda: not page.js("return document.getAnimations().length"))
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in page.js(VIOLATIONS)] == []

    driver.set_window_size(500, 850)
    page = Page(driver, usual_host).visit(write(BOARD, "link").strip())
    page.js(AXE)
    until(lambda: page.squares("data-start"))
    page.js("document.querySelector(arguments[0]).focus()", cell(BOARD.first))
    press_and_check(Keys.ENTER, "announcer.textContent.startsWith('Opened')")
    fitted = page.square_size
    press_and_check("+", f"document.querySelector('[data-x]').offsetWidth > {fitted}")
    press_and_check("hh", "document.querySelector('[data-mark=shared]')")
    assert page.in_sight(*page.squares("data-mark"))
    page.js("document.querySelector(arguments[0]).focus()", cell(MINE))
    press_and_check(
        "b", "document.activeElement.getAttribute('aria-label').startsWith('buoy, row')"
    )
    press_and_check("b" + Keys.ENTER, "document.querySelector('[data-ending]')")
    until(lambda: page.in_sight(*page.squares()))
