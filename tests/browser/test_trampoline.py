"""Pyodide's two wasm-gc modules, a kind that is reported to crash iOS 18, are never compiled."""

import shutil

import pytest

from minesweeper.site import runtime
from tests.conftest import build_site

from .page import until

# Goes at the top of Pyodide's loader, which runs before its other script has done anything. It
# tells the page what each wasm module exports, as soon as that is compiled.
SPY = """
const spyChannel = new BroadcastChannel("modules");
const spyOn = (made) => {
  const module = made.module ?? made;
  if (module instanceof WebAssembly.Module) {
    spyChannel.postMessage(WebAssembly.Module.exports(module).map(({ name }) => name));
  }
  return made;
};
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (real, parts) => spyOn(new real(...parts)),
});
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (real, _, parts) => real(...parts).then(spyOn),
});
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: (real, _, parts) => real(...parts).then(spyOn).finally(() => {
    if (parts[1]?.env?.JsvError_Check) spyChannel.postMessage(["Python"]);
  }),
});
"""
LISTEN = """
window.exported = [];
new BroadcastChannel("modules").onmessage = ({ data }) => exported.push(...data);
"""
GC_EXPORTS = ["JsvError_Check", "trampoline_call"]
CACHE = """
const cache = await caches.open((await caches.keys()).find(name => name.startsWith('sea-mines:')));
"""


@pytest.fixture
def spied_site(tmp_path_factory, monkeypatch):
    """Builds a site with the spy, with or without the wasm-gc modules."""
    trimmed_pyodide = runtime.trimmed_pyodide

    def build(*, gc, file_path=None):
        def with_spy(modules, cache):
            folder = tmp_path_factory.mktemp("pyodide")
            shutil.copytree(trimmed_pyodide(modules, cache), folder, dirs_exist_ok=True)
            glue, loader = ((folder / name).read_bytes() for name in ("glue.js", "loader.js"))
            if gc:
                loader = (modules / "pyodide" / "pyodide.mjs").read_bytes()
                glue = glue.replace(b"const ptr=0;", b"const ptr=getPyEMTrampolinePtr();")
            (folder / "glue.js").write_bytes(glue)
            (folder / "loader.js").write_bytes(SPY.encode() + loader)
            return folder

        monkeypatch.setattr(runtime, "trimmed_pyodide", with_spy)
        return build_site(
            None if file_path else tmp_path_factory.mktemp("site"), file_path=file_path
        )

    return build


def gc_modules(page, *, starts):
    """Those that were compiled, once Python has started this many times."""
    until(lambda: page.js("return exported").count("Python") == starts)
    return sorted(name for name in page.js("return exported") if name in GC_EXPORTS)


def snapshot_check(page):
    return page.js_async("return (await caches.match('python-memory'))?.headers.get('x-check')")


def test_no_start_uses_wasm_gc(on_host, spied_site):
    page = on_host(spied_site(gc=False))
    page.before_load(LISTEN)
    page.visit().wait_until_cached()
    assert gc_modules(page, starts=3) == []  # the game's first and whole, and the snapshot's
    page.reload().click((8, 8))
    assert (page.phase, gc_modules(page, starts=1)) == ("playing", [])


@pytest.mark.parametrize(("gc", "expected"), [(False, []), (True, GC_EXPORTS)])
def test_nor_does_the_game_in_one_file(on_host, spied_site, tmp_path, gc, expected):
    spied_site(gc=gc, file_path=tmp_path / "index.html")
    page = on_host(tmp_path)  # from a disk, the spy's channel would not reach the page
    page.before_load(LISTEN)
    page.visit().click((8, 8))
    assert (page.phase, gc_modules(page, starts=1)) == ("playing", expected)


def test_a_snapshot_made_with_wasm_gc_is_not_restored_without_it(on_host, spied_site):
    page = on_host(spied_site(gc=True))
    page.before_load(LISTEN)
    page.visit().wait_until_cached()
    assert set(gc_modules(page, starts=3)) == set(GC_EXPORTS)  # so the spy does see them
    old_check = snapshot_check(page)
    page.js_async(
        "const old = await caches.match('python-memory');"
        "await (await caches.open('kept')).put('old-memory', old)"
    )

    # An update gets a cache of its own. Even if the old snapshot turned up there, it is refused.
    page.host.root = spied_site(gc=False)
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
    assert gc_modules(page, starts=2) == []  # a third start would be a restore that was tried
