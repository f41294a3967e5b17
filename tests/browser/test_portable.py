"""The game away from a plain host: from one file, from a zip, in a frame, and under new paths."""

import re
from zipfile import ZipFile

import pytest
from selenium.webdriver import Keys

from minesweeper import read, voyage, write
from minesweeper.formats.puzzle_link import to_code, write_set
from tests.catalogues import CATALOGUES
from tests.conftest import ROOT, build_site

from .boards import BOARD
from .host import BLANK
from .page import until

DAY = 24 * 3600 * 1000
COPIES = """
const workers = await navigator.serviceWorker.getRegistrations();
const scopes = workers.map(({scope}) => new URL(scope).pathname);
return [scopes.sort(), (await caches.keys()).map(name => name.split(':')[1] ?? name).sort()]
"""


def shared_link(page):
    page.press("Menu", "This board", "Share")
    return until(lambda: page.find("dialog input[readonly]")).get_property("value")


def test_one_file_has_a_strict_policy_and_is_under_8_mb(one_file):
    policy = re.search(r'Content-Security-Policy" content="([^"]+)"', one_file.read_text("utf-8"))
    sources = {word for rule in policy[1].split(";") for word in rule.split()[1:]}
    assert {source for source in sources if not source.startswith("'sha256-")} == {
        *["'none'", "'wasm-unsafe-eval'", "data:", "blob:"]
    }
    assert one_file.stat().st_size < 8e6


def test_one_file_has_every_language_and_its_licences_and_gives_no_path_away(blank, one_file):
    blank.driver.get(one_file.as_uri() + "?level=easy")
    blank.ready().click((4, 4))
    link = shared_link(blank)
    assert (link[:7], read(link).size) == ("#board=", (9, 9, 10))
    blank.press("Close", "Menu", "Settings")
    for tag, entries in CATALOGUES.items():
        blank.choose("language", tag)
        until(lambda entries=entries: blank.text("dialog h2") == entries["settings.title"])
    blank.choose("language", "en")
    blank.press("Close", "Menu", "How to play")
    blank.find("dialog a").click()
    blank.driver.switch_to.window(blank.driver.window_handles[-1])
    until(lambda: "Mozilla Public License" in blank.text("body"))
    blank.driver.switch_to.window(blank.handle)
    blank.js("localStorage.clear()")


def test_a_zip_plays_and_its_links_lead_to_the_address_given(on_host, tmp_path):
    build_site(None, zip_path=tmp_path / "game.zip", share_url="https://example.org/mines?a=1")
    ZipFile(tmp_path / "game.zip").extractall(tmp_path / "site")
    page = on_host(tmp_path / "site", "/html/123/").begin(BOARD)
    assert shared_link(page).startswith("https://example.org/mines?a=1#board=")


def test_level_picks_a_fresh_board_only_and_is_not_shared(blank):
    page = blank.visit("?from=a%20b&level=Hard&lang=en")
    assert (len(page.squares()), page.find("#level").get_property("value")) == (480, "hard")
    page.click((3, 3))
    assert re.fullmatch(rf"{page.host.url}\?from=a(\+|%20)b#board=.+", shared_link(page))
    assert (len(page.visit("?level=easy").squares()), page.phase) == (480, "paused")
    page.press("New game")
    page.paste("9x9:4,8,u800000000000000000000")
    assert list(page.visit("?level=pocket").squares("data-start")) == [(4, 8)]


def test_a_level_chosen_before_the_engine_starts_never_gives_way_to_another_board(on_host):
    page = on_host()
    page.host.gate.clear()
    page.visit("?level=easy", wait=False)
    until(lambda: len(page.squares()) == 81)
    page.choose("level", "hard")
    page.js("window.corner = document.querySelector('[role=gridcell]')")
    page.host.gate.set()
    assert (len(page.ready().squares()), page.js("return corner.isConnected")) == (480, True)


def test_the_player_s_own_level_outlasts_a_reload(blank):
    blank.visit("?level=easy").choose("level", "hard")
    assert len(blank.reload().squares()) == 480


def test_a_level_that_does_not_exist_is_named(blank):
    blank.visit("?level=<b>expert")
    assert "“<b>expert”. The levels are easy," in blank.announcements()[0]


def test_the_frame_in_the_docs_lets_everything_work(on_host, tmp_path):
    page = on_host()
    frame = re.search(r"<iframe .*?>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[0]
    page.host.pages["/outer"] = re.sub(r'src="[^"?]*', f'src="{page.host.url}', frame).encode()
    page.expects_errors = True  # the outer page has no icon
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.driver.get(f"http://127.0.0.1:{page.host.port}/outer")
    page.driver.switch_to.frame(0)
    until(lambda: page.engine == "ready")
    page.custom(7, 6, 8)
    until(lambda: len(page.squares()) == 42)
    page.find("[role=gridcell]").click()
    until(lambda: page.phase != "ready")
    page.press("Menu", "This board", "Export", "Save: .mine")
    until(lambda: [path for path in tmp_path.glob("*.mine") if path.read_bytes()[:3] == b"7x6"])
    tabs = len(page.driver.window_handles)
    page.press("Close", "Menu", "How to play")
    page.find("dialog a").click()
    until(lambda: len(page.driver.window_handles) > tabs)


@pytest.mark.parametrize(
    ("days_apart", "kept"), [(0, ["/2/", "/3/", "/4/"]), (31, ["/4/"])], ids=["many", "old"]
)
def test_old_paths_lose_their_caches_and_the_game_goes_on(on_host, days_apart, kept):
    page = on_host()
    page.js_async("await caches.open('other-app')")
    page.before_load("const {now} = Date; Date.now = () => now() + Number(localStorage.ahead)")
    for number in range(1, 5):
        page.js("localStorage.ahead = arguments[0]", number * days_apart * DAY)
        page.host.prefix = f"/{number}/"
        page.visit()
        until(lambda: page.js("return navigator.serviceWorker.controller?.state") == "activated")
        if number == 1:
            page.click((8, 8))
        until(lambda: page.js_async("return Boolean(await caches.match('last-visit'))"))
    until(lambda: page.js_async(COPIES) == [kept, [*kept, "other-app"]])
    assert page.phase == "paused"


SET = write_set([to_code(one) for one in voyage()[0].puzzles[:2]])


@pytest.mark.parametrize(
    "link", [write(BOARD, "link"), write(BOARD.position_after([BOARD.first]), "link"), SET]
)
def test_a_bare_page_has_its_board_s_controls_alone_and_leaves_storage_alone(blank, link):
    page = blank.visit()
    page.click((8, 8))
    page.driver.get(page.host.origin + BLANK)
    before = page.all_stored()
    page.resize((320, 400))
    page.visit("?bare" + link.strip())
    until(lambda: len(page.squares()) < 256)
    assert page.in_sight(*page.squares())
    for square in page.squares("data-start"):
        page.click(square)
    for _ in range(8):
        assert not any(map(page.button, ["Menu", "New game", "Back to game", "Voyage", "Today"]))
        if page.phase == "won":
            break
        page.keys("h", "h", "h", "r")
    page.keys(Keys.ESCAPE, Keys.ESCAPE)
    assert (len(page.squares()) < 256, page.all_stored()) == (True, before)
