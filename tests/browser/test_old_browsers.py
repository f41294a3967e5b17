"""Chromium, with things taken away, stands in for browsers that are too old."""

import re
import shutil

import pytest

from tests.catalogues import CATALOGUES
from tests.conftest import ROOT

from .page import PHONE, until

LACKS = {
    "Safari 16.3": "delete window.CompressionStream",
    "Chrome 103 and Firefox 113": "CSS.supports = () => false",
    "Lockdown Mode": "delete window.WebAssembly",
}
IS_ON_TOP = """
const message = document.getElementById('failure-browser');
const { left, top, right, bottom } = message.getBoundingClientRect();
const corners = [[left + 1, top + 1], [right - 1, bottom - 1]];
return corners.every((point) => document.elementFromPoint(...point) === message);
"""
# Each colour, as the built style sheet gives it and then as its source does.
COLOURS = """
const [source, theme, look] = arguments;
Object.assign(document.documentElement.dataset, { theme, look });
const { style } = document.body;
const colours = () => source.match(/--[\\w-]+(?=:)/g).map((name) => {
  style.outlineColor = `var(${name})`;
  return getComputedStyle(document.body).outlineColor;
});
const [built, sheet] = [colours(), new CSSStyleSheet()];
sheet.replaceSync(source.replace(/url\\(.*?\\)/g, 'none'));
document.adoptedStyleSheets = [sheet];
const written = colours();
document.adoptedStyleSheets = [];
return [built, written];
"""


def assert_told(page, language="en"):
    texts = CATALOGUES[language]
    words = f"{texts['failure.title']} {texts['failure.browser']}".split()
    until(lambda: page.text("#failure").split() == words)
    page.js_async("await window.firstWords; await new Promise((done) => setTimeout(done, 200))")
    assert (page.engine, page.text("#failure").split()) == ("failed", words)
    assert page.js(IS_ON_TOP)


@pytest.mark.parametrize("browser", LACKS)
def test_an_old_browser_is_told_so_and_downloads_no_engine(on_host, browser):
    page = on_host()
    page.before_load(LACKS[browser])
    assert_told(page.visit("?lang=fr", wait=False), "fr")
    assert not [path for path, _ in page.host.log if "worker" in path]


def test_the_game_in_one_file_tells_it_too(blank, one_file):
    blank.before_load(LACKS["Safari 16.3"])
    blank.driver.get(one_file.as_uri())
    assert_told(blank)


@pytest.mark.parametrize(("runs_early", "language"), [(True, "fr"), (False, "en")])
def test_so_is_one_that_cannot_read_the_scripts_or_much_css(
    on_host, site, tmp_path, runs_early, language
):
    root = shutil.copytree(site, tmp_path / "site")
    next(root.glob("assets/main-*")).write_text("newer syntax", "utf-8")
    styles, index = next(root.glob("assets/first-*")), root / "index.html"
    newer = r"inset:|display:grid|display:contents|fit-content|min\(|:is\("
    styles.write_text(re.sub(newer, r"x\g<0>", styles.read_text("utf-8")), "utf-8")
    if not runs_early:
        index.write_bytes(index.read_bytes().replace(b"<script>", b"<script>newer syntax", 1))
    page = on_host(root)
    page.expects_errors = True
    page.resize(PHONE)
    page.before_load(LACKS["Safari 16.3"])
    assert_told(page.visit("?lang=fr", wait=False), language)


def test_the_lowered_colours_are_those_of_the_source(page):
    source = (ROOT / "web/styles/colours.css").read_text("utf-8")
    palettes = set()
    for system in ("light", "dark"):
        page.media(prefers_color_scheme=system)
        for theme in ("system", "light", "dark"):
            for look in ("harbor", "classic"):
                built, written = page.js(COLOURS, source, theme, look)
                assert built == written, (system, theme, look)
                palettes.add(tuple(built))
    assert len(palettes) == 4
