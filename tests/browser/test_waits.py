"""What stops the clock, and what the player sees while the engine works."""

import pytest

from minesweeper import Game, write

from .boards import BOARD, MINE, OTHER_SAFE, SAFE
from .page import until


def delay(page, words, milliseconds):
    """The engine seems to take this long over the next command with these words in it."""
    page.js(
        "const [words, wait] = arguments, worker = probe.workers.at(-1);"
        "const post = worker.postMessage.bind(worker);"
        "let queue = Promise.resolve();"
        "worker.postMessage = (message) => {"
        " const sleep = () => new Promise((done) => setTimeout(done, wait));"
        " if (message.includes(words)) queue = queue.then(sleep);"
        " queue = queue.then(() => post(message)) }",
        words,
        milliseconds,
    )


def test_the_menu_and_its_dialogs_pause_the_game_until_the_last_is_closed(game):
    game.press("Menu")
    assert (game.phase, game.find("[role=gridcell]").is_displayed()) == ("paused", False)
    game.js(
        "new MutationObserver(() => window.phases += ' ' + document.body.dataset.phase)"
        ".observe(document.body, {attributeFilter: ['data-phase']}); window.phases = ''"
    )
    game.press("How to play", "Voyage", "Close")
    assert game.js("return phases") == " playing"
    game.press("Menu", "This board", "Odds")
    assert (game.phase, bool(game.squares("data-odds"))) == ("playing", True)


def test_rush_waits_while_the_page_is_hidden(page):
    page.resize((568, 280))
    page.press("Menu", "Voyage", "Rush")
    with page.hidden():
        pass
    assert not page.find("[role=gridcell]").is_displayed()
    page.press("Play")
    left = page.text(".countdown")
    assert until(lambda: page.text(".countdown") != left)


def test_a_slow_deal_shows_that_it_works_and_costs_no_time(page):
    delay(page, '"move"', 3000)
    page.js("window.times = new Set(); setInterval(() => times.add(clock.textContent), 5)")
    page.click((8, 8))
    until(lambda: "Working" in page.text("#working"))
    until(lambda: page.phase == "playing")
    assert page.text("#working") == ""
    until(lambda: page.clock != "00:00")
    assert page.js("return [...times].slice(0, 2)") == ["00:00", "00:01"]


def test_a_long_deal_can_be_cancelled(page):
    page.choose("level", "easy")
    delay(page, '"move"', 60_000)
    page.click((4, 4))
    page.press("Cancel")
    assert (page.ready().phase, page.toast, page.text("#working")) == ("ready", "", "")
    page.click((4, 4))
    assert (page.phase, len(page.squares())) == ("playing", 81)


def test_a_long_report_can_be_cancelled_in_its_dialog_and_the_ending_stays(game):
    game.click(MINE)
    title = game.text("#panel h2")
    delay(game, '"report"', 60_000)
    game.press("Report", "Cancel")
    assert (game.ready().text("dialog"), game.text("#panel h2")) == ("", title)
    game.press("Try again")
    assert game.phase == "ready"


def replay(*times):
    game = Game.on(BOARD)
    for square, time in zip([BOARD.first, SAFE, OTHER_SAFE], times, strict=True):
        game.open(square, time=time)
    return write(game.replay(), "rawvf")


@pytest.mark.parametrize(
    "second", [(0, 40_000, 80_000), (0, 50_000, 90_000)], ids=["same", "other"]
)
def test_a_replay_opened_while_another_plays_starts_at_its_own_beginning(page, second):
    page.paste(replay(0, 40_000, 80_000))
    page.press("Watch")
    until(lambda: page.text("#review b") > "00:00.20")
    page.paste(replay(*second))
    page.next_frame()
    assert (page.text("#review b"), page.panel[:11]) == ("00:00.00", "Move 1 of 3")
    assert page.button("Watch")


def test_cancelling_in_a_review_keeps_the_replay_and_its_step(page):
    page.paste(replay(0, 40_000, 80_000))
    page.press("Step forward")
    delay(page, '"odds"', 60_000)
    page.press("Odds", "Cancel")
    until(lambda: page.js("return probe.workers.length") == 2)
    assert (page.ready().panel[:11], page.squares("data-odds")) == ("Move 2 of 3", {})


def test_a_pause_s_mark_shows_beside_that_of_the_guess_after_it(page):
    game = Game.on(BOARD)
    game.open(BOARD.first, time=0)
    game.open(MINE, time=9000)
    page.paste(write(game.replay(), "rawvf"))
    pause, guess = (
        page.box(f".marks i{kind}") for kind in ("[data-kind=pause]", ":not([data-kind=pause])")
    )
    assert guess["bottom"] <= pause["top"] < pause["bottom"] <= page.box("#review .legend")["top"]
