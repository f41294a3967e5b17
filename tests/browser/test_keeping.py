"""Nothing is lost: reloads, crashes, other tabs, bad storage and a dying worker."""

import json
import time
from contextlib import suppress

import pytest
from selenium.common import WebDriverException

from minesweeper import write
from minesweeper.app.games import saves
from tests.engine.stored import RELEASED, stored_by

from .boards import BOARD, MINE, OTHER_SAFE, SAFE
from .host import BLANK
from .page import new_tab, until


def seconds(page):
    minutes, rest = page.clock.split(":")
    return 60 * int(minutes) + int(rest)


def front(page):
    page.driver.switch_to.window(page.handle)
    return page.settle()


def test_a_reload_brings_the_game_back_paused(game):
    game.click(MINE, "right")
    until(lambda: seconds(game) >= 1)
    before = game.squares()
    game.reload()
    assert (game.phase, game.squares()) == ("paused", before)
    assert seconds(game) >= 1
    game.press("Play")
    game.win()
    assert game.phase == "won"


def test_hiding_saves_the_clock_without_waiting_for_the_engine(game):
    before, after = game.js(
        "const clock = () => JSON.parse(localStorage.getItem('sea-mines:game')).clock;"
        "const before = clock(), start = performance.now(); while (performance.now() < start + 50);"
        "dispatchEvent(new Event('pagehide')); return [before, clock()]"
    )
    assert after >= before + 49


def test_the_clock_reads_hours_from_one_hour(game):
    game.press("Pause")
    play = game.saved()
    play.clock.banked = 3_723_000
    game.store("game", saves.to_text(play, 0))
    assert game.reload().clock == "1:02:03"


def test_with_keep_my_game_off_nothing_of_a_game_is_stored(game):
    game.toggle_keep()
    game.click(SAFE)
    assert game.stored("game") is None
    assert game.reload().phase == "ready"


def test_a_crashed_tab_loses_no_move_and_little_time(game):
    game.expects_errors = True
    game.click(SAFE)
    until(lambda: seconds(game) >= 7)
    before, clock = game.squares(), seconds(game)
    driver = game.driver
    with suppress(WebDriverException):
        game.cdp("Page.crash")
    driver.switch_to.window(driver.window_handles[0])
    back = new_tab(driver, game.host).visit()
    assert (back.phase, back.squares()) == ("paused", before)
    assert clock - seconds(back) <= 5


def test_the_tab_left_behind_pauses_and_catches_up(game):
    other = new_tab(game.driver, game.host, "window").visit()
    assert (other.phase, front(game).phase) == ("paused", "playing")
    front(other).press("Play")
    other.click(SAFE)
    front(game)
    until(lambda: game.state(SAFE) == "2")
    assert (game.phase, "another tab" in game.toast) == ("paused", True)
    game.press("Play")
    game.click(OTHER_SAFE)
    front(other)
    until(lambda: other.state(OTHER_SAFE) == "1")
    other.press("New game")
    front(game)
    until(lambda: game.phase == "ready")
    assert "another tab" in game.toast


def test_a_tab_whose_worker_died_does_not_undo_another_tab_s_moves(game):
    other = new_tab(game.driver, game.host, "window").visit()
    front(game).js("probe.workers[0].terminate()")
    front(other).press("Play")
    other.click(SAFE)
    game.driver.switch_to.window(game.handle)
    until(lambda: game.js("return probe.unanswered.length"))
    game.js("probe.workers[0].dispatchEvent(new ErrorEvent('error'))")
    until(lambda: game.js("return probe.workers.length") == 2)
    assert (game.ready().state(SAFE), len(game.saved().game.moves)) == ("2", 2)


def test_turning_keep_my_game_on_keeps_the_game_in_front_of_the_player(game):
    game.toggle_keep()
    other = new_tab(game.driver, game.host, "window").visit()
    other.click((8, 8))
    before = other.squares()
    # This tab's engine answers late, so the first tab hears of the setting before it has saved.
    other.js(
        "const [worker] = probe.workers, post = worker.postMessage.bind(worker);"
        "worker.postMessage = message => setTimeout(post, 300, message)"
    )
    other.toggle_keep()
    until(lambda: front(game).squares() == before)
    assert front(other).squares() == before


