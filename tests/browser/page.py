"""The game as a player meets it: real mouse, touch and key events in, the page's mark-up out."""

import json
import time
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import ActionChains

from minesweeper import write
from minesweeper.app.games import saves
from tests.catalogues import CATALOGUES, in_english

from .browser_tab import BrowserTab, until
from .host import BLANK

PHONE, TABLET, LAPTOP = (360, 664), (768, 1024), (1366, 768)
SMALL_PHONE, SIDEWAYS = (320, 568), (844, 340)
PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")
_BEHIND_MORE = {"Take back", "Review", "Report", "Practise it"}
_BUTTON_BITS = {"left": 1, "right": 2, "middle": 4}

_ENGINE_ONCE_LOADED = """
return new Promise((done) => {
  const {body} = document;
  const look = () => body.dataset.engine == 'loading' || done(body.dataset.engine);
  new MutationObserver(look).observe(body, {attributeFilter: ['data-engine']});
  look();
})
"""
# The middle of a button, if a press there would reach it.
_POINT_TO_PRESS = """
if (!button) return null;
const middle = () => {
  const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  return button.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
};
if (!middle()) button.scrollIntoView({block: 'nearest', inline: 'nearest'});
return middle()
"""
_CAN_BE_CHOSEN = """
const [option] = arguments, select = option.closest('select');
return !option.disabled && select.checkVisibility({visibilityProperty: true, opacityProperty: true})
"""


