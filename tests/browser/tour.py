"""A walk through every view of the page, for the checks that all of them must pass."""

from minesweeper import voyage, write
from tests.engine.recordings import FILES
from tests.engine.stored import stored_by

from .boards import AMBIGUOUS, BOARD, MINE, SCREENSHOT
from .page import until
from .puzzles import EVERY_RULE, solve


def tour(page):
    """Visit every view, naming each while it is showing."""
    page.media(prefers_reduced_motion="reduce")  # only the views at rest are looked at
    for key, text in stored_by("v1").items():
        if key.startswith("re"):
            page.store(key, text)
    page.visit()
    yield "fresh"
    page.paste(write(BOARD, "link"))
    yield "ready"
    page.click(BOARD.first)
    page.click(MINE, "right")
    page.press("Hint", "Hint")
    yield "hint"
    page.keys("o")
    yield "odds"
    page.press("Pause")
    yield "paused"
    page.press("Play")
    for dialog in ("How to play", "Today", "This board", "Share", "Solve", "Export", "Settings"):
        page.press("Menu", *["This board"] * (dialog in ("Share", "Export")), dialog)
        page.js("for (const group of document.querySelectorAll('details')) group.open = true")
        yield dialog
        page.press("Close")
    page.js("navigator.clipboard.writeText = null")
    page.press("Menu", "This board", "Share", "Copy link")
    until(lambda: page.text("#copy-dialog"))
    yield "copy by hand"
    page.press("Close", "Menu", "Records")
    page.choose("records-level", "easy")
    page.choose("records-deal", "no-guess")
    yield "records"
    page.press("History")
    yield "history"
    page.press("Close", "Menu", "Records", "Erase")
    yield "confirmation"
    page.press("Keep them", "Close", "Menu")
    yield "menu"
    page.press("How to play", "Voyage")
    yield "chart"
    page.press("Lesson: Just")
    yield "lesson"
    page.click((2, 2))
    yield "correction"
    page.click((2, 2), "right")
    yield "lesson done"
    page.press("Practise it")
    yield "drill"
    page.click(min(page.where("closed")))
    yield "answer"
    page.press("Menu", "Voyage", "Rush")
    yield "rush"
    page.press("Menu", "Voyage", "Endless")
    page.js("document.querySelector('dialog details').open = true")
    yield "endless"
    page.press("Close")
    page.paste(write(EVERY_RULE, "link"))
    yield "puzzle"
    page.click(min(EVERY_RULE.mines))
    yield "slip"
    page.press("Menu", "Voyage")
    page.find("dialog .primary").click()
    until(lambda: len(page.squares()) == 16 and not page.text("dialog"))
    solve(page.settle(), voyage()[0].puzzles[0])
    yield "solved"
    page.paste("?????\n?211?\n1101?\n0001?")
    yield "position"
    page.press("Edit")
    yield "editor"
    page.press("Size and mines")
    yield "shape"
    page.press("Close", "Solve")
    page.press("Copy hint")
    until(lambda: page.text("#answer-dialog"))
    yield "copied hint"
    page.press("Close")
    page.drop({"board.png": SCREENSHOT})
    until(lambda: page.button("All alike"))
    yield "picture"
    page.paste(AMBIGUOUS)
    yield "readings"
    page.press("Close", "Menu", "Solve a board")
    page.find("textarea").send_keys("1??1\n1221")
    until(lambda: "4×2" in page.text("dialog"))
    yield "understood"
    page.drop({"a long name for a replay, with no end to it.avf": FILES["avf"], "b.txt": b"no"})
    until(lambda: page.text("dialog .note.problem"))
    yield "several files"
    page.find("dialog li button").click()
    until(lambda: page.text("#review"))
    page.press("Step forward")
    page.find("#review summary").click()
    yield "replay"
    page.press("Back to game", "Play")
    page.click((4, 1))
    page.press("More")
    yield "lost"
    page.press("Report")
    yield "report"
    page.press("Close", "Review", "Step forward")
    yield "review"
    page.press("Try it")
    yield "try it"
    page.press("Back", "Back to game", "Take back")
    page.win()
    yield "won"
    page.find("#custom").click()
    page.settle()
    yield "custom"
    page.press("Close", "New game", "Play", "New game")
    yield "undo"
    page.press("Play", "Menu", "Today", "Hard")
    yield "replace"
    page.press("Keep my game", "New game")
    page.choose("deal", "tricky")
    page.custom(5, 5, 1)
    page.click((2, 2))
    yield "failed deal"
