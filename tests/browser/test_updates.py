"""A new release, deployed over an old one."""

import json
import subprocess
import sys
import time

import pytest

from tests.engine.stored import stored_by
from tests.tools.project import copy_cache, copy_of_project

from .boards import BOARD, SAFE
from .host import BLANK
from .page import new_tab, until


@pytest.fixture(scope="module")
def next_release(site, tmp_path_factory):
    """A release with another name, another engine sentence and a new language."""
    project = copy_of_project(tmp_path_factory.mktemp("next"))
    copy_cache(project / ".cache")
    english = project / "minesweeper/texts/en.json"
    changed = english.read_text("utf-8").replace("Sea Mines", "Sea Mines 2")
    english.write_text(changed.replace("anywhere:", "anew:"), "utf-8")
    italian = {"button.hint": "Aiuto", "hint.start-anywhere": "Via!"}
    english.with_stem("it").write_text(json.dumps(italian), "utf-8")
    subprocess.run([sys.executable, project / "build.py"], check=True, capture_output=True)
    return project / "dist"


def name_shown(page):
    return page.js("return document.body.dataset.engine == 'ready' && document.title")


def look_for_update(page):
    """Wait until the browser has installed what the host has, or has given up on it."""
    return page.js_async(
        "const registration = await navigator.serviceWorker.ready; await registration.update();"
        "while (registration.installing) await new Promise(next => setTimeout(next, 20));"
        "return Boolean(registration.waiting)",
    )


def test_a_new_release_arrives_whole_and_never_mid_game(on_host, next_release):
    page = on_host(cache_control="max-age=31536000")
    page.js_async("await caches.open('other-app'); await caches.open('sea-mines:/copy/:1')")
    page.js("localStorage.setItem('other-app', 'kept')")
    page.store("records", stored_by("v1")["records"])
    page.begin(BOARD).wait_until_cached()
    page.host.root = next_release
    page.host.log.clear()
    assert look_for_update(page)
    assert not [path for path, _ in page.host.log if ".wasm" in path or "stdlib" in path]
    page.reload().press("Play")
    page.click(SAFE)
    page.win()
    assert name_shown(page) == "Sea Mines"
    records = page.stored("records")
    page.button("New game").click()
    until(lambda: name_shown(page) == "Sea Mines 2")
    page.press("Hint")
    assert "Start anew" in page.toast
    assert (page.stored("records"), page.all_stored()["other-app"]) == (records, "kept")
    caches = page.js_async("return caches.keys()")
    assert (len(caches), caches[:2]) == (3, ["other-app", "sea-mines:/copy/:1"])


def test_a_game_in_progress_survives_into_a_new_release(on_host, next_release):
    page = on_host().begin(BOARD)
    page.wait_until_cached()
    before = page.squares()
    page.host.root = next_release
    assert look_for_update(page)
    page.driver.close()
    page.driver.switch_to.window(page.driver.window_handles[0])
    page = new_tab(page.driver, page.host)

    def is_updated():
        page.driver.get("about:blank")  # any page of the host would hold the old release in place
        time.sleep(1)
        return name_shown(page.visit()) == "Sea Mines 2"

    until(is_updated, 90)
    assert (page.phase, page.squares()) == ("paused", before)


@pytest.mark.parametrize(("fault", "part"), [("missing", "/engine-"), ("altered", "/texts-")])
def test_a_half_uploaded_release_leaves_the_old_one_working(on_host, next_release, fault, part):
    page = on_host().visit()
    page.expects_errors = True
    page.wait_until_cached()
    page.host.root = next_release
    getattr(page.host, fault).add(part)
    assert not look_for_update(page)
    page.reload().press("Hint")
    assert (name_shown(page), "Start anywhere" in page.toast) == ("Sea Mines", True)
    getattr(page.host, fault).clear()
    page.js("navigator.serviceWorker.ready.then(registration => registration.update())")
    until(lambda: name_shown(page) == "Sea Mines 2")


