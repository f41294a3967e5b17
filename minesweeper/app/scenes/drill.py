"""One drill of a round. Its first answer counts."""

from ...coach.advice import Advice, advice_to
from ...coach.knowledge import Frame
from ...coach.skills import title_of
from ...grid import Square
from ...texts import Message, say, sentences
from ..protocol import Ability, Answer, BoardView, Gesture, Panels, Task
from .aids import Aids
from .coaching import Coaching
from .position import PositionScene
from .rounds import Round


class DrillScene(PositionScene):
    name = "drill"

    def __init__(self, round: Round, aids: Aids) -> None:
        self._round, self._question = round, round.ask()
        super().__init__(self._question.position, aids)
        self._remark: Message | None = None  # on the answer, once there is one
        self._was_right = self._was_helped = False

    @property
    def _is_open(self) -> bool:
        return not (self._remark or self._round.is_over)

    @property
    def task(self) -> Message:
        task = say("answer.task")
        return sentences(say("drill.from-your-game"), task) if self._question.kept else task

    def abilities(self) -> list[Ability]:
        round = self._round
        if round.is_paused:
            return ["play", "leave"]
        can: list[Ability] = ["move", "leave"] if self._is_open else ["leave"]
        if round.allows_help or not self._is_open:
            can += ["hint", "odds"]
        return [*can, "pause"] if round.time_left() and not round.is_over else can

    def pause(self) -> None:
        self._round.pause()

    def resume(self) -> None:
        self._round.resume()

    def board(self) -> BoardView:
        return {**super().board(), "fixed": True, "covered": self._round.is_paused}

    def panels(self) -> Panels:
        round = self._round
        task: Task = {"text": self._remark or self.task, "how": None, "offers": []}
        if round.is_over:
            remark = self._remark or say("drill.time-up")
            task |= {"title": round.summary(), "text": remark, "offers": ["again"]}
            task["again"] = round.command
        elif self._is_open:
            task["how"] = "both"
            if skill := round.command.get("skill"):
                task["title"] = title_of(skill)
        elif not round.is_paused:
            task["offers"] = ["next"]
        if (left := round.time_left()) is not None and not round.is_over:
            task["rush"] = {
                "left": left,
                "running": self._is_open and not round.is_paused,
                "goesOn": self._was_right and not round.is_paused,
            }
        return {"task": task}

    def caption(self) -> Message:
        return self._round.caption()

    def onward(self) -> "DrillScene | None":
        if not self._remark or self._round.is_over or self._round.is_paused:
            return None
        scene = DrillScene(self._round, self.aids)
        scene.buoying = self.buoying
        return scene

    def move(self, gesture: Gesture, square: Square) -> Answer:
        if self.grid.bit(square) & self._position.buoy_bits:
            return {"notice": say("answer.on-closed")}
        return super().move(gesture, square)

    def _right(self, praise: Message) -> Answer:
        self._was_right = not self._was_helped
        self._settle(sentences(praise, *[say("drill.helped")] * self._was_helped))
        return {"announce": self._remark or praise, "events": [{"type": "right"}]}

    def _wrong(self, frames: list[Frame]) -> Answer:
        self._settle(say("drill.missed"))
        way_on = self._advise()
        is_news = not any(frame.skill for frame in frames)
        lead = way_on.nudge._replace(text=sentences(say("drill.way-on"), way_on.nudge.text))
        self.coaching = Coaching([*frames, lead, *way_on.frames] if is_news else frames)
        return {"events": [{"type": "explained"}, {"type": "wrong"}]}

    def _settle(self, remark: Message) -> None:
        self._remark = sentences(remark, say("drill.was", skill=title_of(self._question.skill)))
        self._round.answer(self._question, is_right=self._was_right)

    def _advise(self) -> Advice:
        """The reasoning that the drill is about, whatever has been answered."""
        position, skill = self._question.position, self._question.skill
        unmarked = self._proven.mines & ~position.buoy_bits
        wanted = unmarked if skill == "all-mines" else self._proven.safe
        return advice_to(position, self._question.square or wanted, None)

    def _note_help(self) -> None:
        self._was_helped |= self._is_open
