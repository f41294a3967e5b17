"""Pyodide's wasm-gc trampoline, which is reported to crash iOS 18, is never instantiated."""

import shutil

import pytest

from minesweeper.site import runtime
from tests.conftest import build_site

from .page import until

# Goes at the top of Pyodide's script, and tells the page what each wasm instance exports.
SPY = """
const spyChannel = new BroadcastChannel("instances");
const spyOn = (made) => {
  spyChannel.postMessage(Object.keys((made.instance ?? made).exports));
  return made;
};
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (real, parts) => spyOn(new real(...parts)),
});
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: (real, _, parts) => real(...parts).then(spyOn),
});
"""
LISTEN = """
window.exported = [];
new BroadcastChannel("instances").onmessage = ({ data }) => exported.push(...data);
"""
CACHE = """
const cache = await caches.open((await caches.keys()).find(name => name.startsWith('sea-mines:')));
"""


@pytest.fixture
def spied_site(tmp_path_factory, monkeypatch):
    """Builds a site with the spy, with or without the trampoline."""
    trimmed_pyodide = runtime.trimmed_pyodide

    def build(*, trampoline):
        def with_spy(modules, cache):
            folder = tmp_path_factory.mktemp("pyodide")
            shutil.copytree(trimmed_pyodide(modules, cache), folder, dirs_exist_ok=True)
            glue = (folder / "glue.js").read_bytes()
            if trampoline:
                glue = glue.replace(b"const ptr=0;", b"const ptr=getPyEMTrampolinePtr();")
            (folder / "glue.js").write_bytes(SPY.encode() + glue)
            return folder

        monkeypatch.setattr(runtime, "trimmed_pyodide", with_spy)
        return build_site(tmp_path_factory.mktemp("site"))

    return build


def trampolines(page, *, starts):
    """How many were instantiated, once Python has started this many times."""
    until(lambda: page.js("return exported").count("malloc") == starts)
    return page.js("return exported").count("trampoline_call")


def snapshot_check(page):
    return page.js_async("return (await caches.match('python-memory'))?.headers.get('x-check')")


def test_no_start_uses_the_trampoline(on_host, spied_site):
    page = on_host(spied_site(trampoline=False))
    page.before_load(LISTEN)
    page.visit().wait_until_cached()
    assert trampolines(page, starts=2) == 0  # the game's worker, and the snapshot's
    page.reload().click((8, 8))
    assert (page.phase, trampolines(page, starts=1)) == ("playing", 0)


def test_a_snapshot_made_with_the_trampoline_is_not_restored_without_it(on_host, spied_site):
    page = on_host(spied_site(trampoline=True))
    page.before_load(LISTEN)
    page.visit().wait_until_cached()
    assert trampolines(page, starts=2) == 2  # so the spy does see them
    old_check = snapshot_check(page)
    page.js_async(
        "const old = await caches.match('python-memory');"
        "await (await caches.open('kept')).put('old-memory', old)"
    )

    # An update gets a cache of its own. Even if the old snapshot turned up there, it is refused.
    page.host.root = spied_site(trampoline=False)
    page.cdp("Storage.clearDataForOrigin", origin=page.host.origin, storageTypes="service_workers")
    page.js_async(
        "for (const name of await caches.keys()) if (name !== 'kept') await caches.delete(name)"
    )
    page.reload().wait_until_cached()
    page.js_async(CACHE + "await cache.put('python-memory', await caches.match('old-memory'))")
    assert snapshot_check(page) == old_check
    page.reload().click((8, 8))
    assert page.phase == "playing"
    until(lambda: snapshot_check(page) != old_check)
    assert trampolines(page, starts=2) == 0  # a third start would be a restore that was tried
