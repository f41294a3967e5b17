"""The page in other languages: choosing one, what is downloaded, and whether its words fit."""

import json
import re
from itertools import product

import pytest
from selenium.webdriver import Keys

from minesweeper import SKILLS, drill, write
from tests.catalogues import CATALOGUES, ENGLISH, TRANSLATED

from .boards import BOARD, MINE
from .fit import FITS, misfits
from .fonts import FONTS, with_fonts
from .page import LAPTOP, SIDEWAYS, SMALL_PHONE, cell, until
from .tour import tour

# Notes each word that is ever in the page, from its first element on.
WATCH_WORDS = """
window.everSeen = new Set();
new MutationObserver(() => {
  for (const line of document.body?.innerText.split('\\n') ?? []) everSeen.add(line.trim());
}).observe(document, {subtree: true, childList: true, characterData: true})
"""


def language_of(page):
    return tuple(page.js("const {lang, dir} = document.documentElement; return [lang, dir]"))


def languages_fetched(host):
    named = (re.search(r"/(?:words|texts|app)-(.+)-\w+\.", path) for path, _ in host.log)
    return {match[1] for match in named if match}


def switch(page, tag):
    page.choose("language", tag)
    until(lambda: page.text("dialog h2") == CATALOGUES[tag]["settings.title"])
    until(lambda: page.text("#announcer") == CATALOGUES[tag]["language.name"])
    page.language = tag


def test_the_address_beats_the_setting_which_beats_the_browser(blank):
    assert language_of(blank.prefer("es-MX").visit()) == ("es", "ltr")
    blank.store_settings(language="ja")
    assert language_of(blank.visit("?lang=xx")) == ("ja", "ltr")
    assert language_of(blank.visit("?lang=AR")) == ("ar", "rtl")
    blank.language = "ar"
    blank.press("Menu", "Settings")
    blank.choose("language", "")
    until(lambda: blank.js("return location.search") == "")
    assert language_of(blank.reload()) == ("es", "ltr")


def test_a_visit_has_no_english_and_no_other_language_and_works_offline(on_host):
    page = on_host().prefer("de-AT")
    page.before_load(WATCH_WORDS)
    page.visit().wait_until_cached()
    only_english = set(ENGLISH.values()) - set(CATALOGUES["de"].values())
    seen = set(page.js("return [...everSeen]"))
    assert (seen & only_english, "Stufe" in seen) == (set(), True)
    manifest = json.loads(page.cdp("Page.getAppManifest")["data"])
    assert manifest["description"] == CATALOGUES["de"]["app.description"]
    assert languages_fetched(page.host) == {"de"}

    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True
    page.visit("?lang=fr").press("Hint")  # French was never downloaded
    assert (language_of(page)[0], page.toast) == ("de", CATALOGUES["de"]["hint.start-anywhere"])
    page.press("Menu", "Settings")
    offered = "return [...document.querySelector('[name=language]').options].map(e => e.value)"
    until(lambda: page.js(offered) == ["", "de"])


def test_a_language_that_fails_to_come_says_so_and_changes_nothing(on_host):
    page = on_host().visit()
    page.expects_errors = True
    page.host.missing.add("-ru-")
    page.press("Menu", "Settings")
    page.choose("language", "ru")
    until(lambda: page.text("dialog .status") == ENGLISH["language.failed"])
    assert page.find("[name=language]").get_property("value") == ""


def test_switching_rewords_everything_at_once_keeps_the_game_and_works_offline(on_host):
    page = on_host().begin(BOARD)
    page.wait_until_cached()
    page.press("Hint", "Menu", "Settings")
    assert "model-translated" in page.text("dialog")
    before = page.squares()
    switch(page, "ru")
    assert page.js("return document.activeElement.name") == "language"
    page.press("Close")
    assert (page.squares(), page.phase) == (before, "playing")
    named = "return [...document.querySelectorAll('[aria-label]')].map(e => e.ariaLabel)"
    assert not re.search(
        "[a-z]{3}", " ".join([page.text("body"), *page.js(named)]).replace("Sea Mines", "")
    )

    has_russian = (
        "const cache = await caches.open((await caches.keys())[0]);"
        "return (await cache.keys()).filter(({url}) => url.includes('-ru-')).length == 3"
    )
    until(lambda: page.js_async(has_russian))
    page.host.stop()
    page.cdp("Network.clearBrowserCache")
    page.expects_errors = True
    assert (language_of(page.reload())[0], page.phase) == ("ru", "paused")


