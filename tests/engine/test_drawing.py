"""Drawings, `str`, and the library's small conveniences."""

import pickle
from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest

from minesweeper import (
    SKILLS,
    Board,
    BoardError,
    FormatError,
    Hint,
    Position,
    Step,
    deal,
    draw,
    drill,
    hint,
    read,
    voyage,
    write,
)
from minesweeper.coach.knowledge import Mark, MarkKind
from minesweeper.drawing import svg_of
from minesweeper.levels import LEVELS

from .tab import Tab

BOARD = Board(5, 4, {(1, 0), (0, 1), (4, 2)}, (2, 3))
POSITION = BOARD.position_after([(2, 3)])
CUT = Position.from_numbers(3, 2, None, {(0, 1): 0, (1, 1): 1}, cut={"left"})
PUZZLES = [chapter.puzzles[-1] for chapter in voyage()]


def parts(svg, tag):
    return [one.text for one in ElementTree.fromstring(svg).findall(f".//{{*}}{tag}")]


@pytest.mark.parametrize("subject", [BOARD, POSITION, CUT, *PUZZLES], ids=repr)
def test_a_drawing_stands_alone(subject):
    svg = draw(subject)
    assert svg == write(subject, "svg") == subject._repr_svg_()
    assert {"width", "height", "viewBox", "role"} <= set(ElementTree.fromstring(svg).attrib)
    assert f"{subject.width} by {subject.height}" in parts(svg, "title")[0]
    assert not any(word in svg for word in ("href", "url(", " id=", "<style", "<script"))


def test_a_drawing_is_not_taken_for_its_grid():
    with pytest.raises(FormatError, match="SVG"):
        read(draw(POSITION), mines=3)


def test_a_grid_reads_back():
    assert str(POSITION) == "? ? ? ? ?\n? 2 1 1 ?\n1 1 . 1 ?\n. . . 1 ?"
    assert read(str(POSITION), mines=3) == POSITION
    assert read(str(BOARD)).mines == BOARD.mines
    assert str(POSITION) in parts(draw(POSITION), "desc")[0]
    assert str(CUT) == "? ? ?\n. 1 ?\ncut: left"


@pytest.mark.parametrize("one", PUZZLES, ids=repr)
def test_a_puzzle_shows_the_clues_in_view_and_no_more(one):
    start = one.position_after()
    assert (draw(one), str(one)) == (draw(start), str(start))
    counts = [clue.count for clue in start.clues if clue.count or clue.kind != "number"]
    assert sorted(map(int, parts(draw(one), "text"))) == sorted([*counts, len(one.mines)])
    assert draw(one, hint=hint(start), odds=True) != draw(one)


def test_a_hint_and_the_odds_are_drawn():
    advice = hint(POSITION, near=(3, 3))
    svg = draw(POSITION, hint=advice)
    assert {"A", "B"} <= set(parts(svg, "text"))
    assert "striped: (4,2) (4,3); safe: (4,1)" in parts(svg, "desc")[0]
    assert draw(POSITION, hint=advice.steps[-1]) == svg
    assert parts(draw(POSITION, odds=True), "text").count("50") == 4
    assert draw(POSITION, hint=None) == draw(POSITION)
    assert "(-1,0)" in parts(draw(CUT, hint=hint(CUT)), "desc")[0]


@pytest.mark.parametrize(
    "position",
    [*(drill(skill, seed=1) for skill in SKILLS), CUT, *(p.position_after() for p in PUZZLES)],
    ids=repr,
)
def test_a_hint_shows_all_its_words(position):
    advice = hint(position)
    shown = " ".join(parts(advice._repr_svg_(), "text"))
    for frame in (frame for step in advice.steps for frame in step.frames):
        assert str(frame.text) in shown
        assert str(frame.text) in str(advice)
    assert str(pickle.loads(pickle.dumps(advice))) == str(advice)


def test_a_hint_on_a_large_board_shows_only_its_own_part():
    position = Position.from_numbers(100, 100, 500, {(50, 50): 0})
    assert int(ElementTree.fromstring(hint(position)._repr_svg_()).get("height")) < 400


def test_a_step_of_ones_own_can_be_drawn():
    step = Step(frozenset({(3, 3)}), False, frozenset({(4, 1)}), frozenset(), "Trust me.")
    assert "lit: (3,3); safe: (4,1)" in draw(POSITION, hint=Hint((step,)))
    assert (str(Hint((step,))), step._repr_svg_()) == ("1. Trust me.", None)


@pytest.mark.parametrize("kind", get_args(MarkKind))
@pytest.mark.parametrize("buoys", [0, 1])
def test_every_mark_can_be_drawn_and_its_label_stays_text(kind, buoys):
    position = replace(POSITION, buoy_bits=buoys)
    assert "<&" in parts(svg_of(position, {0: Mark(kind, "<&")}), "desc")[0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: draw("5x4"), "type str"),
        (lambda: draw(BOARD, odds=True), "need a Position"),
        (lambda: draw(CUT, odds=True), "whole board"),
        (lambda: draw(POSITION, hint=True), "Hint or Step"),
        (lambda: draw(POSITION, hint=hint(CUT)), "same position"),
        (lambda: deal(level="harder"), "easy, pocket"),
        (lambda: deal(level=[]), "easy, pocket"),
        (lambda: deal(9, 9, 10, level="easy"), "either a level"),
        (lambda: deal(9, 9), "either a level"),
    ],
)
def test_a_mistake_is_named(call, words):
    with pytest.raises(BoardError, match=words):
        call()


@pytest.mark.parametrize("level", LEVELS)
def test_deal_takes_a_level(level):
    options = {"first": (1, 1), "no_guess": False, "seed": 1}
    assert deal(level=level, **options) == deal(*LEVELS[level], **options)


def test_read_takes_a_path(tmp_path):
    (path := tmp_path / "board").write_bytes(write(BOARD, "mbf"))
    assert read(path).mines == BOARD.mines
    with pytest.raises(FormatError):
        read(str(path))
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "missing")


def test_the_page_exports_a_position_and_then_the_board():
    tab = Tab().begin(deal(9, 9, 10, seed=1))
    assert tab.send("export-formats")["formats"] == ["mine", "link", "svg"]
    during = tab.send("export", format="svg")["file"]
    tab.lose()
    after = tab.send("export", format="svg")["file"]
    assert during["name"].endswith(".svg")
    grids = [parts(file["text"], "desc")[0].partition("\n")[2] for file in (during, after)]
    assert [grid.count("*") for grid in grids] == [0, 10]
