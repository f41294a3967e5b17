"""Animation, sound, vibration and the playing aids, as the page shows them."""

from .boards import BOARD, MINE, NUMBER, OTHER_MINE, OTHER_SAFE, SAFE
from .page import cell, until

COUNT_TONES = (
    "window.tones = 0;Object.assign(OscillatorNode.prototype, {start: () => tones++, stop() {}})"
)
WATCH_COVER = (
    "window.covered = [];"
    "new MutationObserver(() => cover.hidden || covered.push("
    " document.querySelectorAll('[data-state=closed]').length"
    ")).observe(cover, {attributeFilter: ['hidden']})"
)


def test_water_spreads_over_squares_that_have_already_changed(page):
    page.js(WATCH_COVER)
    page.click((8, 8))
    assert page.js("return covered") == [len(page.where("closed"))]
    until(lambda: page.js("return cover.hidden"))


def test_the_next_press_ends_the_spreading_at_once(page):
    page.js(
        "new MutationObserver((_, observer) => {"
        " observer.disconnect();"
        " window.hidden = [cover.hidden];"
        " board.dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'mouse'}));"
        " hidden.push(cover.hidden);"
        "}).observe(cover, {attributeFilter: ['hidden']})"
    )
    page.click((8, 8))
    assert page.js("return hidden") == [False, True]


def test_reduced_motion_stops_every_animation(game):
    game.media(prefers_reduced_motion="reduce")
    game.js(
        WATCH_COVER + ";window.started = 0; addEventListener('animationstart', () => started++)"
    )
    game.click(MINE, "right")
    game.js("fit.click(); started += document.getAnimations().length")
    game.click(OTHER_MINE)
    game.press("Take back")
    game.win()
    game.next_frame()
    assert (game.phase, game.js("return [started, covered]")) == ("won", [0, []])


def test_there_is_no_sound_until_it_is_turned_on(game):
    game.js(COUNT_TONES)
    game.click(SAFE)
    assert game.js("return tones") == 0
    game.toggle("sound")
    game.click(OTHER_SAFE)
    assert game.js("return tones") == 1


def test_vibration_can_be_turned_off(phone_game):
    phone_game.toggle("vibrate")
    phone_game.hold(MINE)
    assert (phone_game.state(MINE), phone_game.js("return probe.vibrations")) == ("buoy", 0)


def test_a_dimmed_number_and_a_question_mark_keep_their_released_states(game):
    game.toggle("dim")
    game.toggle("notes")
    for square in (MINE, OTHER_SAFE, OTHER_SAFE):
        game.click(square, "right")
    game.reload().press("Play")
    assert set(game.squares("data-finished")) == {(0, 2), (1, 2)}
    assert (game.state((0, 2)), game.text(cell((0, 2)))) == ("1", "1")
    assert (game.state(OTHER_SAFE), game.text(cell(OTHER_SAFE))) == ("closed", "?")
    assert game.find(cell(OTHER_SAFE)).accessible_name.startswith("closed, question mark")


def test_a_tap_buoys_and_a_hold_opens_once_they_are_turned_on(phone_game):
    phone_game.toggle("tapBuoys")
    phone_game.toggle("holdOpens")
    phone_game.tap((0, 2))
    phone_game.press("Buoy")
    phone_game.hold(SAFE)
    assert [phone_game.state(square) for square in (MINE, SAFE, NUMBER)] == ["buoy", "2", "2"]


def test_the_ring_round_a_start_goes_once_that_is_open(game):
    ring = "const e = document.querySelector(arguments[0]); e.classList.add('pulse');"
    ring += "return getComputedStyle(e, '::before').content"
    assert game.js(ring, cell(BOARD.first)) == "none"
