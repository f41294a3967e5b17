"""The words at a true guess: which square is best and why, and how good the player's own was."""

from functools import lru_cache
from typing import NamedTuple

from ..errors import WorkLimitError
from ..grid import Index, Square
from ..guessing.best import Plan, plan, survey
from ..guessing.outlook import Outlook
from ..guessing.rating import Rating, rate
from ..logic.work import Work
from ..position import Position
from ..texts import Message, say
from .knowledge import Frame, marked
from .percent import percent


class Remark(NamedTuple):
    text: Message
    better: Frame | None  # shows the square that was clearly better


def true_guess(position: Position) -> Frame:
    """The best guess and its reason, for a position in which no square is provably safe."""
    if position.closed_bits.bit_count() == position.mine_count:
        return Frame(say("hint.all-open"), {})
    work = Work()
    outlook = survey(position, work)
    if not isinstance(outlook, Outlook):  # there is a safe square, but its proof is out of reach
        raise WorkLimitError(say("logic.too-tangled"))
    chosen = plan(outlook, work)
    return _showing(outlook, chosen.square, _reason(outlook, chosen))


def _reason(outlook: Outlook, chosen: Plan) -> Message:
    square, reason, wins, layouts = chosen
    risk, least = percent(outlook.risk[square]), percent(outlook.risk[outlook.safest()])
    if layouts == 2 or (reason == "pair" and outlook.risk[square] == 0.5):
        return say("guess.coin-flip")
    match reason:
        case "endgame":
            chance = percent(wins / layouts)
            return say("guess.endgame", percent=risk, wins=wins, layouts=layouts, chance=chance)
        case "sealed":
            return say("guess.sealed", percent=risk)
        case "pair":
            return say("guess.pair", percent=risk)
        case "lookahead" if risk > least:
            return say("guess.riskier", percent=risk, least=least)
        case "lookahead":
            return say("guess.promising", percent=risk)
        case "safest":
            return say("guess.safest", percent=risk)


@lru_cache(maxsize=1)  # Review words the same step again in every reply
def remark_on(position: Position, square: Square) -> Remark | None:
    """Whether opening this square was a good guess. None if no true guess, or too tangled."""
    index, work = position.grid.index(square), Work()
    try:
        outlook = survey(position, work)
        if not isinstance(outlook, Outlook) or index not in outlook.risk:
            return None
        rating = rate(outlook, index, work)
    except WorkLimitError:
        return None
    if rating.better is None:
        return Remark(say("guess.good"), None)
    text = say("guess.better", percent=percent(outlook.risk[rating.better]))
    return Remark(_poor(rating), _showing(outlook, rating.better, text))


def _poor(rating: Rating) -> Message:
    if rating.win_chances is None:
        return say("guess.poor")
    taken, best = map(percent, rating.win_chances)
    return say("guess.poor-endgame", taken=taken, best=best) if taken < best else say("guess.poor")


def _showing(outlook: Outlook, square: Index, text: Message) -> Frame:
    return Frame(text, marked([square], "odds", str(percent(outlook.risk[square]))))
