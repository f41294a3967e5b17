from selenium.webdriver import Keys

from minesweeper import odds
from minesweeper.coach.advice import percent

from .boards import BOARD, MINE, SAFE
from .page import cell, until


def marks(page, *kinds):
    return page.where(*kinds, attribute="data-mark")


def test_a_hint_lights_then_explains_then_plays(game):
    closed = game.where("closed")
    game.press("Hint")
    assert set(game.squares("data-mark").values()) == {"number"}
    game.keys("h")
    game.press("Next")
    decided = marks(game, "safe", "mine")
    assert decided
    assert (" so " in game.panel, game.where("closed")) == (True, closed)
    game.press("Do it")
    assert game.where("closed") == closed - decided
    assert (game.panel, game.squares("data-mark")) == ("", {})


def test_hints_alone_win_a_tricky_game(phone):
    phone.choose("level", "easy")
    phone.choose("deal", "tricky")
    phone.press("Hint")
    assert "Start anywhere" in phone.toast
    phone.tap((4, 4))
    skills = set()
    while phone.phase == "playing":
        phone.keys("hh")
        skills.add(phone.text(".skill"))
        while phone.text("#panel .primary") == "Next":
            phone.press("Next")
            skills.add(phone.text(".skill"))
        phone.keys("h")
    assert phone.phase == "won"
    until(lambda: "learnt a trick" in phone.panel)
    phone.press("More")
    assert "best time" in phone.panel
    assert skills & {"Counting in groups", "Supposing", "The mine count"}


def test_odds_cover_every_closed_square_and_follow_the_game(game):
    game.press("Menu", "This board", "Odds")
    game.click(SAFE)
    chances = odds(game.saved().game.position())
    assert game.squares("data-odds") == {at: str(percent(chance)) for at, chance in chances.items()}
    assert "100% chance" in game.find(cell(MINE)).accessible_name
    game.keys("p")
    game.keys("oh")
    assert (game.squares("data-odds"), game.button("Hint").is_enabled()) == ({}, False)
    game.keys("p")
    game.keys("o")
    assert game.squares("data-odds") == {}


def test_a_loss_is_judged_proved_and_taken_back(game):
    before = game.squares()
    game.click(MINE)
    assert "one to leave closed" in game.panel
    game.press("Why?")
    assert (marks(game, "move"), "You opened the framed" in game.panel) == ({MINE}, True)
    game.press("Next")
    assert (game.squares(), marks(game, "mine")) == (before, {MINE})
    game.press("Close", "Take back")
    assert (game.squares(), game.phase) == (before, "playing")
    assert (game.reload().phase, game.text("#caption")) == ("paused", "Shared board · Practice")


def test_a_review_steps_scrubs_and_plays(game):
    start = game.squares()
    game.click((7, 4))
    game.click(MINE)
    end = game.squares()
    game.press("Review")
    assert len(game.where("closed")) == 40
    game.press("Next mark")
    assert (game.squares(), marks(game, "move")) == (start, {(7, 4)})
    assert "another square was sure to be safe" in game.text("#panel .words")
    game.press("Odds", "Hint")
    assert game.squares("data-odds")
    assert marks(game, "number")
    game.find("input[type=range]").send_keys(Keys.END)
    assert game.settle().squares() == end
    game.press("Step back", "Step back", "Watch")
    until(lambda: game.squares() == end and game.button("Watch"))
    game.press("Back to game")
    assert game.button("Try again")


def test_lessons_explain_mistakes_and_leave_the_game_alone(game):
    before = game.squares()
    game.press("Menu", "Voyage", "Lesson: Just enough")
    game.click((2, 2))
    assert ("is a mine" in game.panel, game.state((2, 2))) == (True, "closed")
    game.press("Buoy")
    game.click((2, 2))
    game.press("Next stop")
    assert game.button("Open").get_attribute("aria-pressed") == "true"
    assert "A satisfied number" in game.panel
    game.keys(Keys.ESCAPE)
    game.press("Play")
    assert (game.squares(), game.saved().board, game.saved().assisted) == (before, BOARD, False)