def test_two_tabs_add_to_the_same_records(page):
    other = new_tab(page.driver, page.host).visit()
    for tab in (page, other, page):
        front(tab)
        until(lambda tab=tab: tab.phase in ("ready", "lost"))
        tab.press("New game")
        tab.click((8, 8))
        tab.lose()
    page.press("Menu", "Records")
    assert "Played\n3" in page.text("dialog")


def test_going_back_to_the_page_does_not_undo_a_later_move(game):
    game.js("window.kept = true")
    game.driver.get(game.host.origin + BLANK)
    other = new_tab(game.driver, game.host).visit()
    other.press("Play")
    other.click(SAFE)
    front(game).driver.back()
    until(lambda: game.state(SAFE) == "2")
    assert game.js("return window.kept"), "the page should have come from the back-forward cache"
    assert (game.phase, len(game.saved().game.moves)) == ("paused", 2)


def test_a_changed_system_clock_does_no_harm(game):
    game.js("const real = Date.now; Date.now = () => real() + 1e9")
    game.click(SAFE)
    game.js("const real = Date.now; Date.now = () => real() - 2e9")
    assert game.reload().clock.startswith("00:")


def test_what_version_1_stored_opens_in_the_page(blank):
    for key, text in stored_by("v1").items():
        blank.store(key, text)
    blank.visit()
    assert (blank.phase, blank.clock, blank.toast) == ("paused", "00:04", "")
    assert blank.text("#buoy").split() == ["Flag", "1/8"]


@pytest.mark.parametrize("key", ["game", "records", "choice", "settings"])
def test_damaged_storage_is_set_aside_and_the_player_is_told(blank, key):
    damaged = stored_by("v1")[key][:-9]
    blank.store(key, damaged)
    assert "set aside" in blank.visit().toast
    blank.click((8, 8))
    assert blank.phase == "playing"
    assert damaged in blank.all_stored().values()


@pytest.mark.parametrize("key", ["game", "records", "settings"])
def test_data_from_a_newer_release_is_left_untouched(blank, key):
    newer = json.dumps({"version": 99, "unknown": True})
    blank.store(key, newer)
    assert "newer release" in blank.visit().toast
    blank.setting("theme", "dark")
    blank.begin(BOARD).click(MINE)
    assert blank.reload().stored(key) == newer


def fill_storage(page):
    page.js(
        "for (let size = 1 << 22, n = 0; size; ) {"
        " try { localStorage.setItem('other' + n++, 'x'.repeat(size)) } catch { size >>= 1 } }"
    )


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_blocked_or_full_storage_gives_one_notice_and_plays_on(blank, trouble):
    if trouble == "full":
        fill_storage(blank)
    else:
        blank.before_load(
            "Object.defineProperty(window, 'localStorage',"
            " {get() { throw new DOMException('denied', 'SecurityError') }})"
        )
    blank.begin(BOARD).click(SAFE)
    blank.click(MINE)
    assert blank.phase == "lost"
    assert sum("blocked or full" in said for said in blank.announcements()) == 1


@pytest.mark.parametrize("key", ["game", "records", "settings"])
def test_damaged_text_stays_where_it_is_if_there_is_no_room_to_set_it_aside(blank, key):
    blank.store(key, damaged := stored_by("v1")[key][:-9])
    fill_storage(blank)
    blank.begin(BOARD).click(MINE)
    blank.setting("theme", "dark")
    assert blank.stored(key) == damaged


def test_every_damaged_value_is_told_of_and_kept(blank):
    for text in ("first", "again"):
        blank.store("settings", text)
        blank.store("records", text)
        toast = blank.visit().toast
        assert ("settings" in toast, "records" in toast) == (True, True)
        blank.driver.get(blank.host.origin + BLANK)
    assert sorted(blank.all_stored().values()) == ["again", "again", "first", "first"]


def test_an_import_that_could_not_be_stored_says_so(blank):
    fill_storage(blank)
    blank.visit().press("Menu", "Records")
    blank.pick_file(RELEASED / "v1/backup.json")
    until(lambda: "will be gone" in blank.text("dialog .status"))


