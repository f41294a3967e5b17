"""Sessions that touch much of the app, for running it in other surroundings."""

import base64

from minesweeper.formats import FORMATS
from tests.pictures.small import SMALL_BOARD

from . import recordings

CODES = ["utf-8-sig", "utf-16", "utf-32", "latin-1"]


def first_games(tab):
    """What a newcomer may do in the first seconds."""
    tab.send("configure", preferences={"keep": True}, byOtherTab=False)
    for choice in [
        {"level": "hard"},
        {"level": "evil"},
        {"level": "medium", "logic": "tricky"},
        {"level": "easy", "logic": "gentle"},
        {"deal": "random"},
    ]:
        tab.send("new-game")
        tab.choose(**choice)
        tab.send("press", **tab.aim((0, 0)))
        tab.deal()
        tab.move(tab.where(".")[0], "buoy")
        tab.move(tab.where("12345")[0], "tap")
        for type in ["pause", "play", "look-away", "look-back", "odds", "hint", "hint", "odds"]:
            tab.send(type)
        if tab.view["phase"] == "playing":
            tab.lose()
        tab.send("report")
    tab.send("why")
    tab.deal().win()
    tab.send("report")


def many_games(tab, count):
    """Some code runs only on some boards, such as that which keeps a position to practise."""
    for number in range(count):
        tab.choose(
            level=["easy", "medium"][number % 2], deal=["no-guess", "random"][number % 5 // 4]
        )
        tab.deal()
        tab.win() if number % 3 else tab.lose()
        tab.send("report")


def every_command(tab):
    day = {"date": "2027-01-01"}
    for type in ["play", "pause", "new-game", "undo", "play", "odds", "hint", "hint", "dismiss"]:
        tab.send(type)
    tab.send("turn-frame", by=1)
    tab.lose()
    for type in ["report", "why", "leave", "take-back", "skills", "share", "export-formats"]:
        tab.send(type)
    tab.win()
    exports = [tab.send("export", format=format, **day)["file"] for format in FORMATS]
    tab.send("review")
    tab.send("seek", step=2)
    tab.send("try-again")
    for exported in exports[: FORMATS.index("svg")]:  # that is only written
        text = exported["text"]
        for data in [("é\n" + text).encode(code) for code in CODES] if text else []:
            assert "error" not in tab.send("load", size=1, bytes=base64.b64encode(data).decode())
        assert "error" not in tab.send("load", size=1, bytes=exported["bytes"])
    tab.send("link", fragment="#board=cut")
    tab.send("preview", size=1, text="⬜⬜⬜\n1️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣")
    assert tab.send("picture-size", width=4000, height=3000)["scale"] < 1
    assert "error" not in tab.look_at(SMALL_BOARD)
    tab.send("edge", side="right", by=-1)
    tab.send("brush", brush="1", alike=False)
    tab.send("type", key="x", place=0)
    tab.send("reshape", sides=[4, 4], mines=None, cut=["right", "bottom"])
    for type in ("solve", "illustrate", "edit"):
        assert "error" not in tab.send(type)
    for data in recordings.FILES.values():
        assert "error" not in tab.send("load", size=1, bytes=base64.b64encode(data).decode())
        tab.send("seek", time=700)
    tab.send("restore", size=1, bytes=tab.send("backup", **day)["file"]["bytes"])
    tab.deal()
    question = tab.send("daily", level="hard", **day)
    tab.confirm(question, yes=True)
    tab.send("today")
    tab.send("look-away")
    tab.send("look-back")
    tab.send("first-game")
    tab.send("chart")
    tab.send("puzzle")
    tab.send("daily-puzzle", **day)
    tab.send("clue", id=tab.view["clues"][0]["id"])
    tab.move(tab.where(".")[0])
    for type in ["offer-endless", "add-to-set", "endless", "make-ahead", "hint", "hint", "hint"]:
        tab.send(type)
    tab.send("drills")
    for type in ("onward", "try-it", "play-on"):
        tab.send(type)
    tab.send("hint")
    tab.send("lesson", key="count")
    tab.send("check-custom", sides=[5, 5], mines=99)
    tab.send("configure", preferences={"keep": True}, byOtherTab=False)
    tab.send("catch-up", stored={"records": "damaged"})
    tab.choose(level="easy")
    tab.send("press", **tab.aim((1, 1)))
    tab.send("pad", buoying=True)
    tab.records()
    wanted = {"level": "all", "grade": "all", "result": "all", "sort": "rate"}
    for type in ("history", "history-file"):
        tab.send(type, filter=wanted, count=9)
    tab.send("erase")
