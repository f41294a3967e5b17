"""The hint as a player gets it: one thing to do next, with regard to the buoys already set."""

from typing import Literal, NamedTuple

from ..grid import Square, Squares, from_indices, indices
from ..logic.deduce import Certain
from ..logic.simplify import settle
from ..position import Position
from ..texts import say
from .clashes import Clash, find_clash
from .guess import true_guess
from .hint import certain_if_possible, chain_to, chain_to_safety
from .knowledge import Deduction, Frame, marked
from .percent import percent
from .single import in_turn, together
from .skills import ONE_NUMBER, rank

Deed = Literal["open", "buoy", "lift"]


class Advice(NamedTuple):
    nudge: Frame  # where to look, without giving the answer
    frames: list[Frame]
    action: Deed | None = None  # None for a true guess
    squares: Squares = 0  # "Do it" lifts any buoy on these
    # All that the frames prove. "Do it" settles these too, or a later hint would prove them again.
    safe: Squares = 0
    mines: Squares = 0


def advise(
    position: Position, near: Square | None, *, may_buoy: bool = True, whole_way: bool = False
) -> Advice:
    """Wrong buoys first, then the next step that the buoys do not show yet, or else the odds.

    `whole_way` goes on to a safe square, where hints are counted.
    """
    proven = certain_if_possible(position)
    known = proven or _plainly_certain(position)
    if disproved := known.safe & position.buoy_bits:
        return _from_chain(position, chain_to(position, disproved, near), may_buoy=may_buoy)
    clash = find_clash(position, known.mines, near)
    if clash and may_buoy:
        return Advice(clash.frame, [_lifting(clash)], "lift", clash.buoys)
    if chain := chain_to_safety(position, proven, near):
        advice = _from_chain(position, chain, may_buoy=may_buoy and not whole_way)
    else:
        advice = _from_guess(position)
    if clash:  # buoys that cannot be moved would stand in the way of every hint
        return advice._replace(nudge=clash.frame, frames=[advice.nudge, *advice.frames])
    return advice


def _plainly_certain(position: Position) -> Certain:
    """What single numbers prove, which no tangle can hide."""
    easy = settle(position)
    return Certain(easy.safe, easy.mines)


def _lifting(clash: Clash) -> Frame:
    return Frame(say("hint.lift-clashing", total=clash.buoys.bit_count()), clash.frame.marks)


def _from_guess(position: Position) -> Advice:
    guess = true_guess(position)
    if buoyed := from_indices(guess.marks) & position.buoy_bits:
        return Advice(guess, [Frame(say("guess.buoyed"), guess.marks)], squares=buoyed)
    return Advice(guess, [])


def _from_steps(nudge: Frame, steps: list[Deduction], action: Deed, squares: Squares) -> Advice:
    safe = from_indices({cell for step in steps for cell in step.safe})
    mines = from_indices({cell for step in steps for cell in step.mines})
    return Advice(nudge, frames_of(steps), action, squares, safe, mines)


def _from_chain(position: Position, chain: list[Deduction], *, may_buoy: bool) -> Advice:
    buoys = position.buoy_bits
    steps = still_to_show(chain, buoys)
    safe = from_indices(chain[-1].safe)
    if wrong := safe & buoys:
        marks = marked(chain[-1].numbers, "number") | marked(indices(wrong), "wrong")
        nudge = Frame(say("hint.wrong-buoy", count=wrong.bit_count()), marks)
        return _from_steps(nudge, steps, "lift", wrong)
    unmarked = from_indices(steps[0].mines) & ~buoys
    buoys_left = (position.mine_count or position.grid.area) - buoys.bit_count()
    if may_buoy and len(steps) > 1 and unmarked.bit_count() <= buoys_left:
        return _from_steps(nudge_for(steps[0]), steps[:1], "buoy", unmarked)
    return _from_steps(nudge_for(steps[0]), steps, "open", safe)


def advice_to(position: Position, wanted: Squares, near: Square | None) -> Advice:
    """The whole way to one of these provable squares, though another may be easier."""
    steps = still_to_show(chain_to(position, wanted, near), position.buoy_bits)
    nudge = nudge_for(max(steps, key=lambda step: rank(step.skill)))
    safe = from_indices(steps[-1].safe) & wanted
    squares = safe or from_indices(steps[-1].mines) & wanted
    # A lesson lets no square be opened but those that it asks for.
    return _from_steps(nudge, steps, "open" if safe else "buoy", squares)._replace(safe=safe)


def still_to_show(chain: list[Deduction], buoys: Squares) -> list[Deduction]:
    """The last step, and those before it that the player's buoys do not already stand for."""
    *grounds, last = chain
    steps = [step for step in grounds if step.safe or from_indices(step.mines) & ~buoys]
    if len(plain := list(filter(_is_plain, steps))) > 1:
        steps = [_all_at_once(plain), *(step for step in steps if not _is_plain(step))]
    return [*in_turn(steps, "one.in-turn", shortest=2), last]


def _is_plain(step: Deduction) -> bool:
    """Whether it is one number that touches only as many closed squares as it says."""
    return step.skill == "all-mines" and not step.pointer and not step.relies_on


def _all_at_once(steps: list[Deduction]) -> Deduction:
    def frames() -> list[Frame]:
        marks = marked(whole.numbers, "number") | marked(whole.mines, "mine")
        return [Frame(say("one.all-full", count=len(whole.mines)), marks)]

    whole = together(steps, frames)
    return whole


def frames_of(steps: list[Deduction]) -> list[Frame]:
    return [frame._replace(skill=step.skill) for step in steps for frame in step.frames()]


def safest(position: Position, chances: dict[Square, float], key: str) -> Frame:
    """The squares least likely to be mines, under a sentence that gives their count and odds."""
    best = min(chances.values())
    squares = [position.grid.index(square) for square, chance in chances.items() if chance == best]
    text = say(key, count=len(squares), percent=percent(best))
    return Frame(text, marked(squares, "odds", str(percent(best))))


def nudge_for(step: Deduction) -> Frame:
    count = len(step.numbers)
    # One number has sentences of its own: in some languages the plural form for 1 is also for 21.
    if step.uses_count:
        key = {0: "hint.count", 1: "hint.look-at-one-and-count"}.get(count, "hint.look-and-count")
    elif count == 1:
        key = step.pointer or "hint.look-at-one"
    else:  # numbers that each speak for themselves are not to be read together
        key = "hint.look-at-each" if step.skill in ONE_NUMBER else "hint.look"
    text = say(key, count=count)
    return Frame(text, marked(step.numbers, "number"), step.skill)
