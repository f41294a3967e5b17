"""Loading, offline play, awkward hosts and the snapshot."""

from collections import Counter

import pytest

from minesweeper import write
from minesweeper.app.games import saves
from tests.conftest import build_site
from tests.engine.stored import stored_by

from .boards import BOARD
from .page import until

SNAPSHOT = """
const [name] = (await caches.keys()).filter(name => name.startsWith('sea-mines:'));
const cache = await caches.open(name), stored = await cache.match('python-memory');
"""


def plays(page):
    page.click((8, 8))
    return page.phase == "playing"


def test_one_visit_downloads_nothing_twice_and_then_plays_offline(on_host):
    page = on_host(prefix="/games/mines/").visit()
    page.wait_until_cached()
    assert [path for path, n in Counter(path for path, _ in page.host.log).items() if n > 1] == []
    assert not any("screenshot" in path for path, _ in page.host.log)
    requests = page.js("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert all(url.startswith(page.host.url) for url in requests)
    assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True  # the look for a new release fails
    assert plays(page.reload())
    page.press("Hint", "Menu", "Today", "Easy", "Replace it")
    assert page.squares("data-start")


@pytest.mark.parametrize(
    "quirks",
    [{"wrong_types": True}, {"gzips": True}, {"cache_control": "no-store"}],
    ids=str,
)
def test_an_awkward_host_works_and_goes_offline(on_host, quirks):
    page = on_host(**quirks).visit()
    page.wait_until_cached()
    page.host.stop()
    page.expects_errors = True
    assert plays(page.reload())


def test_plain_http_works_without_a_service_worker(on_host):
    page = on_host()
    page.driver.get(page.host.url.replace("localhost", "plain.test"))
    assert page.ready().js("return isSecureContext") is False
    assert plays(page)
    assert page.reload().phase == "paused"


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts allow-same-origin"'])
def test_the_game_works_in_a_frame_on_another_site(on_host, sandbox):
    page = on_host()
    frame = f'<iframe width=500 height=700 {sandbox} src="{page.host.url}">'
    page.host.pages["/outer"] = frame.encode()
    page.expects_errors = True  # the outer page has no icon
    page.driver.get(f"http://127.0.0.1:{page.host.port}/outer")
    page.driver.switch_to.frame(0)
    until(lambda: page.engine == "ready")
    page.find("[role=gridcell]").click()
    until(lambda: page.state((0, 0)) == "0")


def test_the_board_is_there_before_python_and_keeps_only_a_first_open(on_host):
    page = on_host()
    page.host.gate.clear()
    page.visit(wait=False)
    until(lambda: 0.4 < page.js("return progress.value") < 1)
    page.click((1, 1))  # on a board that is then replaced
    page.choose("level", "hard")
    assert (page.engine, len(page.where("closed"))) == ("loading", 480)
    for square, button in [((3, 3), "right"), ((20, 8), "left"), ((0, 0), "left")]:
        page.click(square, button)
    page.host.gate.set()
    assert [move.square for move in page.ready().saved().game.moves] == [(20, 8)]


def test_a_link_shows_no_other_board_while_it_loads_and_a_tap_starts_none(on_host):
    page = on_host()
    page.host.gate.clear()
    page.visit(write(BOARD, "link").strip(), wait=False)
    until(page.squares)
    is_shown = "return board.checkVisibility({opacityProperty: true})"
    assert not page.js(is_shown)
    page.click((8, 8))
    page.host.gate.set()
    assert list(page.ready().squares("data-start")) == [BOARD.first]
    assert (page.js(is_shown), page.phase) == (True, "ready")


def test_a_saved_game_shows_paused_at_once_and_keeps_no_tap(on_host):
    page = on_host()
    page.store("game", save := stored_by("v1")["game"])
    page.host.gate.clear()
    page.visit(wait=False)
    assert (page.engine, page.phase, page.clock) == ("loading", "paused", "00:04")
    page.click((6, 5))
    page.host.gate.set()
    assert page.ready().phase == "paused"
    assert page.saved().game.moves == saves.from_text(save).game.moves


def test_a_game_goes_on_without_the_rest_and_what_needs_that_waits_for_it(on_host):
    page = on_host()
    page.expects_errors = True
    page.host.held, page.host.cuts["/rest-python"] = "/rest-", 1
    page.host.gate.clear()
    # These are the timers that would give up on a silent worker.
    page.before_load(
        "const [set, clear] = [setInterval, clearInterval]; window.watches = new Set();"
        "window.setInterval = (run, delay) => { const id = set(run, delay);"
        " if (`${run}`.includes('silence')) watches.add(id); return id };"
        "window.clearInterval = (id) => (watches.delete(id), clear(id))"
    )
    assert plays(page.visit())
    moves = page.saved().game.moves
    page.press("Menu")
    page.button("Today").click()
    until(lambda: page.button("Cancel") and page.js("return !watches.size"))
    assert page.js("return navigator.serviceWorker.controller") is None
    page.host.gate.set()
    until(lambda: page.button("Easy"))
    assert (page.saved().game.moves, page.js("return probe.workers.length")) == (moves, 1)
    page.wait_until_cached()


def test_giving_up_on_the_rest_costs_no_move_and_needs_no_host(on_host):
    page = on_host()
    page.expects_errors = True
    page.host.missing.add("/rest-")
    page.visit().click((8, 8))
    page.host.missing.add("/assets/")
    for _ in range(2):
        mine = min(page.saved().board.mines & page.where("closed"))
        point, moves = page.point(mine), page.move_count
        page.js(
            "const clipboardData = new DataTransfer(); clipboardData.setData('text', '1?');"
            "dispatchEvent(new ClipboardEvent('paste', {clipboardData}))"
        )
        until(lambda: page.button("Cancel"))
        for kind, buttons in (("mousePressed", 2), ("mouseReleased", 0)):
            page.cdp(
                "Input.dispatchMouseEvent", type=kind, button="right", buttons=buttons, **point
            )
        page.press("Cancel")
        assert (page.state(mine), page.move_count) == ("buoy", moves + 1)
    page.press("Menu", "How to play")
    assert "offline" not in page.text("dialog")
    page.host.missing.clear()
    page.wait_until_cached()
    page.press("Close", "Menu", "How to play")
    assert "ready to play offline" in page.text("dialog")


def test_an_interrupted_download_is_retried(on_host):
    page = on_host()
    page.expects_errors = True
    page.host.cuts[".wasm"] = 1
    assert plays(page.visit())


@pytest.mark.parametrize(
    "part", [".wasm", "/main-", "/words-", "/worker-", "/later-", "/pyodide-asm-"]
)
def test_a_missing_file_is_explained_and_retry_mends_it(on_host, part):
    page = on_host()
    page.expects_errors = True
    page.host.missing.add(part)
    page.visit(wait=False)
    until(lambda: page.engine == "failed")
    assert "Check your connection" in page.text("#failure")
    page.host.missing.clear()
    page.button("Retry").click()
    until(lambda: page.engine == "ready")


@pytest.mark.parametrize("part", ["/main-", "/words-", "/texts-", ".wasm"])
def test_a_stalled_download_ends_in_an_offer_to_retry(on_host, part):
    page = on_host()
    page.expects_errors = True
    page.host.held = part
    page.host.gate.clear()
    # Limits of many seconds run out twenty times sooner.
    page.before_load(
        "for (const name of ['setTimeout', 'setInterval']) { const real = window[name];"
        " window[name] = (run, delay) => real(run, delay >= 1000 ? delay / 20 : delay) }"
        "new MutationObserver(() => { if (document.body.dataset.engine == 'failed')"
        " sessionStorage.failure ??= failure.innerText, stop() })"
        ".observe(document, {attributeFilter: ['data-engine'], subtree: true})"
    )
    page.visit(wait=False)
    failure = until(lambda: page.js("return sessionStorage.failure"))
    assert ("Check your connection" in failure, "Retry" in failure) == (True, True)


def test_retry_mends_a_damaged_file_in_the_cache(on_host):
    page = on_host().visit()
    page.expects_errors = True
    page.wait_until_cached()
    page.js_async(
        SNAPSHOT + "await cache.delete('python-memory');"
        "const file = (await cache.keys()).find(({url}) => url.includes('/engine-'));"
        "const bytes = new Uint8Array(await (await cache.match(file)).arrayBuffer());"
        "await cache.put(file, new Response(bytes.fill(7, 100, 200000)))"
    )
    page.driver.refresh()
    until(lambda: page.engine == "failed")
    page.button("Retry").click()
    until(lambda: page.engine == "ready")


def test_opening_the_file_directly_says_what_to_do(blank, site):
    blank.expects_errors = True
    blank.driver.get((site / "index.html").as_uri())
    assert blank.engine == "failed"
    assert "build.py --serve" in blank.text("#failure")


def test_a_snapshot_is_used_and_boards_differ_after_each_restore(on_host):
    page = on_host().visit()
    until(lambda: page.js_async(SNAPSHOT + "return Boolean(stored)"))
    # An ordinary start would store a new snapshot, without this header.
    page.js_async(
        SNAPSHOT + "await cache.put('python-memory', new Response(await stored.blob(),"
        " {headers: [...stored.headers, ['x-kept', '1']]}))",
    )
    page.before_load("window.tabSeed = 0")  # the page's own seeds
    boards = set()
    for _ in range(3):
        page.reload().press("New game")
        assert plays(page)
        boards.add(page.saved().board)
    assert len(boards) == 3
    assert page.js_async(SNAPSHOT + "return stored.headers.get('x-kept')")


@pytest.mark.parametrize(
    "damage",
    [
        "await cache.delete('python-memory')",
        "bytes.fill(255, 4e6, 6e6); await put(bytes, stored.headers)",
        "await put(bytes.slice(0, 1001), stored.headers)",
        "await put(bytes, {'x-check': 'old' + stored.headers.get('x-check')})",
    ],
    ids=["missing", "damaged", "cut", "stale"],
)
def test_a_bad_snapshot_falls_back_and_is_replaced(on_host, damage):
    page = on_host().visit()
    read = SNAPSHOT + "const bytes = stored && new Uint8Array(await stored.arrayBuffer());"
    until(lambda: page.js_async(read + "return Boolean(stored)"))
    put = "const put = (body, old) => cache.put('python-memory',"
    put += " new Response(body, {headers: [...new Headers(old), ['x-bad', '1']]}));"
    page.js_async(read + put + damage)
    assert plays(page.reload())
    until(lambda: page.js_async(read + "return stored && !stored.headers.has('x-bad')"))


def test_more_games_is_a_link_only_when_asked_for(on_host, tmp_path):
    address = "https://example.org/?a=1&b=</script>"
    page = on_host(build_site(tmp_path, more_games=address)).visit()
    page.press("Menu")
    link = until(lambda: page.find("dialog a"))
    assert (link.text, link.get_dom_attribute("href")) == ("More games", address)
    on_host().visit().press("Menu")
    assert "More games" not in page.text("dialog")
