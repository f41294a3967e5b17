import time
from itertools import product

import pytest

from .boards import BOARD, MINE, OTHER_SAFE, SAFE
from .page import cell, until


def finger(page, square, id, dx=0, dy=0):
    point = page.point(square)
    return {"x": point["x"] + dx, "y": point["y"] + dy, "id": id}


def two_fingers(page, first, second, gap, spread=0, seconds=0.05):
    """They land `gap` apart, spread evenly, and lift `seconds` later, by their events' times."""
    start = time.time()
    page.touch("Start", first, timestamp=start)
    page.touch("Start", first, second, timestamp=start + gap)
    for share in (0.5, 1) if spread else ():
        way = share * spread / 2
        moved = first | {"x": first["x"] - way}, second | {"x": second["x"] + way}
        page.touch("Move", *moved, timestamp=start + gap + share * seconds)
    page.touch("End", timestamp=start + gap + seconds)
    page.settle()


def test_a_game_is_won_and_lost_by_touch(phone_game):
    phone_game.tap(MINE)
    assert phone_game.phase == "lost"
    phone_game.press("Try again")
    phone_game.tap(BOARD.first)
    phone_game.win(phone_game.tap)
    assert phone_game.phase == "won"


@pytest.mark.parametrize("pressed", ["Open", "Buoy"])
def test_a_hold_toggles_a_buoy_exactly_once(phone_game, pressed):
    phone_game.press(pressed)
    for vibrations, state in enumerate(["buoy", "closed"], 1):
        phone_game.touch("Start", phone_game.point(SAFE))
        until(lambda state=state: phone_game.state(SAFE) == state)
        shows_menu = phone_game.js(
            "return document.querySelector(arguments[0])"
            ".dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))",
            cell(SAFE),
        )
        phone_game.touch("End")
        assert (phone_game.settle().state(SAFE), shows_menu) == (state, False)
        assert phone_game.js("return probe.vibrations") == vibrations


def test_hold_time_is_a_setting(phone_game):
    phone_game.setting("hold", "500")
    phone_game.js(
        "addEventListener('pointerdown', () => window.down = performance.now(), true);"
        "navigator.vibrate = () => window.heldFor = performance.now() - down"
    )
    phone_game.touch("Start", phone_game.point(SAFE))
    assert until(lambda: phone_game.js("return window.heldFor")) >= 499
    phone_game.touch("End")


def test_two_thumbs_both_count(phone_game):
    left, right = finger(phone_game, SAFE, 0), finger(phone_game, OTHER_SAFE, 1)
    two_fingers(phone_game, left, right, gap=0.09)
    assert (phone_game.state(SAFE), phone_game.state(OTHER_SAFE)) == ("2", "1")


def test_two_fingers_that_zoom_or_land_together_make_no_move(phone):
    phone.choose("level", "hard")
    phone.press("Buoy")  # so that a stray move is counted, and cannot end the game
    strays = []
    for gap, spread, seconds in product([0, 0.04, 0.079, 0.12], [0, 9, 15, -12, 60], [0.03, 0.12]):
        if spread or gap < 0.08:
            left, right = ({"x": x, "y": 300, "id": id} for id, x in enumerate([145, 215]))
            two_fingers(phone, left, right, gap, spread, seconds)
            strays += [(gap, spread, seconds)] * (phone.phase != "ready")
            phone.js("if (!fit.hasAttribute('data-whole')) fit.click()")
            phone.settle()
    assert strays == []


@pytest.mark.parametrize("gesture", ["slide", "cancel", "pinch", "rest two fingers"])
def test_other_touches_make_no_move(phone_game, gesture):
    still, other = finger(phone_game, MINE, 0), finger(phone_game, OTHER_SAFE, 1)
    slid, spread = finger(phone_game, MINE, 0, dx=30), finger(phone_game, OTHER_SAFE, 1, dx=60)
    phone_game.touch("Start", *([still] if gesture in ("slide", "cancel") else [still, other]))
    if gesture == "slide":
        phone_game.touch("Move", slid)
        phone_game.touch("Move", still)
    elif gesture == "pinch":
        phone_game.touch("Move", still, spread)
    elif gesture != "cancel":
        time.sleep(1.5)
    phone_game.touch("Cancel" if gesture == "cancel" else "End")
    time.sleep(1)
    assert phone_game.settle().move_count == 1


def test_the_board_allows_no_selection_or_double_tap_zoom(phone_game):
    board = phone_game.find("#board")
    assert board.value_of_css_property("user-select") == "none"
    assert phone_game.find("#viewport").value_of_css_property("touch-action") == "pan-x pan-y"


def test_a_press_in_the_very_corner_of_a_square_counts(phone):
    def corner(square):
        box = phone.box(cell(square))
        return {"x": box["left"] + 0.2, "y": box["top"] + 0.2}

    phone.press("Buoy")
    phone.tap(corner((3, 4)))
    for kind in ("Pressed", "Released"):
        phone.mouse(kind, corner((9, 9)))
    assert phone.where("buoy") == {(3, 4), (9, 9)}


def test_a_press_is_judged_by_its_own_times_and_not_by_a_timer(phone_game):
    phone_game.js(
        "window.realTimer = setTimeout;"
        "addEventListener('pointerdown', () => setTimeout = () => 0, true);"
        "addEventListener('pointerup', () => setTimeout = realTimer, true)"
    )
    phone_game.hold(MINE)
    assert (phone_game.state(MINE), phone_game.phase) == ("buoy", "playing")


def test_a_tap_whose_end_comes_late_is_still_a_tap(phone_game):
    start = time.time()
    phone_game.touch("Start", phone_game.point(SAFE), timestamp=start)
    until(lambda: phone_game.state(SAFE) == "buoy")
    phone_game.touch("End", timestamp=start + 0.05)
    assert (phone_game.settle().state(SAFE), phone_game.move_count) == ("2", 2)


def test_a_finger_that_rests_and_then_drags_leaves_no_buoy(phone_game):
    phone_game.touch("Start", finger(phone_game, SAFE, 0))
    until(lambda: phone_game.state(SAFE) == "buoy")
    phone_game.touch("Move", finger(phone_game, SAFE, 0, dy=40))
    phone_game.touch("End")
    assert (phone_game.settle().state(SAFE), phone_game.move_count) == ("closed", 1)


def test_a_hold_shows_its_progress_clear_of_the_finger(phone_game):
    point = phone_game.point(OTHER_SAFE)
    phone_game.touch("Start", point)
    until(lambda: phone_game.find("#hold").is_displayed())
    assert phone_game.box("#hold")["bottom"] < point["y"] - 24
    phone_game.touch("End")
    assert not phone_game.settle().find("#hold").is_displayed()


def test_a_hold_that_can_do_nothing_shows_no_ring(phone_game):
    *buoyed, last = sorted(phone_game.where("closed"))[: len(BOARD.mines) + 1]
    for square in buoyed:
        phone_game.click(square, "right")
    phone_game.touch("Start", phone_game.point(last))
    until(lambda: phone_game.js("return probe.vibrations"))
    assert (phone_game.find("#hold").is_displayed(), phone_game.state(last)) == (False, "closed")
    phone_game.touch("End")
    assert "All 6 buoys" in phone_game.settle().toast
