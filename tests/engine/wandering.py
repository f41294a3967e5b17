"""Seeded commands in any order. The page sends them without waiting, so any may meet any state."""

from collections import deque
from typing import get_args

from minesweeper import SKILLS, deal, voyage, write
from minesweeper.app.protocol import Bare
from minesweeper.formats import FORMATS
from minesweeper.position import SIDES
from tests.pictures.small import SMALL_BOARD

from .tab import Tab

DATES = ["2026-12-30", "2027-01-01", "2027-01-02"]
AIDS = ["dim", "notes", "tapBuoys", "holdOpens", "live"]
PLAIN = [*get_args(Bare.__annotations__["type"]), "restart", "records", "today", "review", "puzzle"]
PASTES = [
    "?????\n?211?\n1101?\n0001?",
    "????\n????\n12??\n....",
    "1F1\n111",
    "0 1 . .\n0 1 . .\n0 5 . .",
    write(deal(6, 5, 5, first=(0, 0), seed=1), "link"),
    write(deal(6, 5, 5, first=(0, 0), seed=2), "grid"),
    write(voyage()[0].puzzles[0], "link"),
    write(voyage()[3].puzzles[0], "link"),
]


class Wanderer:
    def __init__(self, rng):
        self.rng, self.tab = rng, Tab()
        self.tab.choose(level="easy")
        self.views = deque([self.tab.view], 3)  # the player may be looking at any of these
        self.offer = "0"

    def step(self):
        rng, tab = self.rng, self.tab
        view = rng.choice([*self.views, *[tab.view] * 6])
        kind = rng.choices([self._move, self._coach, self._other], [9, 3, 4])[0]
        type, fields = kind(view)
        if type == "restart":
            self.tab = rng.choice([tab.restarted, lambda: Tab(tab.stored)])()
        elif type == "picture":
            tab.look_at(SMALL_BOARD)
        else:
            reply = tab.send(type, rng.choice([5, 300, 9000]), **fields)
            self.offer = reply.get("offer", self.offer)
        self.views.append(self.tab.view)

    def _move(self, view):
        rng, size = self.rng, [view["width"], view["height"]]
        proved = [place for place, kind, _ in view.get("marks", []) if kind == "safe"]
        likely = proved or [view.get("start", rng.randrange(len(view["squares"])))]
        place = rng.choice(likely) if rng.random() < 0.8 else rng.randrange(len(view["squares"]))
        gesture = rng.choice(["tap", "hold", "open", "open", "open", "buoy", "chord"])
        return "move", {"place": place, "size": size, "gesture": gesture}

    def _coach(self, view):
        turn = "turn-frame", {"by": self.rng.choice([-1, 1])}
        return self.rng.choice([("hint", {})] * 5 + [("odds", {}), ("report", {}), turn])

    def _other(self, view):
        pick, rng = self.rng.choice, self.rng
        place, text = rng.randrange(len(view["squares"])), pick(PASTES)
        sides, is_so = [rng.randint(1, 8), rng.randint(1, 8)], rng.random() < 0.5
        endless = {"choice": {"rules": pick([["fog"], ["land"]]), "side": 5, "grade": 1}}
        aids = {name: rng.random() < 0.5 for name in AIDS}
        custom = {"level": "custom", "custom": [*sides, rng.randint(0, 9)]}
        choice = pick([{"level": "easy"}, {"deal": "random"}, {"deal": "no-guess"}, custom])
        wanted = {"level": "all", "grade": "all", "result": "all", "sort": pick(["rate", "date"])}
        commands = {type: {} for type in PLAIN} | {
            "configure": {"preferences": {"keep": rng.random() < 0.9} | aids, "byOtherTab": is_so},
            "press": {"place": place, "size": [view["width"], view["height"]]},
            "pad": {"buoying": rng.random() < 0.3},
            "choose": {"choice": choice},
            "seek": pick([{"step": rng.randint(0, 9)}, {"by": pick([-1, 1])}, {"time": 700}]),
            "lesson": {"skill": pick(SKILLS)},
            "clue": {"id": pick([clue["id"] for clue in view.get("clues", [])] or [0])},
            "endless": endless,
            "add-to-set": endless,
            "drills": pick([{}, {"rush": True}, {"skill": pick(SKILLS[:4])}]),
            "history": {"filter": wanted, "count": 9},
            "daily-puzzle": {"date": pick(DATES)},
            "daily": {"date": pick(DATES), "level": "easy"},
            "load": {"text": text, "size": len(text)},
            "picture": {},
            "edit": {"blank": is_so},
            "brush": {"brush": pick(".b0123"), "alike": is_so},
            "type": {"key": pick("0123?fx"), "place": place},
            "edge": {"side": pick(SIDES), "by": pick([-1, 1])},
            "reshape": {
                "sides": sides,
                "mines": pick([None, 3]),
                "cut": rng.sample(SIDES, rng.randint(0, 2)),
            },
            "link": {"fragment": view["address"] or "#board=cut"},
            "confirm": {"offer": self.offer, "yes": is_so},
            "share": {},
            "export": {"format": pick(FORMATS)},
        }
        if rng.random() < 0.15:
            return "load", commands["load"]
        return pick(list(commands.items()))
