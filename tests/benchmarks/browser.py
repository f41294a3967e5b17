"""A newly started Chromium, with the stopwatch in its pages."""

import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser import drivers
from tests.browser.host import BLANK
from tests.browser.page import LAPTOP, PHONE, PROBE, Page

STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text("utf-8")


@contextmanager
def browser(host, profile=None):
    driver = drivers.chromium(profile, flags=[])
    try:
        page = Page(driver, host)
        page.before_load(PROBE + STOPWATCH)
        driver.get(host.origin + BLANK)
        page.resize(LAPTOP)
        time.sleep(2)  # the browser's own start-up would otherwise compete for the processor
        yield page
    finally:
        driver.quit()


def slow_phone(page):
    page.resize(PHONE, touch=True)
    page.cdp("Emulation.setCPUThrottlingRate", rate=4)
