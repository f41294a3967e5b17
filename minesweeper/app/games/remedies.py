"""What to offer when a deal has failed. Each change is first tried, from the same square."""

from ...dealing.deal import deal
from ...errors import MinesweeperError
from ...grid import Square
from ...levels import SAFE_START_AREA
from ...texts import Message, say
from ..protocol import ChoiceChange
from .choice import Choice

_SOUND_DENSITY = 0.2  # about Hard's: enough mines for a Tricky step, and room for a Gentle board
_DENSEST_QUICK = 0.3  # above this, another failure could double the wait


def remedies(choice: Choice, first: Square, seed: int) -> list[tuple[Message, ChoiceChange]]:
    def works(change: ChoiceChange) -> bool:
        try:
            changed = choice.changed(change)
            deal(*changed.size, first, logic=changed.logic, seed=seed)
        except MinesweeperError:
            return False
        return True

    width, height, mines = choice.size
    sound = min(round(_SOUND_DENSITY * width * height), width * height - SAFE_START_AREA)
    tried: list[tuple[Message, ChoiceChange]] = []
    if sound != mines:
        label = say("deal.more" if sound > mines else "deal.fewer", mines=sound)
        tried.append((label, {"level": "custom", "custom": (width, height, sound)}))
    if choice.logic != "any" and mines <= _DENSEST_QUICK * width * height:
        tried.append((say("deal.any-logic"), {"logic": "any"}))
    return [*(one for one in tried if works(one[1])), (say("grade.random"), {"deal": "random"})]
