"""What a finished game has to teach: one line, and the report behind it."""

from collections import Counter
from functools import cached_property

from ...coach.skills import ONE_NUMBER, SKILLS, hardest, rank, title_of
from ...coach.verdict import Guess
from ...replay import Replay
from ...texts import Message, say
from ...training.cutting import cut_out
from ...training.study import Decision, study
from ..games.timed_game import TimedGame
from ..protocol import Insight, Report
from ..records.progress import Kept

_WORTH_MENTIONING = 3000
_SHORTEST_STALL, _STALL_OVER_USUAL = 5000, 4
_KEPT_FROM_A_GAME = 3
_POINTS_IN_A_CURVE = 40
_FAULTS: dict[Guess, str] = {
    "mine": "report.mines",
    "needless": "report.needless",
    "true": "report.true-guesses",
}


class GameReport:
    def __init__(self, timed: TimedGame) -> None:
        self._timed, self._replay = timed, timed.replay()
        self._decisions, self._is_whole = study(self._replay, timed.taken_back)

    @cached_property
    def _mistakes(self) -> list[Decision]:
        """Those that some skill would have prevented, the latest first."""
        return [one for one in self._decisions[::-1] if one.skill and (one.fault or one.wrong_buoy)]

    @cached_property
    def _sound(self) -> list[Decision]:
        return [one for one in self._decisions if one.skill and not (one.fault or one.wrong_buoy)]

    @cached_property
    def _proved(self) -> list[Decision]:
        """The moves that the player found alone, the slowest first."""
        own = [one for one in self._sound if one.number not in self._timed.helped]
        return sorted(own, key=lambda one: -one.pause)

    @cached_property
    def _helped(self) -> list[Decision]:
        """Those that a hint or the odds gave, the hardest first."""
        helped = [one for one in self._sound if one.number in self._timed.helped]
        return sorted(helped, key=lambda one: -rank(one.skill or SKILLS[0]))

    @cached_property
    def _named(self) -> Decision | None:
        """The one whose skill the ending names."""
        pauses = [one for one in self._proved if one.pause >= _WORTH_MENTIONING]
        return next(iter(self._mistakes + self._helped + pauses), None)

    def insight(self, *, is_praised: bool) -> Insight:
        named = self._named
        advice = None
        if named and named.skill and (named.fault or named.wrong_buoy or named not in self._helped):
            values = {"move": named.number + 1, "seconds": round(named.pause / 1000)}
            advice = say(self._key_for(named), skill=title_of(named.skill), **values)
        elif wrong := next((one for one in self._decisions if one.wrong_buoy), None):
            advice = say("insight.unproven-buoy", move=wrong.number + 1)
        praise = None if self._replay.game.hit else self._praise(is_praised=is_praised)
        return {"praise": praise, "advice": advice, "skill": named.skill if named else None}

    def _praise(self, *, is_praised: bool) -> Message | None:
        if self._helped and (skill := self._helped[0].skill):
            return say("insight.learnt", skill=title_of(skill))
        if is_praised:
            return None
        is_own = not self._timed.assisted  # or the mines may have been remembered
        skills = [one.skill for one in self._proved if one.skill and one.skill not in ONE_NUMBER]
        faults = [one for one in self._decisions if one.fault in ("mine", "needless")]
        if is_own and skills:
            return say("insight.found", skill=title_of(hardest(skills)))
        is_clean = is_own and self._is_whole and self._proved and not faults
        return say("insight.clean" if is_clean else "insight.won")

    def _key_for(self, one: Decision) -> str:
        if one.wrong_buoy:
            return "insight.wrong-buoy"
        if not one.fault:
            return "insight.pause"
        if self._replay.game.hit and one is self._decisions[-1] and self._is_whole:
            return "insight.fatal"  # the verdict has just said what it was
        return "insight.mine" if one.fault == "mine" else "insight.needless"

    def positions(self) -> list[Kept]:
        """Where the player erred or stalled.

        "Practise it" shows the latest that is kept under the skill which the ending names. So the
        ending's own position goes under that skill, and none from after the last mistake does.
        """
        timed, kept = self._timed, list[Kept]()
        if timed.practice and not timed.taken_back:
            return kept  # it was played on from a review, so the moves may be someone else's
        usual = self._proved[len(self._proved) // 2].pause if self._proved else 0
        stall = max(_SHORTEST_STALL, _STALL_OVER_USUAL * usual)
        stalls = [one for one in self._proved if one.pause >= stall]
        last = self._mistakes[0] if self._mistakes else None
        for one in (self._mistakes + self._helped[:1] + stalls)[:_KEPT_FROM_A_GAME]:
            if one.skill and (cut := cut_out(timed.board, one.opened, one.square, one.skill)):
                skill = one.skill if one is self._named else cut[0]
                if not (last and last.skill == skill and last.number < one.number):
                    kept.append(Kept.of(f"{timed.id}.{one.number:05}", skill, cut[1]))
        return sorted(kept)

    def page(self, best: Replay | None) -> Report:
        moves, times = Counter[str](), Counter[str]()
        for one in self._proved:
            moves[one.skill or ""] += 1
            times[one.skill or ""] += one.pause
        faults = Counter(one.fault for one in self._decisions)
        facts: list[Message] = [
            *(say(key, total=faults[guess]) for guess, key in _FAULTS.items()),
            say("report.wrong-buoys", total=sum(one.wrong_buoy for one in self._decisions)),
        ]
        if not self._is_whole:
            facts.append(say("report.cut-short"))
        return {
            "progress": _curve(self._replay),
            "best": _curve(best) if best else None,
            "facts": facts,
            "skills": [
                (one, moves[one], round(times[one] / 1000, 1)) for one in SKILLS if moves[one]
            ],
        }


def _curve(replay: Replay) -> list[tuple[float, int]]:
    """Seconds, and the percent of the board's 3BV that was solved by then."""
    board, moves, game = replay.board, replay.game.moves, replay.after(0)
    every, points = len(moves) // _POINTS_IN_A_CURVE + 1, [(0.0, 0)]
    for number, move in enumerate(moves, 1):
        game.play(move)
        if number % every == 0 or number == len(moves):
            points.append((move.time / 1000, 100 * board.solved_bbbv(game.opened) // board.bbbv))
    return points
