"""A browser's tab, whatever page is in it."""

import time

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

# The commands that leave nothing behind, or only what `reset` and a `resize` undo.
_UNDONE = {
    "Emulation.setDeviceMetricsOverride",
    "Emulation.setEmulatedMedia",
    "Emulation.setTouchEmulationEnabled",
    "Input.dispatchMouseEvent",
    "Input.dispatchTouchEvent",
    "Page.addScriptToEvaluateOnNewDocument",
}


def until(condition, seconds=30):
    """The first true value of the condition. The limit is generous: it only ends a failing test."""
    start, error = time.monotonic(), None
    while (waited := time.monotonic() - start) < seconds:
        try:
            if value := condition():
                return value
        except WebDriverException as caught:  # the page may be between two loads
            error = caught
        # Asking takes the processor from what is awaited, so a long wait asks less often.
        time.sleep(min(0.02 + waited / 10, 0.2))
    raise AssertionError(f"still not true after {seconds} s") from error


class BrowserTab:
    def __init__(self, driver):
        self.driver = driver
        self.handle = driver.current_window_handle
        self.is_chromium = driver.name == "chrome"
        self._last_sent = {}  # each command's parameters
        self._scripts = []
        self._was_pinched = False

    def js(self, script, *args):
        return self.driver.execute_script(script, *args)

    def js_async(self, script, *args):
        return self.js(f"return (async () => {{ {script} }})()", *args)

    def cdp(self, command, **params):
        self._last_sent[command] = params
        self._was_pinched |= len(params.get("touchPoints", ())) > 1
        return self.driver.execute_cdp_cmd(command, params)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        """What is visible of an element's text; empty if it is hidden or absent."""
        script = "const e = document.querySelector(arguments[0]);"
        return self.js(script + "return e?.checkVisibility() ? e.innerText : ''", selector)

    def box(self, selector):
        return self.js(
            "return document.querySelector(arguments[0]).getBoundingClientRect()", selector
        )

    def resize(self, size, *, touch=False):
        self.cdp(
            "Emulation.setDeviceMetricsOverride",
            width=size[0],
            height=size[1],
            deviceScaleFactor=1,
            mobile=touch,
        )
        self.cdp("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        self.next_frame()

    def next_frame(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )

    def media(self, **features):
        listed = [{"name": name.replace("_", "-"), "value": v} for name, v in features.items()]
        self.cdp("Emulation.setEmulatedMedia", features=listed)

    def before_load(self, source):
        self._scripts.append(self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source))

    def errors(self):
        log = self.driver.get_log("browser")
        return [entry["message"] for entry in log if entry["level"] == "SEVERE"]

    @property
    def can_be_reset(self):
        mouse, touch = (
            self._last_sent.get(f"Input.dispatch{kind}Event", {}) for kind in ("Mouse", "Touch")
        )
        is_held = mouse.get("buttons") or touch.get("touchPoints")
        # After an emulated pinch, Chromium sends no touch events to the tab's next few pages.
        return self._last_sent.keys() <= _UNDONE and not is_held and not self._was_pinched

    def reset(self, address):
        """Go to the address as a new tab would, with no scripts, history or session."""
        for script in self._scripts:
            self.cdp("Page.removeScriptToEvaluateOnNewDocument", **script)
        self.driver.get(address)
        if "Emulation.setEmulatedMedia" in self._last_sent:
            self.media()
        self.cdp("Page.resetNavigationHistory")
        self.cdp("Page.bringToFront")
        self.js("sessionStorage.clear(); window.name = ''")
