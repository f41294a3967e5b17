from random import Random

import pytest

from .wandering import Wanderer


@pytest.mark.parametrize("seed", range(3))
def test_commands_in_any_order_never_stop_the_engine(seed):
    wanderer, scenes = Wanderer(Random(seed)), set()
    for _ in range(600):
        wanderer.step()
        view = wanderer.tab.view
        assert len(view["squares"]) == view["width"] * view["height"]
        scenes.add(view["scene"])
    assert scenes >= {"game", "position", "puzzle", "editor"}
