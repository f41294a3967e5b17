"""The hint as a player gets it: one thing to do next, with regard to the buoys already set."""

from typing import Literal, NamedTuple

from ..grid import Square, Squares, from_indices, indices
from ..logic.odds import odds
from ..position import Position
from ..texts import say
from .hint import certain_if_possible, chain_to, chain_to_safety
from .knowledge import NOTHING, Deduction, Frame, Mark, marked

_MOST_SHOWN_SINGLY = 5


class Advice(NamedTuple):
    nudge: Frame  # where to look, without giving the answer
    frames: list[Frame]
    action: Literal["open", "buoy", "lift"] | None = None  # None for a true guess
    squares: Squares = 0


def advise(position: Position, near: Square | None, *, may_buoy: bool = True) -> Advice:
    """A wrong buoy first, then the next step that the buoys do not show yet, or else the odds."""
    proven = certain_if_possible(position)
    buoys = position.buoy_bits
    if proven and proven.safe & buoys:
        chain = chain_to(position, proven.safe & buoys, near)
    elif not (chain := chain_to_safety(position, proven, near)):
        return Advice(true_guess(position), [])
    steps = still_to_show(chain, buoys)
    safe = from_indices(chain[-1].safe)
    if wrong := safe & buoys:
        marks = marked(chain[-1].numbers, "number") | marked(indices(wrong), "wrong")
        nudge = Frame(say("hint.wrong-buoy", count=wrong.bit_count()), marks)
        return Advice(nudge, frames_of(steps), "lift", wrong)
    unmarked = from_indices(steps[0].mines) & ~buoys
    buoys_left = position.mine_count - buoys.bit_count()
    if may_buoy and len(steps) > 1 and unmarked.bit_count() <= buoys_left:
        return Advice(_nudge(steps[0]), steps[0].frames(), "buoy", unmarked)
    return Advice(_nudge(steps[0]), frames_of(steps), "open", safe)


def still_to_show(chain: list[Deduction], buoys: Squares) -> list[Deduction]:
    """The last step, and those before it that the player's buoys do not already stand for."""
    *grounds, last = chain
    steps = [step for step in grounds if step.safe or from_indices(step.mines) & ~buoys]
    # The mine count rests on every known mine. One by one, the plainest would take all day.
    if len(plain := list(filter(_is_plain, steps))) > _MOST_SHOWN_SINGLY:
        steps = [_together(plain), *(step for step in steps if not _is_plain(step))]
    return [*steps, last]


def _is_plain(step: Deduction) -> bool:
    """Whether it is one number that touches only as many closed squares as it says."""
    return len(step.numbers) == 1 and not (step.safe or step.relies_on or step.uses_count)


def _together(steps: list[Deduction]) -> Deduction:
    numbers = frozenset().union(*(step.numbers for step in steps))
    mines = frozenset().union(*(step.mines for step in steps))
    marks = marked(numbers, "number") | marked(mines, "mine")
    frame = Frame(say("one.all-full", count=len(mines)), marks)
    return Deduction(numbers, NOTHING, mines, NOTHING, lambda: [frame])


def frames_of(steps: list[Deduction]) -> list[Frame]:
    return [frame for step in steps for frame in step.frames()]


def true_guess(position: Position) -> Frame:
    """The safest squares, with their odds."""
    chances = odds(position)
    best = min(chances.values(), default=1.0)
    safest = [position.grid.index(square) for square, chance in chances.items() if chance == best]
    text = say("hint.true-guess", count=len(safest), percent=percent(best))
    return Frame(text, dict.fromkeys(safest, Mark("odds", str(percent(best)))))


def percent(chance: float) -> int:
    """A chance in whole percent, where only certainty is 0 or 100."""
    rounded = round(100 * chance)
    return rounded if chance in (0.0, 1.0) else min(99, max(1, rounded))


def _nudge(step: Deduction) -> Frame:
    with_count = "hint.look-and-count" if step.numbers else "hint.count"
    text = say(with_count if step.uses_count else "hint.look", count=len(step.numbers))
    return Frame(text, marked(step.numbers, "number"))
