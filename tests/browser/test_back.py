"""The browser's Back button."""

from .boards import MINE
from .host import BLANK
from .page import until


def back(page):
    page.js("history.back()")


def test_back_closes_a_dialog_then_a_sheet_and_only_then_leaves(phone):
    phone.tap((8, 8))
    phone.press("Hint", "Menu", "Settings")
    back(phone)
    until(lambda: not phone.text("dialog"))
    assert phone.panel
    back(phone)
    until(lambda: not phone.panel)
    phone.next_frame()
    back(phone)
    assert until(lambda: phone.driver.current_url.endswith(BLANK))


def test_back_leaves_at_once_if_the_dialog_was_closed_another_way(phone):
    phone.press("Menu", "Close")
    back(phone)
    assert until(lambda: phone.driver.current_url.endswith(BLANK))


def test_back_leaves_a_review_and_does_not_follow_the_board_s_link_again(phone_game):
    phone_game.tap(MINE)
    phone_game.press("Review")
    back(phone_game)
    until(lambda: phone_game.panel.startswith("Mine hit"))
    assert phone_game.settle().phase == "lost"


def test_each_layer_has_its_entry_before_any_back_and_none_is_added_after(phone_game):
    page = phone_game
    page.tap(MINE)
    page.press("Review", "Step forward", "Hint", "Lesson", "Hint", "Menu", "Settings")
    page.js("history.pushState = () => window.wasPushed = true")
    seen = []
    for _ in range(6):
        back(page)
        until(lambda: page.js("return history.state ?? 0") == 5 - len(seen))
        seen.append(
            page.settle().js("const {scene, panel} = document.body.dataset; return [scene, panel]")
        )
    assert [" ".join(layer) for layer in seen] == [
        *["lesson coach", "lesson lesson", "review coach", "review review"],
        *["game result", "game result"],
    ]
    assert (page.js("return window.wasPushed"), page.button("Try again")) == (None, None)
    back(page)
    assert until(lambda: page.driver.current_url.endswith(BLANK))
