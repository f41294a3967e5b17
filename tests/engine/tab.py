"""Drives the app as the page does: commands in, with a dict standing in for localStorage."""

import json
from random import Random

from minesweeper import write
from minesweeper.app import App, saves

seeds = Random(0)  # reset for each test, so that none depends on those before it


class Tab:
    def __init__(self, stored=None, *, keep=True, wall=1_800_000_000_000):
        self.stored = {} if stored is None else stored
        self.now, self.wall = 0, wall
        self._app = App()
        self.send("start", stored=dict(self.stored), keep=keep, language="en", look="harbor")

    def send(self, type, after=0, **fields):
        self.now += after
        self.wall += after
        stamp = {"now": self.now, "wall": self.wall, "seed": f"{seeds.getrandbits(64):x}"}
        self.reply = reply = json.loads(
            self._app.handle(json.dumps({"type": type} | fields | stamp))
        )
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
        return reply

    def move(self, square, gesture="tap-open", after=100):
        size = [self.view["width"], self.view["height"]]
        return self.send("move", after, gesture=gesture, x=square[0], y=square[1], size=size)

    def choose(self, **choice):
        return self.send("choose", choice=choice)

    def load(self, text):
        return self.send("load", text=text, size=len(text))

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

    def records(self, category="easy/no-guess"):
        level, _, grade = category.partition("/")
        return self.send("records", level=level, grade=grade)["data"]