def test_a_review_follows_a_switch_and_has_the_language_s_decimal_sign(game):
    game.click(MINE)
    game.press("Review")
    game.choose("speed", "4")
    game.press("Menu", "Settings")
    switch(game, "de")
    game.press("Close")
    assert game.button("Watch")
    assert game.find("[name=speed]").get_property("value") == "4"
    assert game.text("#review b") == "00:00,00"
    game.press("Menu", "Today")
    assert re.search(r"(tag|woch), \d\d?\. ", game.text("dialog"))


def test_a_script_that_is_missing_is_explained_in_the_language(on_host):
    page = on_host().prefer("fr")
    page.expects_errors = True
    page.host.missing.add("/main-")
    page.visit(wait=False)
    until(lambda: page.text("#retry") == CATALOGUES["fr"]["button.retry"])
    assert page.text("#failure-cause") == CATALOGUES["fr"]["failure.page"]


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS, LAPTOP], ids=str)
def test_arabic_mirrors_the_words_but_not_the_board_its_arrows_or_the_timeline(blank, size):
    def left_of(one, other):
        return page.box(one)["x"] < page.box(other)["x"]

    blank.resize(size)
    page = blank.prefer("ar-EG").begin(BOARD)
    assert left_of(cell((0, 0)), cell((1, 1)))
    page.keys(Keys.LEFT)
    assert left_of(cell(page.focus), cell(BOARD.first))
    page.click(MINE)
    until(lambda: page.text("[data-ending]") and page.in_sight(*page.squares()))
    assert page.js("return getComputedStyle(panel).direction") == "rtl"
    page.press("Review")
    assert left_of("[data-key='review.back']", "[data-key='review.forward']")
    page.find("input[type=range]").send_keys(Keys.HOME, Keys.RIGHT)
    assert page.settle().find("input[type=range]").get_property("value") == "1"


@pytest.mark.parametrize("tag", TRANSLATED)
def test_at_320_px_no_text_is_cut_in_any_view(blank, tag):
    blank.before_load(with_fonts())
    blank.prefer(tag).resize(SMALL_PHONE, touch=True)
    found = {view: misfits(blank) for view in tour(blank)}
    assert {view: parts for view, parts in found.items() if parts} == {}


@pytest.mark.parametrize("font", FONTS)
def test_at_320_px_level_and_deal_keep_to_one_row_in_every_language(blank, font):
    blank.before_load(with_fonts(font))
    blank.resize(SMALL_PHONE, touch=True)
    page, heights = blank.visit(), {}
    for tag, level in product(CATALOGUES, ["medium", "hard"]):
        page.store_settings(language=tag)
        page.js("dispatchEvent(new StorageEvent('storage', {key: 'sea-mines:settings'}))")
        until(lambda tag=tag: language_of(page)[0] == tag)
        page.choose("level", level)
        heights[tag, level] = page.box("#setup")["height"]
    assert [case for case, height in heights.items() if height > 49] == []


# Puts each text in the coach's place, and gives those that make it scroll or leave the screen.
TOO_LONG = f"""
const place = document.querySelector('[data-coach] p');
return arguments[0].filter((text) => {{ place.textContent = text; return !(() => {{ {FITS} }})() }})
"""
COACH = ("one.", "two.", "if.", "count.", "groups.", "hint.", "verdict.", "guess.", "answer.")


@pytest.mark.parametrize("tag", TRANSLATED)
def test_each_of_the_coach_s_sentences_fits_with_its_marks_in_view(blank_phone, tag):
    page, entries = blank_phone.prefer(tag).visit(), CATALOGUES[tag]
    texts = [
        entries["if.still"].replace("{{reason}}", text) if key.startswith("if.") else text
        for key, text in entries.items()
        if key.startswith(COACH)
    ]
    for size in [(360, 640), SIDEWAYS]:
        page.resize(size, touch=True)
        page.paste(write(drill(SKILLS[-2], seed=1), "mine"))
        page.keys("hh")
        while page.js("return document.querySelector('.primary[data-key=\"coach.next\"]')"):
            assert page.js(FITS)
            assert page.in_sight(*page.squares("data-mark"))
            page.press("Next")
        assert page.js(TOO_LONG, [re.sub(r"\{\{\w+\}\}", "88", text) for text in texts]) == []
