from pathlib import Path
from random import Random

from .page import LAPTOP, PHONE, TABLET


def test_thousands_of_mixed_inputs_keep_the_page_true_to_the_engine(blank):
    rng = Random(1)
    blank.before_load(Path(__file__).with_name("monkey.js").read_text("utf-8"))
    # Seeding the page's one source of chance makes the boards repeat too.
    blank.before_load("let n = 1; crypto.getRandomValues = words => words.fill(n++)")
    blank.driver.set_script_timeout(120)
    blank.visit()
    for seed in range(24):
        assert blank.js("return monkey(arguments[0], 100)", seed) is None, f"round {seed}"
        blank.resize(rng.choice([PHONE, TABLET, LAPTOP, (740, 360)]), touch=rng.random() < 0.5)
        if seed % 4 == 0:
            shown = blank.js("return document.body.dataset.scene == 'game'") and blank.squares()
            is_kept = blank.stored("game")
            blank.reload()
            assert not (shown and is_kept) or blank.squares() == shown, f"round {seed}"
        elif seed % 7 == 0:
            with blank.hidden():
                pass
        assert blank.errors() == []
