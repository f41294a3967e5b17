"""Every fact that the coach's words use is marked, and every mark is true."""

from collections import Counter
from dataclasses import replace
from random import Random

from minesweeper import drill
from minesweeper.coach.advice import advise, frames_of, still_to_show
from minesweeper.coach.hint import chain_to
from minesweeper.grid import indices
from minesweeper.logic.deduce import certain

from .examples import judged, random_losses, scattered_positions
from .pictures import position_from
from .proofs import check_frames
from .tab import Tab


def test_the_proof_of_any_square_marks_all_that_it_uses():
    met = Counter()
    for position in scattered_positions(200):
        safe, mines = certain(position)
        for index in indices(safe | mines):
            met.update(check_frames(position, frames_of(chain_to(position, 1 << index, None))))
    kinds = "one.satisfied one.full-but-safe two.inside two.limit-more two.so-mines two.then-safe"
    kinds += " groups.at-most groups.at-least groups.so-safe groups.so-mines"
    kinds += " if.satisfied if.full"
    kinds += " if.too-many if.too-few count.safe count.mines count.at-least count.too-many"
    assert met.keys() >= {*kinds.split(), "count.too-few", "count.plain-safe"}


def test_a_chain_s_one_number_steps_share_a_frame():
    position = position_from("1....... 11111111 00000000", 3)
    chain = chain_to(position, position.grid.bit((7, 0)), None)
    frames = frames_of(still_to_show(chain, 0))
    assert (len(chain) > 4, len(frames)) == (True, 2)
    assert "one.in-turn" in check_frames(position, frames)


def test_a_supposition_s_long_run_of_single_numbers_shares_a_frame():
    met = set()
    for seed in range(12):
        position = drill("supposing", seed=seed)
        met.update(check_frames(position, advise(position, None).frames))
    assert "if.in-turn" in met


def test_a_hint_among_buoys_marks_all_that_it_uses():
    rng, actions = Random(1), Counter()
    for bare in scattered_positions(300):
        closed = bare.grid.unpack(bare.closed_bits)
        buoys = bare.grid.pack([rng.choice(closed)]) | certain(bare).mines * rng.randint(0, 1)
        position = replace(bare, buoy_bits=buoys)
        advice = advise(position, None)
        actions[advice.action] += len(list(check_frames(position, advice.frames)))
    assert all(actions[action] > 20 for action in ("open", "buoy", "lift"))


def test_the_proof_of_a_verdict_marks_all_that_it_uses():
    checked = 0
    for game in random_losses(200, 6, 5, 7):
        seen, verdict = judged(game)
        checked += len(list(check_frames(seen, verdict.proof())))
    assert checked > 200


def test_a_square_proved_safe_keeps_its_tick_while_the_words_need_it():
    tab = Tab()
    tab.load("#board=1-9x9-4x4-lh29co9of4ofbtpf0-n-08423249")
    tab.move((4, 4))
    tab.move((1, 3), "buoy")
    tab.send("hint")
    tab.send("hint")
    assert [6 * 9 + 1, "safe", ""] in tab.send("turn-frame", by=9)["view"]["marks"]