def test_replays_make_room_for_the_game_in_progress_and_the_best_goes_last(blank):
    stored = stored_by("v1")
    replays = sorted(key for key in stored if key.startswith("replay:"))
    for key in ["records", *replays]:
        blank.store(key, stored[key])
    fill_storage(blank)
    blank.begin(BOARD)
    assert blank.saved().board == BOARD
    best, *newer = map(blank.stored, replays)
    assert (best, None in newer) == (stored[replays[0]], True)


def test_persistent_storage_is_asked_for(blank):
    blank.before_load("navigator.storage.persist = async () => window.asked = true")
    blank.visit()
    assert until(lambda: blank.js("return window.asked"))


@pytest.mark.parametrize(
    "failure",
    ["probe.workers[0].terminate()", "probe.workers[0].postMessage('{}')"],
    ids=["silent", "crash"],
)
def test_a_lost_worker_restarts_from_the_save(game, failure):
    game.expects_errors = True
    game.click(SAFE)
    before = game.squares()
    game.js(failure + "; document.getElementById('play').click()")
    until(lambda: game.js("return probe.workers.length") == 2)
    game.ready()
    assert (game.phase, game.squares()) == ("paused", before)
    game.press("Play")
    game.win()
    assert game.phase == "won"


def crash_engine_on(page, words):
    """Any request with these words in it is swapped for one that raises in Python."""
    page.expects_errors = True
    page.before_load(
        "const post = Worker.prototype.postMessage;"
        "Worker.prototype.postMessage = function (message) {"
        f" post.call(this, message.includes?.({words!r}) ? '{{}}' : message) }}"
    )


@pytest.mark.parametrize("key", ["game", "records"])
def test_stored_text_that_kills_the_engine_is_set_aside_and_nothing_else_is(blank, key):
    stored = stored_by("v1") | {key: "deadly"}
    for name, text in stored.items():
        blank.store(name, text)
    crash_engine_on(blank, "deadly")
    assert "set aside" in blank.visit().toast
    assert blank.stored(key) is None
    assert "deadly" in blank.reload().all_stored().values()
    assert [name for name in stored if blank.stored(name) is None] == [key]
    assert (blank.toast, len(blank.all_stored())) == ("", len(stored))


def test_an_engine_that_dies_whatever_is_stored_sets_nothing_aside(blank):
    for key, text in stored_by("v1").items():
        blank.store(key, text)
    blank.store_settings()
    before = blank.all_stored()
    crash_engine_on(blank, "command")
    blank.visit(wait=False)
    until(lambda: blank.engine == "failed", 60)
    assert blank.all_stored() == before


def test_a_chosen_board_survives_a_reload_beside_another_tab_s_game(page):
    other = new_tab(page.driver, page.host, "window").visit()
    front(page).paste(write(BOARD, "link"))
    assert list(page.reload().squares("data-start")) == [BOARD.first]
    front(other).click((8, 8))
    squares = other.squares()
    assert list(front(page).reload().squares("data-start")) == [BOARD.first]
    assert front(other).reload().squares() == squares


@pytest.mark.parametrize(("browser", "is_persistent"), [("", False), ("", True), ("Chrome", False)])
def test_records_say_that_safari_may_erase_them(blank, browser, is_persistent):
    agent = f"{{value: '{browser} Safari/605'}}"
    blank.before_load(f"Object.defineProperty(navigator, 'userAgent', {agent})")
    blank.before_load(f"navigator.storage.persisted = async () => {json.dumps(is_persistent)}")
    blank.visit().press("Menu", "Records")
    until(lambda: blank.button("Erase"))
    assert ("may erase" in blank.text("dialog")) == (not (is_persistent or browser))


def test_a_paused_game_sets_no_timer_and_runs_no_animation(game):
    game.press("Pause")
    until(lambda: not game.js("return document.getAnimations().length"))
    game.js(
        "window.calls = 0;"
        "for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'])"
        " { const real = window[name]; window[name] = (...args) => (calls++, real(...args)) }"
    )

    def is_still_for_two_seconds():
        game.js("calls = 0; probe.reply = null")
        time.sleep(2.2)
        return game.js("return [calls, probe.reply]") == [0, None]

    assert until(is_still_for_two_seconds)  # at first, an effect may still be ending
