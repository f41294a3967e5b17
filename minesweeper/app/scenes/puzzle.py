"""The scene of a puzzle."""

from ...clue import Clue
from ...coach.advice import Advice, advise
from ...coach.slip import explain_slip
from ...grid import Index, Square, Squares, indices
from ...position import Position
from ...texts import Message, joined, say, sentences
from ..moment import Moment
from ..protocol import Ability, Answer, BoardView, Event, Gesture, Panels, PuzzleEnding, PuzzlePanel
from ..puzzles.attempt import Attempt
from ..puzzles.series import SeriesPuzzle
from ..puzzles.unfinished import Unfinished
from ..records.logbook import Logbook
from .aids import Aids
from .coaching import Coaching
from .drawing import place, place_of
from .lesson_plans import lesson_before
from .puzzle_drawing import clues_of, draw_puzzle
from .scene import Scene

_PRAISE = {3: "puzzle.three-stars", 2: "puzzle.two-stars", 1: "puzzle.one-star"}


class PuzzleScene(Scene):
    name = "puzzle"

    def __init__(
        self,
        entry: SeriesPuzzle,
        aids: Aids,
        logbook: Logbook,
        unfinished: Unfinished,
        moment: Moment,
    ) -> None:
        super().__init__(entry.puzzle.grid, aids)
        self.entry, self._logbook, self._unfinished = entry, logbook, unfinished
        self._moment = moment
        self._attempt = Attempt.fresh(entry.puzzle)
        self._lit: dict[Index, Clue] = {}  # in the order in which they were chosen
        self._ending: PuzzleEnding | None = None
        self.follow_storage()
        stars = logbook.records.stars
        unfinished.note_shown(entry.code, entry.source)
        if entry.opens_solved and not self._attempt.is_begun:
            self._attempt = Attempt(entry.puzzle, entry.puzzle.safe_bits, entry.puzzle.mine_bits)
            self._end(stars.of(entry.id), [])

    def follow_storage(self) -> None:
        row = self._unfinished.rows.get(self.entry.code)
        stored = row.attempt() if row else Attempt.fresh(self.entry.puzzle)
        if not self._ending and stored != self._attempt:
            self._attempt, self._lit, self.coaching = stored, {}, None

    # What it shows

    def position(self) -> Position:
        return self._attempt.position()

    def abilities(self) -> list[Ability]:
        return ["try-again", "leave"] if self._ending else ["move", "hint", "try-again", "leave"]

    @property
    def plays_hints(self) -> bool:
        return True

    def board(self) -> BoardView:
        marks = self.coaching.frame.marks if self.coaching else {}
        return draw_puzzle(self._attempt, self._lit, marks)

    def panels(self) -> Panels:
        panel: PuzzlePanel = {
            "phase": "won" if self._ending else "playing",
            "stars": self._ending["stars"] if self._ending else self._attempt.stars,
            "text": self._text(),
            "how": "both" if self.entry.teaching() and not self.entry.puzzle.rules else None,
            "rules": self.entry.rules(),
            "hasNewRules": self.entry.has_new_rules(self._logbook.records.stars),
            "isBegun": self._attempt.is_begun,
            "isOnChart": self.entry.is_on_chart,
            "makesAhead": self.entry.makes_ahead,
            "ending": self._ending,
        }
        return {"puzzle": panel}

    def _text(self) -> Message:
        if not self._lit:
            count = say("puzzle.mines", mines=self.entry.puzzle.mine_count)
            return self.entry.teaching() or joined("list.lines", [count, say("puzzle.task")])
        clue = [*self._lit.values()][-1]
        if self._can_chord(clue):
            return say("clue.ready")
        left = self._attempt.unmarked(clue)
        return say("clue.over" if left < 0 else "clue.lit", total=clue.count, left=left)

    def caption(self) -> Message:
        return self.entry.caption()

    def introduction(self) -> Message:
        return sentences(say("result.announced", title=self.caption()), self._text())

    def address(self) -> str:
        return self.entry.link

    def shareable(self) -> str:
        return self.entry.link

    # What can be done to it

    def move(self, gesture: Gesture, square: Square) -> Answer:
        attempt, bit, at = self._attempt, self.grid.bit(square), place_of(self.grid, square)
        self.near = square
        if not bit & attempt.closed:
            return self.choose_clue(self.grid.index(square), gesture)
        if gesture == "chord":
            return {}
        if self.buoys_by(gesture):
            attempt.buoys ^= bit
            self._moved()
            left = attempt.puzzle.mine_count - attempt.buoys.bit_count()
            is_set = attempt.buoys & bit
            said = say("move.buoy-set" if is_set else "move.buoy-lifted", count=max(0, left))
            event: Event = {"type": "buoy-set" if is_set else "buoy-lifted", "place": at}
            return {"announce": said, "events": [event]}
        if bit & attempt.buoys:
            return {"announce": say("move.blocked"), "events": [{"type": "blocked", "place": at}]}
        return self._open(bit)

    def choose_clue(self, id: Index, gesture: Gesture = "tap") -> Answer:
        """The first time lights its squares, and the second chords it or puts the light out."""
        self.coaching = None
        if not (clue := clues_of(self.position()).get(id)):
            self._lit = {}
            return {"announce": say("move.nothing")}
        means_chord = gesture == "chord" or (id in self._lit and gesture != "buoy")
        if means_chord and self._can_chord(clue):
            return self._open(self._attempt.left_by(clue))
        if self._lit.pop(id, None):
            return {"announce": say("clue.unlit")}
        self._lit[id] = clue
        return {"announce": self._text(), "events": [{"type": "lit"}]}

    def _can_chord(self, clue: Clue) -> bool:
        return not self._attempt.unmarked(clue) and bool(self._attempt.left_by(clue))

    def _open(self, squares: Squares) -> Answer:
        attempt, before = self._attempt, self._attempt.opened
        slip = attempt.open(squares)
        self._moved()
        if slip:
            self.coaching = Coaching(explain_slip(self.position(), attempt.proven, slip))
            return {"events": [{"type": "explained"}, {"type": "wrong"}]}
        opened, at = indices(attempt.opened ^ before), place(self.grid, indices(squares)[0])
        if attempt.is_solved:
            return {"announce": self._finish(), "events": [{"type": "solved", "place": at}]}
        said = self._shown_on(*opened) if len(opened) == 1 else None
        said = said or say("move.opened", count=len(opened))
        return {"announce": said, "events": [{"type": "opened", "place": at}]}

    def _shown_on(self, index: Index) -> Message:
        if not (clue := clues_of(self.position()).get(index)):
            return say("move.opened-fog")
        key = "move.opened-number" if clue.kind == "number" else "move.opened-lighthouse"
        return say(key, number=clue.count)

    def _moved(self) -> None:
        self._lit, self.coaching = {}, None
        self._unfinished.note(self.entry.code, self.entry.source, self._attempt)

    def _finish(self) -> Message:
        attempt = self._attempt
        remarks = self.entry.record(self._logbook.records, attempt.stars, self._moment.today)
        self._logbook.write()
        if attempt.slipped or attempt.hints:
            remarks += [say("puzzle.tally", slips=attempt.slipped.bit_count(), hints=attempt.hints)]
        ending = self._end(attempt.stars, remarks)
        title = say("result.announced", title=ending["title"])
        return sentences(title, say("puzzle.stars", stars=attempt.stars, most=3), *remarks)

    def _end(self, earned: int, remarks: list[Message]) -> PuzzleEnding:
        records = self._logbook.records
        stop = self.entry.stop_after(records.stars)
        self._ending = {
            "stars": earned,
            "title": say(_PRAISE[earned]),
            "remarks": remarks,
            "actions": self.entry.actions(records.stars),
            "summary": self.entry.summary(records.stars),
            "share": self.entry.shareable(records, self._moment.today),
            "lesson": lesson_before(stop, records.progress.lessons) if stop else None,
        }
        return self._ending

    def start_afresh(self) -> Answer:
        self._attempt, self._ending, self.buoying = Attempt.fresh(self.entry.puzzle), None, False
        self._moved()
        return {"announce": self.caption()}

    def onward(self) -> Scene | None:
        entry = self._ending and self.entry.following(self._logbook.records.stars)
        parts = self.aids, self._logbook, self._unfinished, self._moment
        return PuzzleScene(entry, *parts) if entry else None

    def _advise(self) -> Advice:
        return advise(self.position(), self.near, whole_way=True)

    def _note_help(self) -> None:
        self._attempt.note_hint()
        self._lit = {}
        self._unfinished.note(self.entry.code, self.entry.source, self._attempt)

    def _follow(self, advice: Advice) -> Answer:
        self._attempt.buoys = self._attempt.buoys & ~advice.squares | advice.mines
        if safe := advice.safe & self._attempt.closed:
            self.near = self.grid.unpack(safe)[0]
            return self._open(safe)
        self._moved()
        return {"announce": say("hint.did-lift", count=advice.squares.bit_count())}