class Page(BrowserTab):
    def __init__(self, driver, host):
        super().__init__(driver)
        self.host = host
        self.language = "en"  # the one that the page is expected to be in
        self._buttons = 0

    # Loading

    def visit(self, fragment="", *, wait=True):
        self.driver.get(self.host.url + fragment)
        return self.ready() if wait else self

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def ready(self):
        assert until(lambda: self.js(_ENGINE_ONCE_LOADED), 60) == "ready", self.text("#failure")
        return self.settle()

    def settle(self):
        """Wait until the engine has answered everything, and the page has shown it and is still."""
        self.driver.execute_async_script(
            "const [done] = arguments;"
            "const busy = () => window.probe?.unanswered[0]"
            " || document.querySelector('[data-moving]');"
            # The page asks for the report on a game only after it has painted the ending.
            "const ends = () => !document.hidden && /won|lost/.test(document.body.dataset.phase);"
            "const wait = (then) => setTimeout(() => busy() ? wait(then) : then(), 1);"
            "wait(() => ends() ? requestAnimationFrame(() => wait(done)) : done())"
        )
        return self

    def wait_until_cached(self):
        until(lambda: self.js("return navigator.serviceWorker.controller?.state") == "activated")
        until(lambda: self.js("return caches.match('python-memory').then(Boolean)"))

    @contextmanager
    def hidden(self):
        """Put another tab in front for a while."""
        own = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        yield
        self.driver.close()
        self.driver.switch_to.window(own)
        self.settle()

    # Reading

    @property
    def engine(self):
        return self.js("return document.body.dataset.engine")

    @property
    def phase(self):
        return self.js("return document.body.dataset.phase")

    @property
    def clock(self):
        return self.text("[role=timer]")

    @property
    def toast(self):
        return self.text("#toast-text")

    @property
    def panel(self):
        return self.text("#panel")

    @property
    def focus(self):
        """The square that has the focus, or else the id or text of what has."""
        found = self.js(
            "const e = document.activeElement;"
            "return e.dataset.x ? [+e.dataset.x, +e.dataset.y] : e.id || e.textContent"
        )
        return tuple(found) if isinstance(found, list) else found

    def squares(self, attribute="data-state"):
        """The attribute of each square that has it."""
        found = self.js(
            "const [name] = arguments;"
            "return JSON.stringify([...document.querySelectorAll(`[role=gridcell][${name}]`)]"
            ".map(e => [+e.dataset.x, +e.dataset.y, e.getAttribute(name)]))",
            attribute,
        )
        return {(x, y): value for x, y, value in json.loads(found)}

    def where(self, *values, attribute="data-state"):
        return {square for square, value in self.squares(attribute).items() if value in values}

    @property
    def move_count(self):
        return len(self.saved().game.moves)

    def state(self, square):
        return self.js("return document.querySelector(arguments[0]).dataset.state", cell(square))

    def stored(self, key):
        return self.js("return localStorage.getItem('sea-mines:' + arguments[0])", key)

    def store(self, key, text):
        self.js("localStorage.setItem('sea-mines:' + arguments[0], arguments[1])", key, text)

    def store_settings(self, **changes):
        usual = {"theme": "system", "look": "harbor", "hold": 350, "keep": True}
        self.store("settings", json.dumps({"version": 1} | usual | changes))

    def all_stored(self):
        return self.js("return Object.fromEntries(Object.entries(localStorage))")

    def saved(self):
        return saves.from_text(self.stored("game"))

    def announcements(self):
        # The page announces just after a paint, and this waits in line behind it.
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return self.js("return probe.announcements.splice(0)")

    # Controls

    def button(self, name, script="return button"):
        """The visible button whose English name starts so, in the dialog if one is open."""
        buttons = (
            "const root = document.querySelector('dialog[open]') ?? document;"
            "const nameOf = e => e.getAttribute('aria-label') ?? e.textContent;"
            "const buttons = [...root.querySelectorAll('button')].filter(e => e.checkVisibility());"
        )
        if self.language == "en":
            find = "const button = buttons.find(e => nameOf(e).startsWith(arguments[0]));"
            return self.js(buttons + find + script, name)
        for label in self.js(buttons + "return buttons.map(nameOf)"):
            readings = in_english(self.language, label.rstrip(" -0123456789"))
            if any(reading.startswith(name) for reading in readings):
                find = "const button = buttons.find(e => nameOf(e) == arguments[0]);"
                return self.js(buttons + find + script, label)
        return None

    def prefer(self, language):
        """Make it the browser's first language."""
        value = json.dumps({"value": [language], "configurable": True})
        self.before_load(f"Object.defineProperty(navigator, 'languages', {value})")
        self.language = next(tag for tag in [language, language[:2], "en"] if tag in CATALOGUES)
        return self

    def press(self, *names):
        for name in names:
            if name in _BEHIND_MORE and not self.button(name) and self.button("More"):
                self.press("More")
            if self.is_chromium:  # its driver's own click takes several times as long
                self.click_at(until(lambda name=name: self.button(name, _POINT_TO_PRESS), 10))
            else:
                self._click_found(lambda name=name: self.button(name))

    def _click_found(self, find):
        """Only Chromium's page has the probe, so elsewhere a reply may yet redraw what is found."""
        until(lambda: (found := find()) and (found.click(), True))
        self.settle()

    def choose(self, name, value):
        option = self.find(f'select[name={name}] option[value="{value}"]')
        assert self.js(_CAN_BE_CHOSEN, option), (name, value)
        option.click()
        self.settle()

    def setting(self, name, value):
        self.press("Menu", "Settings")
        self.choose(name, value)
        self.press("Close")

    def toggle(self, name):
        self.press("Menu", "Settings")
        self.js("for (const group of document.querySelectorAll('details')) group.open = true")
        self.find(f"input[name={name}]").click()
        self.press("Close")

    def toggle_keep(self):
        self.toggle("keep")

    def pick_file(self, path):
        until(lambda: self.find("dialog input[type=file]")).send_keys(str(path))

    def custom(self, width, height, mines):
        if not self.text("#custom-dialog"):
            self.choose("level", "custom")
        for name, value in {"width": width, "height": height, "mines": mines}.items():
            field = self.find(f"input[name={name}]")
            field.clear()
            field.send_keys(str(value))
        self.press("Deal this board")

    def keys(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()
        self.settle()

    def paste(self, text):
        self.js(
            "const clipboardData = new DataTransfer(); clipboardData.setData('text', arguments[0]);"
            "const event = new ClipboardEvent('paste', {clipboardData, bubbles: true});"
            "document.body.dispatchEvent(event)",
            text,
        )
        self.settle()

    def drop(self, files):
        """Drop files, given as their bytes by name."""
        self.js(
            "const dataTransfer = new DataTransfer();"
            "for (const [name, bytes] of arguments[0])"
            "  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));"
            "document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))",
            [[name, list(data)] for name, data in files.items()],
        )

    def begin(self, board):
        """Start on a known board, by its link, and open its first square."""
        self.visit(write(board, "link").strip())
        until(lambda: self.squares("data-start"))
        self.click(board.first)
        return self

    # The board

    def point(self, square):
        return self.js(
            "const e = document.querySelector(arguments[0]); e.scrollIntoView({block: 'nearest'});"
            "const box = e.getBoundingClientRect();"
            "return {x: box.x + box.width / 2, y: box.y + box.height / 2}",
            cell(square),
        )

    def mouse(self, kind, square, button="left"):
        """One event: kind is Pressed, Released or Moved."""
        if kind != "Moved":
            self._buttons ^= _BUTTON_BITS[button]
        self.cdp(
            "Input.dispatchMouseEvent",
            type=f"mouse{kind}",
            button=button,
            buttons=self._buttons,
            clickCount=1,
            **(square if isinstance(square, dict) else self.point(square)),
        )
        self.settle()

    def click(self, square, button="left"):
        if self.is_chromium:
            self.click_at(self.point(square), button)
        else:
            self._click_found(lambda: self.find(cell(square)))

    def click_at(self, point, button="left"):
        for kind, buttons in (("mousePressed", _BUTTON_BITS[button]), ("mouseReleased", 0)):
            self.cdp(
                "Input.dispatchMouseEvent",
                type=kind,
                button=button,
                buttons=buttons,
                clickCount=1,
                **point,
            )
        self.settle()

    def touch(self, kind, *points, **stamp):
        """One event: kind is Start, Move, End or Cancel. Each point may carry the finger's id."""
        self.cdp("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=list(points), **stamp)

    def tap(self, square, seconds=0.001):
        """The events carry their own times, so that a stalled machine cannot make a hold of it."""
        point = square if isinstance(square, dict) else self.point(square)
        start = time.time()
        self.touch("Start", point, timestamp=start)
        time.sleep(seconds)
        self.touch("End", timestamp=start + seconds)
        self.settle()

    def hold(self, square):
        self.tap(square, 0.8)

    def drag(self, *paths, steps=8):
        """Move a finger along each path of two (x, y), and lift them once they are at rest."""

        def fingers(share):
            return [
                {"x": x + share * (to_x - x), "y": y + share * (to_y - y), "id": id}
                for id, ((x, y), (to_x, to_y)) in enumerate(paths)
            ]

        self.touch("Start", *fingers(0))
        for step in range(1, steps + 1):
            self.touch("Move", *fingers(step / steps))
        time.sleep(0.15)
        self.touch("End")
        self.next_frame()
        self.settle()

    @property
    def square_size(self):
        return self.box(cell((0, 0)))["width"]

    def in_sight(self, *squares):
        """Whether each square lies on the screen with nothing over its middle."""
        return self.js(
            "return arguments[0].every(selector => {"
            " const e = document.querySelector(selector), box = e.getBoundingClientRect();"
            " return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) == e"
            "})",
            list(map(cell, squares)),
        )

    def win(self, open_square=None):
        """Open every safe square that is still closed, knowing the mines from the save."""
        mines = self.saved().board.mines
        closed = self.where("closed")
        while todo := sorted(closed - mines):
            (open_square or self.click)(todo[0])
            if todo[0] in (closed := self.where("closed")):
                assert self.phase != "paused", self.toast
                until(lambda square=todo[0]: self.state(square) != "closed")
                closed = self.where("closed")

    def lose(self):
        self.click(min(self.saved().board.mines & self.where("closed")))


def centre(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def cell(square):
    return '[role=gridcell][data-x="{}"][data-y="{}"]'.format(*square)


def in_this_tab(driver, host):
    """The probe gives each of a test's tabs seeds of its own."""
    page = Page(driver, host)
    driver.tabs_opened += 1
    page.before_load(f"window.tabSeed = {driver.tabs_opened};" + PROBE)
    page.resize(LAPTOP)
    return page


def new_tab(driver, host, kind="tab"):
    driver.switch_to.new_window(kind)
    driver.get(host.origin + BLANK)
    return in_this_tab(driver, host)