def test_a_release_waits_for_a_game_in_another_tab(on_host, next_release):
    playing = on_host()
    playing.store_settings(keep=False)
    playing.begin(BOARD).wait_until_cached()
    idle = new_tab(playing.driver, playing.host, "window").visit()
    idle.js(
        "const post = ServiceWorker.prototype.postMessage;"
        "ServiceWorker.prototype.postMessage = function (message, ports) {"
        " window.asked ||= message === 'take over'; post.call(this, message, ports) }"
    )
    idle.host.root = next_release
    assert look_for_update(idle)
    until(lambda: idle.js("return window.asked && !document.body.inert"))
    assert (name_shown(idle), look_for_update(idle)) == ("Sea Mines", True)


def test_a_release_comes_in_once_undo_has_gone(on_host, next_release):
    page = on_host().begin(BOARD)
    page.wait_until_cached()
    page.host.root = next_release
    assert look_for_update(page)
    page.press("New game")
    assert (name_shown(page), page.text("#undo")) == ("Sea Mines", "Undo")
    until(lambda: name_shown(page) == "Sea Mines 2")


def test_a_wrong_type_during_an_update_is_not_kept(on_host, next_release):
    page = on_host().visit()
    page.wait_until_cached()
    page.js_async("for (const name of await caches.keys()) await caches.delete(name)")
    page.cdp("Network.clearBrowserCache")
    page.host.root = next_release
    page.host.untyped |= {"/assets/", "/index.html"}
    page.js("navigator.serviceWorker.ready.then(registration => registration.update())")
    until(lambda: name_shown(page) == "Sea Mines 2")


def test_retry_lets_a_new_release_replace_one_that_cannot_start(on_host, next_release):
    page = on_host().visit()
    page.expects_errors = True
    page.wait_until_cached()
    page.js_async(
        "const cache = await caches.open((await caches.keys())[0]);"
        "const script = document.querySelector('script[type=module]').src;"
        "await cache.put(script, new Response('{', await cache.match(script)))"
    )
    page.driver.get(page.host.origin + BLANK)
    page.visit(wait=False)
    until(lambda: page.engine == "failed")
    page.host.root = next_release
    assert look_for_update(page)
    page.button("Retry").click()
    until(lambda: name_shown(page) == "Sea Mines 2")


def test_a_new_release_arrives_in_the_language_in_use_and_starts_offline(on_host, next_release):
    page = on_host()
    page.store_settings(language="ja")
    page.begin(BOARD).wait_until_cached()
    page.host.root = next_release
    page.host.log.clear()
    assert look_for_update(page)
    assert {path.split("-")[1] for path, _ in page.host.log if "/texts-" in path} == {"ja"}
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True
    old = page.js("return JSON.parse(release.textContent).id")
    page.find("#new-game").click()
    until(lambda: page.js("return JSON.parse(release.textContent).id") != old)
    assert page.ready().js("return document.documentElement.lang") == "ja"


def test_offline_a_new_release_starts_in_a_language_chosen_while_it_came(on_host, next_release):
    page = on_host().begin(BOARD)
    page.wait_until_cached()
    old_site, page.host.root, page.host.held = page.host.root, next_release, "/engine-"
    page.host.gate.clear()
    page.host.log.clear()
    page.js("navigator.serviceWorker.ready.then(registration => registration.update())")
    until(lambda: any("/engine-" in path for path, _ in page.host.log))
    page.host.also = old_site
    page.press("Menu", "Settings")
    page.choose("language", "ru")
    until(
        lambda: (
            page.js_async("return (await (await caches.match('last-visit')).json()).language")
            == "ru"
        )
    )
    page.host.gate.set()
    assert look_for_update(page)
    old = page.js("return JSON.parse(release.textContent).id")
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True

    def is_updated():
        page.driver.get("about:blank")
        time.sleep(1)
        return page.visit("?lang=fr").js("return JSON.parse(release.textContent).id") != old

    until(is_updated, 90)
    assert (page.js("return document.documentElement.lang"), page.phase) == ("ru", "paused")


def test_a_language_needs_only_its_catalogue(on_host, next_release):
    page = on_host(next_release)
    page.before_load("Object.defineProperty(navigator, 'languages', {value: ['it-CH', 'en']})")
    page.visit().press("Aiuto")
    assert (page.toast, page.text("#new-game")) == ("Via!", "New game")
