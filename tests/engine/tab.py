"""Drives the app as the page does: commands in, with a dict standing in for localStorage."""

import base64
import json
from random import Random

from minesweeper import write
from minesweeper.app import App
from minesweeper.app.games import saves
from minesweeper.texts import Figure, Message

from .stored import records_in

seeds = Random(0)  # reset for each test, so that none depends on those before it


def _with_messages(data):
    if data.keys() != {"key", "values"}:
        return data
    values = data["values"].items()
    return Message(data["key"], {n: Figure(*v) if isinstance(v, list) else v for n, v in values})


def in_english(data):
    if isinstance(data, dict):
        return {name: in_english(value) for name, value in data.items()}
    if isinstance(data, list):
        return list(map(in_english, data))
    return str(data) if isinstance(data, Message) else data


def save_in(reply):
    return "{beforeClock}{clock}{afterClock}".format_map(reply["save"])


class Tab:
    def __init__(
        self, stored=None, *, keep=True, wall=1_800_000_000_000, today="2027-01-01", **start
    ):
        self.stored = {} if stored is None else stored
        self.now, self.wall = 0, wall
        self.today = today
        self._app = App()
        self.send("start", stored=dict(self.stored), preferences={"keep": keep}, **start)

    def send(self, type, after=0, *, waited=0, **fields):
        """Of the time `after` the last command, the first `waited` went by before its reply."""
        self.today = fields.pop("today", self.today)
        shown = self.now + waited
        self.now += after
        self.wall += after
        stamp = {"now": self.now, "shown": shown, "wall": self.wall, "today": self.today}
        stamp["seed"] = f"{seeds.getrandbits(64):x}"
        text = self._app.handle(json.dumps({"command": {"type": type} | fields} | stamp))
        self.reply = reply = in_english(json.loads(text, object_hook=_with_messages))
        reply["save"] = save_in(reply)
        self.view = reply["view"]
        for key, new_key in reply["aside"].items():
            self.stored[new_key] = self.stored.pop(key)
        changes = reply["store"]
        if reply["saving"] != "leave":
            changes["game"] = reply["save"] if reply["saving"] == "store" else None
        for key, text in changes.items():
            self.stored[key] = text
            if text is None:
                del self.stored[key]
        self._seen = dict(self.stored)
        return reply

    def catch_up(self):
        """Hear of what other tabs on the same storage have written."""
        keys = self._seen.keys() | self.stored.keys()
        changed = [key for key in keys if self._seen.get(key) != self.stored.get(key)]
        return self.send("catch-up", stored={key: self.stored.get(key) for key in changed})

    def restarted(self, **options):
        """As after the loss of the worker."""
        return Tab(self.stored, save=self.reply["save"], **options)

    def aim(self, square):
        size = [self.view["width"], self.view["height"]]
        return {"place": square[1] * size[0] + square[0], "size": size}

    def move(self, square, gesture="open", after=100):
        return self.send("move", after, gesture=gesture, **self.aim(square))

    def choose(self, **choice):
        return self.send("choose", choice=choice)

    def load(self, text, **fields):
        return self.send("load", text=text, size=len(text), **fields)

    def look_at(self, image):
        rgb = base64.b64encode(image.tobytes()).decode()
        return self.send("picture", width=image.width, height=image.height, rgb=rgb)

    def confirm(self, question, *, yes):
        return self.send("confirm", offer=question["offer"], yes=yes)

    def begin(self, board):
        self.load(write(board, "link"))
        self.move(board.first)
        return self

    def where(self, characters):
        width, squares = self.view["width"], self.view["squares"]
        return [(at % width, at // width) for at, mark in enumerate(squares) if mark in characters]

    @property
    def start(self):
        return self.view["start"] % self.view["width"], self.view["start"] // self.view["width"]

    @property
    def board(self):
        return saves.from_text(self.reply["save"]).board

    def win(self, pace=100):
        mines = self.board.mines
        while self.view["phase"] == "playing":
            self.move(next(square for square in self.where(".") if square not in mines), after=pace)
        return self.view["result"]

    def lose(self):
        self.move(min(self.board.mines.intersection(self.where("."))))
        return self.view["result"]

    def deal(self):
        """Start a new game, and open a first square that does not win it outright."""
        self.send("new-game")
        while self.move((0, 0))["view"]["phase"] != "playing":
            self.send("new-game")
        return self

    @property
    def progress(self):
        """What is stored of lessons and drills."""
        return records_in(self.stored["records"]).progress

    def records(self, category="easy/no-guess"):
        level, _, grade = category.partition("/")
        return self.send("records", level=level, grade=grade)["records"]


def totals(tab, category="easy/no-guess"):
    total = tab.records(category)["total"]
    return total["played"], total["won"], total["streak"], total["bestStreak"]


def backup_of(tab):
    return base64.b64decode(tab.send("backup")["file"]["bytes"]).decode()


def play_daily(tab, date, *, win):
    tab.send("daily", date=date, today=date, level="easy")
    tab.move(tab.start)
    return tab.win() if win else tab.lose()
