"""Start the browsers that this machine has."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    # A name other than localhost makes our own server an insecure origin, as plain HTTP is.
    "--host-resolver-rules=MAP plain.test 127.0.0.1",
    "--no-proxy-server",
]
# A test's page lives for a second or two, and these spare the work that only pays off later:
# optimising Python's wasm, a spare renderer, and the address bar and its pages. Not for benchmarks.
FOR_SHORT_VISITS = [
    "--kiosk",
    "--js-flags=--liftoff-only",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


def _find(*names):
    return next(filter(None, map(shutil.which, names)), None)


def chromium(profile=None, flags=FOR_SHORT_VISITS):
    options = webdriver.ChromeOptions()
    driver = _find("chromedriver")
    if browser := _find("chromium", "chromium-browser", "google-chrome"):
        options.binary_location = browser
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS + flags + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    if profile:
        options.add_argument(f"--user-data-dir={profile}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # With no driver given, Selenium fetches one, and a browser too if there is none.
    os.environ.setdefault("SE_AVOID_STATS", "true")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_find("geckodriver")))


def webkit(display):
    from selenium.webdriver.webkitgtk.service import Service

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(_mini_browser())
    options.add_argument("--automation")
    service = Service(_find("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
    return webdriver.WebKitGTK(options, service)


def _mini_browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)


def missing_for(name):
    """What this machine lacks to run Firefox or WebKit."""
    if name == "firefox":
        needs = {"Firefox": _find("firefox-esr", "firefox"), "geckodriver": _find("geckodriver")}
    else:
        needs = {"MiniBrowser": _mini_browser()}
        needs |= {program: _find(program) for program in ("WebKitWebDriver", "Xvfb")}
    return [need for need, found in needs.items() if not found]
